"""Whole copies of the database, taken at start and before a migration, and rotated."""

import filecmp
import os
import re
import secrets
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path, PurePath
from typing import Literal
from urllib.parse import quote

from companion.errors import NotFound
from companion.store import faults

FOLDER = "backups"
# The latest few, and besides them the last of each of the latest days: many restarts cannot push out last week's.
LATEST, DAYS = 5, 10
Reason = Literal["start", "upgrade", "request"]
_WHY = {"start": "at start", "upgrade": "before an upgrade", "request": "on request"}
_TIME = "%Y%m%d-%H%M%S-%f"
_NAME = re.compile(rf"games-(\d{{8}}-\d{{6}}-\d{{6}})-({'|'.join(_WHY)})\.sqlite3")


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    at: datetime
    reason: str

    @property
    def why(self) -> str:
        return _WHY[self.reason]

    def counts(self, game: str) -> tuple[int, int]:
        """How many moves and revisions of a game it holds. One that cannot be read holds none."""
        query = "SELECT (SELECT count(*) FROM move WHERE game = :id), (SELECT count(*) FROM text WHERE game = :id)"
        try:
            with closing(sqlite3.connect(uri(self.path.resolve(), "mode=ro&immutable=1"), uri=True)) as db:
                moves, texts = db.execute(query, {"id": game}).fetchone()
        except sqlite3.Error:
            return 0, 0
        return moves, texts


def when(at: datetime) -> str:
    local = at.astimezone()
    return f"{local.day} {local:%B %Y, %H:%M}"


def uri(path: PurePath, options: str) -> str:
    """Path.as_uri makes a Windows network drive's server the host, which SQLite rejects."""
    absolute = path.as_posix() if path.as_posix().startswith("/") else f"/{path.as_posix()}"
    return f"file://{quote(os.fsencode(absolute), safe='/:')}?{options}"


def holding(folder: Path, game: str) -> Backup | None:
    """The latest backup that has this game in it."""
    return next((backup for backup in listing(folder) if backup.counts(game)[0]), None)


def listing(folder: Path) -> list[Backup]:
    """Newest first."""
    found = []
    for path in sorted((folder / FOLDER).glob("*.sqlite3"), reverse=True):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                found.append(Backup(path, datetime.strptime(name[1], _TIME).replace(tzinfo=UTC), name[2]))
    return found


def named(folder: Path, name: str) -> Backup:
    for backup in listing(folder):
        if name in ("latest", backup.path.name, backup.path.stem):
            return backup
    which = "" if name == "latest" else f" called “{name[:100]}”"
    raise NotFound(f"There is no backup{which} in {folder / FOLDER}.")


def take(database: Path, reason: Reason) -> Backup | None:
    """A copy that is empty, damaged or the same as the last is not kept, so it never pushes out a better one."""
    folder = database.parent
    partial = folder / FOLDER / f"{secrets.token_hex(4)}.partial"
    try:
        partial.parent.mkdir(exist_ok=True)
        if not copy(database, partial):
            return None
        last = next(iter(listing(folder)), None)
        if last and reason != "upgrade" and filecmp.cmp(partial, last.path, shallow=False):
            return last
        at = datetime.now(UTC)
        backup = Backup(partial.replace(partial.with_name(f"games-{at:{_TIME}}-{reason}.sqlite3")), at, reason)
        _rotate(folder, backup)
        return backup
    except (sqlite3.Error, OSError) as error:
        raise faults.explain(error, database) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def copy(source: Path, target: Path) -> int:
    """Copy one moment of a database that may be in use, check the copy, and say how many games it holds."""
    with closing(sqlite3.connect(uri(source.resolve(), "mode=rw"), uri=True)) as live:
        # Unlike a copy page by page, this leaves deleted text behind.
        live.execute("VACUUM INTO ?", (str(target),))
    with closing(sqlite3.connect(target)) as made:
        if made.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise faults.damaged(source, "some of its pages do not add up")
        count: int = made.execute("SELECT count(*) FROM game").fetchone()[0]
    with target.open("r+b") as file:
        os.fsync(file.fileno())
    return count


def _rotate(folder: Path, newest: Backup) -> None:
    routine = [backup for backup in listing(folder) if backup.reason != "upgrade"]
    last_of_day = {backup.at.date(): backup for backup in reversed(routine)}
    kept = {newest, *routine[:LATEST], *list(last_of_day.values())[-DAYS:]}
    with suppress(OSError):  # another process may be doing the same
        for backup in set(routine) - kept:
            backup.path.unlink()
        for left in (folder / FOLDER).glob("*.partial*"):
            if left.stat().st_mtime < time.time() - 3600:
                left.unlink()
