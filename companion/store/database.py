"""Opening the SQLite file, keeping its schema current, and transactions."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel

from companion.errors import Unavailable
from companion.store import backups, faults, tables  # noqa: F401 (tables fills the metadata)

FILE_NAME = "games.sqlite3"
SCHEMA = "2"
MIGRATIONS = Path(__file__).with_name("migrations")
_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON")
_FAULTS = (sqlite3.Error, DBAPIError, OSError)


class Database:
    """One connection behind one lock: writes are a millisecond each, and a single writer cannot race itself."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.lock = RLock()
        try:
            if not exists(folder):
                _create(self.path)
            self._open()
        except _FAULTS as error:
            raise faults.explain(error, self.path) from error

    def _open(self) -> None:
        # SQLite would take a missing or empty file for a new database, and throw its log away.
        if not self.path.exists():
            raise faults.damaged(self.path, "it is gone, and only its log is left")
        if not (status := self.path.stat()).st_size:
            raise faults.damaged(self.path, "the file is empty")
        self._file = status.st_ino
        self.connection = _engine(self.path).connect()
        self._driver = driver(self.connection)
        try:
            schema = self._schema()
            for pragma in _PRAGMAS:
                self._driver.execute(f"PRAGMA {pragma}")
            if schema < int(SCHEMA):
                backups.take(self.path, "upgrade")
                migrate(self.connection)
        except BaseException:
            self.close()
            raise

    def _schema(self) -> int:
        query = self._driver.execute
        ours = query("SELECT count(*) FROM sqlite_master WHERE name = 'alembic_version'").fetchone()[0]
        found = query("SELECT version_num FROM alembic_version").fetchone() if ours else None
        if not found or not str(found[0]).isdecimal():
            raise faults.damaged(self.path, "it does not hold Carry Companion’s tables")
        if int(found[0]) > int(SCHEMA):
            raise Unavailable(
                f"The database {self.path} is from a newer Carry Companion, and has been left as it is. "
                "Update Carry Companion to open it."
            )
        return int(found[0])

    def close(self) -> None:
        with self.lock:
            self.connection.close()

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Connection]:
        with self.lock:
            if self._driver.in_transaction:  # this thread's own, since it holds the lock
                yield self.connection
                return
            try:
                if write:
                    self._check_in_place()
                self._driver.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                changes = self._driver.total_changes
                yield self.connection
                # A reader that met one damaged page could not commit, and would lose all that it had read.
                if write or self._driver.total_changes != changes:
                    self._driver.execute("COMMIT")
            except (sqlite3.Error, DBAPIError) as error:
                raise faults.explain(error, self.path) from error
            finally:
                if self._driver.in_transaction:
                    self._driver.execute("ROLLBACK")

    def _check_in_place(self) -> None:
        """SQLite would go on writing to a deleted file, and every move would seem saved."""
        with suppress(OSError):
            if self.path.stat().st_ino == self._file:
                return
        raise Unavailable(f"The database {self.path} was moved or replaced, so nothing was saved. Restart the app.")

    def scrub(self) -> None:
        """Leave no trace of deleted text in the file's spare pages or its log."""
        with self.lock:
            for statement in ("VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"):
                with suppress(sqlite3.Error):  # the deletion is saved, and secure_delete has blanked its pages
                    self._driver.execute(statement).fetchall()

    def check(self) -> None:
        """Read every page."""
        with self.transaction(write=False):
            if self._driver.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                raise faults.damaged(self.path, "some of its pages do not add up")


def exists(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in (FILE_NAME, f"{FILE_NAME}-wal"))


def driver(db: Connection) -> sqlite3.Connection:
    connection = db.connection.driver_connection
    assert isinstance(connection, sqlite3.Connection)
    return connection


def migrate(db: Connection) -> None:
    """All the way or not at all."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    raw = driver(db)
    # SQLite alters a table by copying and dropping it, and with foreign keys on the drop would take the moves too.
    raw.execute("PRAGMA foreign_keys = OFF")
    raw.execute("BEGIN IMMEDIATE")
    try:
        db.begin()  # seeing this, Alembic leaves the commit to us
        command.upgrade(config, SCHEMA)
        raw.commit()
    finally:
        raw.rollback()
        db.rollback()
        raw.execute("PRAGMA foreign_keys = ON")


def _engine(path: Path) -> Engine:
    url = URL.create("sqlite", database=str(path))
    settings = {"check_same_thread": False, "timeout": 5}
    return create_engine(url, isolation_level="AUTOCOMMIT", poolclass=NullPool, connect_args=settings)


def _create(path: Path) -> None:
    """Built aside and then named, so that a half-made database is never seen. A test holds it to the migrations."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{secrets.token_hex(4)}.partial")
    try:
        with _engine(partial).connect() as db:
            db.exec_driver_sql("BEGIN")
            SQLModel.metadata.create_all(db, checkfirst=False)
            db.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)")
            db.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (SCHEMA,))
            db.exec_driver_sql("COMMIT")
            db.exec_driver_sql("PRAGMA journal_mode = WAL")
        try:
            os.link(partial, path)  # unlike a rename, this cannot replace one that another process has just made
        except OSError:
            if not path.exists():  # a memory stick has no links
                partial.rename(path)
    finally:
        with suppress(OSError):
            partial.unlink()
