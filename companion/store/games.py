"""Reading and appending games, inside a transaction that the caller holds."""

import hashlib
import json
from dataclasses import asdict
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, bindparam, func, literal_column
from sqlmodel import col, delete, insert, select, update

from companion.errors import Malformed
from companion.rules.editions import EDITIONS
from companion.rules.events import EVENTS
from companion.store import codec, gamefile
from companion.store.archive import FORMAT, Archive, Changes, Summary
from companion.store.tables import GameRow, MoveRow, TextRow
from companion.story.desk import Desk
from companion.story.log import Record
from companion.story.texts import Text

_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
# Every tap asks these, and building a statement takes longer than running it.
_STAMP = select(GameRow.stamp).where(GameRow.id == bindparam("id"), ~col(GameRow.binned))
_WEIGHT = select(GameRow.weight).where(GameRow.id == bindparam("id"))


def stamp(db: Connection, id: str) -> int | None:
    """None for a game that is not there, or is in the bin."""
    return db.execute(_STAMP, {"id": id}).scalar()


def summaries(db: Connection, *, binned: bool = False) -> dict[str, Summary | None]:
    """By id, with None for one that cannot be read."""
    rows = db.execute(select(GameRow.id, GameRow.summary).where(GameRow.binned == binned))
    return {id: _summary(stored) for id, stored in rows}


def origins(db: Connection) -> dict[str, str | None]:
    """Every game in the order it was added, with the time of its backup if it is an earlier copy."""
    rows = db.execute(select(GameRow.id, GameRow.copy_from).order_by(literal_column("rowid")))
    return {row.id: row.copy_from for row in rows}


def is_binned(db: Connection, id: str) -> bool:
    return bool(db.execute(select(GameRow.binned).where(GameRow.id == id)).scalar())


def counts(db: Connection, id: str) -> tuple[int, int]:
    """How many moves and revisions a game has."""
    moves = db.execute(select(func.count()).where(MoveRow.game == id)).scalar_one()
    return moves, db.execute(select(func.count()).where(TextRow.game == id)).scalar_one()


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
    db.execute(insert(GameRow), {"id": id, "stamp": 0, "summary": "", "desk": "{}", "binned": False, "weight": 0})


def append(db: Connection, summary: Summary, new_stamp: int, changes: Changes) -> None:
    id = summary.id
    row: dict[str, object] = {"stamp": new_stamp, "summary": _json(codec.dump(summary))}
    if changes.records:
        db.execute(insert(MoveRow), [_move_row(id, record) for record in changes.records])
    for statement, texts in (
        (insert(TextRow).prefix_with("OR REPLACE"), changes.erased),
        (insert(TextRow), changes.texts),
    ):
        if texts:
            db.execute(statement, [{"game": id, **asdict(text)} for text in texts])
    if changes.desk:
        row["desk"] = _json(codec.dump(changes.desk))
    db.execute(update(GameRow).where(col(GameRow.id) == id), row | {"weight": _weight_after(db, id, changes)})


def _weight_after(db: Connection, id: str, changes: Changes) -> int | None:
    before = db.execute(_WEIGHT, {"id": id}).scalar()
    return None if before is None or changes.erased else before + gamefile.weight(changes.records, changes.texts)


def weight(db: Connection, id: str) -> int:
    """What a game's moves and texts count for against the limit on a game file. Only for a writer."""
    if (known := db.execute(_WEIGHT, {"id": id}).scalar()) is None:
        archive = load(db, id)
        known = gamefile.weight(archive.records, archive.texts)
        db.execute(update(GameRow).where(col(GameRow.id) == id), {"weight": known})
    return known


def _rows(db: Connection, table: type[MoveRow | TextRow], id: str) -> list[Any]:
    order = (col(MoveRow.seq),) if table is MoveRow else (col(TextRow.key), col(TextRow.revision))
    columns = [getattr(table, name) for name in table.model_fields if name != "game"]
    return list(db.execute(select(*columns).where(table.game == id).order_by(*order)).all())


def fingerprint(db: Connection, id: str) -> bytes:
    """Equal for two games that are stored alike, whatever their ids, and far quicker than opening them."""
    desk = db.execute(select(GameRow.desk).where(GameRow.id == id)).scalar()
    rows = [tuple(row) for table in (MoveRow, TextRow) for row in _rows(db, table, id)]
    return hashlib.sha256(repr((desk, rows)).encode()).digest()


def copy(source: Connection, id: str, db: Connection, summary: Summary, copy_from: str | None) -> None:
    """Copy a game from another database row for row, under the summary's id."""
    row = source.execute(select(GameRow).where(GameRow.id == id)).one()._asdict()
    row |= {"id": summary.id, "summary": _json(codec.dump(summary)), "copy_from": copy_from or row["copy_from"]}
    db.execute(insert(GameRow), row)
    for table in (MoveRow, TextRow):
        if rows := _rows(source, table, id):
            db.execute(insert(table), [{"game": summary.id, **one._asdict()} for one in rows])


def _move_row(game: str, record: Record) -> dict[str, object]:
    row = {key: getattr(record, key) for key in ("seq", "id", "parent", "kind", "actor", "at")}
    return row | {"game": game, "format": FORMAT, "events": _json([codec.dump(event) for event in record.events])}


def set_binned(db: Connection, id: str, binned: bool) -> int | None:
    """The game's new stamp, or None if there is no such game."""
    db.execute(update(GameRow).where(col(GameRow.id) == id).values(binned=binned, stamp=GameRow.stamp + 1))
    return db.execute(select(GameRow.stamp).where(GameRow.id == id)).scalar()


def remove(db: Connection, id: str) -> None:
    db.execute(delete(GameRow).where(col(GameRow.id) == id))
