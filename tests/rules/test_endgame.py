"""Both editions' Endgames."""

import pytest

from companion.rules import events as e
from companion.rules import moves as m
from tests.rules.playing import DRAFT, Table

ROUND = {"jewel": "cowboy", "cowboy": "anaconda", "anaconda": "jewel"}


def targets(table, faces, **named):
    if table.state.rules.book.monologues:
        table.do(m.CallEndgame())
    table.do(m.CallEndgame(), m.FrameScene("final"))
    return table.do(*(m.NameTarget(*pair) for pair in (named or ROUND).items()), faces=faces)


def speakers(table, kind):
    return [telling.who for telling in table.state.endgame.tellings if telling.kind == kind]


def test_the_table_may_agree_to_endgame_and_run_on_in_the_same_scene_with_everyone():
    table = Table().do(m.FrameScene(cast=("jewel",)), m.CallEndgame(), m.ContinueScene())
    assert (table.last(e.EndgameBegan).agreed, table.state.scenes, table.state.scene.kind) == (True, 1, "final")
    assert table.state.present == ["jewel", "cowboy", "anaconda"]
    table.refuses(m.SetPresent("jewel", False), "Every Grunt is in the final scene.")


def test_the_final_scene_comes_only_in_endgame_and_before_targets():
    table = Table()
    table.refuses(m.FrameScene("final"), "The final scene comes only in Endgame.")
    table.do(m.CallEndgame()).refuses(m.ContinueScene(), "No scene is open to continue.")
    table.refuses(m.NameTarget("jewel", "cowboy"), "Not now: the game is waiting for the GM to frame the final scene.")
    table.do(m.FrameScene("final")).refuses(m.NameTarget("jewel", "jewel"), "Jewel’s target must be another Grunt.")


def test_only_his_own_unresolved_entries_count():
    table = targets(Table().do(m.MarkEntry("jewel", 1), m.MarkEntry("jewel", 2)), (6, 1, 2))
    assert table.state.endgame.scores == {"cowboy": 4, "anaconda": 5, "jewel": 7}


def test_a_tie_goes_to_the_larger_burden_die_received_and_its_winner_speaks_later():
    table = targets(Table().do(m.SetBurdenDie("anaconda", 8)), (2, 2, 1))
    assert speakers(table, "denouement") == ["anaconda", "cowboy", "jewel"]


def test_no_die_counts_as_the_smallest():
    table = targets(Table().do(m.AddEntry("jewel")), (6, 6, 1), jewel="cowboy", anaconda="cowboy", cowboy="anaconda")
    assert speakers(table, "denouement") == ["jewel", "anaconda", "cowboy"]


def test_then_to_more_entries():
    assert speakers(targets(Table().do(m.AddEntry("jewel")), (2, 3, 1)), "denouement") == [
        "anaconda",
        "cowboy",
        "jewel",
    ]


def test_then_to_a_d12_rolled_again_only_by_those_still_level():
    table = targets(Table(), (3, 3, 3, 12, 5, 5, 9, 2))
    assert speakers(table, "denouement") == ["anaconda", "cowboy", "jewel"]
    assert speakers(table, "epilogue") == ["jewel", "cowboy", "anaconda"]


def test_the_endings_are_told_in_turn_and_only_fates_can_change_after_the_close():
    table = Table()
    table.refuses(m.SetFate("jewel", "home"), "A Grunt’s fate is recorded once the endings are being told.")
    targets(table, (1, 2, 3)).refuses(m.Tell("cowboy"), "Not now: the game is waiting for Jewel to narrate.")
    table.do(*(m.Tell(telling.who) for telling in table.state.endgame.tellings), m.EndGame())
    assert (table.asked, table.do(m.SetFate("jewel", "killed")).state.grunts["jewel"].fate) == ([], "killed")
    table.refuses(m.Recount("gm", ()), "The game is over. Undo its last move to change anything.")


def locking(**pools):
    return Table(DRAFT, **pools).do(m.SetProfile("cowboy", "invincible")).leave_standing(0)


def test_in_2005_cardinal_men_lock_and_scenes_go_on():
    table = locking()
    assert ([who for who, g in table.state.grunts.items() if g.locked], table.asked) == (["cowboy"], [("frame", "gm")])


def test_a_man_locks_after_taking_his_new_pool_and_the_last_lock_calls_a_new_final_scene():
    table = locking(jewel=(6,)).do(m.SetProfile("anaconda", "accuser")).opening(jewel=(6, 1), gm=(6, 2))
    jewel = table.do(m.ChangeProfile("jewel", "companion")).state.grunts["jewel"]
    assert (jewel.locked, len(jewel.pool)) == (True, 4)
    assert table.do(m.GiveDie("jewel", "cowboy"), m.ResolveConflict()).asked == [("final", "gm")]
    table.refuses(m.ContinueScene(), "In this edition the final scene is a new one.")


def test_a_locked_man_never_changes_or_refills():
    table = locking(cowboy=(6,)).firefight(cowboy=6)
    assert (table.pool("cowboy"), table.asked) == ((), [("answer", "jewel")])


@pytest.mark.parametrize(
    ("profile", "approach"), [("companion", "violent"), ("invincible", "peaceful"), ("accuser", "strategic")]
)
def test_a_locked_man_loses_one_approach(profile, approach):
    table = locking().do(m.SetProfile("jewel", profile)).conflict("jewel", "gm")
    table.refuses(m.PickDie("jewel", approach, 4), f"A locked {profile.title()} cannot be {approach.title()}.")


@pytest.mark.parametrize(
    ("loser", "victor", "pools", "faces"),
    [
        ("ram", "bull", ((6,), (6,)), (3, 4)),
        ("ram", "bull", ((6,), (4, 4)), (4, 2, 2)),
        ("cowboy", "chameleon", ((6,), (6,)), (3, 3)),
        ("jewel", "cowboy", ((6,), (6,)), (3, 3)),
        ("ram", "bull", ((), (4,)), (1,)),
    ],
    ids=["roll", "more dice", "months in", "rank", "no dice is 0"],
)
def test_mutual_targets_are_one_pair_won_by(loser, victor, pools, faces):
    table = Table(DRAFT, (loser, victor)).do(m.Recount(loser, pools[0]), m.Recount(victor, pools[1]))
    targets(table, faces, **{loser: victor, victor: loser})
    assert (speakers(table, "victory"), speakers(table, "defeat")) == ([victor], [loser])
    assert all(named.secret for named in table.all(e.TargetNamed))
