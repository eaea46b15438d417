"""Taking backups and bringing games back from them. Restoring never overwrites a game."""

import logging
import shutil
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection

from companion.errors import Malformed, NotFound, Refusal, Unavailable
from companion.paths import command
from companion.rules.squad import listed
from companion.store import backups, games
from companion.store.database import FILE_NAME
from companion.store.faults import Damaged
from companion.table.game import Game
from companion.table.table import RESCUED, Table, load, new_id

log = logging.getLogger(__name__)


@dataclass
class _Outcome:
    """The titles of a backup's games, by what became of them. Those `in_bin` may be in another list too."""

    returned: list[str] = field(default_factory=list)
    copied: list[str] = field(default_factory=list)
    in_bin: list[str] = field(default_factory=list)
    unreadable: int = 0

    def sentences(self) -> list[str]:
        are, them = ("are", "them") if self.in_bin[1:] else ("is", "it")
        said = (
            self.returned and f"Brought back {_counted(len(self.returned))}.",
            self.copied and f"Added an earlier copy of {_counted(len(self.copied))}; what was here is untouched.",
            self.in_bin and f"{_titles(self.in_bin)} {are} in the bin: take {them} out on the Files page.",
            self.unreadable and f"{_counted(self.unreadable)} in the backup could not be read.",
        )
        return [words for words in said if words]


def back_up_at_start(folder: Path) -> None:
    """In the background and on its own connection, so that neither the first page nor a tap waits for it."""

    def work() -> None:
        with suppress(Refusal), closing(Table(folder)):  # the app itself reports a database that will not open
            try:
                backups.take(folder / FILE_NAME, "start")
            except Refusal as refusal:
                log.warning("No backup was made. %s", refusal)

    if any(folder.glob(f"{RESCUED}*")):
        log.warning("Games saved after damage are waiting. Stop and run %s.", command("restore", "latest", data=folder))
    if Table.exists(folder):
        threading.Thread(target=work, name="backup", daemon=True).start()


def back_up_now(table: Table) -> str:
    """Says what was done."""
    table.database.check_writable()  # a backup is read from the file, which must still be the one that we write
    made = backups.take(table.database.path, "request")
    return "The latest backup holds every game as it stands now." if made else "There is no game to back up yet."


def restore_into(table: Table, backup: Path) -> str:
    """Says what was done."""
    with _opened(backup) as source:
        said = _bring_back(table, source, _taken_at(backup)).sentences()
    return " ".join(said) or "Every game in that backup is already here, unchanged."


def restore(folder: Path, backup: Path | None) -> str:
    """For the command line, which also mends a damaged database, with or without a backup. Says what was done."""
    rescues, damaged = sorted(folder.glob(f"{RESCUED}*"), reverse=True), _is_damaged(folder)
    if not (rescues or damaged):
        if not backup:
            raise NotFound(f"There is no backup in {folder / backups.FOLDER}.")
        with closing(Table(folder)) as table:
            return restore_into(table, backup)
    with ExitStack() as stack:
        source = backup and stack.enter_context(_opened(backup))  # a bad one is refused before anything is moved
        aside = _set_aside(folder) if damaged else None
        table = stack.enter_context(closing(Table(folder)))
        said = [f"The damaged database was moved to {aside}."] if aside else []
        if saved := sum(_salvage(table, rescue) for rescue in rescues):
            said.append(f"The app had saved {_counted(saved)} from memory when it found the damage.")
        if aside and (read := _salvage(table, aside)):
            said.append(f"{_counted(read)} could still be read from the damaged database.")
        if backup and source:
            said += _bring_back(table, source, _taken_at(backup), mending=True).sentences()
            since = backups.when(_taken_at(backup))
            said.append(f"Any other game or move made since the backup of {since} is gone.")
        else:
            said.append("There is no backup, so any other game is gone.")
    for rescue in rescues:
        rescue.rename(folder / rescue.name.replace(RESCUED, "restored-"))
    return " ".join([*said, "If you have a later export, import it."])


def _is_damaged(folder: Path) -> bool:
    try:
        if Table.exists(folder):
            with closing(Table(folder)) as table:
                table.database.check()
    except Damaged:
        return True
    return False


def _salvage(table: Table, folder: Path) -> int:
    """How many games were brought back from a database that may be in any state."""
    with ExitStack() as stack:
        try:
            source = stack.enter_context(_opened(folder / FILE_NAME))
        except Refusal:
            return 0
        outcome = _bring_back(table, source, _taken_at(folder), mending=True)
    return len(outcome.returned + outcome.copied)


@contextmanager
def _opened(backup: Path) -> Iterator[Table]:
    """A copy, since opening an old backup migrates it."""
    with TemporaryDirectory() as scratch:
        for ending in ("", "-wal"):  # a copy of a whole data folder has its latest moves in the log
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{backup}{ending}", Path(scratch, FILE_NAME + ending))
        try:
            if not Table.exists(Path(scratch)):
                raise NotFound(f"{backup.name} is no longer there.")
            table = Table(Path(scratch), is_copy=True)
            with table.database.transaction(write=False) as db:
                games.origins(db)
        except Damaged:
            raise Malformed(f"{backup.name} is damaged, or is not a backup. Try an earlier one.") from None
        except Unavailable as fault:
            raise Unavailable(str(fault).replace(str(Path(scratch, FILE_NAME)), backup.name)) from None
        with closing(table):
            yield table


def _bring_back(table: Table, source: Table, taken_at: datetime, *, mending: bool = False) -> _Outcome:
    """A game at a time, so that play goes on meanwhile.

    When `mending`, of two copies of a game of which one has every move and text of the other, only that one is kept.
    """
    outcome, here = _Outcome(), _fingerprints(table)
    ids, bin = set(_ids(table)), {game.id: game.title for game in table.summaries(binned=True)}
    for id in _ids(source):
        try:
            with source.database.transaction(write=False) as old:
                binned, twins = games.is_binned(old, id), here.get(games.fingerprint(old, id), [])
                game = None if twins else load(old, id, games.stamp(old, id) or 0)
        except Unavailable:
            outcome.unreadable += 1
            continue
        if not game:
            outcome.in_bin += [bin[twins[0]]] if all(twin in bin for twin in twins) else []
            continue
        with table.database.transaction(write=True) as db:
            if mending and id in ids and (ours := _readable(db, id)):
                if game.stamp > ours.stamp and _holds_all(game, ours):
                    games.remove(db, id)
                    ids.remove(id)
                elif _holds_all(ours, game):
                    continue
            summary = replace(game.summary(), id=new_id() if id in ids else id)
            games.copy(source.database.connection, id, db, summary, taken_at.isoformat() if id in ids else None)
        (outcome.copied if id in ids else outcome.returned).append(summary.title)
        outcome.in_bin += [summary.title] if binned else []
    return outcome


def _ids(table: Table) -> list[str]:
    with table.database.transaction(write=False) as db:
        return list(games.origins(db))


def _fingerprints(table: Table) -> dict[bytes, list[str]]:
    """The ids of the games that are stored alike."""
    found: dict[bytes, list[str]] = {}
    for id in _ids(table):
        with table.database.transaction(write=False) as db:
            found.setdefault(games.fingerprint(db, id), []).append(id)
    return found


def _readable(db: Connection, id: str) -> Game | None:
    with suppress(Unavailable):
        return load(db, id, games.stamp(db, id) or 0)
    return None


def _holds_all(game: Game, other: Game) -> bool:
    """Texts are known by their times, since erasing blanks their words."""
    ours, theirs = ({(text.key, text.revision, text.at) for text in one.archive().texts} for one in (game, other))
    return game.log.records[: len(other.log.records)] == other.log.records and theirs <= ours


def _taken_at(backup: Path) -> datetime:
    known = (one.at for one in backups.listing(backup.parent.parent) if one.path == backup)
    return next(known, None) or datetime.fromtimestamp(backup.stat().st_mtime, UTC)


def _counted(number: int) -> str:
    return "1 game" if number == 1 else f"{number} games"


def _titles(titles: list[str]) -> str:
    return listed(f"“{title}”" for title in titles) if len(titles) <= 3 else _counted(len(titles))


def _set_aside(folder: Path) -> Path:
    aside = folder / f"damaged-{datetime.now():%Y%m%d-%H%M%S-%f}"
    aside.mkdir()
    for path in sorted(folder.glob(f"{FILE_NAME}*")):
        path.rename(aside / path.name)
    return aside
