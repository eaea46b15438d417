"""What SQLite's and the system's errors mean to a GM."""

import errno
import sqlite3
from pathlib import Path

from companion.errors import Unavailable


class Damaged(Unavailable):
    """The file is there, and is not a sound database of ours."""

    code = "damaged"


def damaged(path: Path, how: str) -> Damaged:
    return Damaged(
        f"The database {path} is damaged ({how}), and has been left as it is. "
        "Stop the app and run `companion restore latest` to go on from the last backup."
    )


def explain(error: BaseException, path: Path) -> Unavailable:
    cause = getattr(error, "orig", error)
    code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    number = getattr(cause, "errno", None)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return damaged(path, str(cause))
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return Unavailable(f"The disk that holds {path.parent} is full, so nothing was saved. Make room and try again.")
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or number in (errno.EACCES, errno.EPERM, errno.EROFS):
        return Unavailable(
            f"The data folder {path.parent} is read-only, so nothing was saved. "
            "Allow writing to it and its files, or choose another folder with --data."
        )
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return Unavailable("Another program is holding the database, so nothing was saved. Close it and try again.")
    if code == sqlite3.SQLITE_IOERR:
        return Unavailable(
            f"The disk that holds {path.parent} is full, failing or unplugged, so nothing was saved. "
            "Check it and try again."
        )
    if number in (errno.EEXIST, errno.ENOTDIR):
        return Unavailable(f"{path.parent} is not a folder. Choose another with --data.")
    return Unavailable(f"The data folder {path.parent} could not be used ({getattr(cause, 'strerror', cause)}).")
