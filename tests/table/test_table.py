import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from companion.errors import Illegal, NotFound, TooLarge, Unavailable
from companion.rules import moves as m
from companion.store import database, gamefile
from companion.store.database import driver
from companion.system import is_root
from companion.table import bin, files
from companion.table.sample import sample_game
from companion.table.table import Table
from tests.fixtures.make import HERE as FIXTURES
from tests.store.games import rough, started

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and limits")


@pytest.fixture
def table(tmp_path):
    with closing(Table(tmp_path)) as table:
        yield table


@pytest.fixture
def id(table):
    return table.add(started().archive())


def on_disk(table, id):
    with closing(Table(table.folder)) as other, other.read(id) as game:
        return game


def test_a_saved_game_comes_back_exactly(table):
    game = rough(3)
    assert on_disk(table, table.add(game.archive())).archive() == game.archive()


def test_listeners_hear_only_of_what_is_on_disk_and_cannot_spoil_a_move(table, id):
    heard = []
    table.listeners += [lambda *_: 1 / 0, lambda id, _: heard.append(on_disk(table, id).state.scenes)]
    with table.edit(id) as game:
        game.play(m.FrameScene())
    with table.edit(id):
        pass
    assert heard == [1]


def test_a_refusal_keeps_the_words_typed_beside_it(table, id):
    with pytest.raises(Illegal), table.edit(id) as game:
        game.write("title", "Kept")
        game.play(m.NextRound())
    assert on_disk(table, id).view().title == "Kept"


def test_a_crash_in_an_edit_leaves_nothing_of_it(table, id):
    with pytest.raises(ZeroDivisionError), table.edit(id) as game:
        game.play(m.FrameScene())
        raise ZeroDivisionError
    assert table.view(id).state.scenes == 0


def test_reading_in_the_middle_of_an_edit_does_not_end_it(table, id):
    with table.edit(id) as game:
        game.play(m.FrameScene())
        assert table.view(id).state.scenes == len(table.summaries()) == 1
    assert on_disk(table, id).state.scenes == 1


def test_a_binned_game_is_hidden_and_comes_back_whole(table, id):
    before = on_disk(table, id).archive()
    bin.put_in(table, id)
    assert (table.summaries(), [game.id for game in table.summaries(binned=True)]) == ([], [id])
    with pytest.raises(NotFound, match="in the bin"):
        table.view(id)
    bin.take_out(table, id)
    assert on_disk(table, id).archive() == before


def in_files(table, words: bytes) -> bool:
    # Read by another process, since closing a file in this one would drop SQLite's locks on it.
    show = "import sys; [sys.stdout.buffer.write(open(path, 'rb').read()) for path in sys.argv[1:]]"
    return words in subprocess.check_output([sys.executable, "-c", show, *table.folder.iterdir()])


def test_only_a_binned_game_can_be_deleted_and_then_no_trace_is_left(table, id):
    with pytest.raises(NotFound):
        bin.delete_for_good(table, id)
    bin.put_in(table, id)
    assert in_files(table, b"Hill 881")
    bin.delete_for_good(table, id)
    assert not in_files(table, b"Hill 881")


def test_erased_text_does_not_linger_in_the_database_or_its_log(table, id):
    with table.edit(id) as game:
        scene = game.play(m.FrameScene())
    for number in range(40):
        with table.edit(id) as game:
            game.write(f"s{scene}/note/{number % 7}", f"unspeakable {number} " * (1 + number * 9))
    assert in_files(table, b"unspeakable")
    with table.edit(id) as game:
        game.erase(scene)
        game.erase(scene)
    assert not in_files(table, b"unspeakable")
    assert [text.body for text in on_disk(table, id).revisions[f"s{scene}/note/0"]] == [""] * 6


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE move SET events = '[{' WHERE game = ?",
        "DELETE FROM move WHERE game = ?",
        "UPDATE move SET format = 99 WHERE game = ?",
    ],
)
def test_one_unreadable_game_does_not_take_down_the_others(table, id, damage):
    bad = table.add(started().archive())
    with closing(sqlite3.connect(table.database.path, isolation_level=None)) as db:
        db.execute(damage, (bad,))
        db.execute("UPDATE game SET summary = 'lost'")
    with pytest.raises(Unavailable, match=f"“{bad}” cannot be read"):
        table.view(bad)
    assert [(game.id, game.damaged) for game in table.summaries()] == [(id, False), (bad, True)]
    assert table.view(id).title == "Hill 881"
    bin.put_in(table, bad)


def test_a_full_disk_saves_nothing_says_so_and_mends_when_there_is_room(table, id):
    driver(table.database.connection).execute("PRAGMA max_page_count = 1")
    with pytest.raises(Unavailable, match="is full, so nothing was saved"), table.edit(id) as game:
        game.play(m.FrameScene())
        game.write("debrief", "word " * 3000)
    assert table.view(id).state.scenes == 0
    driver(table.database.connection).execute("PRAGMA max_page_count = 100000")
    with table.edit(id) as game:
        game.write("debrief", "word " * 3000)
    assert on_disk(table, id).view().text("debrief")


@posix
def test_a_write_that_the_system_refuses_midway_leaves_the_database_sound(table, id):
    import resource

    archive, limits = sample_game().archive(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (60_000, limits[1]))
    try:
        with pytest.raises(Unavailable, match="full"):
            table.add(archive)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    table.database.check()
    assert [game.id for game in table.summaries()] == [id]


@contextmanager
def read_only(folder):
    folder.chmod(0o555)
    me = os.geteuid()
    os.seteuid(65534 if is_root() else me)  # root may write anywhere
    try:
        yield
    finally:
        os.seteuid(me)
        folder.chmod(0o755)


@contextmanager
def full(_):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@posix
@pytest.mark.usefixtures("table")  # which loads SQLite's dialect while the checkout can still be read
def test_a_read_only_folder_with_no_games_is_named_as_the_cause():
    with tempfile.TemporaryDirectory() as name, read_only(Path(name)), pytest.raises(Unavailable, match="is read-only"):
        Table(Path(name))


@posix
@pytest.mark.parametrize("version", ["file-1-database-1", "file-2-database-2"])
@pytest.mark.parametrize(("disk", "cause"), [(read_only, "is read-only"), (full, "is full")])
def test_a_disk_that_cannot_be_written_can_be_read_and_is_written_once_it_can_be(disk, cause, version, monkeypatch):
    saved = FIXTURES / version
    with tempfile.TemporaryDirectory() as name, tempfile.TemporaryDirectory() as other:
        for folder in (name, other):
            shutil.copy(saved / "games.sqlite3", folder)
        with closing(Table(Path(other))) as sound, sound.read("third") as game:
            expected = files.export(game)
        # The user who stands in for root may be shut out of the checkout, so he gets migrations that he can read.
        migrations = shutil.copytree(database.MIGRATIONS, Path(other) / "migrations")
        for path in (Path(other), migrations, *migrations.rglob("*")):
            path.chmod(0o755)
        (Path(name) / "games.sqlite3").chmod(0o644)
        monkeypatch.setattr(database, "MIGRATIONS", migrations)
        with disk(Path(name)):
            table = Table(Path(name))
            with table.read("third") as game:
                assert files.export(game) == expected
            with pytest.raises(Unavailable, match=cause), table.edit("third") as game:
                game.write("title", "Too soon")
        with closing(table), table.edit("third") as game:
            game.write("title", "Room again")
        assert on_disk(table, "third").view().title == "Room again"


def test_a_game_stops_growing_while_its_file_can_still_be_imported(table, id, monkeypatch):
    limit = 2**17
    monkeypatch.setattr(gamefile, "MAX_BYTES", limit)
    monkeypatch.setattr(gamefile, "_KEPT_FOR_MOVES", 2**12)
    monkeypatch.setattr(gamefile, "_KEPT_FOR_DESK", 2**12)
    with table.edit(id) as game:
        scene = game.play(m.FrameScene())
    with pytest.raises(TooLarge, match="This game is full"):
        for number in range(100):
            with table.edit(id) as game:
                game.write(f"s{scene}/text", f"{number}" + '"ậ\n' * 1000)
    raw = files.export(on_disk(table, id))
    assert len(raw) > limit * 0.85
    assert files.open_game(raw, limit).archive() == on_disk(table, id).archive()
    with table.edit(id) as game:
        game.play(m.EndScene())
    with table.edit(id) as game:
        game.erase(scene)
    with table.edit(id) as game:
        game.write("debrief", "Room again. " * 1000)
    with pytest.raises(TooLarge, match="no room for more cards"), table.edit(id) as game:
        game.set_desk(places=("Hill",) * 1000)


WRITER = """
import sys
from pathlib import Path
from companion.rules.moves import AddEntry
from companion.table.table import Table

print("ready", flush=True)
input()
table = Table(Path(sys.argv[1]))
print("open", flush=True)
id = input()
for _ in range(40):
    with table.edit(id) as game:
        game.play(AddEntry("cowboy")) if game.log.next_seq % 2 else game.undo()
"""


@pytest.mark.slow
def test_processes_that_start_and_write_at_once_lose_nothing_and_see_each_other(tmp_path):
    def together(words):
        assert all(writer.stdout.readline() for writer in writers)
        for writer in writers:
            print(words(), file=writer.stdin, flush=True)

    def add():
        return table.summaries()[0].id if table.summaries() else table.add(started().archive())

    command = [sys.executable, "-c", WRITER, tmp_path]
    writers = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    together(str)
    with closing(Table(tmp_path)) as table:
        before = table.view(add()).stamp
        together(add)
        assert [(writer.communicate(), writer.returncode)[1] for writer in writers] == [0, 0]
        with table.read(add()) as game:
            assert [record.kind for record in game.log.records[2:]] == ["move", "undo"] * 40
            assert game.stamp == before + 80


def test_threads_take_turns(table, id):
    def note(number):
        with table.edit(id) as game:
            game.write("debrief", f"{game.view().text('debrief')} {number}")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(note, range(64)))
    assert sorted(map(int, on_disk(table, id).view().text("debrief").split())) == list(range(64))
