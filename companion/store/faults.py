"""What SQLite's and the system's errors mean to a GM."""

import errno
import sqlite3
from pathlib import Path

from companion.errors import Unavailable
from companion.paths import command


class Damaged(Unavailable):
    """The database is not sound, or is no longer the file that was opened."""

    code = "damaged"


class Unwritable(Unavailable):
    """The disk is full or read-only. What is on it can still be read."""


def damaged(path: Path, how: str) -> Damaged:
    backed_up = any(path.parent.glob("backups/games-*.sqlite3"))
    outcome = "to save what can be read and take the rest from the last backup"
    return Damaged(
        f"The database {path} is damaged ({how}), so nothing more is written to it. "
        f"Stop the app and run {command('restore', 'latest', data=path.parent)} "
        f"{outcome if backed_up else 'to save what can be read. There is no backup'}."
    )


def gone(path: Path) -> Damaged:
    return Damaged(
        f"The database {path} was deleted, moved or replaced, so nothing was saved. "
        "Export your games now, before stopping: the running app may hold the only copy."
    )


def explain(error: BaseException, path: Path) -> Unavailable:
    cause = getattr(error, "orig", error)
    code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    number = getattr(cause, "errno", None)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or str(cause).startswith("no such table"):
        return damaged(path, str(cause))
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return Unwritable(f"The disk that holds {path.parent} is full, so nothing was saved. Make room and try again.")
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or number in (errno.EACCES, errno.EPERM, errno.EROFS):
        return Unwritable(
            f"The data folder {path.parent} is read-only, so nothing was saved. "
            "Allow writing to it and its files, or choose another folder with --data."
        )
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return Unavailable("Another program is holding the database, so nothing was saved. Close it and try again.")
    if code == sqlite3.SQLITE_IOERR:
        return Unwritable(
            f"The disk that holds {path.parent} is full, failing or unplugged, so nothing was saved. "
            "Check it and try again."
        )
    if number in (errno.EEXIST, errno.ENOTDIR):
        return Unavailable(f"{path.parent} is not a folder. Choose another with --data.")
    return Unavailable(f"The data folder {path.parent} could not be used ({getattr(cause, 'strerror', cause)}).")
