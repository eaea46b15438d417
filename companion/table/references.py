"""What an event from outside refers to: men who are in the game, dice that exist, rolls that can be rolled."""

from collections.abc import Collection, Iterator
from dataclasses import fields, is_dataclass
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from companion.errors import Malformed
from companion.rules import events as e
from companion.rules.dice import SIZES, Die, Pool, written
from companion.rules.editions import Rules
from companion.rules.ids import Who
from companion.rules.squad import GM, PILE, SQUAD
from companion.rules.state import ACTION_POOLS, Grunt, State, Telling, Throw

MAX_DICE = 1000
MAX_COUNT = 1_000_000


def check_event(event: e.Event, before: State, seq: int) -> None:
    """`before` is the state that the event is applied to, and `seq` the number of its move."""
    match event:
        case e.GameStarted():
            event.rules.check()
            men = [*(grunt.id for grunt in event.grunts), *event.fodder]
            if sorted(men) != sorted(event.rules.squad):
                raise Malformed("Its Grunts and Fodder are not the squad, each man once.")
            before = State(event.rules, {grunt.id: grunt for grunt in event.grunts})
        case e.SceneFramed(scene=id) | e.ConflictOpened(conflict=id) | e.FirefightBegan(firefight=id) if id != seq:
            raise Malformed(f"What it opens must have the move’s number, not {id}.")
        case e.PlayerJoined():
            _check_name(event.grunt.id, Who.FODDER, before)
        case e.Rolled() if not event.throw.total:
            raise Malformed("Its roll has no total.")
        case e.ActionDecided() if set(event.totals) != {"officer", "gm"}:
            raise Malformed("It needs a total for the officer and one for the GM.")
    for kind, value in _typed_values(type(event), event):
        _check_value(kind, value, before)


def _typed_values(kind: Any, value: Any) -> Iterator[tuple[Any, Any]]:
    """A value and everything inside it, each with its declared type."""
    if value is None or isinstance(value, Rules):
        return
    if get_origin(kind) in (Union, UnionType):
        kind = get_args(kind)[0]  # an event's only unions are with None
    yield kind, value
    if is_dataclass(value):
        inner = [(field.type, getattr(value, field.name)) for field in fields(value)]
    elif isinstance(value, dict):
        inner = [pair for item in value.items() for pair in zip(get_args(kind), item, strict=True)]
    else:
        inner = [(get_args(kind)[0], one) for one in value] if isinstance(value, tuple) else []
    for pair in inner:
        yield from _typed_values(*pair)


def _check_value(kind: Any, value: Any, state: State) -> None:
    if kind == Die and value not in SIZES:
        raise Malformed(f"Carry has no d{value}.")
    if kind == Pool and len(value) > MAX_DICE:
        raise Malformed(f"It has more than {MAX_DICE:,} dice in one place.")
    if kind is int and not 0 <= value <= MAX_COUNT:
        raise Malformed(f"None of its numbers can be {value}.")
    if get_origin(kind) is Annotated and isinstance(may_be := get_args(kind)[1], Who):
        _check_name(value, may_be, state)
    if is_dataclass(value):
        _check_part(value, state.rules)


def _check_part(part: object, rules: Rules) -> None:
    match part:
        case Throw(dice=()):
            raise Malformed("It has a roll of no dice.")
        case Throw(dice=dice, total=int(total)) if not len(dice) <= total <= sum(dice):
            raise Malformed(f"A roll of {written(dice)} cannot come to {total}.")
        case Grunt() if part.burden_die not in (SIZES if rules.book.burdens else (0,)):
            raise Malformed("A Grunt’s Burden Die does not fit the edition.")
        case Telling(about=()):
            raise Malformed("One of its endings is about nobody.")
    if (approach := getattr(part, "approach", None)) and approach not in rules.book.approaches:
        raise Malformed(f"This edition has no Approach called “{approach}”.")


def _check_name(who: str, may_be: Who, state: State) -> None:
    names: dict[Who, Collection[str]] = {
        Who.GRUNT: state.grunts,
        Who.FODDER: state.fodder,
        Who.MAN: state.rules.squad,
        Who.GM: (GM,),
        Who.PILE: (PILE,),
        Who.ACTION_POOL: ACTION_POOLS,
        Who.NOBODY: ("",),
    }
    if not any(who in names[part] for part in may_be):
        whom = "who cannot take that part" if who in (*SQUAD, GM, PILE) else "who is not in the squad"
        raise Malformed(f"It names “{who[:40]}”, {whom}.")
