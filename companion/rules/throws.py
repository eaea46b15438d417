"""Rolls, by the app or from real dice."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from companion.errors import Illegal
from companion.rules.asking import Question, offers, rule
from companion.rules.dice import Dice, written
from companion.rules.events import Event, RollCalled, Rolled
from companion.rules.messages import Move
from companion.rules.state import State, Throw

__all__ = ["Roll"]


def questions(state: State) -> list[Question]:
    rollers = dict.fromkeys(throw.who for throw in state.throws if throw.total is None)
    contest = state.conflict or state.firefight
    return [Question("roll", who, f"{contest.id if contest else 0}.{waiting(state, who)[0]}") for who in rollers]


def waiting(state: State, who: str) -> tuple[int, Throw]:
    return next((at, throw) for at, throw in enumerate(state.throws) if throw.who == who and throw.total is None)


@offers("roll")
def _totals(state: State, who: str) -> Iterable[Move]:
    dice = waiting(state, who)[1].dice
    return [Roll(who), *(Roll(who, total) for total in range(len(dice), sum(dice) + 1))]


@dataclass(frozen=True)
class Roll(Move):
    """Enter the total that real dice show, or leave it out to have the app roll."""

    who: str
    total: int | None = None


@rule("roll")
def enter(state: State, move: Roll, serial: int) -> list[Event]:
    if move.total is None:
        return []  # the engine has the dice, and calls by_app
    at, throw = waiting(state, move.who)
    low, high = len(throw.dice), sum(throw.dice)
    if not low <= move.total <= high:
        raise Illegal(f"A roll of {written(throw.dice)} comes to between {low} and {high}, not {move.total}.")
    return [Rolled(at, replace(throw, total=move.total, by_hand=True), ())]


def by_app(state: State, who: str, dice: Dice) -> Event:
    at, throw = waiting(state, who)
    faces = tuple(dice.roll(die) for die in throw.dice)
    return Rolled(at, replace(throw, total=sum(faces)), faces)


def roll_off(men: Iterable[str]) -> list[Event]:
    return [RollCalled(Throw(who, "roll-off", (12,))) for who in men]


def roll_offs(state: State, who: str) -> tuple[int, ...]:
    return tuple(throw.total or 0 for throw in state.throws if throw.who == who and throw.why == "roll-off")
