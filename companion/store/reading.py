"""JSON from outside: a game file, a request or a line of input."""

import json
import re
from collections import Counter
from typing import Any, NoReturn

from companion.errors import Malformed, TooLarge

MAX_DEPTH = 20
MAX_NUMBER = 2**53
# Once parsed, each `{},` takes a hundred bytes of memory. So against a limit on size, a value counts for this many.
VALUE_WEIGHT = 16
_PIECE = 2**20
_HALF_A_LETTER = re.compile("[\ud800-\udfff]")


def text(raw: bytes, limit: int) -> str:
    if len(raw) > limit:
        raise TooLarge(f"This is larger than the limit of {limit // 2**20} MB.")
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Malformed(f"Line {line} is not Unicode text. Save the file as UTF-8 and try again.") from None


def values(source: str) -> int:
    """About how many values some JSON holds, found without building them: its commas and brackets outside strings."""
    source = source.replace("\\\\", "").replace('\\"', "")
    count = quotes = 0
    for start in range(0, len(source), _PIECE):
        parts = source[start : start + _PIECE].split('"')
        count += sum(map("".join(parts[quotes % 2 :: 2]).count, ",[{"))
        quotes += len(parts) - 1
    return count


def weight(source: str) -> int:
    return max(len(source.encode()), values(source) * VALUE_WEIGHT)


def parse(source: str, subject: str) -> Any:
    """A value that is safe to walk, store and print. `subject` opens each refusal."""

    def fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            twice = Counter(key for key, _ in pairs).most_common(1)[0][0]
            raise Malformed(f"{subject} gives “{_HALF_A_LETTER.sub('?', twice[:40])}” twice in one object.")
        return found

    def constant(word: str) -> NoReturn:
        raise Malformed(f"{subject} holds {word}, which is not a number.")

    try:
        value = json.loads(source, object_pairs_hook=fields, parse_constant=constant)
    except json.JSONDecodeError as error:
        if not source.strip():
            raise Malformed(f"{subject} is empty.") from None
        if _ends_early(error):
            raise Malformed(f"{subject} is cut short: its JSON stops at line {error.lineno}.") from None
        raise Malformed(f"{subject} is not JSON: it breaks at line {error.lineno}, column {error.colno}.") from None
    except RecursionError:
        raise _too_deep(subject) from None
    except ValueError:
        raise TooLarge(f"{subject} holds a number that is too large.") from None
    _check(value, subject)
    return value


def _ends_early(error: json.JSONDecodeError) -> bool:
    rest = error.doc[error.pos :].strip()
    if error.msg.startswith("Unterminated") or not rest:
        return True
    return error.doc.lstrip()[0] in "{[" and bool(re.fullmatch(r"\\?[\w-]{1,5}", rest))


def _too_deep(subject: str) -> TooLarge:
    return TooLarge(f"{subject} is nested more than {MAX_DEPTH} deep.")


def _check(value: object, subject: str) -> None:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        inner: list[object] = []
        for one in level:
            if isinstance(one, str):
                if not one.isascii() and _HALF_A_LETTER.search(one):
                    raise Malformed(f"{subject} holds text that is not Unicode.")
            elif isinstance(one, dict):
                inner += (*one, *one.values())
            elif isinstance(one, list):
                inner += one
            elif isinstance(one, int | float) and abs(one) > MAX_NUMBER:
                raise TooLarge(f"{subject} holds a number that is too large.")
        if not (level := inner):
            return
    raise _too_deep(subject)
