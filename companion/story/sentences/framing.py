"""How a scene opens in the diary."""

import re
from dataclasses import dataclass

from companion.rules.squad import SQUAD, name
from companion.story import grammar, texts
from companion.story.chapters import Chapter
from companion.story.view import View

_END_OF_A_SENTENCE = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bLt)(?<!\bSgt)(?<!\bDr)[.!?…][”\"’]?\s+(?=[^\sa-z])|\n\s*\n")
_ASKED_OF_A_MAN = re.compile(
    rf"(?:^|(?<=[.!?] ))(?:what |how |who )?(?:does|will) (?:{'|'.join(map(name, SQUAD))})\b[^.!?\"“]*\? ?",
    re.IGNORECASE,
)
_MOST_QUESTIONS = 3
_TO_THE_TABLE = re.compile(r"(?:so,? |now,? )?what (?:do|will) (?:you|they|we) do(?: now)?\?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Framing:
    """`words` are Markdown. They are `apart` from the telling if they are still in the present tense."""

    key: str
    words: str = ""
    apart: bool = False


def framing(view: View, chapter: Chapter) -> Framing:
    """A prompt is put into the past and loses its closing question. So is a jotting, but not the GM's own prose."""
    key = texts.scene_key(chapter.id, "text")
    words = view.text(key)
    if chapter.card:
        words = _without_question(words)
        words = grammar.in_the_past(words) or words
    elif (asked := _TO_THE_TABLE.search(words)) and asked.end() == len(words):
        words = _without_question(words)
    if not chapter.card and grammar.is_jotted(words) and " " in _ASKED_OF_A_MAN.sub("", words).strip():
        words = _ASKED_OF_A_MAN.sub("", words).strip()
        people = tuple(person.name for person in view.fiction.people)
        words = (
            grammar.stopped(grammar.neatened(words, people))
            if grammar.speaks(words)
            else grammar.as_history(words, people)
        )
    return Framing(key, words, grammar.is_present(words))


def _without_question(words: str) -> str:
    """A question that someone in the scene asks is in quotation marks, and stays."""
    for _ in range(_MOST_QUESTIONS):
        if not words.endswith("?"):
            break
        last = max((end.end() for end in _END_OF_A_SENTENCE.finditer(words)), default=0)
        # "The team is waiting at the door: does he go?" still says something before it asks.
        said, colon, _ = words[last:].rpartition(": ")
        words = f"{words[:last]}{said}." if colon and len(said.split()) > 3 else words[:last].rstrip()
    return words
