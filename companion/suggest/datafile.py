"""Reading the YAML files in prompts/ and in a GM's data folder, so that a fault can be named with its line."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from companion.decoding import decode
from companion.errors import Malformed

MAX_BYTES = 1_000_000
MAX_DEPTH = 12
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# What pasting from a web page or a chat leaves behind.
_FENCE = re.compile(r"^(?:`{3,}|~{3,})[ \w]*(?=\r?$)", re.MULTILINE)
_HARD_SPACES = re.compile(r"^[ \xa0\u202f-]*(?:[\w-]+[ \xa0\u202f]*:[ \xa0\u202f]+)?", re.MULTILINE)


class Fields(dict[str, "Value"]):
    """A mapping with lower-case keys, and the line it starts on."""

    line = 1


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


def read(path: Path) -> Value:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise Malformed(f"the file is over {MAX_BYTES // 1_000_000} MB.")
        return parse(decode(path.read_bytes()))
    except OSError as error:
        raise Malformed(f"the file cannot be read ({error.strerror}).") from None


def parse(text: str) -> Value:
    text = _unpasted(text)
    try:
        events = iter(yaml.parse(text, Loader=_Loader))
        documents = [_value(next(events), events, 0) for e in events if isinstance(e, yaml.DocumentStartEvent)]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if re.match(r"[ -]*\t", "".join(text.splitlines()[line - 1 : line])):
            raise BadData(line, "this line is indented with a tab. Use spaces instead.") from None
        raise BadData(line, f"{error.problem}. Check the indent, and put quotes round text with a colon.") from None
    except yaml.reader.ReaderError as error:
        raise BadData(text.count("\n", 0, error.position) + 1, "there is a control character in the text.") from None
    documents = [document for document in documents if document]
    if len(documents) == 1:
        return documents[0]
    return [item for document in documents for item in (document if isinstance(document, list) else [document])]


def _unpasted(text: str) -> str:
    """Without a Markdown fence, and with plain spaces in indents and after keys. Every line keeps its number."""
    text = _FENCE.sub("", text) if "```" in text or "~~~" in text else text
    if "\xa0" in text or "\u202f" in text:
        return _HARD_SPACES.sub(lambda start: re.sub("[\xa0\u202f]", " ", start[0]), text)
    return text


def _value(event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Value:
    line = event.start_mark.line + 1 if event.start_mark else 1
    if isinstance(event, yaml.ScalarEvent):
        return event.value.strip()
    if isinstance(event, yaml.AliasEvent):
        raise BadData(line, "text that starts with * needs quotes round it.")
    if depth > MAX_DEPTH:
        raise BadData(line, f"this is nested more than {MAX_DEPTH} deep.")
    items: list[Value] = []
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        items.append(_value(inner, events, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return items
    fields = Fields()
    fields.line = line
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, str):
            raise BadData(line, "text that starts with { or [ needs quotes round it.")
        if key.lower() in fields:
            raise BadData(line, f"“{key}” is given twice.")
        fields[key.lower()] = value
    return fields
