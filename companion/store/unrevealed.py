"""Leaving out of a game file the secret choices that no reveal has shown."""

from collections.abc import Iterator
from dataclasses import replace

from companion.rules import events as e
from companion.story.chapters import is_secret
from companion.story.log import Record

# An event, by its move's number and its place in that move.
Place = tuple[int, int]


def without_unrevealed(records: list[Record]) -> list[Record]:
    """Such a move keeps its place and loses the choice, so the man is simply asked again."""
    shown = {place for record in records for place in _shown_by(record, records)}
    return [
        replace(record, events=tuple(_told(record, shown))) if any(map(is_secret, record.events)) else record
        for record in records
    ]


def _told(record: Record, shown: set[Place]) -> Iterator[e.Event]:
    return (event for at, event in enumerate(record.events) if not is_secret(event) or (record.seq, at) in shown)


def _shown_by(record: Record, records: list[Record]) -> Iterator[Place]:
    """For each man in a reveal, his last choice among the moves that led to it."""
    for at, reveal in enumerate(record.events):
        if not isinstance(reveal, e.DiceRevealed | e.TargetsRevealed):
            continue
        men = set(reveal.openings if isinstance(reveal, e.DiceRevealed) else reveal.targets)
        for place, event in _before(record, at, records):
            if not men or isinstance(event, e.ConflictOpened | e.TargetsCalled):
                break
            if isinstance(event, e.DiePicked | e.TargetNamed) and event.who in men:
                men.remove(event.who)
                yield place


def _before(record: Record, at: int, records: list[Record]) -> Iterator[tuple[Place, e.Event]]:
    while True:
        yield from (((record.seq, earlier), record.events[earlier]) for earlier in reversed(range(at)))
        if not record.parent:
            return
        record = records[record.parent - 1]
        at = len(record.events)
