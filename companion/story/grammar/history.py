"""A line that the table typed, in the diary's voice."""

import re
from functools import lru_cache

from companion.rules.squad import sentence
from companion.story.grammar import clauses, names, tense
from companion.story.grammar.jottings import is_jotted, neatened, stopped
from companion.story.grammar.person import of_the_squad, with_says_quoted, with_speech_quoted
from companion.story.grammar.semicolons import without_semicolons
from companion.story.grammar.sentence import Unsure
from companion.story.grammar.words import LONGEST, joined, known, split, stem

_HE = re.compile(r"^(?:He\b(?!’)|(His)\b)")


@lru_cache(maxsize=4096)
def as_history(
    typed: str, people: tuple[str, ...] = (), about: str = "", *, earlier: bool = False, fighting: bool = False
) -> str | None:
    """Sentences in the past and the third person, or None for shorthand, which guessing could make untrue.

    `about` is who was asked about: an opening "he", or no subject, is him. `earlier` words tell how things stood.
    """
    if len(typed) > LONGEST or not any(map(str.isalpha, typed)):
        return typed
    named, jotted = names.parts_of(people), is_jotted(typed)
    if jotted or not tense.has_past(split(typed, named)[0], unsure=False) or re.search(r"['’]s (?:got|here)\b", typed):
        neat = stopped(neatened(with_speech_quoted(typed), people))
    else:
        neat = re.sub(r'"([^"]*)"', r"“\1”", re.sub(r"(?<=\w)'(?=\w)", "’", with_says_quoted(typed)))
    words, tail = split(_about(neat, about) if about else neat, named)
    try:
        tense.turn(words, mixed=True)
    except Unsure:
        return None if jotted else neat
    turned = frozenset(word.now.lower() for word in words if word.now != word.typed)
    if earlier:
        tense.put_further_back(words)
    told = clauses.mended(joined(words, tail), named, turned) if jotted else joined(words, tail)
    return told and of_the_squad(without_semicolons(told, named), fighting=fighting)


def as_sentences(typed: str, people: tuple[str, ...] = ()) -> str | None:
    """A jotting written out, in its own tense."""
    return of_the_squad(stopped(neatened(typed, people)))


def _about(text: str, who: str) -> str:
    one_man = " and " not in who and who != "the squad"
    if clauses.is_suffered(text) and one_man:
        return f"{who} was {text[0].lower()}{text[1:]}"
    if one_man and (owned := clauses.with_its_owner(text, who)):
        return owned
    if clauses.lacks_a_subject(text) or _opens_with_a_verb(text):
        return f"{sentence(who)} {text[0].lower()}{text[1:]}"
    return _HE.sub(lambda he: who + "’s" * bool(he[1]), text) if one_man else text


def _opens_with_a_verb(text: str) -> bool:
    first, second, *_ = [*re.findall(r"[\w’]+", re.sub("^(?:just|then|still|finally) ", "", text.lower())), "", ""]
    if first in ("is", "has", "won’t", "can’t", "doesn’t"):
        return True
    if not stem(first) or first[:-1] in names.SIGNS:
        return False
    small = second in known("determiners") or second in known("prepositions") - {"of"}
    takes = (
        small or second in ("", "him", "them", "it", "back", "away", "there") or text.partition(" ")[2][:1].isupper()
    )
    return takes or (stem(first) in known("verbs") and (second == "and" or second.endswith("ing")))
