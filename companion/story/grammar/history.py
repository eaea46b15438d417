"""A line that the table typed, in the diary's voice."""

import re
from functools import lru_cache
from itertools import pairwise

from companion.story.grammar import names, person, tense
from companion.story.grammar.cues import Purpose
from companion.story.grammar.editing import Unsure, edited, has_a_verb, sentences_in
from companion.story.grammar.jottings import is_jotted, neatened, stopped
from companion.story.grammar.kinds import PAST, is_common
from companion.story.grammar.semicolons import without_semicolons
from companion.story.grammar.words import LONGEST, Word, joined, past_forms, split, stem

_HE = re.compile(r"^(?:He\b(?!’)|(His)\b)")


@lru_cache(maxsize=4096)
def as_history(
    typed: str,
    people: tuple[str, ...] = (),
    about: str = "",
    *,
    purpose: Purpose = "deed",
    you: str = "",
    earlier: bool = False,
    fighting: bool = False,
) -> str | None:
    """Sentences in the past and the third person, or None for a scrap, or for what could be read two ways.

    `about` is who was asked about: an opening "he", or no subject, is him. `you` is the id of the one man whom "you"
    can mean. `earlier` words tell how things stood.
    """
    if len(typed) > LONGEST or not any(map(str.isalpha, typed)):
        return typed
    words, tail = _read(typed, people, about)
    try:
        words = edited(words, purpose, about=about, hurried=is_jotted(typed))
        if earlier:
            tense.put_further_back(words)
        person.name_those_addressed(words, you, speaker=earlier)
    except Unsure:
        return None
    sentences = list(sentences_in(words))
    if not any(map(has_a_verb, sentences[:1] if purpose == "fall" else sentences)) and not words[0].quotation:
        return None
    told = without_semicolons(joined(words, tail), names.parts_of(people))
    return person.of_the_squad(told, fighting=fighting)


@lru_cache(maxsize=1024)
def as_sentences(typed: str, people: tuple[str, ...] = ()) -> str | None:
    """A jotting written out, in its own tense. None for a scrap."""
    words, tail = _read(typed[:LONGEST], people)
    try:
        words = edited(words, "scene", turn=False, hurried=is_jotted(typed))
    except Unsure:
        return None
    return person.of_the_squad(joined(words, tail)) if as_history(typed, people, purpose="scene") else None


def _read(typed: str, people: tuple[str, ...], about: str = "") -> tuple[list[Word], str]:
    neat = stopped(neatened(person.with_says_quoted(typed), people))
    if about and " and " not in about and about != "the squad":
        neat = _HE.sub(lambda he: about + "’s" * bool(he[1]), neat)
    words, tail = split(neat, names.parts_of(people))
    # One who types his capitals may open with a name that nobody has told the app: "Mercer died."
    for word, after in pairwise(words if typed[0].isupper() else ()):
        acts = after.low in past_forms() or after.low in PAST or bool(stem(after.low))
        word.named |= word.opens and acts and word.low.isalpha() and not is_common(word.low)
    return words, tail
