"""The books' own examples."""

import pytest

from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.standings import lead
from companion.rules.state import Telling
from tests.rules.playing import DRAFT, THIRD, Table

CANTEEN = {"anaconda": (4, 6, 6, 6, 8, 8, 10, 10), "cowboy": (8, 8, 10, 10)}
TARGETS = (m.NameTarget("jewel", "cowboy"), m.NameTarget("anaconda", "cowboy"), m.NameTarget("cowboy", "anaconda"))


def test_setup():
    table = Table(DRAFT, ("cowboy", "anaconda", "jewel"), dealt=False)
    table.refuses(m.TakeGmDice((6,) * 5), "The GM takes two dice for each player: 6, not 5.")
    table.do(m.TakeGmDice((6, 6, 6, 10, 10, 12)))
    for who, die in (("jewel", 10), ("cowboy", 8), ("anaconda", 6), ("jewel", 4)):
        assert table.asked == [("tray", who)]
        table.do(m.PickFromTray(who, die))
    assert [option.move for option in table.options("tray", "cowboy")] == [m.PickFromTray("cowboy", 12)]
    while table.asked[0][0] == "tray":
        table.do(table.options(*table.asked[0])[0].move)
    assert [len(grunt.pool) for grunt in table.state.grunts.values()] == [4, 4, 4]
    assert table.asked == [("fill", "anaconda")]
    table.do(m.FillPool("anaconda", (4, 4, 12, 12)))
    assert len(table.pool("anaconda")) == 8
    assert table.asked == [("frame", "gm")]


def test_the_canteen_as_printed_breaks_its_own_chart_and_can_be_allowed():
    table = Table(DRAFT, **CANTEEN).conflict("anaconda", "cowboy")
    table.refuses(m.PickDie("anaconda", "peaceful", 6), "A Peaceful Warrior rolls at most a d4.")
    table.do(m.PickDie("anaconda", "peaceful", 6, anyway=True), m.PickDie("cowboy", "tactical", 8), faces=(5, 5))
    assert {who: o.anyway for who, o in table.last(e.DiceRevealed).openings.items()} == {
        "anaconda": True,
        "cowboy": False,
    }


def test_the_canteen_with_anaconda_an_invincible():
    table = Table(DRAFT, jewel=(10,), gm=(12,), **CANTEEN).do(m.SetProfile("anaconda", "invincible"))
    table.conflict("anaconda", "cowboy")
    table.do(m.PickDie("anaconda", "peaceful", 6), m.PickDie("cowboy", "tactical", 8), faces=(5, 5))
    table.do(m.GiveDie("anaconda", "jewel"), m.GiveDie("cowboy", "gm"))
    assert lead(table.state) == (["cowboy"], "larger-die")
    table.do(m.Push("anaconda", die=6), m.GiveDie("anaconda", "jewel"), faces=[4])
    table.do(m.Push("cowboy", die=8), m.GiveDie("cowboy", "gm"), m.Pass("cowboy"), m.ResolveConflict(), faces=[1])
    assert table.result == (("anaconda",), "total")
    assert table.last(e.ConflictResolved).totals == {"anaconda": 9, "cowboy": 6}
    assert (table.pool("jewel"), table.pool("gm")) == ((6, 6, 10), (8, 8, 12))


@pytest.mark.parametrize("rules", [THIRD, DRAFT])
def test_the_mortar_attack(rules):
    pools = {"jewel": (4, 6, 6, 8, 10, 12), "cowboy": (10, 10), "anaconda": (4, 6, 8, 8, 10, 10), "pile": (6, 8, 8, 10)}
    table = Table(rules, **pools).firefight(jewel=6, cowboy=10).do(m.NextRound()).answers(jewel=6, cowboy=-10)
    assert table.asked == [("change", "cowboy")]
    table.do(m.ChangeProfile("cowboy", "accuser"))
    assert (table.pool("cowboy"), table.pool("pile")) == ((6, 8, 8, 10), ())
    table.do(m.NextRound(), m.AnswerOrder("jewel", True, False, 4), m.AnswerOrder("cowboy", False, False, 8))
    table.do(m.CallRoll(), m.AddDie("anaconda", 10))
    assert (table.state.firefight.pool("officer"), table.state.firefight.pool("gm")) == ((6, 6, 10, 10), (4, 8, 10))
    table.do(m.AddDie("gm"), faces=(4, 4, 6, 6, 2, 4, 6))
    assert table.last(e.ActionDecided) == e.ActionDecided("anaconda", "officer", {"officer": 20, "gm": 12}, 8)
    table.spend("deadwood serious", "cowboy wound 6")
    assert table.pool("cowboy") == (8, 10)
    assert table.state.fodder["deadwood"] == "evacuated"
    assert (len(table.state.pile), len(table.state.standing)) == (8, 12)


def test_the_drafts_endgame_has_two_pairs_and_four_monologues():
    table = Table(DRAFT, jewel=(12,), cowboy=(12,), anaconda=(8, 10))
    table.do(*(m.SetProfile(who, "accuser") for who in ("anaconda", "cowboy")), m.SetProfile("jewel", "companion"))
    table.leave_standing(0).do(m.FrameScene("final"), *TARGETS, faces=(10, 12, 8, 9))
    assert table.state.endgame.scores == {"anaconda": 17, "cowboy": 12, "jewel": 10}
    assert table.state.endgame.tellings == (
        Telling("victory", "cowboy", ("jewel",)),
        Telling("defeat", "jewel", ("cowboy",)),
        Telling("victory", "anaconda", ("cowboy",)),
        Telling("defeat", "cowboy", ("anaconda",)),
    )


def test_the_erratas_endgame():
    table = Table().do(m.AddEntry("jewel"), m.AddEntry("anaconda"))
    table.do(m.SetBurdenDie("jewel", 8), m.SetBurdenDie("anaconda", 10), m.SetBurdenDie("cowboy", 12))
    table.leave_standing(0).do(m.FrameScene("final"), *TARGETS, faces=(5, 4, 7))
    assert list(table.state.endgame.scores.items()) == [("jewel", 4), ("anaconda", 11), ("cowboy", 12)]
    assert table.state.endgame.tellings == (
        Telling("denouement", "jewel", ("jewel",)),
        Telling("denouement", "anaconda", ("cowboy",)),
        Telling("denouement", "cowboy", ("jewel", "anaconda")),
        *(Telling("epilogue", who, (who,)) for who in ("cowboy", "anaconda", "jewel")),
    )
