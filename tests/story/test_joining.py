"""What the diary puts around the table's words: whose order it was, the choice, the stakes and the fallen."""

import pytest

from companion.report.places import place_of
from companion.rules import moves as m
from companion.story import sentences, texts
from companion.story.sentences.dilemma import as_a_choice
from companion.suggest.scenes.cards import GAME_SLOTS
from tests.story.telling import new_game, story
from tests.story.test_sentences import Quarrel, fallen


def ordered(order):
    game = new_game()
    scene = game.play(m.FrameScene("action"))
    game.write(texts.order_key(scene, scene, 1), order)
    return story(game.view())


@pytest.mark.parametrize(
    ("order", "told"),
    [
        ("Lt. Harmon orders the canteens filled", "Lt. Harmon ordered the canteens filled."),
        ("gunny: hold the dike", "Ram passed on the order from Gunny: “Hold the dike.”"),
        ("Gunny radios: hold the dike", "Gunny radioed the order to Ram: “Hold the dike.”"),
    ],
)
def test_an_order_that_names_its_giver_is_told_as_his(order, told):
    assert ordered(order) == told


@pytest.mark.parametrize("order", ["Bull: get the gun", "Doc: get over here", "Everyone: get down"])
def test_the_man_whom_an_order_calls_is_not_taken_for_its_giver(order):
    assert ordered(order).endswith("” Ram ordered.")


@pytest.mark.parametrize(
    ("question", "choice"),
    [
        ("Does Ram say what he knows and go, or wait?", "Ram could say what he knew and go, or wait."),
        ("does he stand, or shoot from where he lies?", "Saint could stand, or shoot from where he lay."),
        ("Does Ram go, or does Saint?", ""),
        ("Who goes?", ""),
    ],
)
def test_a_prompts_question_is_told_as_the_choice_that_its_man_had(question, choice):
    assert as_a_choice(question, "saint", 0) == choice


def test_a_choice_that_the_prompt_has_spelled_out_is_not_told_again():
    game = new_game()
    game.write(f"s{game.play(m.FrameScene(card='a'))}/text", "Ram can pay, or leave. Does Ram pay, or go?")
    assert sentences.framing(game.view(), game.view().story.current).words == "Ram could pay, or leave."


def test_a_mans_stake_is_not_retold_after_a_line_in_which_he_acts():
    quarrel = Quarrel(saint_loses="You have to lie to the lieutenant.")
    quarrel.say("Saint told the captain that the charges were wet.")
    assert quarrel.told == "Saint told the captain that the charges were wet."


def test_a_mans_stake_is_told_after_a_line_that_only_names_him():
    quarrel = Quarrel(saint_loses="You are written off as a crank.")
    quarrel.say("Ram ignored Saint’s confession and sent for the police.")
    assert quarrel.told.endswith("Saint was written off as a crank.")


@pytest.mark.parametrize(
    ("fall", "told"),
    [
        ("on the roof, pointing", "Bull was killed on the roof, pointing."),
        ("pushing Skid under the counter", "Bull was killed pushing Skid under the counter."),
        ("Bull shoved Skid clear.", "It cost Bull his life. He shoved Skid clear."),
        ("The roof came down on him.", "Bull was killed when the roof came down on him."),
        ("Bull was shot in the back, at night.", "Bull was fatally shot in the back, at night."),
    ],
)
def test_a_death_is_told_with_how_it_came(fall, told):
    assert fallen(("bull", "kill"), fell_bull=fall) == told


def test_deadwoods_name_is_no_word_of_his_death():
    assert fallen(("deadwood", "kill"), fell_deadwood="Deadwood stood up.") == "It cost Deadwood his life. He stood up."


def test_an_evacuation_is_told_once():
    hit = ("bull", "serious")
    assert fallen(hit, fell_bull="Bull was shot in the hip.") == (
        "Bull was shot in the hip. The others carried him out, and that was the end of his war."
    )
    assert fallen(hit, fell_bull="Bull was hit and flown out.") == "Bull was hit and flown out."
    assert fallen(("saint", "serious"), fell_saint="Saint was shot.") == "Saint was shot."


def test_a_prompt_that_knows_of_no_place_prints_none():
    game = new_game()
    game.write(f"s{game.play(m.FrameScene(card='a'))}/place", GAME_SLOTS["here"].capitalize())
    assert place_of(game.view(), game.view().story.current) == ""


def test_a_choices_verb_keeps_its_form_after_adverbs():
    told = as_a_choice("Does Ram go, or take Jesus and perhaps never know?", "ram", 0)
    assert told == "Ram could go, or take Jesus and perhaps never know."
