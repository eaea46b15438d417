"""Fallout: one basket, checked and committed together."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.errors import Illegal, TooLarge
from companion.rules import events as e
from companion.rules.action import fight_of
from companion.rules.asking import rule
from companion.rules.dice import Pool, minus, sizes_in
from companion.rules.editions import LEAVES, TAKES_UP_TO, Effect, an_effect
from companion.rules.messages import Move
from companion.rules.squad import name, names
from companion.rules.state import ActionSide, Hit, State

__all__ = ["SpendFallout"]

MAX_HITS = 2000


@dataclass(frozen=True, slots=True)
class Basket:
    """Some hits, priced. `lacks` says why they cannot be committed yet."""

    hits: tuple[Hit, ...]
    spent: int
    due: int
    left_standing: int
    lacks: str


def compulsory(state: State) -> tuple[str, ...]:
    """Those whose Burden Die was in the winning pool."""
    return _burdened(state, fight_of(state).winner)


def _burdened(state: State, side: ActionSide | None) -> tuple[str, ...]:
    return tuple(die.who for die in fight_of(state).dice if die.burden and die.side == side)


def may_be_hit(state: State) -> list[str]:
    """The Grunts open to fallout. One whose player is away is spared, unless his Burden Die was in the winning pool."""
    return [who for who in state.grunts if who in state.at_table or who in compulsory(state)]


def losable(pool: Pool, effect: Effect) -> list[int]:
    return [die for die in sizes_in(pool) if die <= TAKES_UP_TO[effect]]


def due(state: State) -> int:
    """The largest total within the margin that some basket can reach."""
    fight = fight_of(state)
    return _spendable(state, fight.winner, fight.margin).bit_length() - 1


def ending_margins(state: State, winner: ActionSide, up_to: int) -> list[int]:
    """The margins that this winner could spend so as to leave no Fodder standing."""
    every, ending = _spendable(state, winner, up_to), _spendable(state, winner, up_to, all_out=True)
    dues = {margin: (every & (2 << margin) - 1).bit_length() - 1 for margin in range(1, up_to + 1)}
    return [margin for margin, total in dues.items() if ending >> total & 1]


def _spendable(state: State, winner: ActionSide | None, up_to: int, *, all_out: bool = False) -> int:
    """Bit n is set when some basket comes to n points. A cost of 0 is sparing the man."""
    rules, reach, within = state.rules, 1, (2 << up_to) - 1
    taking_out = [cost for effect, cost in rules.fodder_costs.items() if not rules.stands(LEAVES[effect])]
    on_fodder = taking_out if all_out else [0, *rules.fodder_costs.values()]
    grunts = len({*state.at_table} - {*_burdened(state, winner)}) if rules.book.one_consequence else up_to
    for men, costs in ((len(state.standing), on_fodder), (grunts, [0, *rules.grunt_costs.values()])):
        for _ in range(men):
            before, reach = reach, 0
            for cost in costs:
                reach |= (before << cost) & within
            if reach == before:
                break
    return reach


def checked(state: State, hits: Sequence[Hit]) -> tuple[Hit, ...]:
    """The hits with each lost die named, or a refusal of the first that the rules forbid."""
    if len(hits) > MAX_HITS:
        raise TooLarge(f"A basket holds at most {MAX_HITS} hits.")
    pools = {who: grunt.pool for who, grunt in state.grunts.items()}
    done: list[Hit] = []
    for hit in hits:
        who, again = state.man(hit.who), any(earlier.who == hit.who for earlier in done)
        if who in state.fodder:
            if not state.rules.stands(state.fodder[who]):
                raise Illegal(f"{name(who)} is already {state.fodder[who]}.")
            if again:
                raise Illegal(f"{name(who)} can take only one effect in a scene.")
            done.append(Hit(who, hit.effect))
            continue
        if hit.effect == "kill":
            raise Illegal("Fallout never kills a Grunt.")
        if again and state.rules.book.one_consequence:
            raise Illegal(f"{name(who)} can take only one consequence in a scene.")
        choices = losable(pools[who], hit.effect)
        if hit.die and hit.die not in choices:
            limit = f"{an_effect(hit.effect)} takes at most a d{TAKES_UP_TO[hit.effect]}."
            raise Illegal(limit if hit.die in pools[who] else f"{name(who)} has no d{hit.die} to lose.")
        if die := hit.die or max(choices, default=None):
            pools[who] = minus(pools[who], die)
        done.append(Hit(who, hit.effect, die))
    return tuple(done)


def price(state: State, hits: Sequence[Hit]) -> Basket:
    hits, rules, free, target = checked(state, hits), state.rules, compulsory(state), due(state)
    spared = state.grunts.keys() - may_be_hit(state)
    if away := [hit.who for hit in hits if hit.who in spared]:
        raise Illegal(f"{name(away[0])}’s player is away, so he takes no fallout.")
    on_fodder = [hit for hit in hits if hit.who in state.fodder]
    spent = sum(rules.fodder_costs[hit.effect] for hit in on_fodder)
    spent += sum(rules.grunt_costs[hit.effect] for hit in hits if hit.who in state.grunts and hit.who not in free)
    lacks = ""
    if missed := [who for who in free if all(hit.who != who for hit in hits)]:
        lacks = f"{names(missed)} must take a consequence, at no cost, for a Burden Die in the winning pool."
    elif spent != target:
        lacks = f"The basket must come to exactly {target}, and this one comes to {spent}."
    fallen = sum(not rules.stands(LEAVES[hit.effect]) for hit in on_fodder)
    return Basket(hits, spent, target, len(state.standing) - fallen, lacks)


@dataclass(frozen=True)
class SpendFallout(Move):
    """Spend the whole margin at once. A Grunt's hit with no `die` takes the largest it can."""

    hits: tuple[Hit, ...] = ()


@rule("fallout")
def spend_fallout(state: State, move: SpendFallout, serial: int) -> list[e.Event]:
    fight, basket = fight_of(state), price(state, move.hits)
    if basket.lacks:
        raise Illegal(basket.lacks)
    return [e.FalloutSpent(fight.holder(fight.winner), basket.hits, compulsory(state), fight.margin - basket.spent)]
