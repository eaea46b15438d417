import json
import re
from pathlib import Path

import pypdfium2
import pytest

from companion.cli.parser import build
from companion.paths import ROOT
from companion.store import backups
from companion.table import files
from tests.model_server import ModelServer, fails, says
from tests.needs import need_pango
from tests.store.games import in_conflict

pytestmark = pytest.mark.slow


@pytest.fixture
def small(companion):
    game = in_conflict()
    game.write("s3/note/1", "The well is mined.", private=True)
    Path("small.json").write_bytes(files.export(game))
    return "small.json"


def test_a_simulated_game_is_imported_listed_and_exported_unchanged(companion):
    assert companion("simulate", "--players", "3", "--seed", "5", "--scenes", " 4 ", "-o", "a.txt").status == 0
    first, second = (companion("import", "a.txt").out.strip() for _ in range(2))
    assert first != second
    assert re.search(rf"{first} .* third-printing +4 +in play .*\(added 1st\)", companion("list").out)
    companion("export", first, "-o", "b.json")
    assert Path("a.txt").read_bytes() == Path("b.json").read_bytes()
    assert companion("export", second, "-o", "-").out == Path("a.txt").read_text("utf-8")


def test_a_seed_plays_one_game_to_its_end(companion):
    for name in "ab":
        companion("simulate", "--edition", "2005", "--seed", "2", "-o", name)
    assert Path("a").read_bytes() == Path("b").read_bytes()
    shown = json.loads(companion("show", "a", "--json").out)
    assert (shown["edition"], shown["finished"], shown["waiting_for"]) == ("2005", True, [])


def test_many_games_are_summed_up(companion):
    assert re.search(r"Scenes +\d+.*of 3 stalled", companion("simulate", "--games", "3", "--seed", "1").out, re.DOTALL)


def test_show_gives_the_pools_and_what_the_game_waits_for(companion, small):
    shown = json.loads(companion("show", small, "--json").out)
    assert (shown["version"], shown["gm_pool"], shown["pile"]) == (2, [6, 8, 12], [])
    assert [(g["id"], g["profile"], g["pool"]) for g in shown["grunts"]][1] == ("cowboy", "brawler", [4, 6, 10])
    assert shown["fodder"][0] == {"id": "ram", "name": "Ram", "status": "fit", "standing": True}
    assert "Waiting for the GM to pick his opening die and Anaconda" in companion("show", small).out


def test_a_report_is_a_pdf_of_that_game(companion, small):
    need_pango()
    assert companion("report", small, "-o", "Report.PDF", "--paper", "A4") == (0, "", "")
    page = pypdfium2.PdfDocument("Report.PDF")[0]
    assert round(page.get_width()) == 595
    assert "hill 881" in page.get_textpage().get_text_range().lower()


def test_a_report_holds_private_notes_only_when_asked(companion, small):
    companion("report", small, "-o", "players.md")
    companion("report", small, "-o", "gm.html", "--gm")
    assert "well is mined" not in Path("players.md").read_text("utf-8")
    assert "well is mined" in Path("gm.html").read_text("utf-8")


def test_prompts_are_dealt_as_json(companion, small):
    prompts = json.loads(companion("prompts", small, "--count", "5", "--json").out)["prompts"]
    assert len({prompt["id"] for prompt in prompts}) == 5
    assert all({"title", "kind", "text", "cast", "why", "tags"} <= set(prompt) for prompt in prompts)
    assert prompts[0]["title"] in companion("prompts", small).out


def test_stakes_answers_each_json_line_with_one(companion):
    lines = '{"text": "I get the canteen", "grunt": "big-white", "against": null}\r\n\r\n{"text": "We find Đức"}'
    said = companion("stakes", "--json", stdin=lines.encode("utf-16"))
    first, second = map(json.loads, said.out.splitlines())
    assert [(d["source"], "canteen" in d["text"]) for d in first["drafts"]] == [("built-in", True)] * 3
    assert "Đức" in second["drafts"][0]["text"] and second["aims"]
    assert companion("stakes", "--json", stdin=b'{"text": "I win"}\n{"text": 4}')[:2] == (1, "")


def test_a_listed_aim_drafts_a_winning_stake_too(companion):
    aim = companion("stakes", "--aims").out.splitlines()[1].split()[0]
    assert re.match(r"If you win: .+\nIf you lose:\n  1\. ", companion("stakes", "--aim", aim).out)


def test_a_model_adds_drafts_and_its_fault_is_only_a_notice(companion, monkeypatch):
    draft = "You get the canteen, and it is full of paddy water that lays you low for a week."
    with ModelServer() as server:
        server.export(monkeypatch)
        server.answers(says(draft), fails(401))
        answers = [companion("stakes", "I get the canteen", "--json") for _ in range(2)]
        doctor = companion("doctor")
    good, bad = (json.loads(answer.out) for answer in answers)
    assert (good["drafts"][-1]["text"], good["drafts"][-1]["source"]) == (draft, "model")
    assert (answers[1].status, len(bad["drafts"]), bool(bad["notice"])) == (0, 3, True)
    assert doctor.status == 1 and "FAULT  Model" in doctor.out


def test_commands_that_save_nothing_make_no_data_folder(companion, small):
    for line in ("list", "restore", "show sample", f"prompts {small}", "stakes win", "show abcd2345", "import none"):
        companion(*line.split())
    assert not Path("data").exists()


@pytest.mark.parametrize("words", ["import small.json --data B", "--data B import small.json"])
def test_data_outranks_the_environment(companion, small, words):
    companion(*words.split())
    assert Path("B/games.sqlite3").exists() and not Path("data").exists()


def test_the_doctor_finds_a_damaged_database_and_restore_mends_it(companion, small):
    need_pango()
    id, database = companion("import", small).out.strip(), Path("data/games.sqlite3")
    backup = backups.take(database, "start")
    database.write_bytes(b"")
    said = companion("doctor")
    assert said.status == 1
    assert re.findall(r"FAULT +(\w+) .*run restore latest --data .*data`", said.out) == ["Database"]
    assert backup.path.name in companion("restore").out
    assert "Brought back 1 game" in companion("restore", "latest").out
    assert companion("show", id).out.startswith("Hill 881")
    assert companion("doctor").status == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "invalid choice"),
        ("show", "required: GAME"),
        ("--port 99999", "from 0 to 65535"),
        ("show nothing", "no saved game or game file called “nothing”"),
        ("show " + "x" * 300, "no saved game or game file"),
        ("import .", "could not be read"),
        ("import small.json --data small.json", "is not a folder"),
        ("export sample -o nowhere/a.json", "nowhere/a.json could not be written"),
        ("export sample -o .", "could not be written"),
        ("export sample -o games.sqlite3", "named like the database"),
        ("report small.json -o small.json", "ends in .pdf, .html or .md"),
        ("simulate", "either -o FILE"),
        ("simulate --players 1 -o a", "from 2 to 15"),
        ("stakes", "Give the winning stake"),
        ("stakes win --grunt rambo", "no man called “rambo”"),
        ("stakes win --aim nothing", "no aim called"),
        ("restore latest", "no backup"),
    ],
    ids=lambda words: words[:40],
)
def test_an_error_is_one_line_on_standard_error(companion, small, line, cause):
    status, out, err = companion(*line.split())
    assert (bool(status), out, err.count("\n")) == (True, "", 1)
    assert cause in err
    assert [path.name for path in Path().iterdir()] == [small]


def test_the_manual_names_every_command_and_option():
    manual = (ROOT / "docs" / "command-line.md").read_text("utf-8")
    for name, command in build()._subparsers._group_actions[0].choices.items():
        assert f"companion {name}" in manual.replace("[serve]", "serve")
        assert [word for word in re.findall(r"--[\w-]+", command.format_usage()) if word not in manual] == []
