"""Opening the SQLite file, keeping its schema current, and transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError

from companion.errors import Unavailable

FILE_NAME = "games.sqlite3"
SCHEMA = "1"


class Database:
    """One connection behind one lock: writes are a millisecond each, and a single writer cannot race itself."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.lock = RLock()
        folder.mkdir(parents=True, exist_ok=True)
        url = URL.create("sqlite", database=str(self.path))
        self._engine = create_engine(url, isolation_level="AUTOCOMMIT", connect_args={"check_same_thread": False})
        event.listen(self._engine, "connect", _configure)
        self.connection = self._engine.connect()
        if self._schema() != SCHEMA:
            self._migrate()

    def close(self) -> None:
        with self.lock:
            self.connection.close()
            self._engine.dispose()

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Connection]:
        with self.lock:
            driver = self.connection.connection.driver_connection
            assert isinstance(driver, sqlite3.Connection)
            try:
                driver.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield self.connection
                driver.execute("COMMIT")
            except (sqlite3.Error, DBAPIError) as error:
                raise Unavailable(f"The database could not be used: {getattr(error, 'orig', error)}.") from error
            finally:
                if driver.in_transaction:
                    driver.execute("ROLLBACK")

    def _schema(self) -> str | None:
        with self.transaction(write=False) as db:
            if not db.exec_driver_sql("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").first():
                return None
            return db.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()

    def _migrate(self) -> None:
        from alembic import command
        from alembic.config import Config

        config = Config()
        config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        with self.transaction(write=True) as db:
            config.attributes["connection"] = db
            command.upgrade(config, SCHEMA)


def _configure(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("busy_timeout = 5000", "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
