"""Players who step away, leave or arrive late."""

import pytest

from companion.rules import burdens, fallout, roster, spends
from companion.rules import moves as m
from tests.rules.playing import DRAFT, THIRD, Table, basket, dice_in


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


def test_a_latecomer_cannot_take_the_last_standing_fodder():
    table = Table().leave_standing(2).do(m.JoinGame("saint"))
    table.refuses(m.JoinGame("ram"), "Ram is the last Fodder standing, so a latecomer cannot take him.")
    assert roster.open_to_latecomers(table.state) == []


def test_a_man_played_again_keeps_his_profile_burden_and_burden_die():
    table = Table().do(m.SetProfile("cowboy", "invincible"), m.MarkEntry("cowboy", 2), m.AddEntry("cowboy"))
    was = table.do(m.SetBurdenDie("cowboy", 10), m.SetAbsent("cowboy")).state.grunts["cowboy"]
    assert table.do(m.LeaveGame("cowboy")).state.ever_played["cowboy"].entries == was.entries
    now = table.do(m.JoinGame("cowboy")).state.grunts["cowboy"]
    assert (now.profile, now.burden_die, now.entries, now.absent) == ("invincible", 10, was.entries, False)
    assert (len(now.pool), table.state.former) == (4, {})


def writers(table):
    return {man: [burdens.writer(table.state, man, n) for n in (1, 2, 3)] for man in table.state.ever_played}


def test_a_latecomer_writes_only_his_own_first_entry_and_nobody_loses_one():
    table = Table()
    before = writers(table)
    assert before["cowboy"] == ["cowboy", "anaconda", "jewel"]
    assert writers(table.do(m.JoinGame("bull"))) == before | {"bull": ["bull", "jewel", "cowboy"]}


def test_what_a_leaver_wrote_for_others_passes_to_the_gm_and_not_to_his_successor():
    assert writers(Table().do(m.LeaveGame("cowboy"), m.JoinGame("cowboy"))) == {
        "jewel": ["jewel", "gm", "anaconda"],
        "cowboy": ["cowboy", "anaconda", "jewel"],
        "anaconda": ["anaconda", "jewel", "gm"],
    }


@pytest.mark.parametrize("rules", [THIRD, DRAFT])
@pytest.mark.parametrize("margin", [4, 18, 31, 90])
def test_no_fallout_falls_on_a_man_whose_player_is_away(rules, margin):
    table = Table(rules).do(m.SetAbsent("jewel")).leave_standing(3).won_by(margin)
    for pace in spends.PACES:
        suggested = spends.suggest(table.state, pace)
        assert not suggested.lacks and "jewel" not in [hit.who for hit in suggested.hits]
    table.refuses(basket("jewel shock"), "Jewel’s player is away, so he takes no fallout.")


def test_stepping_away_does_not_escape_the_consequence_of_a_burden_die():
    table = Table().firefight(jewel=True, cowboy=-4).roll(1, 2).do(m.JudgeAction(), m.SetAbsent("jewel"))
    assert "jewel" in fallout.may_be_hit(table.state)
    assert table.spend("jewel wound", "ram wound").pool("jewel") == (4, 6, 10)
