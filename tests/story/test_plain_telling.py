"""Verbs that are easily missed, and falls that have only one reading."""

import pytest

from companion.story.grammar import as_history, in_the_past
from companion.story.sentences.falls import with_its_end, with_its_man


@pytest.mark.parametrize(
    ("present", "past"),
    [
        ("A round from behind tears the canteen off.", "A round from behind tore the canteen off."),
        ("Gunmen pin Ram and Skid.", "Gunmen pinned Ram and Skid."),
        ("Whoever shouts will die.", "Whoever shouted would die."),
        ("They wait until one of the two apologizes.", "They waited until one of the two apologized."),
        ("Ram lies a few yards in front.", "Ram lay a few yards in front."),
        ("Ram says that today is his birthday.", "Ram said that it was his birthday."),
        ("Yesterday Skid spoke, and he is sorry.", "The day before, Skid spoke, and he was sorry."),
    ],
)
def test_a_verb_is_found_after_an_unusual_subject(present, past):
    assert in_the_past(present) == past


@pytest.mark.parametrize(
    "rest",
    ["to see Bull with that can, and Skid", "a card and travel orders, and more", "only that Skid say it"],
)
def test_a_word_that_only_looks_like_a_present_verb_is_kept(rest):
    assert in_the_past(f"Ram asks {rest}.") == f"Ram asked {rest}."


def test_a_jotting_that_changes_tense_is_all_told_in_the_past():
    assert "the roof stood" in as_history("Skid died in the yard, the roof stands, Saint lied in the report")
    assert as_history("Skid sleeps in the bunker, next to Coyote") == "Skid slept in the bunker, next to Coyote."


@pytest.mark.parametrize(
    ("harm", "scrap", "told"),
    [
        ("kill", "Rocket, holding the corner.", "Bull was killed by a rocket while holding the corner."),
        ("kill", "First rocket, in his bunk.", "Bull was killed by the first rocket, in his bunk."),
        ("wound", "Glass in the face.", "Bull was wounded by glass in the face."),
        ("kill", "Blown up while Skid slept.", "Bull was blown up and killed while Skid slept."),
        ("kill", "Last man on the wire.", "Bull was the last man on the wire, and was killed."),
        ("serious", "Flown out at dawn.", "Bull was seriously wounded and was flown out at dawn."),
        ("kill", "Empty rifle.", "Bull was killed: empty rifle."),
    ],
)
def test_a_scrap_is_given_a_verb_only_if_it_has_one_reading(harm, scrap, told):
    assert with_its_man("Bull", harm, scrap, (), 0) == told


def test_a_shot_is_called_fatal_only_if_nothing_says_that_he_lived_on():
    assert with_its_end("Bull", "Bull was shot covering the hole.") == (
        "Bull was shot and killed while covering the hole."
    )
    assert not with_its_end("Bull", "Bull was shot in the arm.")
    assert not with_its_end("Bull", "Bull was shot on the rope and held it.")
