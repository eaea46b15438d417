"""Making the app match the table."""

import pytest

from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.state import Hit
from tests.rules.playing import DRAFT, THIRD, Table


@pytest.mark.parametrize("who", ["jewel", "gm", "pile"])
def test_a_recount_sets_any_pool(who):
    assert Table().do(m.Recount(who, (12, 4))).pool(who) == (4, 12)


def test_a_recount_to_nothing_changes_a_profile_only_when_asked():
    assert Table().do(m.Recount("jewel", ())).asked == [("frame", "gm")]
    assert Table().do(m.Recount("jewel", (), change_profile=True)).asked == [("change", "jewel")]
    only = "Only an unlocked Grunt with no dice left changes Profile."
    Table().refuses(m.Recount("jewel", (4,), change_profile=True), only)


def test_a_recount_that_finds_another_die_calls_off_the_change():
    assert Table(jewel=(6,)).firefight(jewel=6).do(m.Recount("jewel", (4,))).asked == [("answer", "cowboy")]


def test_an_action_pool_is_recounted_before_its_roll_and_keeps_its_burden_dice():
    table = Table().firefight(jewel=True, cowboy=4).do(m.Recount("officer-action", (10,)))
    assert table.state.firefight.pool("officer") == (6, 10)
    too_late = "An action pool can be recounted only in a firefight, before its roll."
    table.roll(1, 1).refuses(m.Recount("officer-action", ()), too_late)


@pytest.mark.parametrize(
    "correction", [m.Recount("jewel", (6, 8)), m.SetProfile("jewel", "warrior"), m.SetBurdenDie("jewel", 8)]
)
def test_correcting_a_man_who_has_picked_makes_him_pick_again(correction):
    table = Table().conflict("jewel", "cowboy").do(m.PickDie("jewel", "violent", 8), correction)
    assert table.asked == [("pick", "jewel"), ("pick", "cowboy")]


def test_a_push_over_the_cap_can_be_allowed_and_is_logged():
    table = Table().opening(jewel=(6, 1), gm=(6, 6)).do(m.Push("jewel", die=10, anyway=True), faces=[1])
    assert table.last(e.Pushed).anyway


def test_a_profile_set_by_hand_moves_no_dice():
    jewel = Table().do(m.SetProfile("jewel", "invincible")).state.grunts["jewel"]
    assert (jewel.profile, jewel.pool) == ("invincible", (4, 6, 8, 10))


def test_status_is_set_by_hand_for_fodder_only_and_a_man_who_is_out_joins_no_scene():
    table = Table().do(m.SetStatus("ram", "evacuated"))
    table.refuses(m.SetStatus("jewel", "dead"), "Jewel is a Grunt: his fate is settled in Endgame.")
    table.refuses(m.FrameScene(cast=("jewel", "ram")), "Ram is evacuated and cannot be in the scene.")
    table.refuses(m.FrameScene(cast=("bull",)), "A scene needs at least one Grunt.")
    assert "ram" in table.do(m.SetStatus("ram", "fit")).state.standing


def test_taking_out_the_last_fodder_by_hand_starts_endgame_when_the_scene_ends():
    table = Table().do(m.FrameScene()).leave_standing(0)
    assert table.state.endgame is None
    assert table.do(m.EndScene()).asked == [("final", "gm")]


def test_burdens_are_tended_by_hand_at_any_time_and_not_at_all_in_2005():
    table = Table().firefight().do(m.AddEntry("jewel"), m.MarkEntry("jewel", 1), m.MarkEntry("jewel", 2))
    assert len(table.do(m.MarkEntry("jewel", 2, resolved=False)).state.grunts["jewel"].unresolved) == 3
    table.refuses(m.MarkEntry("jewel", 99), "Jewel’s Burden has no such entry.")
    Table(DRAFT).refuses(m.AddEntry("jewel"), "This edition has no Burdens.")


def test_a_scene_played_away_records_its_casualties_and_moves_no_dice():
    table = Table().do(m.AddScene("action", victory=False, hits=(Hit("ram", "kill"), Hit("jewel", "wound"))))
    assert (table.state.scenes, table.asked, table.state.fodder["ram"]) == (1, [("frame", "gm")], "dead")
    assert table.pool("jewel") == (4, 6, 8, 10)


def test_cancelling_with_the_dice_returned_takes_back_a_profile_change_too():
    table = Table(jewel=(6,))
    before = table.state
    table.opening(jewel=(6, 1), gm=(8, 2)).do(m.ChangeProfile("jewel", "accuser"), m.Cancel())
    assert (table.state.grunts, table.pool("gm"), table.pool("pile")) == (before.grunts, before.gm_pool, ())
    assert table.asked == [("scene", "gm")]


def test_cancelling_without_returning_them_sends_dice_in_the_air_to_the_pile():
    table = Table().firefight(jewel=6, cowboy=True).do(m.Cancel(return_dice=False))
    assert (table.pool("jewel"), table.pool("pile")) == ((4, 8, 10), (6,))
    table.refuses(m.Cancel(), "There is no conflict or firefight to cancel.")


@pytest.mark.parametrize("who", ["anaconda", "jewel", "gm", "pile"])
def test_putting_the_dice_back_keeps_what_a_recount_found(who):
    table = Table()
    before = table.pool(who)
    table.opening(to="anaconda", jewel=(6, 1), gm=(8, 2))
    table.do(m.Recount(who, (*table.pool(who), 10, 10)), m.Cancel())
    assert table.pool(who) == tuple(sorted((*before, 10, 10)))
    assert table.events[-1] == e.Recounted(who, before, table.pool(who))


def test_a_recount_of_a_gift_goes_back_with_the_gift():
    table = Table(anaconda=(4, 8)).opening(to="anaconda", jewel=(6, 1), gm=(8, 2))
    assert table.do(m.Recount("anaconda", (4, 8, 12)), m.Cancel()).pool("anaconda") == (4, 8)


def test_putting_the_dice_back_keeps_a_profile_set_by_hand_and_a_change_asked_for():
    table = Table().firefight(jewel=6).do(m.SetProfile("jewel", "warrior"), m.Recount("cowboy", (), True))
    table.do(m.ChangeProfile("cowboy", "accuser"), m.Cancel())
    assert (table.state.grunts["jewel"].profile, table.pool("jewel")) == ("warrior", (4, 6, 8, 10))
    assert table.asked == [("change", "cowboy")]


@pytest.mark.parametrize("rules", [THIRD, DRAFT])
def test_standing_the_last_man_up_again_calls_endgame_off(rules):
    table = Table(rules, ("saint", "jewel")).leave_standing(1)
    before = table.state
    assert table.do(m.SetStatus("ram", "wounded")).state.endgame
    assert table.do(m.SetStatus("ram", "fit")).state == before


def test_a_man_who_ran_out_while_locked_changes_when_endgame_is_called_off():
    table = Table(DRAFT, ("saint", "jewel")).leave_standing(0).do(m.Recount("saint", ()), m.SetStatus("ram", "fit"))
    assert table.asked == [("change", "saint")]


def test_no_status_calls_off_an_endgame_that_was_agreed_or_has_reached_its_final_scene():
    agreed = Table().leave_standing(1).do(m.CallEndgame(), m.SetStatus("bull", "fit"))
    framed = Table().leave_standing(0).do(m.FrameScene("final"), m.SetStatus("bull", "fit"))
    left = Table().leave_standing(0).do(m.LeaveGame("jewel"), m.SetStatus("jewel", "dead"), m.SetStatus("jewel", "fit"))
    assert [table.state.endgame.stage for table in (agreed, framed, left)] == ["final-scene", "targets", "final-scene"]
