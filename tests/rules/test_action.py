"""Action scenes, up to the fallout."""

import pytest

from companion.rules import events as e
from companion.rules import moves as m
from tests.rules.playing import DRAFT, Table


def decided(table):
    event = table.last(e.ActionDecided)
    return event.winner, event.margin


def test_the_officer_is_the_senior_grunt_present_and_not_the_sergeant_among_the_fodder():
    table = Table().firefight("jewel", "cowboy", "ram")
    assert (table.state.firefight.officer, table.asked) == ("cowboy", [("answer", "jewel")])


def test_the_gm_may_name_another_officer_until_the_roll_is_called():
    table = Table().firefight().do(m.NameOfficer("jewel"))
    assert table.asked == [("answer", "cowboy"), ("answer", "anaconda")]
    table.answers(cowboy=6, anaconda=6).do(m.CallRoll())
    table.refuses(m.NameOfficer(), "The roll has been called. Undo that to change the Ranking Officer.")


def test_command_passes_when_the_officer_leaves_or_a_senior_man_arrives():
    table = Table().firefight().do(m.SetPresent("anaconda", False))
    assert table.state.firefight.officer == "cowboy"
    assert table.do(m.SetPresent("anaconda")).state.firefight.officer == "anaconda"


@pytest.mark.parametrize("obeys", [True, False])
@pytest.mark.parametrize(("agrees", "side"), [(True, "officer"), (False, "gm")])
def test_agreement_alone_routes_the_die_and_both_answers_are_recorded(obeys, agrees, side):
    table = Table().firefight().do(m.AnswerOrder("jewel", obeys, agrees, 10))
    answer = table.last(e.OrderAnswered)
    assert (answer.obeys, answer.agrees, table.state.firefight.pool(side)) == (obeys, agrees, (10,))


def test_only_a_man_with_no_dice_answers_and_gives_nothing():
    table = Table().do(m.Recount("jewel", ())).firefight().do(m.AnswerOrder("jewel", True, True))
    assert table.last(e.OrderAnswered).given is None
    table.refuses(m.AnswerOrder("cowboy", True, True), "Cowboy must choose one of his dice.")


def test_a_burden_die_takes_the_place_of_a_pool_die_and_is_given_once():
    table = Table().firefight(jewel=True, cowboy=4).do(m.NextRound())
    assert table.pool("jewel") == (4, 6, 8, 10)
    table.refuses(m.AnswerOrder("jewel", True, True, burden=True), "Jewel has no Burden Die to give.")
    Table(DRAFT).firefight().refuses(
        m.AnswerOrder("jewel", True, True, burden=True), "Jewel has no Burden Die to give."
    )


def test_the_officer_adds_first_and_no_larger_than_his_pools_largest_a_burden_die_counting():
    table = Table().firefight(jewel=True, cowboy=-8).do(m.CallRoll())
    assert table.asked == [("add", "anaconda")]
    limit = "An added die is no larger than the largest already in that action pool, a d{}."
    table.refuses(m.AddDie("anaconda", 8), limit.format(6))
    table.do(m.AddDie("anaconda", 6)).refuses(m.AddDie("gm", 12), limit.format(8))


def test_an_empty_pool_totals_nothing_and_takes_no_added_die():
    table = Table().firefight(jewel=10, cowboy=10).do(m.CallRoll(), m.AddDie("anaconda"), faces=(9, 8))
    assert (decided(table), table.asked) == (("officer", 17), [("fallout", "anaconda")])


def test_both_pools_go_to_the_pile_and_burden_dice_go_home():
    table = Table().firefight(jewel=False, cowboy=8).roll(2, 6).do(m.JudgeAction())
    assert (decided(table), table.asked) == (("gm", 4), [("fallout", "gm")])
    assert (table.pool("pile"), table.state.grunts["jewel"].burden_die) == ((8,), 6)


def test_a_burden_reroll_in_either_pool_stands_and_can_change_the_winner():
    table = Table().firefight(jewel=True, cowboy=False).roll(5, 3).do(m.RerollBurden("jewel"), faces=[1])
    assert table.asked == [("reroll", "cowboy"), ("judge", "gm")]
    assert decided(table.do(m.RerollBurden("cowboy"), faces=[2])) == ("gm", 1)


def test_with_real_dice_a_pool_is_one_total_and_a_burden_die_is_entered_apart():
    table = Table().firefight(jewel=True, cowboy=8).do(m.NextRound()).answers(jewel=4, cowboy=6)
    table.by_hand = ("anaconda", "jewel")
    assert table.roll().asked == [("roll", "anaconda"), ("roll", "jewel")]
    table.refuses(m.Roll("anaconda", 2), "A roll of d4 + d6 + d8 comes to between 3 and 18, not 2.")
    assert decided(table.do(m.Roll("anaconda", 10), m.Roll("jewel", 2), m.JudgeAction())) == ("officer", 12)


def test_a_tie_is_judged_after_the_rerolls():
    table = Table().firefight(jewel=True, cowboy=-8).roll(3, 3)
    assert decided(table.do(m.RerollBurden("jewel"), faces=[6])) == ("officer", 3)


def test_a_tie_gets_one_more_round_whose_dice_alone_are_rolled_with_none_added():
    table = Table().firefight(jewel=6, cowboy=-6).roll(4, 4).answers(jewel=8, cowboy=-4)
    table.refuses(m.NextRound(), "A tie gets one more round of orders, and then its dice are rolled.")
    table.do(m.CallRoll(), faces=(7, 2))
    assert table.last(e.ActionDecided).totals == {"officer": 11, "gm": 6}
    assert table.pool("pile") == (4, 6, 6, 8)


def test_an_unused_reroll_survives_a_tie():
    table = Table().firefight(jewel=True, cowboy=-8).roll(3, 3).do(m.JudgeAction())
    table.answers(jewel=4, cowboy=True).roll(1, 1)
    assert table.asked == [("reroll", "jewel"), ("reroll", "cowboy"), ("judge", "gm")]
    table.do(m.RerollBurden("jewel"), m.JudgeAction(), faces=[6])
    assert table.last(e.ActionDecided).totals == {"officer": 8, "gm": 3}


def test_a_reroll_used_before_a_tie_is_gone_after_it():
    table = Table().firefight(jewel=True, cowboy=-8).roll(3, 1).do(m.RerollBurden("jewel"), faces=[3])
    assert decided(table.answers(jewel=4, cowboy=-4).roll(2, 1)) == ("officer", 1)


@pytest.mark.parametrize(("victory", "winner"), [(True, "officer"), (False, "gm")])
def test_when_no_die_can_be_given_the_gm_calls_it_and_there_is_no_fallout(victory, winner):
    table = Table().firefight("jewel").roll().do(m.CallOutcome(victory))
    assert (decided(table), table.asked) == ((winner, 0), [("scene", "gm")])


def test_a_squad_scene_can_turn_into_one_firefight():
    table = Table().do(m.FrameScene(cast=("jewel",)), m.StartFirefight()).roll().do(m.CallOutcome(True))
    assert table.state.scene.kind == "action"
    table.refuses(m.StartFirefight(), "A scene has one roll for fallout. End this one and frame another.")
