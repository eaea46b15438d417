"""Complications, suggested fallout and the Epilogue's questions."""

import random

import pytest

from companion.rules import engine, spends
from companion.rules import moves as m
from companion.rules.squad import name
from companion.story.exposure import suggested_fallout
from companion.story.limits import Limits
from companion.suggest import scenes
from companion.suggest.scenes import Prompt, cast_card, complications, load_deck
from companion.suggest.scenes.cards import SLOT
from companion.suggest.scenes.tables import table
from companion.table import framing, threads
from tests.suggest.scenes.playing import THREE, started


@pytest.fixture
def game():
    return started()


def next_round(game, refuser=""):
    for man in ("cowboy", "jewel"):
        game.play(m.AnswerOrder(man, obeys=man != refuser, agrees=man != refuser, die=game.state.pool(man)[0]))
    game.play(m.NextRound())
    return complications(game.view())


def test_each_round_brings_the_cards_own_trouble_and_one_from_how_the_men_answered(game):
    prompt = cast_card(game.view(), load_deck(), "the-convoy")
    framing.frame(game, prompt)
    assert complications(game.view()) == []
    second, third = next_round(game, refuser="jewel"), next_round(game)
    assert [(one.what, one.order) for one in (second[0], third[0])] == list(prompt.worse)
    assert "Jewel" in second[1].what + second[1].order
    assert len({one.what for one in (*second, *third, *next_round(game))}) == 6


def test_a_scene_of_the_gms_own_gets_trouble_that_suits_its_ground_and_its_lines(game):
    framing.frame(game, Prompt("", "Pinned", "action", "Fire from the hamlet.", THREE))
    village = [row["what"] for row in table("complications") if row.get("ground") == "village"]
    assert next_round(game)[0].what in village
    game.set_desk(limits=Limits(("harm-to-civilians",)))
    offered = complications(game.view())
    assert len(offered) == 2 and offered[0].what not in village


def test_every_complication_uses_only_slots_that_can_be_filled():
    men = {"refused": "refuser", "doubted": "doubter", "obeyed": "follower"}
    for row in table("complications"):
        assert set(SLOT.findall(row["what"] + " " + row["order"])) <= {"man", "officer", men.get(row.get("after"))}
        assert row.get("ground", "hill") in table("grounds")


@pytest.mark.parametrize("pace", spends.PACES)
def test_suggested_fallout_is_legal_and_falls_first_on_a_man_in_the_story_with_a_reason_each(game, pace):
    threads.add_thread(game, "the radio", kind="grudge", holder="jewel", about=["bull"])
    threads.add_thread(game, "the informer", holder="saint", private=True)
    game.play(m.FrameScene("action"))
    game.play(m.Recount("gm-action", (12,) * 4))
    luck = random.Random(0)
    while (asked := engine.questions(game.state)[0]).kind != "fallout":
        game.play(luck.choice(engine.legal_moves(game.state, asked)))
    basket = suggested_fallout(game.view(), pace)
    reasons = scenes.fallout_reasons(game.view(), basket.hits)
    assert next(hit.who for hit in basket.hits if hit.who not in THREE) == "bull" and "the radio" in reasons["bull"]
    assert all(name(hit.who) in reasons[hit.who] for hit in basket.hits) and "informer" not in str(reasons)
    game.play(m.SpendFallout(basket.hits))


def test_an_epilogue_is_asked_about_the_mans_open_threads(game):
    threads.add_thread(game, "The boy at the well", kind="secret", holder="jewel", known_to=["cowboy"])
    threads.change_thread(game, threads.add_thread(game, "the radio", holder="jewel").id, closed=True)
    asked = {man: [one.text for one in scenes.epilogue_questions(game.view(), man)] for man in THREE}
    assert asked == {
        "jewel": ["Who, in the end, learns the truth about the boy at the well, and is it from Jewel?"],
        "cowboy": ["Does Cowboy ever tell what he knows about the boy at the well?"],
        "anaconda": [],
    }
