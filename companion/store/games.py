"""Reading and appending games, inside a transaction that the caller holds."""

import json
from dataclasses import asdict

from sqlalchemy import Connection, bindparam
from sqlmodel import col, delete, insert, select, update

from companion.rules.events import EVENTS
from companion.store import codec
from companion.store.archive import FORMAT, Archive, Changes, Summary
from companion.store.tables import GameRow, MoveRow, TextRow
from companion.story.desk import Desk
from companion.story.log import Record
from companion.story.texts import Text

# Built once, since building a statement costs more than running it.
_THIS_GAME = col(GameRow.id) == bindparam("game_id")
_STAMP = select(GameRow.stamp).where(_THIS_GAME, ~col(GameRow.binned))
_UPDATE_GAME = update(GameRow).where(_THIS_GAME)
_ADD_MOVES, _ADD_TEXTS = insert(MoveRow), insert(TextRow)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def stamp(db: Connection, id: str) -> int | None:
    return db.execute(_STAMP, {"game_id": id}).scalar()


def summaries(db: Connection, *, binned: bool = False) -> list[Summary]:
    rows = db.execute(select(GameRow.summary).where(GameRow.binned == binned)).scalars()
    return sorted((codec.load(Summary, json.loads(row)) for row in rows), key=lambda game: game.played, reverse=True)


def load(db: Connection, id: str) -> Archive:
    records = []
    for row in db.execute(select(MoveRow).where(MoveRow.game == id).order_by(col(MoveRow.seq))):
        events = tuple(codec.load_message(EVENTS, event, "event") for event in json.loads(row.events))
        records.append(Record(row.seq, row.id, row.parent, row.kind, row.actor, row.at, events))
    rows = db.execute(select(TextRow).where(TextRow.game == id).order_by(col(TextRow.at), col(TextRow.revision)))
    texts = [Text(r.key, r.revision, r.body, r.at, r.author, r.after, r.private, r.starred, r.speaker) for r in rows]
    desk = db.execute(select(GameRow.desk).where(GameRow.id == id)).scalar_one()
    return Archive(records, texts, codec.load(Desk, json.loads(desk)))


def create(db: Connection, id: str) -> None:
    db.execute(insert(GameRow), {"id": id, "stamp": 0, "summary": "", "desk": "{}", "binned": False})


def append(db: Connection, summary: Summary, new_stamp: int, changes: Changes) -> None:
    id = summary.id
    if changes.records:
        db.execute(_ADD_MOVES, [_move_row(id, record) for record in changes.records])
    for text in changes.erased:
        same = col(TextRow.game) == id, col(TextRow.key) == text.key, col(TextRow.revision) == text.revision
        db.execute(delete(TextRow).where(*same))
    if texts := changes.erased + changes.texts:
        db.execute(_ADD_TEXTS, [{"game": id, **asdict(text)} for text in texts])
    desk = {"desk": _json(codec.dump(changes.desk))} if changes.desk else {}
    db.execute(_UPDATE_GAME, {"game_id": id, "stamp": new_stamp, "summary": _json(codec.dump(summary)), **desk})


def _move_row(game: str, record: Record) -> dict[str, object]:
    row = {key: getattr(record, key) for key in ("seq", "id", "parent", "kind", "actor", "at")}
    return row | {"game": game, "format": FORMAT, "events": _json([codec.dump(event) for event in record.events])}
