"""The journal as pages of scenes, each with its lines gathered into paragraphs."""

from dataclasses import dataclass
from itertools import groupby

from companion.rules import events as e
from companion.story import texts
from companion.story.chapters import Chapter
from companion.story.desk import Evening
from companion.story.evenings import held
from companion.story.sentences import Line, flowing, lines
from companion.story.texts import Text
from companion.story.view import View

SCENES_A_PAGE = 15
_GLIMPSE = 60


@dataclass(frozen=True, slots=True)
class Told:
    """A scene ready to show. Each of `passages` is one line, or a run of our own sentences."""

    chapter: Chapter
    passages: list[list[Line]]
    dice: list[Line]
    # Men killed here whose last words nobody has recorded.
    unheard: list[str]

    @property
    def points(self) -> list[tuple[int, str]]:
        """The places a note can go, as the move it would follow and a glimpse of what is said there."""
        found = {line.seq: line.plain for passage in self.passages for line in passage if line.kind != "note"}
        return [(seq, said if len(said) <= _GLIMPSE else f"{said[:_GLIMPSE].rstrip()}…") for seq, said in found.items()]


def told(view: View, chapter: Chapter) -> Told:
    every = lines(view, chapter)
    story = [line for line in every if line.kind not in ("dice", "correction")]
    passages: list[list[Line]] = []
    for runs_on, run in groupby(story, lambda line: line.kind in ("story", "outcome") and not line.words):
        alike = list(run)
        passages += [flowing(alike)] if runs_on else [[line] for line in alike]
    hits = (hit for _, ev in chapter.beats if isinstance(ev, e.FalloutSpent | e.OutcomeRecorded) for hit in ev.hits)
    killed = (hit.who for hit in hits if hit.effect == "kill")
    unheard = [who for who in killed if not view.text(texts.scene_key(chapter.id, "last-words", who))]
    return Told(chapter, passages, [line for line in every if line.kind in ("dice", "correction")], unheard)


def page_of(chapter: Chapter) -> int:
    """The setup shares the first page."""
    return max(0, chapter.number - 1) // SCENES_A_PAGE + 1


def evenings(view: View) -> dict[int, tuple[int, Evening]]:
    """Each evening and its number, by the number of its first scene."""
    ordered = held(view)
    return {evening.first_scene: (number, evening) for number, evening in enumerate(ordered, 1)}


def starred(view: View) -> list[tuple[Chapter, Text]]:
    """The moments waiting to be written up."""
    return [(chapter, text) for chapter in view.story.chapters for text in view.entries(chapter.id) if text.starred]
