"""Undone words always reach the tray, under the name of the man whose they were."""

import pytest

from companion.rules import engine
from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.story import texts, tray
from companion.table import journal
from companion.table.game import Game

MEN = ("jewel", "cowboy", "anaconda")


@pytest.fixture
def game():
    game = Game.start(Rules(), MEN)
    game.roll = lambda size: 1
    game.play(m.SetPools(dict.fromkeys((*MEN, "gm"), (4, 6, 8))))
    return game


def in_tray(game):
    return [text.body for text in tray.undone(game.view())]


def answer(game, obeys):
    for who in ("jewel", "cowboy"):
        game.play(m.AnswerOrder(who, obeys, True, 4))


def test_the_order_of_an_undone_round(game):
    scene = game.play(m.FrameScene("action"))
    answer(game, obeys=True)
    game.play(m.NextRound())
    game.write(texts.order_key(scene, scene, 2), "Dig in.")
    assert in_tray(game) == []
    game.undo()
    game.play(m.CallRoll())
    assert in_tray(game) == ["Dig in."]


def test_what_a_man_did_instead_once_he_obeys_after_all(game):
    scene = game.play(m.FrameScene("action"))
    game.play(m.AnswerOrder("jewel", False, True, 4))
    game.write(key := texts.instead_key(scene, scene, 1, "jewel"), "Stays in his hole.")
    game.undo()
    answer(game, obeys=True)
    journal.take_from_tray(game, key, scene)
    assert [(text.speaker, text.body) for text in game.view().entries(scene) if text.body] == [
        ("jewel", "Stays in his hole.")
    ]


def test_an_undone_burden_entry(game):
    game.play(m.AddEntry("jewel"))
    game.write(texts.burden_key("jewel", game.state.grunts["jewel"].entries[-1].id), "The well.")
    game.undo()
    assert in_tray(game) == ["The well."]


def test_last_words_and_a_diary_keep_their_man(game):
    scene = game.play(m.FrameScene())
    game.write(last := texts.scene_key(scene, "last-words", "bull"), "Tell Ma.")
    game.write(diary := texts.scene_key(scene, "note", "diary-cowboy"), "Rain again.")
    game.undo()
    other = game.play(m.FrameScene())
    for key in (last, diary):
        journal.take_from_tray(game, key, other)
    view = game.view()
    assert view.text(texts.scene_key(other, "last-words", "bull")) == "Tell Ma."
    assert [text.speaker for text in view.entries(other) if text.body == "Rain again."] == ["cowboy"]


def name_targets(game, targets):
    for who, target in targets.items():
        game.play(m.NameTarget(who, target))
    while (question := engine.questions(game.state)[0]).kind == "roll":
        game.play(m.Roll(question.who))


@pytest.mark.parametrize(("again", "kept"), [({"cowboy": "anaconda"}, True), ({"cowboy": "jewel"}, False)])
def test_a_denouement_stays_only_while_it_tells_of_the_same_men(game, again, kept):
    for move in (m.FrameScene(), m.EndScene(), m.CallEndgame()):
        game.play(move)
    rolls = iter(range(10**6))
    game.roll = lambda size: next(rolls) % size + 1
    scene = game.play(m.FrameScene("final"))
    name_targets(game, {"jewel": "cowboy", "anaconda": "cowboy", "cowboy": "anaconda"})
    game.write(key := texts.scene_key(scene, "denouement", "jewel"), "He walks into the river.")
    game.undo()
    assert in_tray(game) == ["He walks into the river."]
    name_targets(game, again)
    assert (bool(game.view().text(key)), bool(in_tray(game))) == (kept, not kept)
