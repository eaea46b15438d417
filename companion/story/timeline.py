"""The journal as pages of scenes, each with its lines gathered into paragraphs."""

from dataclasses import dataclass

from companion.story import harm, keys, texts
from companion.story.chapters import Chapter
from companion.story.desk import Evening
from companion.story.evenings import held
from companion.story.sentences import LEDGER, Framing, Line, framing, lines, paragraphs
from companion.story.texts import Text
from companion.story.view import View

SCENES_A_PAGE = 15
_GLIMPSE = 60


@dataclass(frozen=True, slots=True)
class Told:
    """A scene ready to show. Each of `passages` is a paragraph, or one line that stands apart."""

    chapter: Chapter
    framing: Framing
    passages: list[list[Line]]
    dice: list[Line]
    # Men killed here whose last words nobody has recorded.
    unheard: list[str]
    hurt: bool

    @property
    def accounts(self) -> list[str]:
        """The keys of what has been written of how it went, and of the scene's own "what happened"."""
        typed = (line.key for passage in self.passages for line in passage if line.key)
        written = (key for key in typed if keys.parse(key).kind.name in ("happened", "fell"))
        return [*dict.fromkeys(written), texts.scene_key(self.chapter.id, "happened")]

    @property
    def points(self) -> list[tuple[int, str]]:
        """The places a note can go, as the move it would follow and a glimpse of what is said there."""
        found = {line.seq: line.plain for passage in self.passages for line in passage if line.kind != "note"}
        return [(seq, said if len(said) <= _GLIMPSE else f"{said[:_GLIMPSE].rstrip()}…") for seq, said in found.items()]


def told(view: View, chapter: Chapter) -> Told:
    every = lines(view, chapter)
    killed = (one.who for one in harm.each_man(list(harm.in_scene(chapter))) if one.harm == "kill")
    return Told(
        chapter,
        framing(view, chapter),
        paragraphs(line for line in every if line.kind not in LEDGER),
        [line for line in every if line.kind in LEDGER],
        [who for who in killed if not view.text(texts.scene_key(chapter.id, "last-words", who))],
        bool(harm.in_chapter(view, chapter)),
    )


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
