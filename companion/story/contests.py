"""A scene's conflicts and firefights as they turned out, read from its beats."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from companion.rules import events as e
from companion.rules.squad import GM
from companion.story.chapters import Beat, Chapter


@dataclass(frozen=True, slots=True)
class Conflict:
    """`ended` is the move that resolved it, or 0. The GM is in no list but `camps`, `sides` and `winners`."""

    id: int
    camps: tuple[tuple[str, ...], ...]
    events: tuple[e.Event, ...]
    ended: int = 0
    winners: tuple[str, ...] = ()
    how: str = ""

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(who for camp in self.camps for who in camp)

    @property
    def men(self) -> tuple[str, ...]:
        return tuple(who for who in self.sides if who != GM)

    @property
    def won(self) -> tuple[str, ...]:
        return tuple(who for who in self.men if who in self.winners)

    @property
    def lost(self) -> tuple[str, ...]:
        return tuple(who for who in self.men if who not in self.winners)

    @property
    def beaten(self) -> tuple[str, ...]:
        """Those who lost to another man. One who dropped out of the winning camp did not."""
        return tuple(who for who in self.lost if set(self.rivals(who)) >= set(self.won))

    def rivals(self, who: str) -> tuple[str, ...]:
        return tuple(man for camp in self.camps if who not in camp for man in camp if man != GM)


@dataclass(frozen=True, slots=True)
class Firefight:
    """`officer` is the last to command, and `ended` the move that decided it, or 0."""

    id: int
    officer: str
    beats: tuple[Beat, ...]
    answers: tuple[e.OrderAnswered, ...]
    ended: int = 0
    won: bool = False

    @property
    def refused(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(answer.who for answer in self.answers if not answer.obeys))


_CONFLICTS: WeakKeyDictionary[Chapter, list[Conflict]] = WeakKeyDictionary()


def conflicts(chapter: Chapter) -> list[Conflict]:
    if chapter not in _CONFLICTS:
        _CONFLICTS[chapter] = _conflicts(chapter)
    return _CONFLICTS[chapter]


def _conflicts(chapter: Chapter) -> list[Conflict]:
    found = []
    for id, beats in chapter.contests.items():
        if isinstance(opened := beats[0].event, e.ConflictOpened):
            ends = [(seq, ev.winners, ev.how) for seq, ev in beats if isinstance(ev, e.ConflictResolved)]
            ended, winners, how = ends[0] if ends else (0, (), "")
            events = tuple(event for seq, event in beats if not ended or seq <= ended)
            found.append(Conflict(id, opened.camps, events, ended, winners, how))
    return found


def firefights(chapter: Chapter) -> list[Firefight]:
    found = []
    for id, beats in chapter.contests.items():
        if isinstance(beats[0].event, e.FirefightBegan):
            officers = [ev.officer for _, ev in beats if isinstance(ev, e.FirefightBegan | e.OfficerChanged)]
            answers = tuple(event for _, event in beats if isinstance(event, e.OrderAnswered))
            ends = [(seq, ev.winner == "officer") for seq, ev in beats if isinstance(ev, e.ActionDecided)]
            found.append(Firefight(id, officers[-1], beats, answers, *(ends[-1] if ends else (0, False))))
    return found
