"""Fodder as Ranking Officer."""

from companion.rules import events as e
from companion.rules import moves as m
from tests.rules.playing import Table


def under_ram():
    return Table().do(m.NameOfficer("ram")).firefight()


def test_every_grunt_answers_fodder_who_is_brought_into_the_scene():
    table = under_ram()
    assert table.asked == [("answer", "jewel"), ("answer", "cowboy"), ("answer", "anaconda")]
    assert (table.state.officer, table.state.roller, "ram" in table.state.scene.cast) == ("ram", "anaconda", True)


def test_he_adds_no_die_and_the_senior_grunt_rolls_and_spends_for_him():
    table = under_ram().answers(jewel=8, cowboy=-6, anaconda=10).do(m.CallRoll())
    assert table.asked == [("add", "gm")]
    table.by_hand = ("anaconda",)
    assert table.do(m.AddDie("gm"), faces=[4]).asked == [("roll", "anaconda")]
    assert table.do(m.Roll("anaconda", 9)).asked == [("fallout", "anaconda")]
    table.spend("ram kill")
    assert (table.last(e.ActionDecided).officer, table.last(e.FalloutSpent).spender) == ("ram", "anaconda")
    assert table.state.officer == "anaconda"


def test_only_a_standing_man_can_be_named():
    Table().do(m.SetStatus("ram", "wounded")).refuses(m.NameOfficer("ram"), "Ram is wounded and cannot give orders.")


def test_he_can_take_command_in_the_middle_of_a_scene_or_of_the_orders():
    turned = Table().do(m.FrameScene(), m.NameOfficer("ram"), m.StartFirefight())
    taken = Table().firefight().do(m.NameOfficer("ram"))
    assert turned.asked == taken.asked == under_ram().asked


def test_command_goes_back_to_the_senior_grunt_when_he_falls_or_leaves_the_scene():
    for gone in (m.SetStatus("ram", "dead"), m.SetPresent("ram", False)):
        assert under_ram().do(gone).asked == [("answer", "jewel"), ("answer", "cowboy")]


def test_the_next_in_seniority_stands_in_until_the_roll_is_called():
    table = under_ram().do(m.SetPresent("anaconda", False))
    assert (table.state.officer, table.state.roller) == ("ram", "cowboy")
    table.answers(jewel=8, cowboy=-6).do(m.CallRoll())
    table.refuses(m.SetAbsent("cowboy"), "Cowboy rolls and spends for Ram. Finish the firefight first.")


def test_a_named_grunt_whose_player_leaves_does_not_command_as_fodder():
    assert Table().do(m.NameOfficer("jewel"), m.LeaveGame("jewel")).state.officer == "anaconda"
