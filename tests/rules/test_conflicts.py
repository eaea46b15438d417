"""Opening, giving, pushing, tie-breaks, the toll, and Burdens in conflicts."""

import pytest

from companion.rules import engine
from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.conflict import playable
from companion.rules.editions import Rules
from companion.rules.evolve import evolve
from companion.rules.profiles import CAPS
from companion.rules.scenes import rematch
from tests.rules.playing import DRAFT, THIRD, Table

RESOLVE = m.ResolveConflict()


def test_a_conflict_needs_two_camps_of_grunts_and_the_gm():
    table = Table().do(m.FrameScene())
    two_sides = "A conflict needs at least two sides. The GM stands for everyone and everything but the Grunts."
    table.refuses(m.OpenConflict(("jewel", "jewel")), two_sides)
    table.refuses(m.OpenConflict(("jewel", "gm"), (("jewel", "gm"),)), two_sides)
    table.refuses(m.OpenConflict(("jewel", "ram")), "Ram is Fodder: the GM rolls for him.")
    stranger = m.OpenConflict(("jewel", "gm"), (("jewel", "cowboy"),))
    table.refuses(stranger, "Each ally must be in the conflict, and in one camp only.")


def test_a_man_drawn_into_a_conflict_joins_the_scene():
    assert Table().do(m.FrameScene(cast=("jewel",))).conflict("jewel", "cowboy").state.present == ["jewel", "cowboy"]


def test_the_gm_picks_first_with_no_cap_and_his_die_goes_to_the_pile():
    table = Table().conflict("jewel", "gm")
    assert table.asked == [("pick", "gm"), ("pick", "jewel")]
    table.do(m.PickDie("gm", die=12))
    assert table.pool("gm") == (6, 8, 12)
    table.do(m.PickDie("jewel", "violent", 8), faces=(1, 12))
    assert (table.pool("gm"), table.pool("pile"), table.asked) == ((6, 8), (12,), [("give", "jewel")])


def test_a_pick_needs_an_approach_of_this_edition_and_a_die_of_his_own_under_the_cap():
    table = Table().conflict("jewel", "gm")
    declare = "Jewel must declare an Approach: Violent, Subversive, Honorable or Peaceful."
    table.refuses(m.PickDie("jewel", "tactical", 4), declare)
    table.refuses(m.PickDie("jewel", "violent"), "Jewel must choose one of his dice.")
    table.refuses(m.PickDie("gm", die=4), "The GM has no d4.")
    dimmed = {option.move: option for option in table.options("pick", "jewel")}[m.PickDie("jewel", "subversive", 6)]
    assert dimmed.refusal == "A Subversive Soldier rolls at most a d4."


def test_house_caps_replace_the_books():
    table = Table(Rules(caps=CAPS | {"soldier": (4, 12, 4, 4)})).conflict("jewel", "gm")
    table.refuses(m.PickDie("jewel", "honorable", 6), "An Honorable Soldier rolls at most a d4.")
    assert table.do(m.PickDie("jewel", "subversive", 10)).asked == [("pick", "gm")]


def revealed(rules, *sides):
    picks = [m.PickDie(who, None if who == "gm" else "violent", 6) for who in sides]
    return Table(rules).conflict(*sides).do(*picks, faces=[1] * len(sides))


def test_in_the_third_printing_a_die_goes_to_anyone_else_even_an_opponent():
    table = revealed(THIRD, "jewel", "cowboy")
    table.refuses(m.GiveDie("jewel", "pile"), "A rolled die goes to someone else: Cowboy, Anaconda or the GM.")
    assert table.do(m.GiveDie("jewel", "cowboy")).pool("cowboy") == (4, 6, 8, 10)


def test_in_2005_a_die_leaves_the_conflict_unless_the_table_allows_it():
    table = revealed(DRAFT, "jewel", "cowboy")
    outside = "A rolled die goes to someone outside the conflict: Anaconda or the GM."
    table.refuses(m.GiveDie("jewel", "cowboy"), outside)
    table.do(m.GiveDie("jewel", "cowboy", anyway=True), m.GiveDie("cowboy", "gm", anyway=True))
    assert [gift.anyway for gift in table.all(e.DieGiven)] == [True, False]


def test_in_2005_a_die_goes_to_the_pile_when_everyone_is_in_the_conflict():
    table = revealed(DRAFT, "jewel", "cowboy", "anaconda", "gm")
    table.refuses(m.GiveDie("jewel", "gm"), "Everyone is in this conflict, so a rolled die goes to the pile.")
    assert table.do(m.GiveDie("jewel", "pile")).pool("pile") == (6, 6)


def test_real_dice_are_waited_for_checked_and_logged_as_such():
    table = Table().conflict("jewel", "gm")
    table.by_hand = ("jewel",)
    table.do(m.PickDie("gm", die=6), m.PickDie("jewel", "violent", 8), faces=[2])
    table.refuses(m.Roll("jewel", 9), "A roll of d8 comes to between 1 and 8, not 9.")
    table.do(m.Roll("jewel", 8))
    assert [(x.throw.total, x.throw.by_hand, x.faces) for x in table.all(e.Rolled)] == [(2, False, (2,)), (8, True, ())]


def test_a_push_keeps_his_last_approach_and_its_cap_unless_he_names_another():
    table = Table().opening(jewel=(6, 1), gm=(6, 6))
    table.refuses(m.Push("jewel", die=10), "A Violent Soldier rolls at most a d8.")
    table.do(m.Push("jewel", "honorable", 10), m.GiveDie("jewel", "gm"), m.Push("jewel", die=4), faces=(1, 1))
    assert [t.approach for t in table.state.throws if t.who == "jewel"] == ["violent", "honorable", "honorable"]


def test_a_table_may_make_every_push_change_approach():
    table = Table(Rules(push_changes_approach=True)).opening(jewel=(6, 1), gm=(6, 6))
    table.refuses(m.Push("jewel", die=4), "At this table a push must change Approach.")
    assert table.do(m.Push("jewel", "peaceful", 4), faces=[1]).last(e.Pushed).approach == "peaceful"


def test_passing_is_final_but_leaves_one_burden_push_which_he_keeps():
    table = Table().do(m.SetBurdenDie("jewel", 12)).opening(jewel=(6, 1), gm=(6, 6)).do(m.Pass("jewel"), m.Pass("gm"))
    table.refuses(m.Push("jewel", die=4), "Jewel has passed, and passing is final.")
    table.do(m.Push("jewel", burden=True), faces=[12])
    assert table.asked == [("resolve", "gm")]
    assert (table.state.grunts["jewel"].burden_die, table.pool("jewel")) == (12, (4, 8, 10))
    assert table.do(RESOLVE).result == (("jewel",), "total")


def test_a_burden_die_is_rolled_once_a_conflict_and_never_in_2005():
    table = Table().opening(jewel=(6, 1), gm=(6, 6)).do(m.Push("jewel", burden=True), faces=[1])
    table.refuses(m.Push("jewel", burden=True), "A Burden Die is rolled only once in a conflict.")
    table.refuses(m.Push("gm", burden=True), "The GM has no Burden Die.")
    Table(DRAFT).opening(jewel=(6, 1), gm=(6, 6)).refuses(m.Push("jewel", burden=True), "Jewel has no Burden Die.")


def test_a_tie_goes_to_the_largest_die_rolled_a_burden_die_included():
    table = Table().do(m.SetBurdenDie("jewel", 10)).opening(jewel=(4, 2), cowboy=(8, 5))
    assert table.do(m.Push("jewel", burden=True), RESOLVE, faces=[3]).result == (("jewel",), "larger-die")


def test_then_to_the_most_dice_after_giving():
    table = Table().opening(jewel=(6, 3), cowboy=(6, 3), to="cowboy")
    assert table.do(RESOLVE).result == (("cowboy",), "more-dice")


def test_a_refill_does_not_count_as_dice_left():
    table = Table(anaconda=(6,), jewel=(4, 6)).opening(anaconda=(6, 3), jewel=(6, 3))
    table.do(m.ChangeProfile("anaconda", "invincible"), m.GiveDie("anaconda", "gm"), m.GiveDie("jewel", "gm"))
    assert table.do(RESOLVE).result == (("jewel",), "more-dice")


def test_then_to_a_free_roll_off_repeated_until_someone_wins():
    table = Table().opening(jewel=(6, 3), cowboy=(6, 3)).do(RESOLVE, faces=(7, 7, 2, 9))
    assert table.result == (("cowboy",), "roll-off")
    assert (table.last(e.ConflictResolved).totals, len(table.pool("jewel"))) == ({"jewel": 3, "cowboy": 3}, 3)


@pytest.mark.parametrize(("face", "winners"), [(6, ("gm",)), (4, ("jewel", "cowboy"))])
def test_a_camp_scores_its_best_single_total_and_wins_together(face, winners):
    table = Table().opening(allies=(("jewel", "cowboy"),), jewel=(6, 2), cowboy=(6, 5), gm=(6, face))
    assert table.do(RESOLVE).result == (winners, "total")


def test_giving_in_before_the_roll_is_free():
    table = Table().conflict("jewel", "cowboy").do(m.PickDie("jewel", "violent", 8), m.GiveIn("cowboy"))
    assert table.result == (("jewel",), "gave-in")
    assert table.pool("jewel") == table.pool("cowboy") == (4, 6, 8, 10)


def test_the_third_printings_toll_is_each_opposing_grunts_largest_die():
    table = Table(gm=()).conflict("jewel", "cowboy", "gm", allies=(("jewel", "cowboy"),))
    table.refuses(m.PayDie("jewel", 4), "The toll is his largest die, the d10.")
    table.do(m.PayDie("jewel", 10), m.PayDie("cowboy", 10))
    assert (table.result, table.pool("gm")) == ((("jewel", "cowboy"), "toll"), (10, 10))


def test_the_2005_toll_is_any_one_die():
    table = Table(DRAFT, gm=()).conflict("jewel", "gm").do(m.PayDie("jewel", 4))
    assert (table.result, table.pool("gm")) == ((("jewel",), "toll"), (4,))


def test_rivals_who_pay_the_toll_all_win_and_are_offered_a_conflict_of_their_own():
    table = Table(gm=()).conflict("jewel", "cowboy", "anaconda", "gm", allies=(("jewel", "anaconda"),))
    table.do(*(m.PayDie(who, 10) for who in table.state.grunts))
    assert (table.result, table.all(e.Rolled)) == ((("jewel", "anaconda", "cowboy"), "toll"), [])
    again = m.OpenConflict(("jewel", "anaconda", "cowboy"), (("jewel", "anaconda"),))
    assert rematch(table.state) == table.options("scene", "gm")[0].move == again
    assert rematch(table.do(again, m.GiveIn("cowboy")).state) is None


def test_the_gms_ally_loses_with_him_to_the_toll_and_pays_nothing():
    table = Table(gm=()).conflict("jewel", "cowboy", "gm", allies=(("gm", "cowboy"),)).do(m.PayDie("jewel", 10))
    assert (table.result, table.pool("cowboy"), rematch(table.state)) == ((("jewel",), "toll"), (4, 6, 8, 10), None)


def test_a_game_saved_by_version_1_between_the_toll_and_the_roll_is_won_by_the_payers():
    table = Table(gm=()).conflict("jewel", "cowboy", "gm").do(m.PayDie("jewel", 10))
    table.state = evolve(table.state, e.DiePaid("cowboy", 10, "gm"))
    assert table.asked == [("resolve", "gm")]
    assert table.do(RESOLVE).result == (("jewel", "cowboy"), "toll")


@pytest.mark.parametrize("no_roll", [m.PickDie("jewel", "peaceful"), m.GiveIn("jewel")])
def test_a_man_with_no_die_or_who_gave_in_loses_though_his_ally_wins(no_roll):
    table = Table(jewel=(8, 10)).conflict("jewel", "cowboy", "gm", allies=(("jewel", "cowboy"),))
    table.do(no_roll, m.PickDie("cowboy", "violent", 8), m.PickDie("gm", die=6), faces=(8, 1))
    assert table.do(m.GiveDie("cowboy", "gm"), RESOLVE).result == (("cowboy",), "total")


def test_a_man_with_no_die_loses_though_the_other_camp_gives_in():
    table = Table(jewel=(8, 10)).conflict("jewel", "cowboy", "gm", allies=(("jewel", "cowboy"),))
    assert table.do(m.PickDie("jewel", "peaceful"), m.GiveIn("gm")).result == (("cowboy",), "gave-in")


def test_a_pass_is_not_final_in_2005_and_nobody_waits_for_the_man_who_passed():
    table = Table(DRAFT).opening(jewel=(6, 4), gm=(6, 1)).do(m.Pass("jewel"), m.Push("gm", die=8), faces=[5])
    assert [q.who for q in engine.questions(table.state) if q.optional] == ["jewel"]
    table.do(m.Push("jewel", die=8), m.GiveDie("jewel", "cowboy"), m.Pass("jewel"), faces=[3])
    assert table.do(RESOLVE).result == (("jewel",), "total")


def test_the_toll_comes_before_having_no_usable_die():
    table = Table(gm=(), jewel=(12, 12)).conflict("jewel", "gm").do(m.PayDie("jewel", 12))
    assert table.result == (("jewel",), "toll")


def test_a_man_with_no_die_under_his_cap_loses_and_cannot_push_his_burden():
    table = Table(jewel=(8, 10)).conflict("jewel", "gm")
    assert playable(table.state, "jewel") == ["violent", "honorable"]
    table.do(m.PickDie("jewel", "peaceful"), m.PickDie("gm", die=6), faces=[1])
    assert table.asked == [("push", "gm"), ("resolve", "gm")]
    assert (table.do(RESOLVE).result, table.pool("jewel")) == ((("gm",), "no-die"), (8, 10))


def test_dice_that_no_approach_can_use_are_forfeited_and_if_nobody_rolls_nobody_wins():
    table = Table(jewel=(12, 12), cowboy=(10,)).conflict("jewel", "cowboy")
    table.do(m.PickDie("jewel", "violent"), m.PayDie("jewel", 12), m.PickDie("cowboy", "peaceful"))
    assert (table.result, table.pool("pile"), table.pool("cowboy")) == (((), "no-die"), (12,), (10,))


def addressing(face):
    table = Table().conflict("jewel", "gm")
    only = "Jewel may open with his Burden Die only when he is addressing his Burden."
    table.refuses(m.PickDie("jewel", burden=True), only)
    table.do(m.AddressBurden("jewel", 2), m.PickDie("jewel", burden=True), m.PickDie("gm", die=6), faces=(face, 3))
    table.refuses(m.Push("jewel", burden=True), "A Burden Die is rolled only once in a conflict.")
    return table.do(RESOLVE)


@pytest.mark.parametrize(("face", "unresolved"), [(4, (1, 3)), (2, (1, 2, 3))])
def test_an_addressed_entry_is_resolved_only_if_he_wins(face, unresolved):
    jewel = addressing(face).state.grunts["jewel"]
    assert (jewel.unresolved, jewel.pool, jewel.burden_die) == (unresolved, (4, 6, 8, 10), 6)


def test_a_resolved_entry_cannot_be_addressed_again():
    table = addressing(4).conflict("jewel", "gm")
    table.refuses(m.AddressBurden("jewel", 2), "Jewel can only address an unresolved entry of his own Burden.")


def test_winning_without_a_roll_resolves_no_entry():
    table = Table().conflict("jewel", "gm").do(m.AddressBurden("jewel", 1), m.GiveIn("gm"))
    assert table.state.grunts["jewel"].unresolved == (1, 2, 3)
