"""The log: one record a move, never overwritten, with the state and story kept for each."""

from dataclasses import dataclass
from typing import Literal

from companion.errors import Malformed
from companion.rules.events import Event, GameStarted
from companion.rules.evolve import evolve
from companion.rules.state import State
from companion.story.chapters import Story, extend


@dataclass(frozen=True, slots=True)
class Record:
    """A move follows its `parent`. An undo, redo or jump has no events, and makes `parent` the latest move again."""

    seq: int
    id: str
    parent: int
    kind: Literal["move", "undo", "redo", "jump"]
    actor: str
    at: str
    events: tuple[Event, ...] = ()


@dataclass(frozen=True, slots=True)
class Moment:
    """The game just after a move. `depth` is how many moves lead up to it."""

    record: Record
    depth: int
    state: State
    story: Story


class Log:
    def __init__(self) -> None:
        self.records: list[Record] = []
        self.moments: dict[int, Moment] = {}
        self.ids: dict[str, int] = {}
        # The moves that lead to the present, then those that redo would bring back.
        self._line: list[Moment] = []
        self._depth = -1

    @property
    def head(self) -> Moment:
        return self._line[self._depth]

    @property
    def ahead(self) -> Moment | None:
        return self._line[self._depth + 1] if self._depth + 1 < len(self._line) else None

    @property
    def next_seq(self) -> int:
        return len(self.records) + 1

    def stands(self, seq: int) -> bool:
        """Whether this move is among those that lead to the present."""
        moment = self.moments.get(seq)
        return bool(moment and moment.depth <= self._depth and self._line[moment.depth] is moment)

    def add(self, record: Record, after: State | None = None) -> None:
        """Append a record. `after` spares working out again a state that the rules have just given."""
        self._check(record)
        if record.kind == "move":
            state, story = (self.head.state, self.head.story) if self.records else (State(), Story())
            for event in () if after else record.events:
                state = evolve(state, event)
            state = after or state
            moment = Moment(record, self._depth + 1, state, extend(story, record.seq, record.at, record.events, state))
            self._depth += 1
            self._line[self._depth :] = [moment]
            self.moments[record.seq] = moment
        else:
            self._go_to(self.moments[record.parent])
        self.records.append(record)
        self.ids[record.id] = record.seq

    def _check(self, record: Record) -> None:
        starts = any(isinstance(event, GameStarted) for event in record.events)
        if record.seq != self.next_seq or record.id in self.ids:
            raise Malformed(f"Move {self.next_seq} is missing, repeated or out of order.")
        if starts == bool(self.records) or (starts and record.kind != "move"):
            raise Malformed("A game starts once, in its first move.")
        if record.kind == "move":
            follows = record.parent == (self.head.record.seq if self.records else 0)
        else:
            follows = record.parent in self.moments and not record.events
        if not follows:
            raise Malformed(f"Move {record.seq} does not follow from the moves before it.")

    def _go_to(self, moment: Moment) -> None:
        self._depth, branch = moment.depth, []
        while moment.depth >= len(self._line) or self._line[moment.depth] is not moment:
            branch.append(moment)
            moment = self.moments[moment.record.parent]
        if branch:
            self._line[moment.depth + 1 :] = reversed(branch)
