"""Exact odds, from what everyone at the table can see."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING

from companion.rules import action, conflict, engine, fallout
from companion.rules.dice import Pool
from companion.rules.moves import Push
from companion.rules.squad import GM, PILE
from companion.rules.standings import standings
from companion.rules.state import ActionSide, State

if TYPE_CHECKING:
    from icepool import Die  # type: ignore[import-untyped]

# With more dice than this still to roll, the sums would hold up a tap.
MAX_DICE = 60
_BANDS_A_SIDE = 5


@dataclass(frozen=True, slots=True)
class Band:
    """The chance that `side` wins by a margin from `low` to `high`."""

    side: ActionSide
    low: int
    high: int
    chance: float


@dataclass(frozen=True, slots=True)
class ActionOdds:
    """The coming roll, before any Burden reroll. Victory is always the officer's.

    `spread` runs from the worst defeat to the widest victory, and leaves out the tie. `endgame` is the chance that the
    winner can take out all the Fodder. `adding` is the chance of victory with each die that `adder` could add.
    """

    victory: float
    tie: float
    defeat: float
    spread: tuple[Band, ...]
    endgame: float
    adding: dict[int, float]
    adder: str


def push_odds(state: State, who: str) -> dict[tuple[int, bool], float]:
    """For each legal push, as (die, is it his Burden Die), the chance that it leaves his camp in the lead.

    He is taken to give the die where it harms him least, and a dead heat counts as his share of the roll-off.
    """
    asked = [question for question in engine.questions(state) if question.kind == "push" and question.who == who]
    moves = [move for question in asked for move in engine.legal_moves(state, question) if isinstance(move, Push)]
    pushes = sorted({(move.die or state.grunts[who].burden_die, move.burden) for move in moves})
    return {(die, burden): _push(state, who, die, burden) for die, burden in pushes}


def _push(state: State, who: str, die: int, burden: bool) -> float:
    assert state.conflict
    sides, now = state.conflict.sides, standings(state)

    def share(face: int, receiver: str) -> Fraction:
        ranks = {}
        for man, (total, largest, _, _) in now.items():
            left = len(state.pool(man)) - sides[man].refill + (man == receiver) - (man == who and not burden)
            ranks[man] = (
                (total + face, max(largest, die), max(0, left)) if man == who else (total, largest, max(0, left))
            )
        best = max(ranks.values())
        leaders = [man for man, rank in ranks.items() if rank == best]
        return Fraction(sum(sides[man].camp == sides[who].camp for man in leaders), len(leaders))

    receivers = [PILE] if burden or who == GM else conflict.receivers(state, who)
    faces = _margin((die,), ())
    lead = sum(max(share(face, to) for to in receivers) * ways for face, ways in faces.items())
    return float(lead / faces.denominator())


def action_odds(state: State) -> ActionOdds | None:
    """None outside a firefight, once its dice are down, or with more than MAX_DICE to roll."""
    fight = state.firefight
    if not fight or fight.stage not in ("orders", "officer-adds", "gm-adds", "rolling"):
        return None
    waiting = [(die.side, die.die) for die in fight.dice if not die.thrown]
    waiting += [(throw.side or "gm", die) for throw in state.throws if throw.total is None for die in throw.dice]
    if len(waiting) > MAX_DICE or (fight.stage == "rolling" and not waiting):
        return None
    ours, theirs = (tuple(sorted(die for held, die in waiting if held == side)) for side in action.SIDES)
    shown = action.totals(state)
    margin = _margin(ours, theirs)
    chances = {gap + shown["officer"] - shown["gm"]: ways / margin.denominator() for gap, ways in margin.items()}

    side: ActionSide = "gm" if fight.stage == "gm-adds" else "officer"
    addable = [] if fight.tied or fight.stage == "rolling" else action.addable(state, side)
    return ActionOdds(
        victory=_victory(chances),
        tie=chances.get(0, 0.0),
        defeat=min(1.0, sum((chance for gap, chance in chances.items() if gap < 0), 0.0)),
        spread=_spread(chances),
        endgame=_endgame(state, chances),
        adding={die: _with_die(chances, die if side == "officer" else -die) for die in addable},
        adder=fight.holder(side),
    )


@lru_cache(maxsize=64)
def _alike(count: int, size: int) -> "Die[int]":
    from icepool import d

    return count @ d(size)


@lru_cache(maxsize=64)
def _margin(ours: Pool, theirs: Pool) -> "Die[int]":
    """Our total less theirs. A fair die subtracted is the same die added, less one more than its size."""
    from icepool import Die

    total: Die[int] = Die([-sum(theirs) - len(theirs)])
    for size, count in sorted(Counter(ours + theirs).items()):
        total += _alike(count, size)
    return total


def _victory(chances: dict[int, float], extra: int = 0) -> float:
    return min(1.0, sum((chance for gap, chance in chances.items() if gap + extra > 0), 0.0))


def _with_die(chances: dict[int, float], die: int) -> float:
    """A negative die is the GM's."""
    faces = range(1, die + 1) if die > 0 else range(die, 0)
    return sum(_victory(chances, face) for face in faces) / len(faces)


def _endgame(state: State, chances: dict[int, float]) -> float:
    if state.endgame:
        return 0.0
    widest = max(map(abs, chances))
    gaps = fallout.ending_margins(state, "officer", widest) + [-m for m in fallout.ending_margins(state, "gm", widest)]
    return min(1.0, sum((chances.get(gap, 0.0) for gap in gaps), 0.0))


def _spread(chances: dict[int, float]) -> tuple[Band, ...]:
    """Bands of five points, or wider where the likely margins need it. The last takes in the long tail."""
    gaps = sorted(chances, key=abs)
    likely = next(
        abs(gap) for gap, sofar in zip(gaps, accumulate(map(chances.__getitem__, gaps)), strict=True) if sofar > 0.95
    )
    width = 5 * (1 + max(0, likely - 1) // (5 * _BANDS_A_SIDE))
    bands: dict[tuple[ActionSide, int], list[int]] = {}
    for gap in sorted(chances.keys() - {0}):
        place = min((abs(gap) - 1) // width, _BANDS_A_SIDE - 1)
        bands.setdefault(("officer" if gap > 0 else "gm", place), []).append(gap)
    return tuple(
        Band(side, min(map(abs, inside)), max(map(abs, inside)), sum(chances[gap] for gap in inside))
        for (side, _), inside in bands.items()
    )
