"""Suggested ways to spend a margin, each setting a different pace."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal
from zlib import crc32

from companion.rules.action import fight_of
from companion.rules.asking import offers
from companion.rules.editions import LEAVES, Effect
from companion.rules.fallout import Basket, SpendFallout, compulsory, due, price
from companion.rules.messages import Move
from companion.rules.state import Hit, State

Pace = Literal["grave", "spread", "endgame"]
PACES: dict[Pace, str] = {"grave": "Hit the fewest men", "spread": "Keep men standing", "endgame": "Bring on Endgame"}
_GRAVITY: dict[Effect, int] = {"shock": 1, "wound": 2, "serious": 3, "kill": 4}

# An effect, its cost, and how well it suits a pace.
Choice = tuple[Effect, int, int]
# For each total that can be reached, the best score and the effects that give it.
Reachable = dict[int, tuple[int, tuple[Effect, ...]]]


def _suits(pace: Pace, effect: Effect, *, grunt: bool, takes_out: bool) -> int:
    if pace == "grave":
        return _GRAVITY[effect] * 3 - (45 if grunt else 20)
    if pace == "spread":
        return 12 - _GRAVITY[effect] if grunt else -20 - _GRAVITY[effect] if takes_out else 5
    return 100 + _GRAVITY[effect] if takes_out else -1


@lru_cache(maxsize=256)
def _one_each(choices: tuple[Choice, ...], men: int) -> Reachable:
    if not men:
        return {0: (0, ())}
    fewer = _one_each(choices, men - 1)
    reach = dict(fewer)
    for total, (score, effects) in fewer.items():
        for effect, cost, worth in choices:
            if total + cost not in reach or reach[total + cost][0] < score + worth:
                reach[total + cost] = score + worth, (*effects, effect)
    return reach


@lru_cache(maxsize=32)
def _any_number(choices: tuple[Choice, ...], up_to: int) -> Reachable:
    reach: Reachable = {0: (0, ())}
    for total in range(1, up_to + 1):
        steps = [(reach[total - cost], effect, worth) for effect, cost, worth in choices if total - cost in reach]
        if steps:
            reach[total] = max((score + worth, (*effects, effect)) for (score, effects), effect, worth in steps)
    return reach


def suggest(state: State, pace: Pace) -> Basket:
    assert state.scene
    rules, fight, free, target, cast = state.rules, fight_of(state), compulsory(state), due(state), state.scene.cast

    def exposed(men: Iterable[str]) -> list[str]:
        """Men in the scene first, the spender last, and otherwise shuffled the same way at every look."""
        spender = fight.holder(fight.winner)
        return sorted(men, key=lambda who: (who not in cast, who == spender, crc32(f"{who}{fight.id}".encode())))

    fodder, grunts = exposed(state.standing), exposed(who for who in state.at_table if who not in free)
    out = {effect: not rules.stands(LEAVES[effect]) for effect in rules.fodder_costs}
    for_fodder = tuple((e, c, _suits(pace, e, grunt=False, takes_out=out[e])) for e, c in rules.fodder_costs.items())
    for_grunts = tuple((e, c, _suits(pace, e, grunt=True, takes_out=False)) for e, c in rules.grunt_costs.items())
    on_grunts = _one_each(for_grunts, len(grunts))
    if not rules.book.one_consequence:
        # A man is hit twice only when once each is not enough, and then as few times as will do.
        on_grunts = _any_number(tuple((e, c, min(worth, -10)) for e, c, worth in for_grunts), target) | on_grunts

    def rank(total: int, score: int, effects: tuple[Effect, ...]) -> tuple[bool, int]:
        ends_it = len(effects) == len(fodder) and all(out[effect] for effect in effects)
        shared = pace == "spread" and bool(effects)
        return ends_it == (pace == "endgame"), score + on_grunts[target - total][0] + 2 * shared

    # Sparing the last man is tried as well, so that only one pace ends the game while there is a choice.
    reaches = [_one_each(for_fodder, men) for men in (len(fodder), max(0, len(fodder) - 1))]
    ways = [(total, *best) for reach in reaches for total, best in reach.items() if target - total in on_grunts]
    total, _, effects = max(ways, key=lambda way: rank(*way))

    hits = []
    for effect in _gravest_first(effects):
        # Shell shock is no news to a man who has it already.
        who = next((man for man in fodder if state.fodder[man] != LEAVES[effect]), fodder[0])
        fodder.remove(who)
        hits.append(Hit(who, effect))
    hits += [Hit(grunts[n % len(grunts)], e) for n, e in enumerate(_gravest_first(on_grunts[target - total][1]))]
    hits += [Hit(who, "serious" if pace == "grave" else "wound") for who in free]
    return price(state, hits)


def _gravest_first(effects: tuple[Effect, ...]) -> list[Effect]:
    return sorted(effects, key=lambda effect: -_GRAVITY[effect])


@offers("fallout")
def _spends(state: State, who: str) -> Iterable[Move]:
    return dict.fromkeys(SpendFallout(suggest(state, pace).hits) for pace in PACES)
