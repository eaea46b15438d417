"""What each viewer may see. Two games that differ only in a secret must look exactly alike."""

from dataclasses import asdict

import pytest

from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.story import sentences, texts, tray
from companion.story.desk import Character
from companion.story.view import EVERYONE, THE_GM, Viewer
from companion.table.game import Game

JEWEL, COWBOY = Viewer("seat", "jewel"), Viewer("seat", "cowboy")
OTHERS = pytest.mark.parametrize("viewer", [THE_GM, EVERYONE, COWBOY], ids=["gm", "table", "another seat"])
PLAYERS = pytest.mark.parametrize("viewer", [EVERYONE, JEWEL], ids=["table", "seat"])
POOLS = m.SetPools(dict.fromkeys(("jewel", "cowboy", "anaconda", "gm"), (4, 6, 8, 12)))
CONFLICT = (m.FrameScene(), m.OpenConflict(("jewel", "gm")))
FINAL = (m.CallEndgame(), m.CallEndgame(), m.FrameScene("final"))
SCENE, TEXT = 3, "s3/text"


def played(*moves, edition="third-printing"):
    game = Game.start(Rules(edition), ["jewel", "cowboy", "anaconda"], clock=lambda: "noon")
    game.roll = lambda size: size
    for move in (POOLS, *moves):
        game.play(move)
    return game


def seen(game, viewer):
    view = game.view(viewer)
    options = [(question, view.options(question)) for question in view.questions]
    story = [(chapter.beats, chapter.grunts, sentences.lines(view, chapter)) for chapter in view.story.chapters]
    return view.state, options, story, view.undo, view.redo


@OTHERS
def test_a_picked_die_is_hidden_even_from_the_labels_of_undo_and_redo(viewer):
    games = [played(*CONFLICT, m.PickDie("jewel", "violent", die, anyway=True)) for die in (4, 12)]
    assert seen(games[0], viewer) == seen(games[1], viewer)
    for game in games:
        game.undo()
    assert seen(games[0], viewer) == seen(games[1], viewer)


@pytest.mark.parametrize("viewer", [THE_GM, EVERYONE, JEWEL])
def test_the_gms_own_die_is_hidden_from_everyone_since_his_screen_is_in_plain_sight(viewer):
    low, high = (seen(played(*CONFLICT, m.PickDie("gm", die=die)), viewer) for die in (4, 12))
    assert low == high


@OTHERS
def test_a_die_that_was_never_revealed_stays_hidden(viewer):
    for end in (m.GiveIn("gm"), m.Cancel(), m.Cancel(return_dice=False)):
        low, high = (seen(played(*CONFLICT, m.PickDie("jewel", "violent", die), end), viewer) for die in (4, 8))
        assert low == high


def test_a_seat_sees_its_own_die_and_everyone_sees_it_at_the_reveal():
    game = played(*CONFLICT, m.PickDie("jewel", "violent", 8))
    assert game.view(JEWEL).state.conflict.sides["jewel"].opening.die == 8
    game.play(m.PickDie("gm", die=4))
    assert game.view(EVERYONE).state.conflict.sides["jewel"].opening.die == 8


@OTHERS
def test_a_2005_target_is_hidden(viewer):
    games = [played(*FINAL, m.NameTarget("jewel", target), edition="2005") for target in ("cowboy", "anaconda")]
    assert seen(games[0], viewer) == seen(games[1], viewer)
    assert games[0].view(JEWEL).state.endgame.targets == {"jewel": "cowboy"}


def test_a_third_printing_target_is_named_openly():
    game = played(*FINAL[1:], m.NameTarget("jewel", "cowboy"))
    assert game.view(EVERYONE).state.endgame.targets == {"jewel": "cowboy"}


@PLAYERS
def test_private_text_is_the_gms_alone(viewer):
    game = played(m.FrameScene())
    game.write(TEXT, "The well is mined.", private=True)
    game.write("notes/jewel", "Press him.", private=False)
    view = game.view(viewer)
    assert (view.text(TEXT), view.text("notes/jewel"), view.entries(SCENE), view.entries(None)) == ("", "", [], [])
    assert "mined" not in str(view.words_version(SCENE))
    assert game.view().text(TEXT) == "The well is mined."


@OTHERS
def test_a_struck_scenes_words_are_hidden_from_all_until_it_is_restored(viewer):
    game = played(m.FrameScene())
    game.write("s3/title", "The well")
    game.write("s3/note/a", "Too much.")
    game.set_desk(struck=(SCENE,))
    view = game.view(viewer)
    assert (view.heading(view.story.current), view.entries(SCENE)) == ("With the squad", [])
    assert "Too much" not in str(seen(game, viewer))
    game.set_desk(struck=())
    assert "Too much" in str(seen(game, viewer))


@PLAYERS
def test_the_gms_prep_is_not_on_the_players_desk(viewer):
    game = played()
    game.set_desk(places=("Secret hill",), characters=(Character("Secret man"),), starred=("secret",), odds=False)
    desk = game.view(viewer).desk
    assert "secret" not in str(asdict(desk)).lower()
    assert not desk.odds


def test_prose_whose_scene_or_conflict_was_undone_waits_in_the_gms_tray():
    game = played(*CONFLICT)
    game.write(TEXT, "Rain.")
    game.write(texts.stake_key(SCENE, 4, "jewel", winning=True), "He keeps it.")
    trays = []
    for step in (game.undo, game.undo, game.redo, game.redo):
        step()
        trays.append({text.body for text in tray.undone(game.view())})
        assert tray.undone(game.view(JEWEL)) == []
    assert trays == [{"He keeps it."}, {"Rain.", "He keeps it."}, {"He keeps it."}, set()]


def test_a_view_never_changes():
    game = played(m.FrameScene())
    game.write(TEXT, "Rain.")
    view = game.view()
    game.write(TEXT, "Sun.")
    game.play(m.EndScene())
    assert (view.text(TEXT), view.state.scene.id) == ("Rain.", SCENE)


@OTHERS
def test_nobody_can_tell_whether_a_man_addressing_his_burden_opened_with_its_die(viewer):
    picks = m.PickDie("jewel", burden=True), m.PickDie("jewel", "violent", 6)
    first, second = (seen(played(*CONFLICT, m.AddressBurden("jewel", 1), pick), viewer) for pick in picks)
    assert first == second
