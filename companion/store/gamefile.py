"""The game file: versioned JSON that holds a whole game."""

import json
from dataclasses import replace
from typing import Any

from companion.decoding import decode
from companion.errors import Malformed
from companion.rules.events import EVENTS
from companion.store import codec
from companion.store.archive import FORMAT, Archive
from companion.story.desk import Desk
from companion.story.log import Record
from companion.story.texts import Text

KIND = "carry-companion-game"
NOTICE = "This is the GM's whole archive, with private notes, prep and undone moves. Give players the report instead."


def _record(record: Record) -> dict[str, Any]:
    head = {key: getattr(record, key) for key in ("seq", "id", "parent", "kind", "actor", "at")}
    return head | {"events": [codec.dump(event) for event in record.events]}


def dumps(archive: Archive) -> bytes:
    data = {
        "format": KIND,
        "version": FORMAT,
        "notice": NOTICE,
        "moves": [_record(record) for record in archive.records],
        "texts": [codec.dump(text) for text in archive.texts],
        "desk": codec.dump(archive.desk),
    }
    return json.dumps(data, ensure_ascii=False, indent=1).encode()


def loads(raw: bytes) -> Archive:
    try:
        data = json.loads(decode(raw))
    except json.JSONDecodeError as error:
        raise Malformed(f"This is not a whole game file: its JSON breaks at line {error.lineno}.") from None
    if not isinstance(data, dict) or data.get("format") != KIND:
        raise Malformed("This is not a Carry Companion game file.")
    if data.get("version") != FORMAT:
        raise Malformed("This game file is from a newer Carry Companion. Update to open it.")
    records = []
    for move in data["moves"]:
        events = tuple(codec.load_message(EVENTS, event, "event") for event in move["events"])
        records.append(replace(Record(**move), events=events))
    return Archive(records, [codec.load(Text, text) for text in data["texts"]], codec.load(Desk, data["desk"]))
