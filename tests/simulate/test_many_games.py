"""Many games, across both editions, every size of table and the house rules. docs/rules.md has the long run."""

import os
from collections import Counter
from random import Random

import pytest

from companion.rules import draft, scenes
from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.asking import RULES
from companion.rules.editions import EDITIONS, Rules
from companion.rules.evolve import evolve
from companion.rules.state import State
from companion.simulate import Players, RestlessPlayers
from tests.rules.chaos import house_ruled
from tests.rules.playing import brought_in, dice_in

GAMES = int(os.environ.get("COMPANION_TEST_GAMES", "210"))
TOO_MANY_MOVES = 20_000
# Corrections are the moves that answer no question, and a scene played away.
ALLOWED = {m.SetFate, m.NameOfficer, m.SetAbsent, m.LeaveGame, m.JoinGame}
CORRECTIONS = {move for move, (_, answers) in RULES.items() if not answers} - ALLOWED | {m.AddScene}
RARE = {"toll", "rematch", "ally lost", "reroll after a tie", "push after a pass", "Fodder officer", "played again"}


def rare_rulings(before, events, after):
    """Hold each rare ruling that this move reached, and name it."""
    for event in events:
        match event:
            case e.ConflictResolved():
                sides = before.conflict.sides
                assert not any(sides[who].out for who in event.winners)
                if "gm" in sides and sides["gm"].out == "toll":
                    payers = [who for who, side in sides.items() if side.camp != sides["gm"].camp]
                    assert (list(event.winners), event.totals) == (payers, {})
                    yield "toll"
                elif any(side.out and side.camp == sides[who].camp for who in event.winners for side in sides.values()):
                    yield "ally lost"
            case e.ConflictOpened() if scenes.rematch(before):
                yield "rematch"
            case e.RollCalled(throw=throw) if throw.why == "reroll" and before.firefight.tied:
                yield "reroll after a tie"
            case e.Pushed(burden=False) if before.conflict.sides[event.who].passed:
                assert before.rules.edition == "2005"
                yield "push after a pass"
            case e.FalloutSpent():
                assert event.spender in (*before.at_table, "gm")
                assert not {hit.who for hit in event.hits} & before.grunts.keys() - {*before.at_table}
                if before.officer in before.fodder:
                    yield "Fodder officer"
            case e.PlayerJoined(grunt=now):
                assert after.standing
                if was := before.former.get(now.id):
                    assert (now.profile, now.entries, now.burden_die) == (was.profile, was.entries, was.burden_die)
                    yield "played again"


def play(table, rules, players):
    before = evolve(State(), draft.start(rules, table.cast(rules, players)))
    dice, counts = [], Counter(games=1)
    for move, events, state in table.play(before):
        counts.update(["moves", *rare_rulings(before, events, state)])
        dice = sorted(dice + brought_in(events))
        assert dice_in(state) == dice, "a die was lost"
        assert counts["moves"] < TOO_MANY_MOVES, "the game does not end"
        assert type(move) not in CORRECTIONS and not getattr(move, "anyway", False)
        assert table.stalled or not isinstance(move, m.CallEndgame)
        before = state
    assert before.finished
    return counts + Counter(stalled=int(table.stalled))


@pytest.mark.slow
def test_every_game_finishes_with_no_dead_end_lost_die_or_exception():
    results = {}
    for seed in range(GAMES):
        edition, players, housed = list(EDITIONS)[seed % 2], 2 + seed % 7, seed % 3 > 0
        rules = house_ruled(Random(seed), edition) if housed else Rules(edition)
        kind = "default" if not housed else "closed economy" if rules.closed_economy else "other house rules"
        table = RestlessPlayers(seed) if seed % 4 < 2 else Players(seed)
        try:
            results.setdefault((edition, kind), Counter()).update(play(table, rules, players))
        except Exception as error:
            error.add_note(f"in game {seed}")
            raise
    for (edition, kind), counts in sorted(results.items()):
        print(f"{edition}, {kind}: {counts['games']} games, {counts['stalled']} stalled")
    print(total := sum(results.values(), Counter()))
    assert total.keys() >= RARE
    usual = results["third-printing", "default"]
    assert usual["stalled"] <= usual["games"] // 100
