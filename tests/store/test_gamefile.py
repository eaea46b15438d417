import json
from dataclasses import replace
from pathlib import Path

import pytest

from companion.errors import Refusal
from companion.rules import engine
from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.store import gamefile
from companion.story.desk import Character, Evening, Offer, OwnCard
from companion.story.limits import Limits
from companion.table import files, vetting
from companion.table.game import Game
from companion.table.sample import sample_game
from tests.store.games import edited, in_conflict, started


def events_in(raw: bytes, kind: str) -> list[dict]:
    return [event for move in json.loads(raw)["moves"] for event in move["events"] if event["type"] == kind]


def refusal(raw: bytes) -> str:
    with pytest.raises(Refusal) as raised:
        files.open_game(raw)
    return str(raised.value)


def test_a_round_trip_is_exact_with_history_revisions_and_prep():
    game = sample_game()
    game.write("title", "Bến Sậy, again")
    game.undo()
    game.set_desk(
        limits=Limits(("rắn",), ("gore",)),
        evenings=(Evening("2025-03-07", 1),),
        cards=(OwnCard("own-1", "The well", "Dry.", cast=("locker",)),),
        characters=(Character("Bà Tư", "villager"),),
        offers=(Offer(4, ("locker", "gm"), (("locker", "I win", "I lose"),)),),
    )
    again = files.open_game(files.export(game))
    assert again.archive() == game.archive()
    assert again.view().redo == game.view().redo != ""


def test_a_pick_not_yet_revealed_is_left_out_and_asked_for_again():
    game = in_conflict()
    game.play(m.PickDie("gm", die=12))
    raw = files.export(game)
    assert events_in(raw, "die-picked") == []
    again = files.open_game(raw)
    assert [(q.kind, q.who) for q in engine.questions(again.state)] == [("pick", "gm"), ("pick", "anaconda")]
    assert game.state.conflict.sides["gm"].opening.die == 12


def test_files_are_the_same_whichever_die_was_secretly_picked():
    def exported(die):
        game = in_conflict()
        game.play(m.PickDie("gm", die=die))
        records = [replace(record, id=f"m{record.seq}", at="") for record in game.log.records]
        return gamefile.dumps(replace(game.archive(), records=records, texts=[]))

    assert exported(6) == exported(12)


@pytest.mark.parametrize("taken_back", ["undone", "withdrawn"])
def test_only_the_picks_that_a_reveal_showed_are_kept(taken_back):
    game = in_conflict()
    game.play(m.PickDie("gm", die=12))
    game.undo() if taken_back == "undone" else game.play(m.Recount("gm", (6, 8, 12)))
    game.play(m.PickDie("gm", die=6))
    game.play(m.PickDie("anaconda", "violent", 8))
    raw = files.export(game)
    assert [event["opening"]["die"] for event in events_in(raw, "die-picked")] == [6, 8]
    assert files.open_game(raw).state == game.state


@pytest.mark.parametrize("ending", [m.GiveIn("anaconda"), m.Cancel()])
def test_a_pick_in_a_conflict_that_ended_before_the_reveal_stays_secret(ending):
    game = in_conflict()
    game.play(m.PickDie("gm", die=12))
    game.play(ending)
    game.play(m.OpenConflict(("anaconda", "gm")))
    game.play(m.PickDie("anaconda", "violent", 8))
    game.play(m.PickDie("gm", die=6))
    raw = files.export(game)
    assert [event["opening"]["die"] for event in events_in(raw, "die-picked")] == [8, 6]
    assert files.open_game(raw).state == game.state


def test_secret_targets_are_left_out_until_they_are_revealed():
    game = started("2005")
    for move in (m.CallEndgame(), m.CallEndgame(), m.FrameScene("final"), m.NameTarget("cowboy", "anaconda")):
        game.play(move)
    assert events_in(files.export(game), "target-named") == []
    game.play(m.NameTarget("anaconda", "cowboy"))
    assert any(isinstance(event, e.TargetsRevealed) for event in game.log.head.record.events)
    assert len(events_in(files.export(game), "target-named")) == 2


def reordered(value):
    if isinstance(value, dict):
        return {key: reordered(value[key]) for key in sorted(value)}
    return [reordered(item) for item in value] if isinstance(value, list) else value


AS_PASSED_ON = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "re-indented": lambda text: json.dumps(json.loads(text), indent="\t").encode(),
    "times respelled": lambda text: text.replace(".000+00:00", "Z").encode(),
    "numbers with a point": lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
    "keys reordered": lambda text: json.dumps(reordered(json.loads(text))).encode(),
}


@pytest.mark.parametrize("how", AS_PASSED_ON)
def test_a_file_as_people_pass_it_on_gives_the_same_game(how):
    raw = files.export(sample_game())
    assert files.export(files.open_game(AS_PASSED_ON[how](raw.decode()))) == raw


@pytest.mark.slow
def test_a_file_cut_short_anywhere_says_so():
    raw = files.export(started(title="Đồi “881”"))
    assert {"cut short" in refusal(raw[:end]) for end in range(1, len(raw) - 1)} == {True}


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "is empty"),
        (b"Dear Mom", "not a Carry Companion game file"),
        (b'{"name": "something else"}', "not a Carry Companion game file"),
        (b"\x89PNG\r\n", "not a Carry Companion game file"),
        (b"%PDF-1.7", "This is a PDF"),
        (b"SQLite format 3\0", "run restore FILE"),
        (b'{"format": "carry-companion-game", "version": 3}', "version 3, from a newer"),
        (b'{"format": "carry-companion-game", "version": true}', "which version"),
        (b'{"format": "carry-companion-game", "version": 1}', "no list of “moves”"),
        (b'{"format": "carry-companion-game", "notice": "caf\xe9"}', "Save the file as UTF-8"),
        (b'{"a": 1, "a": 2}', "“a” twice"),
        (b'{"a": NaN}', "not a number"),
        (b'{"a": "\\ud800"}', "not Unicode"),
        pytest.param(b'{"a": ' + b"9" * 5000 + b"}", "too large", id="long number"),
        pytest.param(b'{"a": ' + b"[" * 30 + b"]" * 30 + b"}", "more than 20 deep", id="deep"),
        pytest.param(b'{"a": ' + b"[" * 100_000, "more than 20 deep", id="very deep"),
    ],
)
def test_a_file_that_is_not_a_game_of_ours_is_refused_by_its_cause(raw, cause):
    assert cause in refusal(raw)


def test_limits_on_size_and_moves_are_refused_before_the_game_is_read(monkeypatch):
    assert "limit of 64 MB" in refusal(b" " * (gamefile.MAX_BYTES + 1))
    monkeypatch.setattr(vetting, "MAX_MOVES", 3)
    assert "at most 3 moves" in refusal(edited(files.export(in_conflict())))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("moves.0.events.0.fodder.0", "rambo", "move 1. Its Grunts and Fodder are not the squad"),
        ("moves.0.events.0.rules.ring", [], "move 1. The ring"),
        ("moves.1.events.0.pools.2.1", [7], "move 2. Carry has no d7"),
        ("moves.1.parent", 4, "Move 2 does not follow"),
        ("moves.2.seq", 9, "Move 3 is missing"),
        ("moves.2.at", "Tuesday", "move 3. Its time"),
        ("moves.2.events.0.cast", ["<b>"], "“<b>”, who is not in the squad"),
        ("moves.2.events.0.scene", 99, "the move’s number"),
        ("moves.2.events.0.type", "napalm", "no event called “napalm”"),
        ("moves.3.events.0.camps.0", ["jewel"], "“jewel”, who cannot take that part"),
        ("moves.3.events", [{"type": "told", "telling": {"kind": "ending", "who": "ram", "about": []}}], "move 4"),
        ("moves", [], "no moves"),
        ("texts.0.key", "../title", "no place"),
        ("texts.0.revision", 3, "revision 1 is missing"),
        ("texts.0.after", 70, "follows move 70"),
        ("texts.0.body", "x" * 201, "limit of 200"),
        ("texts.0.body", "\x1b[2J", "control characters"),
        ("desk.votes", ["rambo"], "the desk. It names “rambo”"),
        ("desk.evenings", [{"date": "Friday"}], "evening’s date"),
    ],
)
def test_an_inconsistent_file_is_refused_with_the_place_and_the_cause(path, value, cause):
    holder = data = json.loads(files.export(in_conflict()))
    *steps, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in steps:
        holder = holder[step]
    holder[last] = value
    assert cause in refusal(json.dumps(data).encode())


def test_a_file_that_leaves_no_legal_move_is_refused():
    game = Game.start(Rules(), ("anaconda", "cowboy"))
    game.play(m.TakeGmDice((6, 8, 10, 12)))
    data = json.loads(files.export(game))
    assert data["moves"][-1]["events"].pop()["type"] == "tray-filled"
    assert "no legal move" in refusal(json.dumps(data).encode())


def test_a_title_cannot_shape_the_file_name():
    assert files.file_name('../Hill "881"\r\n') == "carry-hill-881.json"
    assert files.file_name("?") == "carry-game.json"


@pytest.mark.parametrize("junk", ["{},", "[],", "0,", '"a",'])
def test_a_file_of_countless_small_values_is_refused_before_they_are_built(junk):
    raw = f'{{"format": "{gamefile.KIND}", "version": 2, "moves": [{junk * 70_000} never parsed'.encode()
    with pytest.raises(Refusal, match="more values than any game"):
        files.open_game(raw, 2**20)


def test_commas_and_brackets_in_words_do_not_count_as_values():
    game = started()
    for number in range(10):
        game.write("debrief", f'{number} \\" \\' + "{[," * 6000 + "\\")
    assert files.open_game(files.export(game), 2**18).archive() == game.archive()


def test_an_untouched_export_opens_even_if_the_checks_would_refuse_it():
    game = started()
    game.set_desk(votes=("rambo",))
    assert files.open_game(files.export(game)).archive() == game.archive()
    assert "rambo" in refusal(edited(files.export(game)))


def test_the_command_line_takes_an_export_of_version_1_that_is_over_the_limit(monkeypatch):
    old = Path(__file__).parents[1] / "fixtures/file-1-database-1/third.json"
    with pytest.raises(Refusal, match="run import FILE` will take it"):
        files.open_game(old.read_bytes(), 1000)
    monkeypatch.setattr(gamefile, "MAX_BYTES", 1000)
    assert files.read(old).state.finished
