"""The bin: a deleted game waits here until the GM takes it out or deletes it for good."""

from companion.errors import NotFound
from companion.store import games
from companion.table.table import Table


def put_in(table: Table, id: str) -> None:
    _move(table, id, binned=True)


def take_out(table: Table, id: str) -> None:
    _move(table, id, binned=False)


def delete_for_good(table: Table, id: str) -> None:
    with table.database.transaction(write=True) as db:
        if not games.delete_binned(db, id):
            raise NotFound(f"There is no game called “{id[:40]}” in the bin.")
    table.database.scrub()


def _move(table: Table, id: str, *, binned: bool) -> None:
    with table.database.transaction(write=True) as db:
        if (stamp := games.set_binned(db, id, binned)) is None:
            raise NotFound(f"There is no saved game called “{id[:40]}”.")
    table.tell(id, stamp)
