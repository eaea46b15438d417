"""The squad, house rules as values, and the opening draft."""

import pytest

from companion.errors import Refusal
from companion.rules import draft
from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.burdens import writer
from companion.rules.editions import FODDER_COSTS, GRUNT_COSTS, Rules
from companion.rules.profiles import CAPS, RING
from companion.rules.squad import SQUAD, greenest_first
from tests.rules.playing import DRAFT, THIRD, Table

# The draft's play aid, from the top.
BY_SENIORITY = {
    **{"ram": 10, "locker": 9, "anaconda": 8, "raven": 7, "saint": 6, "cowboy": 4, "deadwood": 7, "jesus": 6},
    **{"skid": 5, "coyote": 4, "chameleon": 7, "professor": 6, "big-white": 5, "jewel": 4, "temple": 3, "bull": 2},
}


def test_seniority_is_rank_then_months_in_and_no_two_men_tie():
    ranked = sorted(SQUAD.values(), key=lambda man: man.seniority, reverse=True)
    assert [(man.id, man.months_in) for man in ranked] == list(BY_SENIORITY.items())
    assert len({man.seniority for man in ranked}) == 16


def test_the_full_entries_win_over_the_play_aid():
    assert (SQUAD["coyote"].surname, SQUAD["professor"].surname) == ("Williamson", "Kettridge")


@pytest.mark.parametrize("rules", [THIRD, DRAFT])
def test_both_editions_use_the_drafts_caps(rules):
    assert [[rules.cap(profile, way) for profile in RING] for way in rules.book.approaches] == [
        [8, 10, 10, 8, 8, 8],
        [12, 6, 12, 6, 6, 4],
        [10, 8, 8, 10, 10, 10],
        [6, 4, 6, 4, 12, 6],
    ]


@pytest.mark.parametrize(
    ("rules", "grunts", "sentence"),
    [
        (THIRD, ["ram"], "Carry needs at least two players besides the GM: choose a man for each."),
        (THIRD, ["ram", "ram"], "Only one player can be Ram."),
        (THIRD, ["ram", "patton"], "There is no man called “patton” in the squad."),
        (THIRD, list(SQUAD), "At least one man in the squad must be Fodder."),
        (Rules(left_out=("bull",)), ["ram", "bull"], "Bull was left out of this game."),
    ],
)
def test_a_game_needs_two_different_men_and_some_fodder(rules, grunts, sentence):
    with pytest.raises(Refusal) as refused:
        draft.start(rules, grunts)
    assert str(refused.value) == sentence


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"ring": (*RING[1:], RING[1])}, "each of the six Profiles once"),
        ({"caps": CAPS | {"soldier": (8, 8)}}, "The Soldier needs one cap for each"),
        ({"caps": CAPS | {"soldier": (8, 8, 8, 20)}}, "Carry has no d20"),
        ({"fodder_costs": FODDER_COSTS | {"kill": 0}}, "must cost from 1 to 30 points, not 0"),
        ({"grunt_costs": GRUNT_COSTS | {"kill": 9}}, "a cost for each of these and no other"),
        ({"burden_die": 7}, "Carry has no d7"),
        ({"left_out": ("patton",)}, "no man called “patton”"),
    ],
)
def test_house_rules_are_validated(changes, cause):
    with pytest.raises(Refusal, match=cause):
        draft.start(Rules(**changes), ["ram", "bull"])


@pytest.mark.parametrize(
    ("rules", "smallest"), [(THIRD, 6), (DRAFT, 4), (Rules(d4_in_tray=True), 4), (Rules("2005", d4_in_tray=False), 6)]
)
def test_the_d4_is_in_the_tray_by_edition_unless_the_table_says(rules, smallest):
    table = Table(rules, dealt=False).do(m.TakeGmDice((4,) * 6))
    assert table.state.draft.tray == tuple(range(smallest, 13, 2))


def test_the_greenest_picks_first_and_of_equals_the_lower_rank():
    assert greenest_first(["cowboy", "ram", "coyote", "bull", "jewel"]) == ("bull", "jewel", "coyote", "cowboy", "ram")


def test_the_tray_runs_on_across_rounds_and_its_leftovers_never_enter_play():
    table = Table(grunts=("ram", "bull", "temple"), dealt=False).do(m.TakeGmDice((4,) * 6))
    table.do(m.PickFromTray("bull", 12), m.PickFromTray("temple", 10), m.PickFromTray("ram", 8))
    table.refuses(m.PickFromTray("bull", 12), "There is no d12 in the tray, which refills only when it is empty.")
    table.refuses(m.PickFromTray("ram", 6), "Not now: the game is waiting for Bull to pick a die from the tray.")
    table.do(m.PickFromTray("bull", 6), m.PickFromTray("temple", 6), m.PickFromTray("ram", 8))
    table.refuses(m.FillPool("temple", (4, 4)), "Temple needs 1 die more to reach his Months In, not 2.")
    table.do(m.FillPool("ram", (4,) * 8), m.FillPool("temple", (4,)))
    assert (table.state.draft, table.state.pile, table.pool("temple")) == (None, (), (4, 6, 10))


@pytest.mark.parametrize("before", [(), (m.TakeGmDice((4,) * 6), m.PickFromTray("jewel", 12))])
def test_dealing_finishes_the_draft_from_any_point(before):
    table = Table(dealt=False).do(*before, m.DealForUs())
    assert [len(table.pool(who)) for who in ("jewel", "cowboy", "anaconda", "gm", "pile")] == [4, 4, 8, 6, 0]
    assert table.last(e.DraftEnded)


def test_pools_typed_in_must_give_every_grunt_real_dice():
    table = Table(grunts=("ram", "bull"), dealt=False)
    table.refuses(m.SetPools({"ram": (6,)}), "Bull has no dice yet. Every Grunt starts with some.")
    table.refuses(m.SetPools({"ram": (6,), "bull": (6,), "skid": (6,)}), "Skid is Fodder, not a Grunt.")
    table.refuses(m.SetPools({"ram": (6,), "bull": (6,) * 101}), "A pool holds at most 100 dice.")


def test_men_left_out_are_not_fodder():
    assert len(Table(Rules(left_out=("ram", "bull"))).state.standing) == 11


@pytest.mark.parametrize(("rules", "die", "entries"), [(THIRD, 6, 3), (Rules(burden_die=10), 10, 3), (DRAFT, 0, 0)])
def test_a_burden_starts_as_three_entries_and_a_die(rules, die, entries):
    jewel = Table(rules).state.grunts["jewel"]
    assert (jewel.burden_die, len(jewel.unresolved)) == (die, entries)


def test_he_writes_his_first_entry_two_others_the_rest_and_with_two_players_the_gm():
    three, two = Table().state, Table(grunts=("ram", "bull")).state
    assert [writer(three, "cowboy", entry) for entry in (1, 2, 3)] == ["cowboy", "anaconda", "jewel"]
    assert [writer(two, "bull", entry) for entry in (1, 2, 3)] == ["bull", "ram", "gm"]
