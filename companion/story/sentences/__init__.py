"""A scene told as a story. The table's words lead, and ours say only what they leave out."""

from collections.abc import Iterator
from dataclasses import replace
from weakref import WeakKeyDictionary

from companion.rules import events as e
from companion.rules.squad import SQUAD, name
from companion.story import grammar, keys
from companion.story.chapters import Chapter
from companion.story.sentences import casualties, conflicts, firefights, men
from companion.story.sentences.framing import Framing, framing
from companion.story.sentences.line import LEDGER, Kind, Line, paragraphs
from companion.story.sentences.men import CLOSING_WORDS, telling_title
from companion.story.sentences.record import left_out, record
from companion.story.sentences.strangers import TOLD, Strangers, is_named
from companion.story.sentences.voice import Voice, is_complication, is_one_line, mentions
from companion.story.texts import Text
from companion.story.view import View

__all__ = [
    "CLOSING_WORDS",
    "LEDGER",
    "Framing",
    "Kind",
    "Line",
    "framing",
    "lines",
    "paragraphs",
    "settled_lines",
    "story",
    "telling_title",
]

_LEADS = {
    "diary": "From {}’s diary:",
    "letter": "{}’s letter home:",
    "last-words": "{}’s last words:",
    "pockets": "In {}’s pockets:",
}
_TOLD: WeakKeyDictionary[Chapter, dict[bool, tuple[object, list[Line]]]] = WeakKeyDictionary()


def story(view: View, chapter: Chapter) -> list[Line]:
    """The scene in order, after its framing. A struck scene keeps its facts and loses its words."""
    voice = Voice(view, chapter)
    told = [line for part in (conflicts, firefights) for line in part.tell(voice)]
    after = [line for part in (casualties, men) for line in part.tell(voice)]
    notes = list(_notes(voice, {line.key for line in after}))
    # The sort is stable, so within one move the parts keep this order and a note comes last.
    return _introduced(voice, sorted([*told, *after, *notes], key=lambda line: line.seq))


def _introduced(voice: Voice, told: list[Line]) -> list[Line]:
    if not voice.people:
        return told
    strangers = Strangers(voice.view, voice.chapter)
    framing(voice.view, voice.chapter, strangers)
    prose = [
        line
        for line in told
        if (line.form == "run" or line.jotted) and line.key and keys.parse(line.key).kind.name in TOLD
    ]
    return [replace(line, words=strangers.introduced(line.words)) if line in prose else line for line in told]


def lines(view: View, chapter: Chapter) -> list[Line]:
    """The story, with the ledger's lines among it."""
    told = story(view, chapter)
    return sorted([*record(view, chapter), *told, *left_out(view, chapter, told)], key=lambda line: line.seq)


def settled_lines(view: View, chapter: Chapter) -> list[Line]:
    """`lines` of a past scene, told again only when its words or the game's have changed."""
    words = view.words_version(chapter.id), view.words_version(None), view.fiction.people
    # The GM's page and the players' are drawn by turns, so each has its own.
    kept, for_gm = _TOLD.setdefault(chapter, {}), view.viewer.role == "gm"
    if for_gm not in kept or kept[for_gm][0] != words:
        kept[for_gm] = words, lines(view, chapter)
    return kept[for_gm][1]


def _notes(voice: Voice, placed: set[str]) -> Iterator[Line]:
    """Every entry that has no place of its own, such as the last words of a man whose death was undone."""
    for text in voice.view.entries(voice.chapter.id):
        key = keys.parse(text.key)
        if text.key in placed or not (text.body or text.starred):
            continue
        if text.body and is_complication(text):
            words = grammar.with_names(text.body, voice.people)
            yield Line(text.after, "story", "", grammar.in_the_past(words) or words, text.key)
        elif key.kind.name == "note":
            yield _note(voice, text)
        elif key.kind.name in _LEADS and text.body:
            yield Line(
                text.after,
                "note",
                _LEADS[key.kind.name].format(name(key.man)),
                text.body,
                text.key,
                "apart",
                (key.man,),
            )
        elif key.kind.name == "told" and text.body:
            yield voice.prose(_before_the_casualties(voice.chapter), "outcome", text, opens=True)


def _note(voice: Voice, text: Text) -> Line:
    """A private note is the GM's to himself, and is left exactly as it is."""
    words, jotted = (text.body, False) if text.private else _retold(voice, text)
    lead = f"{name(text.speaker)}:" if text.speaker else ""
    return Line(text.after, "note", lead, words, text.key, "apart", (text.speaker,) if lead else (), jotted=jotted)


def _retold(voice: Voice, text: Text) -> tuple[str, bool]:
    """A note's words, and whether they are still a jotting. Only one about the men is made part of the story."""
    words, said = text.body, grammar.neatened(text.body, voice.people) if grammar.is_jotted(text.body) else ""
    if any(mentions(said, who) for who in SQUAD) or any(is_named(one, said) for one in voice.view.fiction.people):
        his_own = text.speaker or grammar.speaks(words, for_the_squad=False)
        told = None if his_own else grammar.as_history(words, voice.people)
        return told or voice.neat(words), not (told or text.speaker)
    if words[:3] == "We " and is_one_line(words) and not (text.speaker or grammar.speaks(words, for_the_squad=False)):
        return grammar.as_history(words, voice.people) or words, False
    return words, False


def _before_the_casualties(chapter: Chapter) -> int:
    later = (e.FalloutSpent, e.OutcomeRecorded, e.StatusSet, e.Told)
    return next((seq - 1 for seq, event in chapter.beats if isinstance(event, later)), chapter.beats[-1].seq)
