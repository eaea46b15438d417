"""The log folded into scenes. No secret event enters it, so a Story can be shown to anyone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from companion.rules import events as e
from companion.rules.state import Grunt, SceneKind, State

E = TypeVar("E", bound=e.Event)
_OPENS = (e.ConflictOpened, e.FirefightBegan)
_LANDMARKS = (
    e.ConflictResolved,
    e.RoundBegan,
    e.ActionDecided,
    e.FalloutSpent,
    e.OutcomeRecorded,
    e.StatusSet,
    e.ProfileChanged,
    e.EntryMarked,
)
# What a cancelled conflict or firefight does not take back with it.
_LASTING = (
    e.PresenceSet,
    e.StatusSet,
    e.AbsenceSet,
    e.OfficerNamed,
    e.BurdenDieSet,
    e.EntryAdded,
    e.EntryMarked,
    e.EndgameCalledOff,
)


class Beat(NamedTuple):
    seq: int
    event: e.Event


@dataclass(frozen=True, eq=False)
class Chapter:
    """A scene, and whatever follows it until the next is framed. Chapter 0 is the setup.

    `cast` is everyone who was ever in it; `grunts` and `standing` are as it left them.
    """

    id: int = 0
    number: int = 0
    kind: SceneKind = "squad"
    card: str = ""
    lead: str = ""
    away: bool = False
    cast: tuple[str, ...] = ()
    beats: tuple[Beat, ...] = ()
    grunts: dict[str, Grunt] = field(default_factory=dict)
    standing: int = 0
    # The number and time of each of its moves.
    moves: tuple[tuple[int, str], ...] = ()

    def events(self, kind: type[E]) -> list[E]:
        return [event for _, event in self.beats if isinstance(event, kind)]

    @cached_property
    def landmarks(self) -> tuple[e.Event, ...]:
        """The few events that later scenes look back on."""
        return tuple(event for _, event in self.beats if isinstance(event, _LANDMARKS))

    @cached_property
    def contests(self) -> dict[int, tuple[Beat, ...]]:
        """The beats of each conflict and firefight by its id, from its opening to the next one's."""
        found: dict[int, list[Beat]] = {}
        beats: list[Beat] = []
        for beat in self.beats:
            if isinstance(beat.event, _OPENS):
                beats = found[beat.seq] = []
            beats.append(beat)
        return {id: tuple(beats) for id, beats in found.items()}


@dataclass(frozen=True, slots=True)
class Story:
    past: tuple[Chapter, ...] = ()
    current: Chapter = field(default_factory=Chapter)

    @property
    def chapters(self) -> tuple[Chapter, ...]:
        return (*self.past, self.current)

    @property
    def scenes(self) -> tuple[Chapter, ...]:
        """Every chapter but the setup."""
        return self.chapters[1:]

    def events(self, kind: type[E]) -> Iterator[tuple[Chapter, E]]:
        return ((chapter, event) for chapter in self.chapters for event in chapter.events(kind))


def is_secret(event: e.Event) -> bool:
    return isinstance(event, e.DiePicked) or (isinstance(event, e.TargetNamed) and event.secret)


def _before_endgame(beats: tuple[Beat, ...]) -> tuple[Beat, ...]:
    return tuple(beat for beat in beats if not isinstance(beat.event, e.EndgameBegan | e.Locked | e.FinalSceneCalled))


def extend(story: Story, seq: int, at: str, events: Iterable[e.Event], after: State) -> Story:
    past, chapter, beats = story.past, story.current, story.current.beats
    kind, cast = chapter.kind, chapter.cast
    for event in events:
        if isinstance(event, e.SceneFramed):
            past = (*past, replace(chapter, beats=beats))
            chapter = Chapter(event.scene, len(past), event.kind, event.card, event.lead, event.away)
            beats, kind, cast = (), event.kind, event.cast
        elif isinstance(event, e.PresenceSet) and event.who not in cast:
            cast = (*cast, event.who)
        elif isinstance(event, e.FirefightBegan):
            kind = "action"
        elif isinstance(event, e.TargetsCalled):
            kind = "final"
        elif isinstance(event, e.Cancelled) and event.dice_returned:
            opened = max(index for index, beat in enumerate(beats) if isinstance(beat.event, _OPENS))
            beats = beats[:opened] + tuple(beat for beat in beats[opened:] if isinstance(beat.event, _LASTING))
        elif isinstance(event, e.EndgameCalledOff):
            past, beats = tuple(replace(one, beats=_before_endgame(one.beats)) for one in past), _before_endgame(beats)
        if not is_secret(event):
            beats = (*beats, Beat(seq, event))
    moves, standing = (*chapter.moves, (seq, at)), len(after.standing)
    return Story(
        past, replace(chapter, kind=kind, cast=cast, beats=beats, grunts=after.grunts, standing=standing, moves=moves)
    )
