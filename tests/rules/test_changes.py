"""Profile changes."""

import pytest

from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.editions import Rules
from tests.rules.playing import THIRD, Table


def emptied(rules=THIRD, pile=()):
    """Jewel, a Soldier with four Months In, has just given his last die to an order."""
    return Table(rules, jewel=(6,), pile=pile).firefight(jewel=6)


def test_he_moves_only_to_a_neighbor_on_the_ring():
    emptied().refuses(m.ChangeProfile("jewel", "brawler"), "A Soldier can only become a Companion or an Accuser.")


def test_a_house_ring_has_its_own_neighbors():
    table = emptied(Rules(ring=("soldier", "brawler", "accuser", "companion", "invincible", "warrior")))
    assert [option.move.profile for option in table.options("change", "jewel")] == ["warrior", "brawler"]


def test_he_chooses_months_in_dice_from_the_pile():
    table = emptied(pile=(4, 4, 6, 8, 12))
    table.refuses(m.ChangeProfile("jewel", "accuser", (4, 4, 6)), "Jewel takes 4 dice, not 3.")
    table.do(m.ChangeProfile("jewel", "accuser", (4, 4, 6, 12)))
    assert (table.state.grunts["jewel"].profile, table.pool("jewel"), table.pool("pile")) == (
        "accuser",
        (4, 4, 6, 12),
        (8,),
    )


def test_a_short_pile_is_taken_first_and_topped_up_but_never_from_an_action_pool():
    table = emptied(pile=(4,))
    too_few = "The pile has too few d6s, and its dice are taken before any spare ones."
    table.refuses(m.ChangeProfile("jewel", "accuser", (6, 6, 6, 6)), too_few)
    changed = table.do(m.ChangeProfile("jewel", "accuser", (4, 6, 6, 6))).last(e.ProfileChanged)
    assert (changed.from_pile, changed.spare, table.state.in_the_air) == ((4,), (6, 6, 6), (6,))


@pytest.mark.parametrize("pile", [(), (4, 12)])
def test_a_closed_economy_gives_what_is_there_and_an_empty_pool_does_not_loop(pile):
    table = emptied(Rules(closed_economy=True), pile).do(m.ChangeProfile("jewel", "accuser"))
    assert (table.pool("jewel"), table.asked) == (pile, [("answer", "cowboy")])


def test_the_others_may_go_on_answering_but_the_roll_waits():
    table = emptied()
    assert table.asked == [("change", "jewel"), ("answer", "cowboy")]
    table.answers(cowboy=4).refuses(m.CallRoll(), "Not now: the game is waiting for Jewel to change Profile.")


def test_opening_dice_set_off_changes_before_any_gift_and_fewer_months_in_goes_first():
    table = Table(anaconda=(6,), cowboy=(6,)).opening(anaconda=(6, 1), cowboy=(6, 2))
    assert table.asked == [("change", "cowboy")]
    assert table.do(m.ChangeProfile("cowboy", "accuser")).asked == [("change", "anaconda")]
    assert table.do(m.ChangeProfile("anaconda", "companion")).asked == [("give", "anaconda"), ("give", "cowboy")]


def test_a_man_who_changes_pushes_no_more_pool_dice_in_that_conflict():
    table = Table(jewel=(4, 6)).opening(jewel=(6, 1), gm=(6, 6)).do(m.Push("jewel", die=4), faces=[1])
    table.do(m.ChangeProfile("jewel", "accuser"), m.GiveDie("jewel", "gm"))
    no_more = "Jewel changed Profile in this conflict, so he pushes no more pool dice."
    table.refuses(m.Push("jewel", "violent", 6), no_more)
    assert [option.move for option in table.options("push", "jewel")] == [m.Push("jewel", burden=True)]


def test_the_toll_can_take_his_last_die():
    table = Table(jewel=(6,), gm=()).conflict("jewel", "gm").do(m.PayDie("jewel", 6))
    assert table.asked == [("change", "jewel")]
    assert table.do(m.ChangeProfile("jewel", "accuser")).result == (("jewel",), "toll")


def test_the_officers_added_die_can_be_his_last():
    table = Table(anaconda=(4,)).firefight(jewel=6, cowboy=-6).do(m.CallRoll(), m.AddDie("anaconda", 4))
    assert table.asked == [("change", "anaconda")]
    assert table.do(m.ChangeProfile("anaconda", "companion")).asked == [("add", "gm")]


def test_fallout_comes_first_then_changes_then_endgame():
    table = Table(jewel=(6,)).leave_standing(1).won_by(6).spend("jewel wound", "ram wound")
    assert (table.asked, table.state.endgame) == ([("change", "jewel")], None)
    table.do(m.ChangeProfile("jewel", "accuser"))
    assert (table.last(e.ProfileChanged).from_pile, table.asked) == ((6,), [("final", "gm")])
