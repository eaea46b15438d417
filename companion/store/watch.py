"""Noticing that the database's files were changed behind SQLite's back.

SQLite writes to its log without reading the main file, and goes on writing to a deleted file, so every move would
seem saved. The files are only looked at with stat: closing one that we had opened would drop SQLite's locks on it.
"""

import sqlite3
from pathlib import Path
from typing import NamedTuple

from companion.store import faults

# SQLite's own checkpoints are off, so that the main file changes only when we expect it to.
COMMITS_PER_CHECKPOINT = 50


class _Look(NamedTuple):
    inode: int = 0
    size: int = 0
    changed: int = 0


def _look(path: Path, ending: str = "") -> _Look:
    try:
        status = path.with_name(path.name + ending).stat()
    except (FileNotFoundError, NotADirectoryError):
        return _Look()
    return _Look(status.st_ino, status.st_size, status.st_mtime_ns)


def log_was_lost(path: Path) -> bool:
    """SQLite makes the log before its index and removes it after, so an index alone means a deleted log."""
    return _look(path, "-shm") != _Look() == _look(path, "-wal")


def read_every_page(db: sqlite3.Connection, path: Path, how: str = "quick_check") -> None:
    db.execute("PRAGMA shrink_memory")  # or it would check the pages that it remembers
    if db.execute(f"PRAGMA {how}(1)").fetchone()[0] != "ok":
        raise faults.damaged(path, "some of its pages do not add up")


class Watch:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self._path, self._db = path, db
        self._version = self._data_version()
        self._main, self._log = _look(path), _look(path, "-wal")
        self._side_files = self._side_inodes()
        self._commits = COMMITS_PER_CHECKPOINT  # a crash may have left any number in the log
        self._checked = False

    def before_write(self) -> bool:
        """Refuses a damaged database. False means that its log was deleted, and it must be opened again."""
        main, log = _look(self._path), _look(self._path, "-wal")
        self._check_main(main)
        if self._side_inodes() != self._side_files:
            read_every_page(self._db, self._path)
            self._checkpoint("TRUNCATE")  # we still hold the deleted log open, so nothing in it is lost
            return False
        version = self._data_version()  # it changes when another connection commits
        touched = main != self._main or (log != self._log and version == self._version)
        if touched or not self._checked:
            read_every_page(self._db, self._path)
        if touched and version == self._version:
            self._checkpoint("TRUNCATE")  # a log with a spoiled header reads well now, and not after a crash
        elif self._commits >= COMMITS_PER_CHECKPOINT:
            self._checkpoint("PASSIVE")
        else:
            self._main, self._log = main, log
        self._checked, self._version = True, version
        return True

    def after_write(self) -> None:
        """Before the write is acknowledged."""
        if (main := _look(self._path)) != self._main:
            self._check_main(main)
            read_every_page(self._db, self._path)
        if self._side_inodes() != self._side_files:
            self._checkpoint("TRUNCATE")
        self._log = _look(self._path, "-wal")
        self._commits += 1

    def _check_main(self, main: _Look) -> None:
        if main == _Look() or main.inode != self._main.inode:
            raise faults.gone(self._path)
        if not main.size:
            raise faults.damaged(self._path, "the file is empty")

    def _checkpoint(self, mode: str) -> None:
        self._db.execute(f"PRAGMA wal_checkpoint({mode})").fetchall()
        self._main, self._log, self._commits = _look(self._path), _look(self._path, "-wal"), 0

    def _side_inodes(self) -> tuple[int, int]:
        return _look(self._path, "-wal").inode, _look(self._path, "-shm").inode

    def _data_version(self) -> int:
        version: int = self._db.execute("PRAGMA data_version").fetchone()[0]
        return version
