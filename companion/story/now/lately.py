"""What has just happened, for a screen of play."""

from dataclasses import dataclass

from companion.rules import events as e
from companion.rules.squad import sentence
from companion.story import ledger, sentences, texts
from companion.story.chapters import Chapter
from companion.story.sentences import Line
from companion.story.view import View

# The journal column keeps to the latest lines, so that a tap costs the same late in the game as early.
LINES_SHOWN = 24
_RESULTS = ("outcome", "casualty", "change")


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
    lines, since = sentences.lines(view, chapter), max(chapter.contests, default=None)
    results = [line for line in lines if since is not None and line.seq >= since and line.kind in _RESULTS]
    last = [event for _, event in chapter.contests[since]] if since is not None else []
    ends = [ledger.entry_for(event) for event in last if isinstance(event, e.ConflictResolved | e.ActionDecided)]
    return Lately(
        view.text(texts.scene_key(chapter.id, "text")),
        _journal(view, lines),
        tuple(sorted(results, key=lambda line: line.kind == "change")),
        ends[-1][1] if ends and ends[-1] else "",
        _losses(view, last),
        " ".join(line.plain for line in lines if line.seq == view.seq and line.kind != "note"),
    )


def _journal(view: View, lines: list[Line]) -> tuple[tuple[Chapter, list[Line]], ...]:
    story = view.story
    shown = [(story.current, _story_of(lines)[-LINES_SHOWN:])]
    if story.past and (room := LINES_SHOWN // 2 - len(shown[0][1])) > 0:
        shown.insert(0, (story.past[-1], _story_of(sentences.settled_lines(view, story.past[-1]))[-room:]))
    return tuple((chapter, told) for chapter, told in shown if told or chapter.number)


def _story_of(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.kind != "dice"]


def _losses(view: View, events: list[e.Event]) -> str:
    hits = (hit for event in events if isinstance(event, e.FalloutSpent) for hit in event.hits)
    return " ".join(
        sentence(f"{view.called(hit.who)} {f'lost a d{hit.die}' if hit.die else 'had no such die to lose'}.")
        for hit in hits
        if hit.who in view.state.grunts
    )
