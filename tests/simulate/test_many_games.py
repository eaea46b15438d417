"""Many games, across both editions, every size of table and the house rules. docs/rules.md has the long run."""

import os
from random import Random
from statistics import median

from companion.rules import draft
from companion.rules import moves as m
from companion.rules.asking import RULES
from companion.rules.editions import EDITIONS, Rules
from companion.rules.evolve import evolve
from companion.rules.state import State
from companion.simulate import Players
from tests.rules.chaos import house_ruled
from tests.rules.playing import brought_in, dice_in

GAMES = int(os.environ.get("COMPANION_TEST_GAMES", "210"))
TOO_MANY_MOVES = 20_000
# Corrections are the moves that answer no question, and a scene played away.
CORRECTIONS = {move for move, (_, answers) in RULES.items() if not answers} - {m.SetFate} | {m.AddScene}


def play(seed, rules, players):
    table = Players(seed)
    start = evolve(State(), draft.start(rules, table.cast(rules, players)))
    dice, moves = [], 0
    for move, events, state in table.play(start):
        moves += 1
        dice = sorted(dice + brought_in(events))
        assert dice_in(state) == dice, f"game {seed} lost a die"
        assert moves < TOO_MANY_MOVES, f"game {seed} does not end"
        assert type(move) not in CORRECTIONS and not getattr(move, "anyway", False)
        assert table.stalled or not isinstance(move, m.CallEndgame)
    assert state.finished
    return state.scenes, moves, table.stalled


def test_every_game_finishes_with_no_dead_end_lost_die_or_exception():
    results = {}
    for seed in range(GAMES):
        edition, players, housed = list(EDITIONS)[seed % 2], 2 + seed % 7, seed % 3 > 0
        rules = house_ruled(Random(seed), edition) if housed else Rules(edition)
        kind = "default" if not housed else "closed economy" if rules.closed_economy else "other house rules"
        results.setdefault((edition, kind), []).append(play(seed, rules, players))
        if seed % 1000 == 999:
            print(f"{seed + 1} games played", flush=True)
    for (edition, kind), games in sorted(results.items()):
        scenes, moves, stalled = zip(*games, strict=True)
        print(f"{edition}, {kind}: {len(games)} games, {sum(moves)} moves, {sum(stalled)} stalled,", end=" ")
        print(f"median {median(scenes):g} scenes, longest {max(scenes)}")
    usual = results["third-printing", "default"]
    assert sum(stalled for *_, stalled in usual) <= len(usual) // 100
