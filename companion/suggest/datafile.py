"""Reading the YAML files in prompts/ and in a GM's data folder, so that a fault can be named with its line."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from companion.errors import Malformed

MAX_BYTES = 1_000_000
MAX_DEPTH = 12
MAX_ENTRIES = 500
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# What pasting from a web page or a chat leaves behind.
_FENCE = re.compile(r"^(?:`{3,}|~{3,})[ \w]*$", re.MULTILINE)
_HARD_SPACES = re.compile(r"^[ \xa0\u202f-]*(?:[\w-]+[ \xa0\u202f]*:[ \xa0\u202f]+)?", re.MULTILINE)
# "Bunker #3" is a number. Two spaces, a # and a space is plainly a comment.
_NUMBER_SIGN = re.compile(r"(?:\s+#\d|\s# \d).*?(?=\s\s+#\s|$)")
_PLAIN_COMMENT = re.compile(r"(?:\s\s+|\t)#+(?:\s|$)")
_NAMES = re.compile(r"[a-z0-9_-]+(?:,[\w ,&-]+)?")
_CONTROL = "there is a control character in the text."
_CUT = (
    "the words after # were read as a comment. Put quotes round the whole text to keep them, "
    "or two spaces before the # and one after it if they are a comment."
)

Model = TypeVar("Model", bound=BaseModel)


class Fields(dict[str, "Value"]):
    """A mapping with lower-case keys, the line it starts on, and the line of each key."""

    line = 1
    lines: dict[str, int]


class Items(list["Value"]):
    """A list, and the line of each item."""

    lines: list[int]


# Every scalar stays a string, so "no" and "1968" mean what they say.
Value = str | list["Value"] | Fields


class BadData(Malformed):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")


def files_in(folder: Path, *names: str) -> list[Path]:
    """The YAML files in folder/names…, whatever their letter case. Notepad's added ".txt" is forgiven."""
    if not folder.is_dir():
        return []
    found = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    if names:
        return [file for path in found if path.name.lower() == names[0] for file in files_in(path, *names[1:])]
    return [path for path in found if path.name.lower().removesuffix(".txt").endswith((".yaml", ".yml"))]


def stamp_of(path: Path) -> tuple[int, int] | None:
    try:
        stat = path.stat()
    except OSError:
        return None  # Reading it will name the fault.
    return stat.st_mtime_ns, stat.st_size


def fault_in(file: str, error: Malformed) -> str:
    cause = str(error)[:1].lower() + str(error)[1:]
    return f"{file}{', ' if cause.startswith('line ') else ': '}{cause}"


def read(path: Path) -> Value:
    """One of our own files, which has no faults to forgive."""
    return parse(text_of(path))


def parse(text: str) -> Value:
    return _Parser(text).value()


def entries(path: Path, stray: str) -> Iterator[Fields | Malformed]:
    """Each entry of a list, and each fault. One slip costs one entry. `stray` says what an entry looks like."""
    try:
        text = text_of(path)
    except Malformed as error:
        yield error
        return
    with suppress(BadData):
        yield from _entries(text, stray)
        return
    starts = [start.start() for start in islice(re.finditer(r"^- ", text, re.MULTILINE), MAX_ENTRIES)]
    for start, end in pairwise([0, *starts[1:], len(text)]):
        try:
            # Padded, so that its lines keep their numbers.
            yield from _entries("\n" * text.count("\n", 0, start) + text[start:end], stray)
        except BadData as error:
            yield error


def checked(model: type[Model], entry: Fields) -> Model:
    """The entry as a model, or BadData with the line of its first fault. A validator's ValueError is the sentence."""
    try:
        return model.model_validate(entry)
    except ValidationError as error:
        # A misspelled key also makes the right one seem missing.
        first = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        raise BadData(_line_of(entry, first["loc"]), _cause(first)) from None


def text_of(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise Malformed(f"the file is over {MAX_BYTES // 1_000_000} MB.")
        raw = path.read_bytes()
        text: str = yaml.reader.Reader(raw).prefix(len(raw))
    except OSError as error:
        raise Malformed(f"the file cannot be read ({error.strerror}).") from None
    except yaml.reader.ReaderError as error:
        if error.encoding == "unicode" and error.character:
            line = raw.decode(errors="replace").count("\n", 0, error.position) + 1
            raise BadData(line, _CONTROL) from None
        line = raw.count(b"\n", 0, error.position) + 1
        raise BadData(line, "this is not UTF-8 text. Save the file as UTF-8 and try again.") from None
    return re.sub(r"\r\n?", "\n", text.strip("\0\ufeff"))


def _entries(text: str, stray: str) -> list[Fields | Malformed]:
    parser = _Parser(text)
    value = parser.value()
    items = value if isinstance(value, list) else [value]
    lines = value.lines if isinstance(value, Items) else [len(text) - len(text.lstrip("\n")) + 1] * len(items)
    found = zip(items, lines, strict=True)
    return [*(item if isinstance(item, Fields) else BadData(line, stray) for item, line in found), *parser.doubts]


def _line_of(entry: Fields, path: tuple[int | str, ...]) -> int:
    value: Value = entry
    line = entry.line
    for step in path:
        if isinstance(value, Fields) and str(step) in value:
            line = value.lines[str(step)]
            value = value[str(step)]
        elif isinstance(value, Items) and isinstance(step, int) and step < len(value):
            line = value.lines[step]
            value = value[step]
    return line


def _cause(error: ErrorDetails) -> str:
    key = next((step for step in reversed(error["loc"]) if isinstance(step, str)), "this")[:40]
    match error["type"]:
        case "value_error":
            return error["msg"].removeprefix("Value error, ")
        case "missing" | "string_too_short" | "too_short":
            return f"“{key}” is missing."
        case "extra_forbidden":
            return (
                f"“{key}” is not a key that belongs here. Check its spelling, and put quotes round text with a colon."
            )
        case "string_type":
            return f"“{key}” takes plain text. Put quotes round text that has a colon or starts with {{ or [."
        case "string_too_long":
            return f"“{key}” is over {error['ctx']['max_length']} characters."
        case "list_type" | "tuple_type":
            return f"“{key}” takes a list, with a dash before each item."
        case "dict_type" | "model_type":
            return f"“{key}” takes lines of the form “name: value”, indented under it."
        case "bool_parsing" | "bool_type":
            return f"“{key}” is either yes or no."
    return f"“{key}” {error['msg'].replace('Input should', 'must', 1)}."


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = _unpasted(text)
        self._lines = re.split("[\n\x85\u2028\u2029]", self._text)
        self._events = iter(yaml.parse(self._text, Loader=_Loader))
        self.doubts: list[BadData] = []

    def value(self) -> Value:
        try:
            starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
            documents = [document for _ in starts if (document := self._value(next(self._events), 0))]
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            if re.match(r"[ -]*\t", "".join(self._lines[line - 1 : line])):
                raise BadData(line, "this line is indented with a tab. Use spaces instead.") from None
            advice = "Check the indent, and put quotes round text with a colon or a #."
            raise BadData(line, f"{error.problem}. {advice}") from None
        except yaml.reader.ReaderError as error:
            raise BadData(self._text.count("\n", 0, error.position) + 1, _CONTROL) from None
        if len(documents) == 1:
            return documents[0]
        return [item for document in documents for item in (document if isinstance(document, list) else [document])]

    def _value(self, event: yaml.Event, depth: int) -> Value:
        line = _line(event)
        if isinstance(event, yaml.ScalarEvent):
            return event.value.strip() if event.style else self._uncut(event)
        if isinstance(event, yaml.AliasEvent):
            raise BadData(line, "text that starts with * needs quotes round it.")
        if depth > MAX_DEPTH:
            raise BadData(line, f"this is nested more than {MAX_DEPTH} deep.")
        items = Items()
        items.lines = []
        while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
            items.lines.append(_line(inner))
            items.append(self._value(inner, depth + 1))
        return items if isinstance(event, yaml.SequenceStartEvent) else _paired(items, line)

    def _uncut(self, event: yaml.ScalarEvent) -> str:
        """YAML ends unquoted text at a #. A number is put back, and anything else that may be words is pointed out."""
        words, end = event.value, event.end_mark
        if not end or end.line >= len(self._lines):
            return words
        rest = self._lines[end.line][end.column :]
        if number := _NUMBER_SIGN.match(rest):
            return (words + number[0]).strip()
        if _NAMES.fullmatch(words):
            return words
        if rest.lstrip().startswith("#") and not _PLAIN_COMMENT.match(rest):
            self.doubts.append(BadData(end.line + 1, _CUT))
        elif not rest.strip() and re.match(r"\s+#\d", "".join(self._lines[end.line + 1 : end.line + 2])):
            self.doubts.append(BadData(end.line + 2, _CUT))
        return words


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _paired(items: Items, line: int) -> Fields:
    fields = Fields()
    fields.line, fields.lines = line, {}
    for key, value, key_line in zip(items[::2], items[1::2], items.lines[::2], strict=True):
        if not isinstance(key, str):
            raise BadData(key_line, "text that starts with { or [ needs quotes round it.")
        if key.lower() in fields:
            raise BadData(key_line, f"“{key}” is given twice.")
        fields[key.lower()], fields.lines[key.lower()] = value, key_line
    return fields


def _unpasted(text: str) -> str:
    """Without a Markdown fence, and with plain spaces in indents and after keys. Every line keeps its number."""
    text = _FENCE.sub("", text) if "```" in text or "~~~" in text else text
    if "\xa0" in text or "\u202f" in text:
        return _HARD_SPACES.sub(lambda start: re.sub("[\xa0\u202f]", " ", start[0]), text)
    return text
