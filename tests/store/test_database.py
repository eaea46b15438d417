import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, inspect
from sqlmodel import SQLModel

from companion.errors import Unavailable
from companion.store import backups, database
from companion.table.table import Table
from tests.store.games import in_conflict

NEXT = str(int(database.SCHEMA) + 1)
MIGRATION = f"""
import sqlalchemy as sa
from alembic import op
revision, down_revision = "{NEXT}", "{database.SCHEMA}"
def upgrade():
    with op.batch_alter_table("game", recreate="always") as game:
        game.add_column(sa.Column("mood", sa.String))
"""


@pytest.fixture
def saved(tmp_path):
    """The path of a closed database that holds the game "first"."""
    with closing(Table(tmp_path / "data")) as table:
        table.add(in_conflict().archive(), "first")
    return table.database.path


def run(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def test_the_migrations_build_the_same_tables_as_a_new_database(tmp_path, saved):
    def layout(db):
        look = inspect(db)
        return {name: look.get_pk_constraint(name)["constrained_columns"] for name in look.get_table_names()}

    migrated = create_engine(f"sqlite:///{tmp_path / 'migrated'}", isolation_level="AUTOCOMMIT")
    with migrated.connect() as db, create_engine(f"sqlite:///{saved}").connect() as new:
        database.migrate(db)
        assert compare_metadata(MigrationContext.configure(db), SQLModel.metadata) == []
        assert layout(db) == layout(new)
    assert run(tmp_path / "migrated", "SELECT * FROM alembic_version") == run(saved, "SELECT * FROM alembic_version")


def with_migration(source, tmp_path, monkeypatch):
    scripts = shutil.copytree(database.MIGRATIONS, tmp_path / "migrations")
    (scripts / "versions" / "next.py").write_text(source, encoding="utf-8")
    monkeypatch.setattr(database, "MIGRATIONS", scripts)
    monkeypatch.setattr(database, "SCHEMA", NEXT)


def test_a_migration_is_preceded_by_a_backup_and_keeps_the_moves(saved, tmp_path, monkeypatch):
    was = database.SCHEMA
    with_migration(MIGRATION, tmp_path, monkeypatch)
    with closing(Table(saved.parent)) as table:
        assert table.view("first").state.conflict
    (backup,) = backups.listing(saved.parent)
    assert backup.reason == "upgrade"
    assert run(backup.path, "SELECT * FROM alembic_version") == [(was,)]
    assert run(saved, "SELECT mood, version_num FROM game, alembic_version") == [(None, NEXT)]


def test_a_migration_that_fails_changes_nothing(saved, tmp_path, monkeypatch):
    before = run(saved, "SELECT sql FROM sqlite_master")
    with_migration(MIGRATION + '    op.execute("SELECT * FROM nowhere")\n', tmp_path, monkeypatch)
    with pytest.raises(Unavailable):
        Table(saved.parent)
    assert run(saved, "SELECT sql FROM sqlite_master") == before


SPOILED = {
    "the file is empty": lambda path: path.write_bytes(b""),
    "not a database": lambda path: path.write_bytes(b"Dear Mom" * 999),
    "malformed": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "does not hold Carry Companion’s tables": lambda path: run(path, "DROP TABLE alembic_version"),
    "from a newer Carry Companion": lambda path: run(path, f"UPDATE alembic_version SET version_num = '{NEXT}'"),
    "only its log is left": lambda path: path.rename(f"{path}-wal"),
}


@pytest.mark.parametrize("cause", SPOILED)
def test_a_damaged_or_newer_database_is_reported_and_left_as_it_is(saved, cause):
    SPOILED[cause](saved)
    before = {path: path.read_bytes() for path in saved.parent.iterdir()}
    with pytest.raises(Unavailable, match=cause):
        Table(saved.parent)
    assert {path: path.read_bytes() for path in saved.parent.iterdir()} == before


def test_a_data_folder_that_is_a_file_is_named_as_the_cause(saved):
    with pytest.raises(Unavailable, match="is not a folder"):
        Table(saved)


def test_a_folder_of_any_name_holds_games_and_backups(tmp_path):
    with closing(Table(tmp_path / "Đà Nẵng #1 %20 [a]")) as table:
        table.add(in_conflict().archive())
        assert [backups.take(table.database.path, "start")] == backups.listing(table.folder)
