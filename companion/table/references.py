"""What an event from outside refers to: men who are in the game, dice that exist, rolls that can be rolled."""

from collections.abc import Collection, Iterator
from dataclasses import is_dataclass
from typing import Any

from companion.errors import Malformed
from companion.rules import events as e
from companion.rules.dice import SIZES, written
from companion.rules.editions import Rules
from companion.rules.squad import GM, PILE, SQUAD
from companion.rules.state import ACTION_POOLS, ActionDie, Grunt, Hit, State, Telling, Throw

MAX_DICE = 1000
MAX_COUNT = 1_000_000
_DICE = ("die", "dice", "pool", "from_pile", "spare", "was")
_OF_GRUNTS = ("who", "target", "targets", "lead", "payers", "about", "scores")
_OF_SIDES = ("camps", "winners", "openings", "spender", "totals")
_THE_GM_TOO = (e.DiePicked, e.PickWithdrawn, e.GaveIn, e.Pushed, e.Passed, e.NoDieAdded, Throw, ActionDie)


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
            _among(event.grunt.id, before.fodder)
        case e.Rolled() if not event.throw.total:
            raise Malformed("Its roll has no total.")
        case e.ActionDecided() if set(event.totals) != {"officer", "gm"}:
            raise Malformed("It needs a total for the officer and one for the GM.")
    for part in _parts(event):
        _check_part(part, before.rules)
        for field in part.__dataclass_fields__:
            _check_field(part, field, getattr(part, field), before)


def _parts(value: object) -> Iterator[Any]:
    if isinstance(value, tuple | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _parts(inner)
    elif is_dataclass(value) and not isinstance(value, Rules):
        yield value
        for field in value.__dataclass_fields__:
            yield from _parts(getattr(value, field))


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


def _check_field(part: object, field: str, value: Any, state: State) -> None:
    if field == "pools":
        for pool in value.values():
            _check_dice(pool)
    elif field in _DICE and isinstance(value, int | tuple):
        _check_dice(value if isinstance(value, tuple) else (value,))
    elif isinstance(value, int) and not 0 <= value <= MAX_COUNT:
        raise Malformed(f"“{field}” cannot be {value}.")
    if (allowed := _may_name(part, field, state)) is not None:
        for who in _names(value):
            _among(who, allowed)


def _check_dice(dice: tuple[int, ...]) -> None:
    if strange := set(dice).difference(SIZES):
        raise Malformed(f"Carry has no d{min(strange)}.")
    if len(dice) > MAX_DICE:
        raise Malformed(f"It has more than {MAX_DICE:,} dice in one place.")


def _may_name(part: object, field: str, state: State) -> Collection[str] | None:
    """Who may be named in a field, or None if it names nobody."""
    grunts = tuple(state.grunts)
    match part, field:
        case (e.PresenceSet() | Hit(), "who") | (_, "cast" | "compulsory"):
            return state.rules.squad
        case (e.OfficerNamed(), "who") | (_, "officer"):
            return state.rules.squad
        case (_, "stand_in"):
            return ("", *grunts)
        case (e.StatusSet(), "who"):
            return state.fodder
        case (e.Recounted(), "who"):
            return (*grunts, GM, PILE, *ACTION_POOLS)
        case (e.SceneFramed(), "lead"):
            return ("", *state.rules.squad)
        case (e.ActionDecided(), "totals"):
            return None
        case (_, "to" | "pools"):
            return (*grunts, GM, PILE)
    if field in _OF_SIDES or (field == "who" and isinstance(part, _THE_GM_TOO)):
        return (*grunts, GM)
    return grunts if field in _OF_GRUNTS else None


def _names(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple | dict):
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from _names(inner)


def _among(who: str, allowed: Collection[str]) -> None:
    if who not in allowed:
        whom = "who cannot take that part" if who in (*SQUAD, GM, PILE) else "who is not in the squad"
        raise Malformed(f"It names “{who[:40]}”, {whom}.")
