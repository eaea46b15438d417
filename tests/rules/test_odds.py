"""The odds, against playing out every face through the rules themselves."""

import subprocess
import sys
from collections import Counter
from itertools import product

import pytest
from pytest import approx

from companion.rules import conflict, draft, engine, odds, spends, standings
from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.dice import Dice
from companion.rules.evolve import evolve
from companion.rules.state import State
from companion.simulate import Players
from tests.rules.playing import DRAFT, THIRD, Table


def after(state, move, face=1):
    return engine.advance(state, move, Dice(lambda size: face), 999)[1]


def shares_of_the_lead(state, who):
    """His camp's share of the lead after each gift he could make, once any Profile change is out of the way."""
    while state.breaking:
        state = after(state, engine.legal_moves(state, engine.questions(state)[0])[0])
    sides = state.conflict.sides
    gifts = [after(state, m.GiveDie(who, to)) for to in conflict.receivers(state, who) if sides[who].holding]
    for leaders, _ in map(standings.lead, gifts or [state]):
        yield sum(sides[leader].camp == sides[who].camp for leader in leaders) / len(leaders)


@pytest.mark.parametrize(("rules", "players"), [(THIRD, 2), (THIRD, 4), (DRAFT, 3)])
@pytest.mark.slow
def test_push_odds_match_playing_out_every_face(rules, players):
    table, checked = Players(players), 0
    for _, _, state in table.play(evolve(State(), draft.start(rules, table.cast(rules, players)))):
        for question in [q for q in engine.questions(state) if q.kind == "push" and checked < 60]:
            who, expected = question.who, {}
            for push in [move for move in engine.legal_moves(state, question) if isinstance(move, m.Push)]:
                die = push.die or state.grunts[who].burden_die
                if (die, push.burden) not in expected:
                    best = [max(shares_of_the_lead(after(state, push, face + 1), who)) for face in range(die)]
                    expected[die, push.burden] = sum(best) / die
            assert odds.push_odds(state, who) == approx(expected)
            checked += 1
    assert checked >= 20


def test_push_odds_count_every_tie_break():
    # Three behind a d6, with a die to spare. A d4 ties on a 3 and goes to a roll-off; a d8 ties on the larger die.
    state = Table(jewel=(4, 6, 8, 10), gm=(6, 6, 6)).opening(jewel=(6, 2), gm=(6, 5)).state
    assert odds.push_odds(state, "jewel") == approx(
        {(4, False): 1.5 / 4, (6, True): 4 / 6, (8, False): 6 / 8, (10, False): 0.8}
    )


def test_there_are_no_odds_while_a_die_is_secret_or_nothing_is_at_stake():
    state = Table().conflict("jewel", "gm").do(m.PickDie("gm", die=12)).state
    assert (odds.push_odds(state, "jewel"), odds.push_odds(Table().state, "gm"), odds.action_odds(state)) == (
        {},
        {},
        None,
    )


def margins(ours, theirs):
    rolls = list(product(*(range(1, die + 1) for die in (*ours, *theirs))))
    found = Counter(sum(faces[: len(ours)]) - sum(faces[len(ours) :]) for faces in rolls)
    return {margin: ways / len(rolls) for margin, ways in found.items()}


def victory(ours, theirs):
    return sum(chance for margin, chance in margins(ours, theirs).items() if margin > 0)


def test_action_odds_match_brute_force():
    table = Table().firefight(jewel=True, cowboy=-10).do(m.NextRound()).answers(jewel=8, cowboy=-4)
    found, chances = odds.action_odds(table.state), margins((6, 8), (4, 10))
    assert (found.victory, found.tie) == approx((victory((6, 8), (4, 10)), chances[0]))
    assert found.defeat == approx(1 - found.victory - found.tie)
    bands = [("gm", 11, 12), ("gm", 6, 10), ("gm", 1, 5), ("officer", 1, 5), ("officer", 6, 10), ("officer", 11, 12)]
    assert [(band.side, band.low, band.high) for band in found.spread] == bands
    for band in found.spread:
        sign = 1 if band.side == "officer" else -1
        assert band.chance == approx(sum(chances[sign * margin] for margin in range(band.low, band.high + 1)))
    assert (found.adder, found.adding) == ("anaconda", approx({d: victory((6, 8, d), (4, 10)) for d in (4, 6, 8)}))
    found = odds.action_odds(table.do(m.CallRoll(), m.AddDie("anaconda")).state)
    assert (found.adder, found.adding) == ("gm", approx({d: victory((6, 8), (4, 10, d)) for d in (6, 8)}))


@pytest.mark.parametrize("standing", [1, 3, 13])
def test_the_chance_of_endgame_is_that_of_a_margin_which_can_really_be_spent_on_it(standing):
    table = Table().leave_standing(standing).firefight(jewel=True, cowboy=-10).do(m.NextRound())
    state, ending = table.answers(jewel=10, cowboy=-4).state, 0
    for margin, chance in margins((6, 10), (4, 10)).items():
        won = evolve(state, e.ActionDecided("anaconda", "officer" if margin > 0 else "gm", {}, abs(margin)))
        ending += chance * (not spends.suggest(won, "endgame").left_standing)
    assert odds.action_odds(state).endgame == approx(ending)
    assert 0 < ending < 1


def test_after_a_tie_only_the_new_dice_count_and_none_can_be_added():
    table = Table().firefight(jewel=10, cowboy=-4).roll(3, 3)
    assert odds.action_odds(table.state).tie == 1
    found = odds.action_odds(table.answers(jewel=4, cowboy=-8).state)
    assert (found.victory, found.adding) == (approx(victory((4,), (8,))), {})


def test_a_total_already_entered_is_counted_and_once_all_are_down_there_are_no_odds():
    table = Table().firefight(jewel=10, cowboy=-8)
    table.by_hand = ("anaconda", "gm")
    assert odds.action_odds(table.roll().do(m.Roll("anaconda", 3)).state).victory == approx(2 / 8)
    assert odds.action_odds(table.do(m.Roll("gm", 1)).state) is None


def test_a_squad_that_agrees_throughout_is_shown_a_certain_victory():
    found = odds.action_odds(Table().firefight(jewel=10, cowboy=10).state)
    assert (found.victory, found.defeat, found.spread[0].low, found.spread[-1].high) == (approx(1), 0, 2, 20)


def test_large_pools_keep_a_short_spread_and_past_the_limit_have_no_odds():
    table = Table().firefight().do(m.Recount("gm-action", (12,) * odds.MAX_DICE))
    assert len(odds.action_odds(table.state).spread) <= 5
    assert odds.action_odds(table.answers(jewel=4).state) is None


def test_icepool_is_not_loaded_until_odds_are_asked_for():
    script = "import sys, companion.rules.odds; sys.exit('icepool' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
