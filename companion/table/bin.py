"""The bin: a deleted game waits here until the GM takes it out or deletes it for good."""

from companion.errors import NotFound
from companion.store import backups, games
from companion.table.table import Table


def put_in(table: Table, id: str) -> None:
    _move(table, id, binned=True)


def take_out(table: Table, id: str) -> None:
    _move(table, id, binned=False)


def warning(table: Table, id: str) -> str:
    """What to tell the GM before he deletes a game for good."""
    return _backed_up(table, id) or "No backup holds this game, so it cannot be brought back."


def delete_for_good(table: Table, id: str) -> str:
    """Says what was done."""
    left = _backed_up(table, id) or "No backup holds it."
    with table.database.transaction(write=True) as db:
        if not games.is_binned(db, id):
            raise NotFound(f"There is no game called “{id[:40]}” in the bin.")
        games.remove(db, id)
    table.database.scrub()
    return f"The game is deleted. {left}"


def _backed_up(table: Table, id: str) -> str:
    if not (backup := backups.holding(table.folder, id)):
        return ""
    with table.database.transaction(write=False) as db:
        what = "this game" if backup.counts(id) == games.counts(db, id) else "only an earlier state of this game"
    until = "" if backup.reason == "upgrade" else ", until newer backups replace it"
    return f"The backup of {backups.when(backup.at)} holds {what}{until}."


def _move(table: Table, id: str, *, binned: bool) -> None:
    with table.database.transaction(write=True) as db:
        if (stamp := games.set_binned(db, id, binned)) is None:
            raise NotFound(f"There is no saved game called “{id[:40]}”.")
    table.forget(id)
    table.tell(id, stamp)
