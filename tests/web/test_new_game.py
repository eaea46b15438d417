"""Setting a game up."""

import pytest


def choose(gm, *men, on=True):
    for man in men:
        gm.tick(man, f".man:has([value={man.lower()}])", on)
    return gm


@pytest.fixture
def gm(house):
    return choose(house.gm("/new"), "Cowboy", "Jewel", "Anaconda")


def rules_of(house, gm):
    return house.view(gm.at.split("/")[2]).state.rules


@pytest.mark.slow
def test_house_rules_are_stored_with_the_game_and_all_offered_for_the_next(house, gm):
    gm.tick("2005 draft").fill("Cost of a kill on Fodder", " 6 ").fill("Peaceful cap of the Warrior", "d8")
    gm.fill("Place 1 in the ring", "Brawler").fill("Place 2 in the ring", "Accuser").tick("All of Bravo")
    rules = rules_of(house, gm.press("Deal for us"))
    assert (rules.edition, rules.fodder_costs["kill"], rules.cap("warrior", "peaceful")) == ("2005", 6, 8)
    assert len(rules.left_out) == 5 and rules.ring[:2] == ("brawler", "accuser")
    assert "with these changes" in gm.press("Rules of this game").words
    choose(gm.go("/new").press("Use our last house rules"), "Cowboy", "Jewel").press("Deal for us")
    assert rules_of(house, gm) == rules


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda gm: choose(gm, "Cowboy", "Jewel", on=False), "at least two players"),
        (lambda gm: gm.fill("Place 1 in the ring", "Soldier"), "each of the six Profiles once"),
        (lambda gm: gm.fill("Cost of a wound on Grunt", "0"), "must cost from 1 to 30"),
        (lambda gm: gm.fill("Cost of a wound on Grunt", "x"), "whole number"),
        (lambda gm: gm.tick("Jewel", "#house"), "Jewel was left out"),
    ],
)
@pytest.mark.slow
def test_a_bad_setup_is_refused_with_its_cause_and_keeps_what_was_typed(house, gm, spoil, said):
    spoil(gm.fill("Name this game", "Hill 881")).press("Deal for us")
    assert said in gm.refusal and gm.value("Name this game") == "Hill 881"
    assert not house.table.summaries()


def test_a_new_game_form_sent_twice_makes_one_game(house, gm):
    gm.press("Deal for us").last()
    assert len(house.table.summaries()) == 1
