"""Burdens, which the GM tends by hand."""

from companion.errors import Illegal, TooLarge
from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.asking import rule
from companion.rules.conflict import repick
from companion.rules.dice import pool_of
from companion.rules.squad import GM, name
from companion.rules.state import Grunt, State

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


@rule()
def set_burden_die(state: State, move: m.SetBurdenDie, serial: int) -> list[e.Event]:
    return [e.BurdenDieSet(_bearer(state, move.who).id, *pool_of([move.die])), *repick(state, move.who)]


@rule()
def add_entry(state: State, move: m.AddEntry, serial: int) -> list[e.Event]:
    if len(_bearer(state, move.who).entries) >= MAX_ENTRIES:
        raise TooLarge(f"A Burden holds at most {MAX_ENTRIES} entries.")
    return [e.EntryAdded(move.who, FIRST_ENTRIES + serial)]


@rule()
def mark_entry(state: State, move: m.MarkEntry, serial: int) -> list[e.Event]:
    if all(entry.id != move.entry for entry in _bearer(state, move.who).entries):
        raise Illegal(f"{name(move.who)}’s Burden has no such entry.")
    return [e.EntryMarked(move.who, move.entry, move.resolved)]
