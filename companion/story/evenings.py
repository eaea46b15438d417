"""The evenings on which a game was played, read from the times of its moves and from what the GM has marked."""

from datetime import UTC, datetime, timedelta
from itertools import pairwise

from companion.rules import events as e
from companion.story.chapters import Chapter
from companion.story.desk import Evening
from companion.story.view import View

# Longer than any break for supper, and shorter than a night's sleep.
BREAK = timedelta(hours=6)
# What shows that the table is playing again, and not just settling in.
_PLAY = (e.ConflictOpened, e.FirefightBegan, e.Rolled, e.OrderAnswered, e.ConflictResolved, e.FalloutSpent, e.Told)


def held(view: View) -> list[Evening]:
    """In order. One begins with the first scene, with the first after each long break, and wherever the GM says."""
    found = {
        scene.number: Evening(_time(scene.moves[0][1]).astimezone().date().isoformat(), scene.number)
        for before, scene in pairwise(view.story.chapters)
        if scene.number == 1 or _has_a_break([*_times(before), scene.moves[0][1]])
    }
    found |= {evening.first_scene: evening for evening in _marked(view)}
    return [found[first] for first in sorted(found)]


def new_evening(view: View) -> Evening | None:
    """The evening that has been started, while no scene has yet been framed in it."""
    return next((evening for evening in _marked(view) if evening.first_scene > view.state.scenes), None)


def tonight(view: View, now: datetime | None = None) -> Evening | None:
    """`new_evening`, unless a long break has come since it was started."""
    evening = new_evening(view)
    if not evening or not evening.at:
        return evening
    since = [at for at in _times(view.story.current) if at >= evening.at]
    return None if _has_a_break([evening.at, *since, _stamp(now)]) else evening


def needs_recap(view: View, now: datetime | None = None) -> bool:
    """Whether the table is back from a break, wherever it left off, and has yet to get going.

    That ends when a scene is framed, or when play goes on after the evening is started.
    """
    if not view.state.scenes or view.state.finished:
        return False
    chapter = view.story.current
    if evening := tonight(view, now):
        since = {seq for seq, at in chapter.moves if evening.at and at > evening.at}
        return not any(seq in since and isinstance(event, _PLAY) for seq, event in chapter.beats)
    return bool(new_evening(view)) or _has_a_break([*_times(chapter), _stamp(now)])


def _marked(view: View) -> list[Evening]:
    """A mark goes with the scene that it followed, when the GM goes back past that scene."""
    chapters = view.story.chapters
    return [
        evening
        for evening in view.desk.evenings
        if 1 <= evening.first_scene <= len(chapters)
        and (not evening.at or chapters[evening.first_scene - 1].moves[0][1] <= evening.at)
    ]


def _times(chapter: Chapter) -> list[str]:
    return [at for _, at in chapter.moves]


def _has_a_break(times: list[str]) -> bool:
    if _time(times[-1]) - _time(times[0]) <= BREAK:
        return False
    return any(later - earlier > BREAK for earlier, later in pairwise(map(_time, times)))


def _stamp(now: datetime | None) -> str:
    return (now or datetime.now(UTC)).isoformat()


def _time(at: str) -> datetime:
    try:
        return datetime.fromisoformat(at).astimezone(UTC)
    except (ValueError, OverflowError):  # a game file may carry any time
        return datetime.fromtimestamp(0, UTC)
