"""The basket, and the suggested ways to fill it."""

from itertools import product
from random import Random

import pytest

from companion.rules import events as e
from companion.rules import fallout, spends
from companion.rules import moves as m
from companion.rules.editions import FODDER_COSTS, GRUNT_COSTS, LEAVES, Rules
from tests.rules.chaos import house_ruled
from tests.rules.playing import DRAFT, THIRD, Table, basket


@pytest.mark.parametrize(
    ("effect", "cost", "status", "stands"),
    [
        ("wound", 1, "wounded", False),
        ("shock", 2, "shell-shocked", True),
        ("serious", 3, "evacuated", False),
        ("kill", 5, "dead", False),
    ],
)
def test_what_each_effect_costs_and_does_to_fodder(effect, cost, status, stands):
    state = Table().won_by(cost).spend(f"ram {effect}").state
    assert (state.fodder["ram"], "ram" in state.standing) == (status, stands)


@pytest.mark.parametrize(("effect", "cost", "lost"), [("shock", 4, 6), ("wound", 5, 8), ("serious", 7, 12)])
def test_what_each_effect_costs_and_the_largest_die_it_takes_from_a_grunt(effect, cost, lost):
    assert Table(jewel=(4, 6, 8, 10, 12)).won_by(cost).spend(f"jewel {effect}").pool("pile") == (lost,)


def test_the_spender_picks_the_die_within_the_effects_reach_and_may_hit_himself():
    table = Table().won_by(5)
    table.refuses(basket("anaconda wound 10"), "A wound takes at most a d8.")
    table.refuses(basket("anaconda wound 12"), "Anaconda has no d12 to lose.")
    table.refuses(basket("anaconda kill"), "Fallout never kills a Grunt.")
    assert table.spend("anaconda wound 4").pool("anaconda") == (6, 8, 10)


def test_with_no_matching_die_a_hit_costs_its_points_and_takes_nothing():
    assert Table(jewel=(10,)).won_by(4).spend("jewel shock").pool("jewel") == (10,)


def test_the_whole_margin_is_spent_at_once_and_no_more():
    table = Table().won_by(4)
    table.refuses(basket("ram serious"), "The basket must come to exactly 4, and this one comes to 3.")
    table.refuses(basket("ram kill"), "The basket must come to exactly 4, and this one comes to 5.")


def test_fodder_take_one_effect_in_a_scene_and_none_once_out():
    table = Table(DRAFT).do(m.SetStatus("bull", "wounded")).won_by(3)
    table.refuses(basket("ram shock", "ram wound"), "Ram can take only one effect in a scene.")
    table.refuses(basket("bull serious"), "Bull is already wounded.")


def test_a_grunt_takes_one_consequence_in_the_third_printing_and_any_number_in_2005():
    Table().won_by(8).refuses(basket("jewel shock", "jewel shock"), "Jewel can take only one consequence in a scene.")
    assert Table(DRAFT).won_by(8).spend("jewel shock", "jewel shock").pool("jewel") == (8, 10)


def test_a_burden_die_in_the_winning_pool_brings_one_free_compulsory_consequence():
    table = Table().firefight(jewel=True, cowboy=False).roll(6, 1).do(m.JudgeAction())
    must = "Jewel must take a consequence, at no cost, for a Burden Die in the winning pool."
    table.refuses(basket("ram kill"), must)
    table.refuses(basket("jewel shock", "jewel wound"), "Jewel can take only one consequence in a scene.")
    assert table.spend("jewel serious", "cowboy wound").last(e.FalloutSpent).compulsory == ("jewel",)


def test_with_no_fodder_only_1_2_3_and_6_cannot_be_spent():
    def due(margin):
        return fallout.due(Table(DRAFT).leave_standing(0).won_by(margin).state)

    assert {margin: due(margin) for margin in range(1, 40) if due(margin) != margin} == {1: 0, 2: 0, 3: 0, 6: 5}


def test_three_grunts_and_one_fodder_absorb_26_but_not_25_and_the_rest_lapses():
    assert fallout.due(Table().leave_standing(1).won_by(26).state) == 26
    table = Table().leave_standing(1).won_by(25)
    table.spend("ram serious", "jewel serious", "cowboy serious", "anaconda serious")
    assert table.last(e.FalloutSpent).lapsed == 1


def test_thirteen_points_can_end_a_three_player_game():
    table = Table().won_by(13)
    assert table.spend(*(f"{man} wound" for man in table.state.standing)).last(e.EndgameBegan).agreed is False


@pytest.mark.parametrize(("out_by", "standing"), [("shock", 10), ("wound", 11), ("serious", 12)])
def test_a_table_chooses_what_takes_fodder_out(out_by, standing):
    table = Table(Rules(out_by=out_by)).won_by(6).spend("ram shock", "bull wound", "skid serious")
    assert len(table.state.standing) == standing


def test_shell_shock_does_not_heal_a_wound():
    table = Table(Rules(out_by="serious")).do(m.SetStatus("ram", "wounded")).won_by(2).spend("ram shock")
    assert table.state.fodder["ram"] == "wounded"


def test_house_costs_replace_the_books():
    rules = Rules(fodder_costs=FODDER_COSTS | {"kill": 9}, grunt_costs=GRUNT_COSTS | {"shock": 1})
    assert Table(rules).won_by(10).spend("ram kill", "jewel shock").last(e.FalloutSpent).lapsed == 0


@pytest.mark.parametrize("seed", range(12))
def test_what_is_due_and_what_can_end_the_game_match_trying_every_basket(seed):
    rules = house_ruled(Random(seed), "third-printing", left_out=())
    totals = {}
    for effects in product([None, *rules.fodder_costs], repeat=2):
        for costs in product([0, *rules.grunt_costs.values()], repeat=3):
            total = sum(costs) + sum(rules.fodder_costs[effect] for effect in effects if effect)
            totals[total] = totals.get(total) or all(x and not rules.stands(LEAVES[x]) for x in effects)
    dues = {margin: max(total for total in totals if total <= margin) for margin in range(1, 45)}
    states = {margin: Table(rules).leave_standing(2).won_by(margin).state for margin in dues}
    assert {margin: fallout.due(state) for margin, state in states.items()} == dues
    ending = [margin for margin, due in dues.items() if totals[due]]
    assert fallout.ending_margins(states[1], "officer", 44) == ending
    assert [margin for margin in dues if not spends.suggest(states[margin], "endgame").left_standing] == ending


@pytest.mark.parametrize("rules", [THIRD, DRAFT])
@pytest.mark.parametrize("standing", [1, 4, 13])
def test_every_suggestion_is_legal_and_spreading_costs_fewest_men_and_endgame_most(rules, standing):
    for margin in (*range(1, 36), 80, 400):
        state = Table(rules).leave_standing(standing).won_by(margin).state
        spread, grave, endgame = (spends.suggest(state, pace) for pace in ("spread", "grave", "endgame"))
        assert not (spread.lacks or grave.lacks or endgame.lacks)
        assert spread.left_standing >= grave.left_standing >= endgame.left_standing


@pytest.mark.parametrize("rules", [THIRD, DRAFT])
def test_the_three_paces_at_a_usual_margin(rules):
    state = Table(rules).won_by(10).state
    effects = {pace: [hit.effect for hit in spends.suggest(state, pace).hits] for pace in spends.PACES}
    assert effects == {"grave": ["kill"] * 2, "spread": ["shock"] * 3, "endgame": ["wound"] * 10}


def test_suggestions_fall_first_on_men_in_the_scene_and_shock_nobody_twice():
    table = Table().won_by(5).do(m.SetPresent("bull"))
    assert [hit.who for hit in spends.suggest(table.state, "grave").hits] == ["bull"]
    table = Table().won_by(2).do(m.SetPresent("bull"), m.SetStatus("bull", "shell-shocked"))
    assert spends.suggest(table.state, "spread").hits[0].who != "bull"
