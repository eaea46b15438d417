"""The files are spoiled while the app runs: no more is acknowledged into them, and nothing acknowledged is lost."""

import os
import shlex
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from companion import paths
from companion.store import backups, watch
from companion.store.faults import Damaged
from companion.table import bin, doctor, files, restoring
from companion.table.table import Table
from tests.store.games import started

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file be spoiled"),
]


@pytest.fixture
def table(tmp_path):
    with closing(Table(tmp_path / "data")) as table:
        table.add(started().archive(), "hill")
    with closing(Table(tmp_path / "data")) as table:
        yield table


def note(table, words):
    with table.edit("hill") as game:
        game.write("debrief", words)


def notes(folder):
    with closing(Table(folder)) as table, table.read("hill") as game:
        return [text.body for text in game.revisions["debrief"]]


def outside(table, line):
    """In another process, since closing one of the files in this one would drop SQLite's locks."""
    subprocess.run(f"sleep 0.02; {line}", shell=True, check=True, cwd=table.folder, stderr=subprocess.DEVNULL)


def after_a_crash(table):
    outside(table, "cp -R . ../crashed")
    return table.folder.with_name("crashed")


def overwrite(name, block, count):
    return f"yes | dd of={name} bs=512 seek={block} count={count} conv=notrunc"


HARM = {
    "emptied": ": > games.sqlite3",
    "cut short": "dd if=/dev/null of=games.sqlite3 bs=4096 seek=2",
    "overwritten": overwrite("games.sqlite3", 0, 200),
    "overwritten in the middle": overwrite("games.sqlite3", 16, 200),
    "deleted": "rm games.sqlite3",
    "all deleted": "rm games.sqlite3*",
    "log emptied": ": > games.sqlite3-wal",
    "log overwritten": overwrite("games.sqlite3-wal", 0, 200),
}


@pytest.mark.parametrize("backed_up", [True, False])
@pytest.mark.parametrize("harm", HARM)
def test_damage_refuses_the_next_write_and_restore_brings_back_every_one_before_it(table, harm, backed_up):
    backup = backups.take(table.database.path, "start").path if backed_up else None
    note(table, "Before")
    outside(table, HARM[harm])
    for _ in range(2):
        with pytest.raises(Damaged) as raised:
            note(table, "After")
        assert ("last backup" in str(raised.value)) == (backed_up and "deleted" not in harm)
    with table.read("hill") as game:
        assert files.open_game(files.export(game)).view().text("debrief") == "Before"
    folder = after_a_crash(table)
    assert "had saved 1 game from memory" in restoring.restore(folder, backup)
    assert notes(folder) == ["Before"]
    with closing(Table(folder)) as again:
        assert [game.id for game in again.summaries()] == ["hill"]


def test_damage_after_the_last_write_is_found_on_stopping_and_a_deleted_game_stays_deleted(table):
    table.view(gone := table.add(started(title="Gone").archive()))
    bin.put_in(table, gone)
    bin.delete_for_good(table, gone)
    note(table, "Before")
    outside(table, HARM["emptied"])
    table.close()
    assert "had saved 1 game from memory" in restoring.restore(table.folder, None)
    assert notes(table.folder) == ["Before"]


def test_a_database_that_was_damaged_before_the_start_takes_no_write(table):
    other = started()
    other.write("debrief", "Long. " * 3000)
    table.add(other.archive())
    table.close()
    outside(table, overwrite("games.sqlite3", table.database.path.stat().st_size // 512 - 24, 8))
    with closing(Table(table.folder)) as again, pytest.raises(Damaged):
        note(again, "After")


@pytest.mark.parametrize(
    "harm",
    ["rm *-wal", "rm *-shm", "rm *-wal *-shm", "printf spoiled | dd of=games.sqlite3-wal conv=notrunc", "touch *"],
)
def test_harm_that_can_be_mended_is_and_every_write_survives_a_crash(table, harm):
    note(table, "Before")
    outside(table, harm)
    note(table, "After")
    note(table, "Later")
    assert notes(after_a_crash(table)) == ["Before", "After", "Later"]


def test_a_log_deleted_after_a_crash_is_reported(table, caplog):
    note(table, "Before")
    folder = after_a_crash(table)
    (folder / "games.sqlite3-wal").unlink()
    assert next(doctor.examine(folder)).verdict == "WARN"
    Table(folder).close()
    Table(folder).close()
    assert caplog.text.count("the last moves before the app stopped may be missing") == 1


def test_with_the_folder_deleted_the_advice_is_to_export_and_that_works(table):
    other = table.add(started(title="Never opened").archive())
    shutil.rmtree(table.folder)
    with pytest.raises(Damaged, match="Export your games now, before stopping"):
        note(table, "After")
    assert len(table.summaries()) == 2
    with table.read(other) as game:
        assert files.open_game(files.export(game)).view().title == "Never opened"


def test_the_log_does_not_grow_without_end(table, monkeypatch):
    monkeypatch.setattr(watch, "COMMITS_PER_CHECKPOINT", 3)
    sizes = []
    for number in range(20):
        note(table, f"Note {number}")
        sizes.append((table.folder / "games.sqlite3-wal").stat().st_size)
    assert sizes[-1] < 2 * sizes[3]


def test_what_a_crash_left_in_the_log_moves_to_the_main_file_at_the_first_write(table):
    note(table, "Before")
    with closing(Table(after_a_crash(table))) as again:
        note(again, "After")
        outside(again, "mkdir ../alone; cp games.sqlite3 ../alone")
    assert notes(table.folder.with_name("alone")) == ["Before"]


def test_a_command_in_a_message_is_the_one_that_works_here(tmp_path, monkeypatch):
    def said(data):
        return shlex.split(paths.command("restore", "latest", data=data).strip("`"))

    monkeypatch.setenv("PWD", str(paths.ROOT))
    assert said(paths.data_folder()) == ["./run", "restore", "latest"]
    monkeypatch.setenv("PWD", str(tmp_path))
    assert said(tmp_path / "my games") == [f"{paths.ROOT}/run", "restore", "latest", "--data", f"{tmp_path}/my games"]
    monkeypatch.setattr(paths, "INSTALLED", True)
    monkeypatch.setenv("PATH", "")
    assert said(paths.data_folder()) == [sys.executable, "-m", "companion", "restore", "latest"]
