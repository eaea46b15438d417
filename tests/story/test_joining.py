"""What the diary puts around the table's words: whose order it was, the choice, the stakes and the fallen."""

import pytest

from companion.report.places import place_of
from companion.rules import moves as m
from companion.story import sentences, texts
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
        ("Bull shoved Skid clear.", "Bull shoved Skid clear. That was how Bull died."),
        ("The roof came down on him.", "Bull was killed when the roof came down on him."),
        ("Bull was shot in the back, at night.", "Bull was fatally shot in the back, at night."),
    ],
)
def test_a_death_is_told_with_how_it_came(fall, told):
    assert fallen(("bull", "kill"), fell_bull=fall) == told


def test_deadwoods_name_is_no_word_of_his_death():
    assert fallen(("deadwood", "kill"), fell_deadwood="Deadwood stood up.") == "Deadwood stood up, and was killed."


def test_the_diary_does_not_say_that_a_wounded_man_was_got_out_unless_the_table_has():
    hit = ("bull", "serious")
    assert fallen(hit, fell_bull="Bull was shot in the hip.") == "Bull was shot in the hip."
    assert fallen(hit, fell_bull="Bull was hit and flown out.") == "Bull was hit and flown out."
    assert fallen(("saint", "serious"), fell_saint="Saint was shot.") == "Saint was shot."


def test_a_prompt_that_knows_of_no_place_prints_none():
    game = new_game()
    game.write(f"s{game.play(m.FrameScene(card='a'))}/place", GAME_SLOTS["here"].capitalize())
    assert place_of(game.view(), game.view().story.current) == ""


def test_a_place_that_a_prompt_only_guessed_is_printed_once_the_gm_has_written_it():
    game = new_game()
    key = f"s{game.play(m.FrameScene(card='a'))}/place"
    game.write(key, "Near the camp")
    assert place_of(game.view(), game.view().story.current) == ""
    game.write(key, "Near the ford")
    assert place_of(game.view(), game.view().story.current) == "Near the ford"


def test_a_fall_looks_back_once_the_line_has_told_of_the_death():
    told = fallen(("bull", "kill"), happened="Bull ran the charge and died.", fell_bull="Bull was shot in the street.")
    assert told == "Bull ran the charge and died. Bull had been shot in the street."


def test_an_order_is_not_quoted_before_a_line_that_gives_it():
    game = new_game()
    scene = game.play(m.FrameScene("action"))
    game.write(texts.order_key(scene, scene, 1), "Saint, go and get that gun.")
    game.write(f"s{scene}/c{scene}/happened/gm", "Ram sent Saint, who never reached the gun.")
    assert story(game.view()) == "Ram sent Saint, who never reached the gun."


def framed_in_turn(*prompts):
    game = new_game()
    for words in prompts:
        game.write(f"s{game.play(m.FrameScene(card='a'))}/text", words)
        game.play(m.EndScene())
    return [sentences.framing(game.view(), scene).words for scene in game.view().story.scenes]


def test_the_words_that_open_each_prompt_on_a_thread_are_told_only_the_first_time():
    assert framed_in_turn("Ram shot the boy. Bull knows.", "Ram shot the boy. Skid asks.") == [
        "Ram shot the boy. Bull knew.",
        "Skid asked.",
    ]


def test_a_prompt_that_the_gm_typed_over_in_haste_is_neatened():
    assert framed_in_turn("the men run. jesus sees one of the fallen move") == [
        "The men ran. Jesus saw one of the fallen move."
    ]
