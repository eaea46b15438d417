"""The game file: versioned JSON that holds a whole game. docs/game-file.md describes it."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields, is_dataclass
from typing import Any, Literal, TypeVar, get_origin

from companion.errors import Malformed, TooLarge
from companion.paths import command
from companion.rules.events import EVENTS, Event
from companion.store import codec, reading
from companion.store.archive import FORMAT, Archive
from companion.store.unrevealed import without_unrevealed
from companion.story.desk import Desk
from companion.story.log import Record
from companion.story.texts import Text

T = TypeVar("T")

KIND = "carry-companion-game"
NOTICE = "This is the GM's whole archive, with private notes, prep and undone moves. Give players the report instead."
MAX_BYTES = 64 * 2**20
MAX_EVENTS = 1000
_KEPT_FOR_MOVES, _KEPT_FOR_DESK = 4 * 2**20, 8 * 2**20
_HEAD_BYTES = 1024
# How each file that version 1 wrote begins. It had no limit on a game's size.
VERSION_1 = f'{{\n "format": "{KIND}",\n "version": 1,\n "notice": "{NOTICE}",\n "moves": [\n  {{"seq": 1,'.encode()
_FOREIGN = "This is not a Carry Companion game file."
_MISTAKEN_FOR = {
    b"%PDF": "This is a PDF. A report cannot be read back: use the game file, which ends in .json.",
    b"SQLite format 3": f"This is a database or a backup, not a game file. Use {command('restore', 'FILE')} on it.",
    b"PK\3\4": "This is a zip archive. Unpack it, and use the game file inside.",
    b"{\\rtf": "This was saved as rich text. Save it as plain text and try again.",
}


@dataclass(frozen=True)
class _Head:
    seq: int
    id: str
    parent: int
    kind: Literal["move", "undo", "redo", "jump"]
    actor: str
    at: str


@dataclass(frozen=True)
class Contents:
    """`untouched` is whether the file is, by its checksum, just what the app exported."""

    archive: Archive
    untouched: bool


def dumps(archive: Archive) -> bytes:
    """A line for each move and each text, so that the file can be read and compared."""
    moves = [_move(record) for record in without_unrevealed(archive.records)]
    texts, desk = [codec.dump(text) for text in archive.texts], codec.dump(archive.desk)
    parts = {
        "format": _json(KIND),
        "version": _json(FORMAT),
        "notice": _json(NOTICE),
        "checksum": _json(_checksum(moves, texts, desk)),
        "moves": _lines(moves),
        "texts": _lines(texts),
        "desk": _json(desk),
    }
    return ("{\n" + ",\n".join(f' "{key}": {value}' for key, value in parts.items()) + "\n}\n").encode()


def _move(record: Record) -> dict[str, Any]:
    head = {key: getattr(record, key) for key in _Head.__annotations__}
    return head | {"events": [_dumped(event) for event in record.events]}


def _checksum(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def weight(records: Iterable[Record], texts: Iterable[Text]) -> int:
    """No less than what these lines of a file count for when it is read."""
    lines = [*map(_move, records), *map(codec.dump, texts)]
    return sum(reading.weight(f"\r\n  {_json(line)},") for line in lines)


def check_room(weight: int, *, for_words: bool) -> None:
    """Keeps every game small enough to import. Words stop first, so that the game can still be played to its end."""
    if weight > MAX_BYTES - (_KEPT_FOR_MOVES if for_words else 0) - _KEPT_FOR_DESK:
        raise TooLarge(
            f"This game is full: with every revision, its file would pass the limit of {MAX_BYTES // 2**20} MB. "
            "Erasing a struck scene makes room."
        )


def check_desk(desk: Desk) -> None:
    if reading.weight(_json(codec.dump(desk))) > _KEPT_FOR_DESK - _HEAD_BYTES:
        raise TooLarge("This game has no room for more cards, people and threads. Remove some first.")


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _lines(values: list[Any]) -> str:
    return "[" + ",".join(f"\n  {_json(value)}" for value in values) + "\n ]"


def loads(raw: bytes, limit: int = MAX_BYTES) -> Contents:
    """Checks the file's form. Whether its parts agree with each other is for companion.table.vetting."""
    data = _document(raw, limit)
    if not (written := re.fullmatch(r"([1-9]\d{0,8})(?:\.0)?", str(data.get("version")))):
        raise Malformed("This game file does not say which version it is.")
    if (version := int(written[1])) > FORMAT:
        raise Malformed(
            f"This game file is version {version}, from a newer Carry Companion, and this one reads up to "
            f"version {FORMAT}. Update Carry Companion to open it."
        )
    untouched = "checksum" in data and data["checksum"] == _checksum(*map(data.get, ("moves", "texts", "desk")))
    records = _each(data, "moves", "Move", _record)
    texts = _each(data, "texts", "Text", lambda text: codec.load(Text, text))
    if "desk" not in data:
        raise Malformed("This game file has no “desk”.")
    desk = _part("The desk", lambda desk: codec.load(Desk, desk), data["desk"])
    return Contents(Archive(records, texts, desk), untouched)


def _document(raw: bytes, limit: int) -> dict[str, Any]:
    for start, sentence in _MISTAKEN_FOR.items():
        if raw.startswith(start):
            raise Malformed(sentence)
    try:
        source = reading.text(raw, limit)
    except Malformed:
        if KIND.encode() not in raw.replace(b"\0", b""):
            raise Malformed(_FOREIGN) from None
        if not raw.rstrip(b"\0\r\n\t ").endswith(b"}"):
            raise Malformed("This file is cut short: it stops in the middle of a letter.") from None
        raise
    if not re.match(r"\s*(\{|\Z)", source):
        raise Malformed(_FOREIGN)
    if reading.values(source) * reading.VALUE_WEIGHT > limit:
        raise TooLarge("This file holds more values than any game can.")
    data: dict[str, Any] = reading.parse(source, "This file")
    if data.get("format") != KIND:
        raise Malformed(_FOREIGN)
    return data


def _each(data: dict[str, Any], key: str, noun: str, read: Callable[[Any], T]) -> list[T]:
    if not isinstance(data.get(key), list):
        raise Malformed(f"This game file has no list of “{key}”.")
    return [_part(f"{noun} {number}", read, value) for number, value in enumerate(data[key], 1)]


def _part(which: str, read: Callable[[Any], T], value: object) -> T:
    try:
        if not isinstance(value, dict):
            raise Malformed("It must be an object.")
        return read(value)
    except Malformed as fault:
        raise Malformed(f"{which} in this game file cannot be read. {fault}") from None


def _record(move: dict[str, Any]) -> Record:
    if not isinstance(events := move.get("events"), list):
        raise Malformed("“events” must be a list.")
    if len(events) > MAX_EVENTS:
        raise TooLarge(f"A move holds at most {MAX_EVENTS:,} events.")
    head = codec.load(_Head, move)
    return Record(**vars(head), events=tuple(map(_event, events)))


def _dumped(event: Event) -> Any:
    return _with_mappings(type(event), codec.dump(event), lambda _, mapping: list(mapping.items()))


def _event(data: Any) -> Event:
    if isinstance(data, dict) and (kind := EVENTS.get(str(data.get("type")))):
        data = _with_mappings(kind, data, _from_pairs)
    return codec.load_message(EVENTS, data, "event")


def _with_mappings(kind: Any, data: Any, convert: Callable[[str, Any], Any]) -> Any:
    """Mappings are written as lists of pairs: their order is part of the story, and tools reorder an object's keys."""
    for field in fields(kind) if isinstance(data, dict) else ():
        if field.name in data and get_origin(field.type) is dict:
            data[field.name] = convert(field.name, data[field.name])
        elif field.name in data and is_dataclass(field.type):
            _with_mappings(field.type, data[field.name], convert)
    return data


def _from_pairs(name: str, pairs: Any) -> dict[str, Any]:
    if isinstance(pairs, list) and all(isinstance(p, list) and len(p) == 2 and isinstance(p[0], str) for p in pairs):
        return dict(pairs)
    raise Malformed(f"“{name}” must be a list of pairs, each a name and a value.")
