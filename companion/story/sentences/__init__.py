"""A scene's moves as plain sentences, with what was typed set among them."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from companion.rules.squad import SQUAD, name
from companion.story.chapters import Chapter
from companion.story.keys import DIARY
from companion.story.ledger import entry_for
from companion.story.sentences import conflicts, firefights, men
from companion.story.sentences.firefights import casualties
from companion.story.sentences.men import CLOSING_WORDS, telling_title
from companion.story.sentences.voice import Kind, Line, Voice, flowing
from companion.story.titles import SUFFERED
from companion.story.view import View

__all__ = [
    "CLOSING_WORDS",
    "DIARY",
    "SUFFERED",
    "Kind",
    "Line",
    "casualties",
    "flowing",
    "lines",
    "settled_lines",
    "telling_title",
]

_TOLD: WeakKeyDictionary[Chapter, tuple[object, list[Line]]] = WeakKeyDictionary()


def lines(view: View, chapter: Chapter) -> list[Line]:
    """The scene in order, after its framing text. A struck scene keeps its facts and loses its words."""
    voice = Voice(view, chapter)
    told = [Line(seq, *entry) for seq, event in chapter.beats if (entry := entry_for(event))]
    for part in (conflicts, firefights, men):
        told += part.tell(voice)
    # The sort is stable, so within one move the parts keep this order and a note comes last.
    return sorted([*told, *_notes(view, chapter)], key=lambda line: line.seq)


def settled_lines(view: View, chapter: Chapter) -> list[Line]:
    """`lines` of a past scene, told again only when its words or the game's have changed."""
    words = view.words_version(chapter.id), view.words_version(None)
    if (known := _TOLD.get(chapter)) is None or known[0] != words:
        known = _TOLD[chapter] = words, lines(view, chapter)
    return known[1]


def _notes(view: View, chapter: Chapter) -> Iterator[Line]:
    for text in view.entries(chapter.id):
        match text.key.split("/")[1:]:
            case ["note", id] if id.startswith(DIARY) and id.removeprefix(DIARY) in SQUAD and text.body:
                lead = f"From {name(id.removeprefix(DIARY))}’s diary:"
            case ["note", _] if text.body or text.starred:
                lead = f"{name(text.speaker)}:" if text.speaker else ""
            case ["last-words", who] if text.body:
                lead = f"{name(who)}’s last words:"
            case ["letter", who] if text.body:
                lead = f"{name(who)}’s letter home:"
            case _:
                continue
        yield Line(text.after, "note", lead, text.body, text.key)
