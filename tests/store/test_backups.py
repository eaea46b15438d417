import threading
from contextlib import closing
from datetime import date, timedelta
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from companion.errors import Malformed, NotFound, Unavailable
from companion.rules import moves as m
from companion.store import backups
from companion.table import bin, namesakes, restoring
from companion.table.sample import sample_game
from companion.table.table import Table
from tests.store.games import started


@pytest.fixture
def table(tmp_path):
    with closing(Table(tmp_path)) as table:
        yield table


def back_up(table):
    return backups.take(table.database.path, "start")


def spoil_the_middle(path):
    raw = path.read_bytes()
    path.write_bytes(raw[: len(raw) // 8192 * 4096] + b"\xff" * 8192 + raw[len(raw) // 8192 * 4096 + 8192 :])


def test_starting_takes_a_backup_in_the_background(table):
    table.add(started().archive())
    restoring.back_up_at_start(table.folder)
    for thread in threading.enumerate():
        if thread.name == "backup":
            thread.join()
    assert [backup.why for backup in backups.listing(table.folder)] == ["at start"]


def test_an_empty_or_unchanged_database_is_not_backed_up_again(table):
    assert back_up(table) is None
    table.add(started().archive())
    assert back_up(table) == back_up(table)
    assert len(list((table.folder / backups.FOLDER).iterdir())) == 1


def test_rotation_keeps_the_latest_and_one_a_day_and_those_before_upgrades(table):
    id, folder = table.add(started().archive()), table.folder / backups.FOLDER
    folder.mkdir()
    days = [date(2020, 1, 1) + timedelta(days=n) for n in range(20)]
    for name in [f"{day:%Y%m%d}-{hour}0000-000000-start" for day in days for hour in (10, 20)]:
        (folder / f"games-{name}.sqlite3").touch()
    (folder / "games-20190101-000000-000000-upgrade.sqlite3").touch()
    (folder / "mine.sqlite3").touch()
    for number in range(8):
        with table.edit(id) as game:
            game.write("title", f"Take {number}")
        back_up(table)
    kept = backups.listing(table.folder)
    assert [(b.at.date(), b.at.hour) for b in kept[5:-1]] == [(day, 20) for day in reversed(days[-9:])]
    assert kept[-1].reason == "upgrade"
    assert (folder / "mine.sqlite3").exists()


def test_a_damaged_database_never_becomes_a_backup(table):
    table.add(sample_game().archive())
    good = back_up(table)
    table.close()
    spoil_the_middle(table.database.path)
    with pytest.raises(Unavailable, match="is damaged"):
        back_up(table)
    assert list(good.path.parent.iterdir()) == [good.path]


@pytest.mark.parametrize("spoil", [spoil_the_middle, lambda path: path.write_bytes(b"")])
def test_restoring_sets_a_damaged_database_aside_and_brings_every_game_back(table, spoil):
    id, binned = table.add(sample_game().archive()), table.add(started().archive())
    bin.put_in(table, binned)
    backup = back_up(table)
    table.close()
    spoil(table.database.path)
    damaged = table.database.path.read_bytes()
    assert "Brought back" in restoring.restore(table.folder, backup.path)
    (aside,) = table.folder.glob("damaged-*/games.sqlite3")
    assert aside.read_bytes() == damaged
    with closing(Table(table.folder)) as again, again.read(id) as game:
        assert game.archive() == sample_game().archive()
        assert [summary.id for summary in again.summaries(binned=True)] == [binned]


def test_restoring_also_rescues_newer_games_from_a_damaged_database(table):
    table.add(sample_game().archive())
    backup = back_up(table)
    tonight = table.add(started(title="Tonight").archive())
    table.close()
    spoil_the_middle(table.database.path)
    assert "1 game could still be read from the damaged database. Brought back 1 game." in restoring.restore(
        table.folder, backup.path
    )
    with closing(Table(table.folder)) as again:
        again.database.check()
        assert (again.view(tonight).title, len(again.summaries())) == ("Tonight", 2)


def test_restoring_beside_a_running_app_adds_an_earlier_copy_and_overwrites_nothing(table):
    played = table.add(started().archive())
    table.add(started(title="Unchanged").archive())
    backup = back_up(table)
    with table.edit(played) as game:
        game.play(m.FrameScene())
    assert "earlier copy of 1 game" in restoring.restore(table.folder, backup.path)
    assert "already here" in restoring.restore(table.folder, backup.path)
    assert table.view(played).state.scenes == 1
    assert sorted((s.title, s.scenes) for s in table.summaries()) == [
        ("Hill 881", 0),
        ("Hill 881", 1),
        ("Unchanged", 0),
    ]


def test_a_bad_backup_is_refused_before_anything_is_moved(table):
    (table.folder / "bad").write_bytes(b"Dear Mom" * 999)
    with pytest.raises(Malformed, match="bad is damaged, or is not a backup"):
        restoring.restore(table.folder, table.folder / "bad")
    with pytest.raises(NotFound):
        backups.named(table.folder, "../games.sqlite3")
    assert not list(table.folder.glob("damaged-*"))


def test_an_earlier_copy_is_marked_with_the_time_of_its_backup_and_an_import_by_its_order(table):
    first, second = table.add(started().archive(), "zzzz"), table.add(started().archive(), "aaaa")
    backup = back_up(table)
    for id in (first, second):
        with table.edit(id) as game:
            game.play(m.FrameScene())
    restoring.restore_into(table, backup.path)
    table.database.scrub()
    marks = namesakes.marks(table, table.summaries())
    assert (marks.pop(first), marks.pop(second)) == ("added 1st", "added 2nd")
    assert set(marks.values()) == {f"earlier copy, from {backups.when(backup.at)}"}


def test_restoring_says_when_a_game_is_in_the_bin(table):
    id = table.add(started().archive())
    before = back_up(table)
    bin.put_in(table, id)
    in_bin = "“Hill 881” is in the bin: take it out on the Files page."
    assert restoring.restore_into(table, before.path) == in_bin
    after = back_up(table)
    bin.delete_for_good(table, id)
    assert restoring.restore_into(table, after.path) == f"Brought back 1 game. {in_bin}"


def test_deleting_promises_only_what_a_backup_holds(table):
    id = table.add(started().archive())
    assert bin.warning(table, id) == "No backup holds this game, so it cannot be brought back."
    when = backups.when(back_up(table).at)
    assert bin.warning(table, id) == f"The backup of {when} holds this game, until newer backups replace it."
    with table.edit(id) as game:
        game.write("debrief", "Written since.")
    newer = table.add(started().archive())
    for one in (id, newer):
        bin.put_in(table, one)
    assert f"The backup of {when} holds only an earlier state" in bin.delete_for_good(table, id)
    assert bin.delete_for_good(table, newer) == "The game is deleted. No backup holds it."


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\games\a b.sqlite3"), "file:////nas/games/a%20b.sqlite3?mode=rw"),
        (PureWindowsPath(r"C:\Carry #1\a"), "file:///C:/Carry%20%231/a?mode=rw"),
        (PurePosixPath("/home/gm/50%?/a"), "file:///home/gm/50%25%3F/a?mode=rw"),
    ],
)
def test_a_path_is_given_to_sqlite_with_no_host(path, uri):
    assert backups.uri(path, "mode=rw") == uri
