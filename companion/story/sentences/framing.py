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
_A_FEW_LINES = 400
_TO_THE_TABLE = re.compile(r"(?:so,? |now,? )?what (?:do|will) (?:you|they|we) do(?: now)?\?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Framing:
    """`words` are Markdown. They are `apart` from the telling if they are still in the present tense."""

    key: str
    words: str = ""
    apart: bool = False


def framing(view: View, chapter: Chapter) -> Framing:
    """A prompt is put into the past and loses its closing question. So are a few lines of the GM's own."""
    key = texts.scene_key(chapter.id, "text")
    words = view.text(key)
    if chapter.card:
        words = _without_question(words)
        words = grammar.in_the_past(words) or words
    elif (asked := _TO_THE_TABLE.search(words)) and asked.end() == len(words):
        words = _without_question(words)
    if not chapter.card:
        words = _own(words, tuple(person.name for person in view.fiction.people))
    return Framing(key, words, grammar.is_present(words))


def _own(typed: str, people: tuple[str, ...]) -> str:
    """A few lines are brought into the diary's voice. A piece of writing, or one that says "you", is left alone."""
    said = _ASKED_OF_A_MAN.sub("", typed).strip()
    if " " not in said or "\n" in said:
        return typed
    quoted = grammar.with_speech_quoted(said)
    if grammar.is_jotted(typed):
        if grammar.speaks(quoted):
            return grammar.stopped(grammar.neatened(said, people))
        return grammar.as_history(quoted, people, jotted=True)
    if len(said) > _A_FEW_LINES or grammar.speaks(quoted) or said.endswith("?") or not grammar.is_present(said):
        return typed
    return grammar.in_the_past(quoted) or typed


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
