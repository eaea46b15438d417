"""The rulebook follows the values that the engine uses, and never passes a house ruling off as the book's."""

import pytest

from companion.rules.asking import ASKS, OFFERS
from companion.rules.editions import FODDER_COSTS, GRUNT_COSTS, Rules
from companion.rules.profiles import CAPS, RING
from companion.rules.rulebook import SECTION_FOR, house_rules, rulebook
from tests.rules.playing import DRAFT, THIRD


def rulings(rules):
    return [ruling for section in rulebook(rules) for ruling in section.rulings]


def ruling(rules, words):
    (found,) = [ruling for ruling in rulings(rules) if words in ruling.text]
    return found


@pytest.mark.parametrize("rules", [THIRD, DRAFT])
def test_every_kind_of_question_has_its_section(rules):
    ids = [section.id for section in rulebook(rules) if section.rulings]
    assert SECTION_FOR.keys() == ASKS.keys() == OFFERS.keys()
    assert set(SECTION_FOR.values()) <= set(ids)
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize(
    ("rules", "foreign"),
    [(THIRD, ("Monologue", "locked", "Strategic", "Tactical")), (DRAFT, ("Burden", "Denouement", "Subversive"))],
)
def test_an_edition_never_speaks_of_the_others_rules(rules, foreign):
    assert not [word for word in foreign if word in str(rulebook(rules))]


@pytest.mark.parametrize(
    ("words", "third", "draft"),
    [
        ("The ring runs", "inferred", "inferred"),
        ("makes up the number with spare dice", "house", "house"),
        ("That means the senior Grunt", "inferred", "inferred"),
        ("forfeits one to the pile", "house", "house"),
        ("A tie goes to the larger die", "text", "text"),
        ("Both action pools then go to the pile", "text", "inferred"),
        ("if the whole table agrees", "text", "house"),
        ("one basket", "house", "house"),
        ("Nobody rolls", "text", "text"),
        ("allies lose with him", "inferred", "inferred"),
        ("settle that in a new conflict", "house", "house"),
        ("even if his ally wins", "text", "text"),
        ("a standing Fodder included", "house", "house"),
        ("never the last", "house", "house"),
    ],
)
def test_standings(words, third, draft):
    assert (ruling(THIRD, words).standing, ruling(DRAFT, words).standing) == (third, draft)


def test_the_tables_are_the_engines_values():
    assert ruling(DRAFT, "set his cap").rows[:2] == (
        ("Cap", "Violent", "Strategic", "Tactical", "Peaceful"),
        ("Accuser", "d8", "d12", "d10", "d6"),
    )
    assert ruling(Rules(grunt_costs=GRUNT_COSTS | {"shock": 9}), "has its price").rows[1:] == (
        ("Wound", "1", "5: he loses a d4, d6 or d8"),
        ("Shell shock", "2", "9: he loses a d4 or d6"),
        ("Serious wound", "3", "7: he loses any one die"),
        ("Kill", "5", "never"),
    )


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({"caps": CAPS | {"soldier": (8, 4, 12, 6)}}, "An Honorable Soldier rolls at most a d12, not a d10."),
        (
            {"ring": (RING[1], RING[0], *RING[2:])},
            "The ring runs Brawler, Accuser, Invincible, Warrior, Companion, Soldier and back to Brawler.",
        ),
        ({"fodder_costs": FODDER_COSTS | {"wound": 2}}, "A wound on Fodder costs 2, not 1."),
        ({"grunt_costs": GRUNT_COSTS | {"shock": 3}}, "Shell shock on a Grunt costs 3, not 4."),
        ({"d4_in_tray": True}, "The opening tray holds a d4, a d6, a d8, a d10 and a d12."),
        ({"closed_economy": True}, "A Profile change takes only what the pile holds, and no spare dice."),
        ({"out_by": "shock"}, "Shell shock takes Fodder out too."),
        ({"out_by": "serious"}, "Lightly wounded Fodder stay in the field."),
        ({"push_changes_approach": True}, "A push must change Approach."),
        ({"burden_die": 8}, "Burden Dice start at d8."),
        ({"left_out": ("bull", "ram")}, "Ram and Bull are left out, for a squad of 14."),
    ],
)
def test_each_house_rule_has_a_sentence_and_is_shown_as_house(changes, sentence):
    rules = Rules(**changes)
    assert house_rules(rules) == [sentence]
    assert {ruling.standing for ruling in set(rulings(rules)) - set(rulings(THIRD))} == {"house"}


@pytest.mark.parametrize("rules", [THIRD, Rules(ring=RING[::-1], d4_in_tray=False), Rules("2005", burden_die=12)])
def test_a_setting_that_changes_nothing_is_no_departure(rules):
    assert house_rules(rules) == []
