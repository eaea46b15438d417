"""What has just happened, for a screen of play."""

from collections.abc import Iterator
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from companion.rules import events as e
from companion.rules.profiles import a
from companion.rules.squad import name, names, sentence
from companion.story import gist, grammar, ledger, sentences, texts
from companion.story.chapters import Chapter
from companion.story.contests import Conflict, conflicts, firefights
from companion.story.sentences import Line
from companion.story.view import View

# The journal column keeps to the latest lines, so that a tap costs the same late in the game as early.
LINES_SHOWN = 24
_TOLD: WeakKeyDictionary[View, list[Line]] = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class Lately:
    """`journal` is the latest lines of this scene and, while it is short, of the one before.

    `outcome` is how the scene's last contest came out, `tally` the totals behind it, and `losses` the dice it cost.
    `latest` is what the last move did, for screen readers.
    """

    framing: str
    journal: tuple[tuple[Chapter, list[Line]], ...]
    outcome: tuple[Line, ...]
    tally: str
    losses: str
    latest: str


def of(view: View) -> Lately:
    chapter = view.story.current
    lines, since = _lines(view.public if view.me else view), max(chapter.contests, default=None)
    last = [event for _, event in chapter.contests[since]] if since is not None else []
    ends = [ledger.entry_for(event) for event in last if isinstance(event, e.ConflictResolved | e.ActionDecided)]
    return Lately(
        view.text(texts.scene_key(chapter.id, "text")),
        _journal(view, lines),
        tuple(_result(view, chapter, since)) if since is not None else (),
        ends[-1][1] if ends and ends[-1] else "",
        _losses(view, last),
        " ".join(line.text for line in lines if line.seq == view.seq and not line.words),
    )


def _lines(view: View) -> list[Line]:
    """Told once for the table screen and all the phones, which read the same words."""
    if view not in _TOLD:
        _TOLD[view] = sentences.lines(view, view.story.current)
    return _TOLD[view]


def _result(view: View, chapter: Chapter, contest: int) -> Iterator[Line]:
    """In the table's terms, with the stakes as they were typed. It does not change as the story is written."""
    for conflict in (one for one in conflicts(chapter) if one.id == contest and one.ended):
        yield Line(conflict.ended, "outcome", _verdict(conflict))
        for who in sorted(conflict.sides, key=lambda who: who not in conflict.winners):
            key = texts.stake_key(chapter.id, contest, who, winning=who in conflict.winners)
            if words := grammar.as_quote(view.text(key)):
                yield Line(conflict.ended, "outcome", f"For {name(who)}:", words, key, "quote")
    for fight in (one for one in firefights(chapter) if one.id == contest and one.ended):
        yield Line(fight.ended, "outcome", "The squad won the fight." if fight.won else "The squad was beaten.")
        if hurt := gist.casualties(chapter, since=contest):
            yield Line(fight.ended, "casualty", " ".join(hurt))
    beats = chapter.contests[contest]
    for seq, event in beats if any(isinstance(ev, e.ConflictResolved | e.ActionDecided) for _, ev in beats) else ():
        if isinstance(event, e.ProfileChanged):
            yield Line(seq, "change", f"{name(event.who)} is now {a(event.profile)}.")
        elif isinstance(event, e.EntryMarked) and event.resolved:
            yield Line(seq, "change", f"{name(event.who)} laid down part of his Burden.")


def _verdict(conflict: Conflict) -> str:
    if conflict.won and conflict.beaten:
        return f"{names(conflict.won)} got the better of {names(conflict.beaten)}."
    return f"{names(conflict.won)} won." if conflict.won else f"{names(conflict.lost)} lost."


def _journal(view: View, lines: list[Line]) -> tuple[tuple[Chapter, list[Line]], ...]:
    story = view.story
    shown = [(story.current, _story_of(lines)[-LINES_SHOWN:])]
    if story.past and (room := LINES_SHOWN // 2 - len(shown[0][1])) > 0:
        shown.insert(0, (story.past[-1], _story_of(sentences.settled_lines(view, story.past[-1]))[-room:]))
    return tuple((chapter, told) for chapter, told in shown if told or chapter.number)


def _story_of(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.kind != "dice" and (line.words or line.kind != "telling")]


def _losses(view: View, events: list[e.Event]) -> str:
    hits = (hit for event in events if isinstance(event, e.FalloutSpent) for hit in event.hits)
    return " ".join(
        sentence(f"{view.called(hit.who)} {f'lost a d{hit.die}' if hit.die else 'had no such die to lose'}.")
        for hit in hits
        if hit.who in view.state.grunts
    )
