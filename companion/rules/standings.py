"""Who leads a conflict, the reveal, and who wins."""

from typing import NamedTuple

from companion.rules import events as e
from companion.rules.squad import GM
from companion.rules.state import Side, State, Throw
from companion.rules.throws import roll_off, roll_offs

_DECIDED_BY: tuple[e.How, ...] = ("total", "larger-die", "more-dice", "roll-off")


class Score(NamedTuple):
    """Compared in this order, these are the total and every tie-break."""

    total: int
    largest_die: int
    dice_left: int
    roll_offs: tuple[int, ...]


def standings(state: State) -> dict[str, Score]:
    assert state.conflict
    found = {}
    for who, side in state.conflict.sides.items():
        if rolled := [t for t in state.throws if t.who == who and t.why != "roll-off" and t.total]:
            total, largest = sum(t.total or 0 for t in rolled), max(t.dice[0] for t in rolled)
            found[who] = Score(total, largest, max(0, len(state.pool(who)) - side.refill), roll_offs(state, who))
    return found


def lead(state: State) -> tuple[list[str], e.How]:
    """The men who share the best standing, and what separates them from the nearest other camp."""
    assert state.conflict
    sides, scores = state.conflict.sides, standings(state)
    if not scores:
        return [], "no-die"
    best = max(scores.values())
    leaders = [who for who, score in scores.items() if score == best]
    rivals = [score for who, score in scores.items() if sides[who].camp != sides[leaders[0]].camp]
    if not rivals:
        return leaders, "no-die"
    gaps = (how for how, ours, theirs in zip(_DECIDED_BY, best, max(rivals), strict=True) if ours != theirs)
    return leaders, next(gaps, "roll-off")


def won_by_toll(state: State) -> list[str]:
    """Everyone outside the GM's camp, if he had no dice at the start."""
    assert state.conflict
    sides = state.conflict.sides
    if GM not in sides or sides[GM].out != "toll" or state.throws:
        return []
    return [who for who, side in sides.items() if side.camp != sides[GM].camp and not side.out]


def follows(state: State) -> list[e.Event]:
    assert state.conflict
    sides = list(state.conflict.sides.values())
    if any(side.owes for side in sides) or state.conflict.stage == "rolling":
        return []
    if payers := won_by_toll(state):
        return [e.ConflictResolved(state.conflict.id, tuple(payers), "toll", {})]
    if state.conflict.stage == "roll-off":
        leaders, how = lead(state)
        if len({state.conflict.sides[who].camp for who in leaders}) > 1:
            return roll_off(leaders)
        return _resolved(state, state.conflict.sides[leaders[0]], how)
    able = [side for side in sides if not side.out]
    if not able:
        return _resolved(state, None, "no-die")
    if len({side.camp for side in sides if side.out in (None, "no-die")}) == 1:
        return _resolved(state, able[0], "gave-in")
    openings = {side.who: side.opening for side in able if side.opening}
    if len(openings) < len(able):
        return []
    throws = [Throw(side.who, "opening", (openings[side.who].die,), approach=side.approach) for side in able]
    return [e.DiceRevealed(state.conflict.id, openings), *map(e.RollCalled, throws)]


def _resolved(state: State, best: Side | None, how: e.How) -> list[e.Event]:
    assert state.conflict
    camp = [s for s in state.conflict.sides.values() if best and s.camp == best.camp and not s.out]
    totals = {who: score.total for who, score in standings(state).items()}
    addressed = [s for s in camp if s.who in totals and s.addressing and s.addressing in state.grunts[s.who].unresolved]
    return [
        e.ConflictResolved(state.conflict.id, tuple(side.who for side in camp), how, totals),
        *(e.EntryMarked(side.who, side.addressing, resolved=True, by_hand=False) for side in addressed),
    ]
