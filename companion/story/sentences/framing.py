"""How a scene opens in the diary."""

import re
from dataclasses import dataclass, replace

from companion.rules.squad import SQUAD, name
from companion.story import grammar, texts
from companion.story.chapters import Chapter
from companion.story.sentences.line import Line
from companion.story.sentences.overlap import share
from companion.story.sentences.strangers import Strangers
from companion.story.sentences.voice import Voice, is_one_line
from companion.story.view import View

_END_OF_A_SENTENCE = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bLt)(?<!\bSgt)(?<!\bDr)[.!?…][”\"’]?\s+(?=[^\sa-z])|\n\s*\n")
_ASKED_OF_A_MAN = re.compile(
    rf"(?:^|(?<=[.!?] ))(?:what |how |who )?(?:does|will) (?:{'|'.join(map(name, SQUAD))})\b[^.!?\"“]*\? ?",
    re.IGNORECASE,
)
_MOST_QUESTIONS = 3
_A_FEW_LINES = 400
_LEANS = re.compile(r"\b(?:he|she|it|they|him|her|them|his)\b", re.IGNORECASE)
_SAID_ALREADY = 0.6
_TO_THE_TABLE = re.compile(r"(?:so,? |now,? )?what (?:do|will) (?:you|they|we) do(?: now)?\?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Framing:
    """`words` are Markdown. They are `apart` from the telling if they are still in the present tense.

    `behind` is what the reader must know first.
    """

    key: str
    words: str = ""
    apart: bool = False
    behind: Line | None = None


def framing(view: View, chapter: Chapter, strangers: Strangers | None = None) -> Framing:
    """A prompt is put into the past and loses its closing question. So are a few lines of the GM's own."""
    key, people = texts.scene_key(chapter.id, "text"), tuple(person.name for person in view.fiction.people)
    words, strangers = view.text(key), strangers or Strangers(view, chapter)
    if chapter.card:
        words = grammar.with_names(_without_question(words), people)
        words = grammar.in_the_past(words) or words
    elif (asked := _TO_THE_TABLE.search(words)) and asked.end() == len(words):
        words = _without_question(words)
    if not chapter.card:
        words = _own(words, people)
    if behind := _behind(view, chapter, words, people):
        behind = replace(behind, words=strangers.introduced(behind.words))
    return Framing(key, strangers.introduced(words), grammar.is_present(words), behind)


def _own(typed: str, people: tuple[str, ...]) -> str:
    """A few lines are brought into the diary's voice. A piece of writing, or one that says "you", is left alone."""
    said = _ASKED_OF_A_MAN.sub("", typed).strip()
    if " " not in said or not is_one_line(said):
        return typed
    jotted = grammar.is_jotted(typed)
    if grammar.speaks(grammar.with_speech_quoted(said), for_the_squad=False):
        return grammar.stopped(grammar.neatened(said, people, spoken=True)) if jotted else typed
    if not jotted and (len(said) > _A_FEW_LINES or said.endswith("?")):
        return typed
    return grammar.as_history(said.rstrip(".") if jotted else said, people)


def _behind(view: View, chapter: Chapter, framed: str, people: tuple[str, ...]) -> Line | None:
    """Its thread's words, less those that the framing, or the scene before, has just said."""
    text = next((one for one in view.entries(chapter.id) if one.body and "/behind/" in one.key), None)
    if not text:
        return None
    if not is_one_line(text.body) or grammar.speaks(text.body, for_the_squad=False):
        return Line(chapter.id, "story", "", text.body, text.key, "apart")
    earlier, thread = view.story.past[: chapter.number], text.key.rpartition("/")[2]
    known = [framed, *(view.text(texts.scene_key(one.id, "behind", thread)) for one in earlier)]
    known += [one.body for _, one in Voice(view, earlier[-1]).accounts]
    said = grammar.sentences_of(grammar.neatened(text.body, people, spoken=True))
    new = [not any(share(words, one) > _SAID_ALREADY for words in known) for one in said]
    # One that is known is still needed if the next says "it" or "him" of it.
    kept = [
        one
        for at, one in enumerate(said)
        if new[at] or (new[at + 1 : at + 2] == [True] and _LEANS.search(said[at + 1]))
    ]
    words = grammar.as_history(" ".join(kept), people, earlier=True)
    return Line(chapter.id, "story", "", words, text.key) if kept else None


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
