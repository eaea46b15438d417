"""The table of events, and the small edits that they share."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

from companion.rules.dice import Pool, minus, plus
from companion.rules.events import Event
from companion.rules.squad import GM, PILE
from companion.rules.state import Snapshot, State

E = TypeVar("E", bound=Event)
T = TypeVar("T")
_APPLY: dict[type[Event], Callable[[State, Any], State]] = {}


def evolve(state: State, event: Event) -> State:
    return _APPLY[type(event)](state, event)


def applies(function: Callable[[State, E], State]) -> Callable[[State, E], State]:
    _APPLY[function.__annotations__["event"]] = function
    return function


@cache
def _reader(kind: type) -> tuple[dict[str, int], Callable[[Any], tuple[Any, ...]]]:
    names = [field.name for field in fields(kind)]
    return {name: at for at, name in enumerate(names)}, attrgetter(*names)


def but(value: T | None, **changes: Any) -> T:
    """dataclasses.replace, in half the time: opening a long game is mostly this."""
    assert value is not None
    kind: type = type(value)
    places, read = _reader(kind)
    values = list(read(value))
    for name, changed in changes.items():
        values[places[name]] = changed
    return type(value)(*values)


def with_grunt(state: State, who: str, **changes: Any) -> State:
    return but(state, grunts=state.grunts | {who: but(state.grunts[who], **changes)})


def with_side(state: State, who: str, **changes: Any) -> State:
    assert state.conflict
    sides = state.conflict.sides
    return but(state, conflict=but(state.conflict, sides=sides | {who: but(sides[who], **changes)}))


def with_firefight(state: State, **changes: Any) -> State:
    return but(state, firefight=but(state.firefight, **changes))


def with_pool(state: State, who: str, pool: Pool) -> State:
    if who == GM:
        return but(state, gm_pool=pool)
    return but(state, pile=pool) if who == PILE else with_grunt(state, who, pool=pool)


def gain(state: State, who: str, *dice: int) -> State:
    return with_pool(state, who, plus(state.pile if who == PILE else state.pool(who), *dice))


def lose(state: State, who: str, *dice: int) -> State:
    return with_pool(state, who, minus(state.pile if who == PILE else state.pool(who), *dice))


def snapshot(state: State) -> Snapshot:
    return Snapshot(state.grunts, state.gm_pool, state.pile)


def without(men: tuple[str, ...], who: str) -> tuple[str, ...]:
    return tuple(man for man in men if man != who)
