"""Burdens, which the GM tends by hand."""

from dataclasses import dataclass

from companion.errors import Illegal, TooLarge
from companion.rules import events as e
from companion.rules.asking import rule
from companion.rules.conflict import repick
from companion.rules.dice import pool_of
from companion.rules.messages import Move
from companion.rules.squad import GM, name
from companion.rules.state import Grunt, State

__all__ = ["AddEntry", "MarkEntry", "SetBurdenDie"]

FIRST_ENTRIES = 3
MAX_ENTRIES = 30


def writer(state: State, who: str, entry: int) -> str:
    """His own player, then the next two round the table as it was when he was first played, and otherwise the GM."""
    writers = state.writers[who][:FIRST_ENTRIES]
    return writers[entry - 1] if entry <= len(writers) else GM


def _bearer(state: State, who: str) -> Grunt:
    if not state.rules.book.burdens:
        raise Illegal("This edition has no Burdens.")
    return state.grunt(who)


@dataclass(frozen=True)
class SetBurdenDie(Move):
    """Step a Burden Die to another size."""

    who: str
    die: int


@rule()
def set_burden_die(state: State, move: SetBurdenDie, serial: int) -> list[e.Event]:
    return [e.BurdenDieSet(_bearer(state, move.who).id, *pool_of([move.die])), *repick(state, move.who)]


@dataclass(frozen=True)
class AddEntry(Move):
    """Add an entry to a Burden."""

    who: str


@rule()
def add_entry(state: State, move: AddEntry, serial: int) -> list[e.Event]:
    if len(_bearer(state, move.who).entries) >= MAX_ENTRIES:
        raise TooLarge(f"A Burden holds at most {MAX_ENTRIES} entries.")
    return [e.EntryAdded(move.who, FIRST_ENTRIES + serial)]


@dataclass(frozen=True)
class MarkEntry(Move):
    """Resolve a Burden entry by hand, or open it again."""

    who: str
    entry: int
    resolved: bool = True


@rule()
def mark_entry(state: State, move: MarkEntry, serial: int) -> list[e.Event]:
    if all(entry.id != move.entry for entry in _bearer(state, move.who).entries):
        raise Illegal(f"{name(move.who)}’s Burden has no such entry.")
    return [e.EntryMarked(move.who, move.entry, move.resolved)]
