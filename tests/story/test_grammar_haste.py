"""What haste leaves out of a line is put back only where it can be read one way."""

import pytest

from companion.story.grammar import as_heading, as_history, as_spoken, in_the_past, retold


def test_a_can_of_something_is_no_verb():
    assert as_history("it was jewel w an ammo can") == "It was Jewel with an ammo can."
    assert in_the_past("The water can kill him, as any man can.") == "The water could kill him, as any man could."


def test_what_a_man_has_got_is_what_he_had():
    assert as_history("skids got the carton") == as_history("Skid's got the carton.") == "Skid had the carton."
    assert as_history("hes got no ammo") == "He had no ammo."


def test_a_dropped_g_is_put_back_outside_quotations():
    assert as_history("ram smells somethin and keeps runnin'") == "Ram smelled something and kept running."
    assert as_history("skids diggin") == "Skid was digging."
    assert as_history("ram put a raisin in the basin") == "Ram put a raisin in the basin."
    assert as_history('ram said "keep movin"') == "Ram said, “Keep movin.”"


def test_aint_agrees_with_its_subject_and_stays_in_speech_or_a_double_negative():
    assert as_history("cowboy aint buyin") == "Cowboy was not buying."
    assert as_history("ram and skid ain't talking") == "Ram and Skid were not talking."
    assert as_history("ram aint slept") == "Ram had not slept."
    assert as_history("ram aint got no water") is None
    assert "aint" in as_spoken("we aint leaving")


def test_clipped_words_and_small_counts_are_written_out():
    assert as_history("whole sqd saw the lts map") == "The whole squad saw the lieutenant’s map."
    assert as_history("ram took the sqds radio and lost 2") == "Ram took the squad’s radio and lost two."
    assert as_history("the lts argued") == "The lieutenants argued."


@pytest.mark.parametrize(
    ("typed", "heading"),
    [("tea w prof", "tea with Professor"), ("the lts signature", "the lieutenant’s signature"), ("sector n",) * 2],
)
def test_a_heading_is_written_out_but_keeps_its_labels(typed, heading):
    assert as_heading(typed) == heading


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Bull had a crowbar; Ram had French.", "Bull had a crowbar. Ram had French."),
        ("Ram took the rope; the men followed.", "Ram took the rope, and the men followed."),
        ("Ram said she lied; he kept the letter.", "Ram said she lied. He kept the letter."),
        ("Ram took the map; the radio; the gun.",) * 2,
        ("Ram said, “It held; we ran.”",) * 2,
    ],
)
def test_a_semicolon_between_whole_clauses_becomes_an_and_or_a_full_stop(typed, told):
    assert as_history(typed) == told


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Shot beside the gun", "Ram was shot beside the gun."),
        ("Found under the millstone", "Ram was found under the millstone."),
        ("Cut by his own grenade", "Ram was cut by his own grenade."),
        ("Burned closing a valve", "Ram was burned closing a valve."),
        ("Legs crushed by the truck", "Ram’s legs were crushed by the truck."),
        ("Hit in the arm, from behind he says", "Ram was hit in the arm, from behind he said."),
        ("Shot at the sniper", "Ram shot at the sniper."),
        ("Cut through the wire", "Ram cut through the wire."),
    ],
)
def test_what_befell_a_man_is_not_told_as_his_doing(typed, told):
    assert as_history(typed, about="Ram", purpose="fall" if " was " in told or " were " in told else "deed") == told


def test_a_was_is_supplied_where_he_is_not_the_doer():
    assert as_history("skid gone by dawn") == "Skid was gone by dawn."
    assert as_history("skid hit by the sniper") == "Skid was hit by the sniper."
    assert as_history("skid shot the dog") == "Skid shot the dog."


@pytest.mark.parametrize(
    "typed",
    [
        "Ram would not fire, knowing it was a boy",
        "Six villagers slipped off, Skid with them",
        "Mercer died on a mine",
        "Bull waited, then shot",
    ],
)
def test_a_line_that_lacks_only_its_full_stop_is_no_jotting(typed):
    assert as_history(typed) == f"{typed}."


def test_a_threat_is_not_told_as_carried_out():
    assert in_the_past("Ram reports it unless Skid pays.") == "Ram would report it unless Skid paid."
    assert in_the_past("Ram wants money or he shoots.") == "Ram wanted money or he would shoot."
    assert in_the_past("Ram asks him along, unless he minds it.").startswith("Ram asked")


@pytest.mark.parametrize(
    ("present", "past"),
    [
        ("Forty of the enemy appear, and begin to dig.", "Forty of the enemy appeared, and began to dig."),
        ("A few of the enemy fire on him and then run.", "A few of the enemy fired on him and then ran."),
        ("He has to leave things as they are and cough.", "He had to leave things as they were and cough."),
        ("Raven unslings his rifle.", "Raven unslung his rifle."),
    ],
)
def test_every_verb_with_a_tense_is_turned_and_no_other(present, past):
    assert in_the_past(present) == past


def test_a_possessive_before_the_subject_hides_no_verb():
    assert retold("Bull’s pleading is what convinces Ram.", "bull") == "Bull’s pleading was what convinced Ram."


def test_a_mans_own_words_are_quoted_and_a_word_only_mentioned_is_no_speech():
    assert as_history("cowboy said put it on me") == "Cowboy said, “Put it on me.”"
    assert as_history("Saint said: I did it. She wept.") == "Saint said: “I did it.” She wept."
    assert retold("Ram says “nothing” once too often.", "ram") == "Ram said “nothing” once too often."


@pytest.mark.parametrize(
    ("present", "past"),
    [
        ("He leaves him where he lies.", "He left him where he lay."),
        ("He takes both sets of papers.", "He took both sets of papers."),
        ("He says that it need not have happened.", "He said that it need not have happened."),
        ("The fuss he made shows everyone why.", "The fuss he made showed everyone why."),
        ("The boy dies of thirst.", "The boy died of thirst."),
    ],
)
def test_a_word_that_is_two_things_is_read_by_its_neighbors(present, past):
    assert in_the_past(present) == past
