"""Reading and appending games, inside a transaction that the caller holds."""

import json
from dataclasses import asdict
from datetime import datetime

from sqlalchemy import ClauseElement, Connection, bindparam
from sqlalchemy.dialects import sqlite
from sqlmodel import col, delete, insert, select, update

from companion.errors import Malformed
from companion.rules.editions import EDITIONS
from companion.rules.events import EVENTS
from companion.store import codec
from companion.store.archive import FORMAT, Archive, Changes, Summary
from companion.store.database import driver
from companion.store.tables import GameRow, MoveRow, TextRow
from companion.story.desk import Desk
from companion.story.log import Record
from companion.story.texts import Text


def _sql(statement: ClauseElement) -> str:
    return str(statement.compile(dialect=sqlite.dialect(paramstyle="named")))


# What a tap runs is compiled once and goes straight to the driver: SQLAlchemy's share cost more than SQLite's.
_THIS_GAME = col(GameRow.id) == bindparam("id")
_STAMP = _sql(select(GameRow.stamp).where(_THIS_GAME, ~col(GameRow.binned)))
_SET_SUMMARY = _sql(update(GameRow).where(_THIS_GAME).values(stamp=bindparam("stamp"), summary=bindparam("summary")))
_SET_DESK = _sql(update(GameRow).where(_THIS_GAME).values(desk=bindparam("desk")))
_ADD_MOVE, _ADD_TEXT = _sql(insert(MoveRow)), _sql(insert(TextRow))
_REPLACE_TEXT = _sql(insert(TextRow).prefix_with("OR REPLACE"))
_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def stamp(db: Connection, id: str) -> int | None:
    """None for a game that is not there, or is in the bin."""
    row = driver(db).execute(_STAMP, {"id": id}).fetchone()
    return row[0] if row else None


def summaries(db: Connection, *, binned: bool = False) -> dict[str, Summary | None]:
    """By id, with None for one that cannot be read."""
    rows = db.execute(select(GameRow.id, GameRow.summary).where(GameRow.binned == binned))
    return {id: _summary(stored) for id, stored in rows}


def _summary(stored: str) -> Summary | None:
    try:
        summary = codec.load(Summary, json.loads(stored))
        datetime.fromisoformat(summary.played)
    except (Malformed, ValueError, TypeError):
        return None
    return summary if summary.edition in EDITIONS else None


def load(db: Connection, id: str) -> Archive:
    records = []
    for row in db.execute(select(MoveRow).where(MoveRow.game == id).order_by(col(MoveRow.seq))).all():
        if row.format > FORMAT:
            raise Malformed(f"Move {row.seq} was saved by a newer Carry Companion.")
        events = tuple(codec.load_message(EVENTS, event, "event") for event in json.loads(row.events))
        records.append(Record(row.seq, row.id, row.parent, row.kind, row.actor, row.at, events))
    order = col(TextRow.at), col(TextRow.key), col(TextRow.revision)
    rows = db.execute(select(TextRow).where(TextRow.game == id).order_by(*order)).all()
    texts = [Text(r.key, r.revision, r.body, r.at, r.author, r.after, r.private, r.starred, r.speaker) for r in rows]
    desk = db.execute(select(GameRow.desk).where(GameRow.id == id)).scalar_one()
    return Archive(records, texts, codec.load(Desk, json.loads(desk)))


def create(db: Connection, id: str) -> None:
    db.execute(insert(GameRow), {"id": id, "stamp": 0, "summary": "", "desk": "{}", "binned": False})


def append(db: Connection, summary: Summary, new_stamp: int, changes: Changes) -> None:
    id, raw = summary.id, driver(db)
    if changes.records:
        raw.executemany(_ADD_MOVE, [_move_row(id, record) for record in changes.records])
    for statement, texts in ((_REPLACE_TEXT, changes.erased), (_ADD_TEXT, changes.texts)):
        if texts:
            raw.executemany(statement, [{"game": id, **asdict(text)} for text in texts])
    if changes.desk:
        raw.execute(_SET_DESK, {"id": id, "desk": _json(codec.dump(changes.desk))})
    raw.execute(_SET_SUMMARY, {"id": id, "stamp": new_stamp, "summary": _json(codec.dump(summary))})


def _move_row(game: str, record: Record) -> dict[str, object]:
    row = {key: getattr(record, key) for key in ("seq", "id", "parent", "kind", "actor", "at")}
    return row | {"game": game, "format": FORMAT, "events": _json([codec.dump(event) for event in record.events])}


def set_binned(db: Connection, id: str, binned: bool) -> int | None:
    """The game's new stamp, or None if there is no such game."""
    db.execute(update(GameRow).where(col(GameRow.id) == id).values(binned=binned, stamp=GameRow.stamp + 1))
    return db.execute(select(GameRow.stamp).where(GameRow.id == id)).scalar()


def delete_binned(db: Connection, id: str) -> bool:
    return bool(db.execute(delete(GameRow).where(col(GameRow.id) == id, col(GameRow.binned))).rowcount)
