"""Opening the SQLite file, keeping its schema current, and transactions."""

import logging
import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Lock, RLock

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel

from companion.errors import Unavailable
from companion.store import backups, faults, tables, watch  # noqa: F401 (tables fills the metadata)

FILE_NAME = "games.sqlite3"
SCHEMA = "2"
MIGRATIONS = Path(__file__).with_name("migrations")
_PRAGMAS = (
    *("journal_mode = WAL", "wal_autocheckpoint = 0", "synchronous = FULL", "fullfsync = ON"),
    *("foreign_keys = ON", "secure_delete = ON"),
)
_FAULTS = (sqlite3.Error, DBAPIError, OSError)
# The app and its backup at start open the database together, and only one of them should upgrade it.
_OPENING = Lock()

log = logging.getLogger(__name__)


class Database:
    """One connection behind one lock: writes are a millisecond each, and a single writer cannot race itself.

    On a full or read-only disk the connection is to a copy in memory, and each write tries the disk again.
    """

    def __init__(self, folder: Path, *, is_copy: bool = False) -> None:
        """A scratch copy is migrated with no backup first, which a partly damaged one could not give."""
        self.path, self._is_copy = folder / FILE_NAME, is_copy
        self.lock = RLock()
        self._watch: watch.Watch | None = None  # None while we read from a copy
        if watch.log_was_lost(self.path):
            log.warning("%s", lost_log(self.path))
        try:
            with _OPENING, self._explained():
                if not exists(folder):
                    _create(self.path)
                self._open()
        except faults.Unwritable as fault:
            try:
                self.connection = _copy_in_memory(self.path)
            except _FAULTS:
                raise fault from None

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except _FAULTS as error:
            raise faults.explain(error, self.path) from error

    def _open(self) -> None:
        # SQLite would take a missing or empty file for a new database, and throw its log away.
        if not self.path.exists():
            raise faults.damaged(self.path, "it is gone, and only its log is left")
        if not self.path.stat().st_size:
            raise faults.damaged(self.path, "the file is empty")
        db = _engine(self.path).connect()
        try:
            old = _is_old(db, self.path)
            for pragma in _PRAGMAS:
                driver(db).execute(f"PRAGMA {pragma}")
            if old and not self._is_copy:
                backups.take(self.path, "upgrade")
            if old:
                migrate(db)
            self.connection, self._watch = db, watch.Watch(self.path, driver(db))
        except BaseException:
            db.close()
            raise

    def close(self) -> None:
        with self.lock:
            self.connection.close()

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Connection]:
        with self.lock:
            if driver(self.connection).in_transaction:  # this thread's own, since it holds the lock
                yield self.connection
                return
            watching = self.check_writable() if write else None
            raw = driver(self.connection)
            try:
                raw.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                changes = raw.total_changes
                yield self.connection
                # Only a writer commits: a reader that met one damaged page could not, and would lose all it had read.
                if watching:
                    raw.execute("COMMIT")
                    watching.after_write()
                else:
                    assert raw.total_changes == changes, "A write was made inside a read."
            except (sqlite3.Error, DBAPIError) as error:
                raise faults.explain(error, self.path) from error
            finally:
                if raw.in_transaction:
                    raw.execute("ROLLBACK")

    def check_writable(self) -> watch.Watch:
        """Refuses unless what is written now would be there after a crash."""
        with self.lock, self._explained():
            while not (self._watch and self._watch.before_write()):
                # The old connection must be closed before the new one opens, or they would share the deleted log.
                if self._watch:
                    copy = _in_memory(driver(self.connection), self.path)
                    self.close()
                    self.connection, self._watch = copy, None
                copy = self.connection
                self._open()
                copy.close()
            return self._watch

    def scrub(self) -> None:
        """Leave no trace of deleted text in the file's spare pages or its log."""
        with self.lock:
            for statement in ("VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"):
                with suppress(sqlite3.Error):  # the deletion is saved, and secure_delete has blanked its pages
                    driver(self.connection).execute(statement).fetchall()

    def check(self) -> None:
        """Read every page and every index."""
        with self.transaction(write=False) as db:
            watch.read_every_page(driver(db), self.path, "integrity_check")


def lost_log(path: Path) -> str:
    return f"{path}-wal was deleted, so the last moves before the app stopped may be missing. Check your latest game."


def _is_old(db: Connection, path: Path) -> bool:
    """Whether it needs migrating. One that is newer, or is not ours, is refused."""
    ours = db.exec_driver_sql("SELECT count(*) FROM sqlite_master WHERE name = 'alembic_version'").scalar()
    found = str(db.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()) if ours else ""
    if not found.isdecimal():
        raise faults.damaged(path, "it does not hold Carry Companion’s tables")
    if int(found) > int(SCHEMA):
        raise Unavailable(
            f"The database {path} is from a newer Carry Companion, and has been left as it is. "
            "Update Carry Companion to open it."
        )
    db.rollback()
    return int(found) < int(SCHEMA)


def _copy_in_memory(path: Path) -> Connection:
    """Read without making the log's index file, for which there may be no room."""
    wal = path.with_name(f"{path.name}-wal")
    options = "mode=rw" if wal.exists() and wal.stat().st_size else "mode=ro&immutable=1"
    with closing(sqlite3.connect(backups.uri(path.resolve(), options), uri=True)) as source:
        source.execute("PRAGMA locking_mode = EXCLUSIVE")
        return _in_memory(source, path)


def _in_memory(source: sqlite3.Connection, path: Path) -> Connection:
    db = _engine(":memory:").connect()
    source.execute(
        "SELECT count(*) FROM sqlite_master"
    ).fetchall()  # fails on a lock, where a backup would wait for ever
    source.backup(driver(db))
    if _is_old(db, path):
        migrate(db)
    return db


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


def _engine(path: Path | str) -> Engine:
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
