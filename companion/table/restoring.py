"""Taking backups and bringing games back from them. Restoring never overwrites a game."""

import logging
import shutil
import threading
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.errors import Malformed, Refusal, Unavailable
from companion.store import backups, games
from companion.store.archive import Archive
from companion.store.database import FILE_NAME
from companion.store.faults import Damaged
from companion.table.table import Table, load

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Saved:
    archive: Archive | None  # None if it cannot be read
    binned: bool


def back_up_at_start(folder: Path) -> None:
    """In the background and on its own connection, so that neither the first page nor a tap waits for it."""

    def work() -> None:
        with suppress(Refusal), closing(Table(folder)):  # the app itself reports a database that will not open
            try:
                backups.take(folder / FILE_NAME, "start")
            except Refusal as refusal:
                log.warning("No backup was made. %s", refusal)

    if Table.exists(folder):
        threading.Thread(target=work, name="backup", daemon=True).start()


def restore(folder: Path, backup: Path) -> str:
    """For the command line, which can also set a damaged database aside. Says what was done."""
    saved, rescued, said = _read(backup), {}, []
    try:
        with closing(Table(folder)) as table:
            table.database.check()
    except Damaged:
        aside = _set_aside(folder)
        said.append(f"The damaged database was moved to {aside}.")
        with suppress(Refusal):  # what can still be read of it is newer than any backup
            rescued = {id: game for id, game in _read(aside / FILE_NAME).items() if game.archive}
    with closing(Table(folder)) as table:
        if rescued:
            _bring_back(table, rescued)
            said.append(f"{_counted(len(rescued))} could still be read from it.")
        return " ".join([*said, _bring_back(table, saved)])


def restore_into(table: Table, backup: Path) -> str:
    return _bring_back(table, _read(backup))


def _read(backup: Path) -> dict[str, _Saved]:
    """From a copy, since opening an old backup migrates it."""
    with TemporaryDirectory() as scratch:
        for ending in ("", "-wal"):  # a copy of a whole data folder has its latest moves in the log
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{backup}{ending}", Path(scratch, FILE_NAME + ending))
        try:
            with closing(Table(Path(scratch))) as table:
                return _games(table)
        except Damaged:
            raise Malformed(f"{backup.name} is damaged, or is not a backup. Try an earlier one.") from None
        except Unavailable as fault:
            raise Unavailable(str(fault).replace(str(Path(scratch, FILE_NAME)), backup.name)) from None


def _games(table: Table) -> dict[str, _Saved]:
    found = {}
    with table.database.transaction(write=False) as db:
        for binned in (False, True):
            for id in games.summaries(db, binned=binned):
                try:
                    found[id] = _Saved(load(db, id).archive(), binned)
                except Unavailable:
                    found[id] = _Saved(None, binned)
    return found


def _bring_back(table: Table, saved: dict[str, _Saved]) -> str:
    missing = changed = 0
    with table.database.transaction(write=True) as db:
        here = _games(table)
        known = [game.archive for game in here.values()]
        for id, game in saved.items():
            if not game.archive or game.archive in known:
                continue
            new = table.add(game.archive, "" if id in here else id)
            if game.binned:
                games.set_binned(db, new, True)
            missing, changed = missing + (id not in here), changed + (id in here)
    unreadable = sum(not game.archive for game in saved.values())
    said = (
        missing and f"Brought back {_counted(missing)}.",
        changed and f"Added an earlier copy of {_counted(changed)}; what was here is untouched.",
        unreadable and f"{_counted(unreadable)} in the backup could not be read.",
    )
    return " ".join(words for words in said if words) or "Every game in that backup is already here, unchanged."


def _counted(number: int) -> str:
    return "1 game" if number == 1 else f"{number} games"


def _set_aside(folder: Path) -> Path:
    aside = folder / f"damaged-{datetime.now():%Y%m%d-%H%M%S-%f}"
    aside.mkdir()
    for path in sorted(folder.glob(f"{FILE_NAME}*")):
        path.rename(aside / path.name)
    return aside
