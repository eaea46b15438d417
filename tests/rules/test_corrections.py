"""Making the app match the table, and players who come and go."""

import pytest

from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.rules.squad import SQUAD
from companion.rules.state import Hit
from tests.rules.playing import DRAFT, THIRD, Table, dice_in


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


def test_an_absent_man_is_left_out_of_scenes_and_gifts_until_he_is_back():
    table = Table().do(m.SetAbsent("anaconda")).conflict("jewel", "gm")
    assert table.state.present == ["jewel", "cowboy"]
    table.refuses(m.SetPresent("anaconda"), "Anaconda’s player is away. Mark him back at the table first.")
    table.refuses(m.SetAbsent("jewel"), "Jewel is in the conflict. Finish or cancel it first.")
    table.do(m.PickDie("gm", die=6), m.PickDie("jewel", "violent", 6), faces=(1, 1))
    table.refuses(m.GiveDie("jewel", "anaconda"), "A rolled die goes to someone else: Cowboy or the GM.")
    assert len(table.do(m.SetAbsent("anaconda", False), m.GiveDie("jewel", "anaconda")).pool("anaconda")) == 5


def test_a_leavers_dice_go_to_the_pile_and_his_grunt_stands_as_fodder():
    table = Table().do(m.LeaveGame("jewel"))
    assert (table.pool("pile"), table.state.fodder["jewel"], len(table.state.standing)) == ((4, 6, 8, 10), "fit", 14)
    table.firefight().refuses(m.LeaveGame("cowboy"), "Finish or cancel the firefight first.")


def test_leaving_never_undoes_endgame_and_targets_are_asked_for_again():
    table = Table().leave_standing(0).do(m.FrameScene("final"), m.NameTarget("cowboy", "jewel"), m.LeaveGame("jewel"))
    assert table.asked == [("target", "cowboy"), ("target", "anaconda")]


@pytest.mark.parametrize(("rules", "kinds"), [(THIRD, ["denouement", "epilogue"]), (DRAFT, ["ending"])])
def test_a_lone_remaining_grunt_narrates_his_own_ending(rules, kinds):
    table = Table(rules, ("saint", "bull")).do(m.LeaveGame("bull"))
    table.refuses(m.LeaveGame("saint"), "Saint is the last Grunt at the table.")
    table.do(m.CallEndgame(), m.FrameScene("final"))
    assert [(t.kind, t.about) for t in table.state.endgame.tellings] == [(kind, ("saint",)) for kind in kinds]


def test_a_latecomer_takes_a_standing_man_draws_as_for_a_change_and_gets_a_burden():
    table = Table(pile=(4, 12)).do(m.SetStatus("ram", "dead"))
    table.refuses(m.JoinGame("ram"), "Ram is dead and cannot be in the scene.")
    table.refuses(m.JoinGame("jewel"), "Jewel already has a player.")
    before = dice_in(table.state)
    temple = table.do(m.JoinGame("temple", (4, 8, 12))).state.grunts["temple"]
    assert (temple.profile, temple.burden_die, temple.unresolved) == ("companion", 6, (1, 2, 3))
    assert (dice_in(table.state), table.pool("pile")) == (sorted([*before, 8]), ())


def test_a_latecomer_cannot_take_the_only_fodder():
    table = Table(Rules(left_out=tuple(SQUAD)[3:]), ("ram", "saint"))
    table.refuses(m.JoinGame("anaconda"), "At least one man in the squad must be Fodder.")
