"""How a scene opens in the diary."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, dropwhile

from companion.rules.squad import SQUAD, name
from companion.story import grammar, texts
from companion.story.chapters import Chapter
from companion.story.sentences.line import Line
from companion.story.sentences.overlap import is_news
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
    jotted: bool = False


def framing(view: View, chapter: Chapter, strangers: Strangers | None = None) -> Framing:
    """A prompt is put into the past, without its closing question. So are a few lines of the GM's own."""
    key, people = texts.scene_key(chapter.id, "text"), tuple(person.name for person in view.fiction.people)
    words, strangers = view.text(key), strangers or Strangers(view, chapter)
    if chapter.card or ((asked := _TO_THE_TABLE.search(words)) and asked.end() == len(words)):
        words = _without_question(words)
    # The GM may have typed over a prompt in haste.
    if chapter.card and not grammar.is_jotted(words):
        words = grammar.with_names(_without_a_reminder(view, chapter, words), people)
        told, jotted = grammar.in_the_past(words), False
    else:
        told, jotted = _own(words, people, fighting=chapter.kind == "action")
    words = grammar.written_up(words, people) if jotted else told or words
    if behind := _behind(view, chapter, words, people):
        behind = replace(behind, words=strangers.introduced(behind.words))
    return Framing(key, strangers.introduced(words), jotted or (not told and grammar.is_present(words)), behind, jotted)


def _without_a_reminder(view: View, chapter: Chapter, framed: str) -> str:
    """Each prompt on a thread opens with its words, and the reader needs them only once."""
    earlier = [view.text(texts.scene_key(scene.id, "text")) for scene in view.story.past[1 : chapter.number]]
    news = " ".join(dropwhile(lambda one: any(one in words for words in earlier), grammar.sentences_of(framed)))
    return news if news and framed.endswith(news) else framed


@lru_cache(maxsize=1024)
def _own(typed: str, people: tuple[str, ...], *, fighting: bool) -> tuple[str | None, bool]:
    """A few lines in the diary's voice, or else whether they are shorthand.

    A piece of writing, or one said to the table, is left alone.
    """
    said = _ASKED_OF_A_MAN.sub("", typed).strip()
    if " " not in said or not is_one_line(said):
        return None, False
    jotted = grammar.is_jotted(typed)
    if not jotted and (len(said) > _A_FEW_LINES or said.endswith("?")):
        return None, False
    told = grammar.as_history(said, people, purpose="scene", fighting=fighting)
    return (told, False) if told and not grammar.speaks(told) else (None, jotted)


def _behind(view: View, chapter: Chapter, framed: str, people: tuple[str, ...]) -> Line | None:
    """Its thread's words, unless the framing or an earlier scene has said as much."""
    text = next((one for one in view.entries(chapter.id) if one.body and "/behind/" in one.key), None)
    if not text:
        return None
    if not is_one_line(text.body):
        return Line(chapter.id, "story", "", text.body, text.key, "apart")
    earlier = (_said_in(view, scene) for scene in reversed(view.story.past[1 : chapter.number]))
    if not all(is_news(words, text.body) for words in chain([framed], earlier)):
        return None
    thread = view.fiction.thread(text.key.rpartition("/")[2])
    holder = thread.holder if thread else ""
    whose = name(holder) if holder and not text.body.lower().startswith(("he ", "his ")) else ""
    if not (told := grammar.as_history(text.body, people, whose, purpose="scene", you=holder, earlier=True)):
        return Line(chapter.id, "story", "", Voice(view, chapter).neat(text.body), text.key, "apart", jotted=True)
    asks = re.match(r"(?:Who|What|Why|Where|How)\b[^.]*\?$", told)
    return Line(
        chapter.id,
        "story",
        "",
        f"One question had been nagging at them: {told[0].lower()}{told[1:]}" if asks else told,
        text.key,
    )


def _said_in(view: View, scene: Chapter) -> str:
    voice = Voice(view, scene)
    return " ".join((view.text(voice.key("text")), *(text.body for _, text in voice.accounts)))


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
