"""A name for a scene that nobody titled: what it will be remembered for, and never a name already used."""

from collections.abc import Iterator
from itertools import chain, count
from weakref import WeakKeyDictionary

from companion.rules import events as e
from companion.rules.editions import Effect
from companion.rules.squad import GM, name, names
from companion.rules.state import Hit
from companion.story.chapters import Chapter, Story
from companion.story.numbers import in_words

_KINDS = {"squad": "With the squad", "action": "Contact", "final": "The end of it"}
_QUIET = ("A lull", "Time passes", "Waiting")
# Worst first.
_SUFFERED: dict[Effect, str] = {
    "kill": "killed",
    "serious": "seriously wounded",
    "wound": "wounded",
    "shock": "shell-shocked",
}
_NAMED: WeakKeyDictionary[Chapter, str] = WeakKeyDictionary()


def automatic(story: Story, chapter: Chapter) -> str:
    if known := _NAMED.get(chapter):
        return known
    fitting = [] if chapter.kind == "final" else list(_fitting(chapter))
    if not fitting and chapter is story.current:
        return _KINDS[chapter.kind]  # nothing has come of it yet
    fitting = fitting or [_KINDS[chapter.kind], *(_QUIET if chapter.kind == "squad" else ())]
    used = {automatic(story, earlier) for earlier in story.past[1 : chapter.number]}
    spare = chain(
        (f"{words} again" for words in fitting),
        (f"{words}, once more" for words in fitting),
        (f"{fitting[0]} ({n})" for n in count(4)),
    )
    title = _NAMED[chapter] = next(words for words in chain(fitting, spare) if words not in used)
    return title


def _fitting(chapter: Chapter) -> Iterator[str]:
    """The weightiest first."""
    hits = [hit for _, ev in chapter.beats if isinstance(ev, e.FalloutSpent | e.OutcomeRecorded) for hit in ev.hits]
    by_hand = {event.who: event.status for event in chapter.events(e.StatusSet)}
    hits += [Hit(who, "kill") for who, status in by_hand.items() if status == "dead"]
    for effect, words in _SUFFERED.items():
        if men := list(dict.fromkeys(hit.who for hit in hits if hit.effect == effect)):
            yield f"{_few(men)} {'are' if men[1:] else 'is'} {words}"
    for entry in chapter.events(e.EntryMarked):
        if entry.resolved:
            yield f"{name(entry.who)} lays something down"
    for change in chapter.events(e.ProfileChanged):
        yield f"The change in {name(change.who)}"
    for beats in chapter.contests.values():
        yield from _contest([event for _, event in beats])


def _few(men: list[str]) -> str:
    return names(men) if len(men) < 4 else f"{name(men[0])} and {in_words(len(men) - 1)} others"


def _contest(events: list[e.Event]) -> Iterator[str]:
    opened = events[0]
    for event in events:
        if isinstance(event, e.ActionDecided):
            yield f"Under {name(event.officer)}’s orders"
        elif isinstance(event, e.ConflictResolved) and isinstance(opened, e.ConflictOpened):
            men = [who for camp in opened.camps for who in camp if who != GM]
            won, lost = [who for who in men if who in event.winners], [who for who in men if who not in event.winners]
            if won and lost:
                yield f"{_few(won)} against {_few(lost)}"
                yield f"{_few(lost)} {'lose' if lost[1:] else 'loses'} to {_few(won)}"
            else:
                s = "" if men[1:] else "s"
                yield f"{_few(men)} come{s} through" if won else f"{_few(men)} fall{s} short"
