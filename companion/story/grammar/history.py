"""A line that the table typed, in the diary's voice."""

import re
from functools import lru_cache

from companion.story.grammar import clauses, names, tense
from companion.story.grammar.jottings import is_jotted, neatened, stopped
from companion.story.grammar.person import of_the_squad, with_speech_quoted
from companion.story.grammar.sentence import Unsure
from companion.story.grammar.words import LONGEST, joined, known, past, split, stem


@lru_cache(maxsize=4096)
def as_history(typed: str, people: tuple[str, ...] = (), about: str = "", *, earlier: bool = False) -> str:
    """Sentences in the past and the third person. One written with care, and in the past, loses only its "we".

    `about` is whom it is of, if it names nobody. `earlier` words tell how things stood before the scene.
    """
    if len(typed) > LONGEST or not any(map(str.isalpha, typed)):
        return typed
    named = names.parts_of(people)
    if not (earlier or is_jotted(typed)) and tense.has_past(split(neatened(typed, people), named)[0]):
        return of_the_squad(re.sub(r'"([^"]*)"', r"“\1”", re.sub(r"(?<=\w)'(?=\w)", "’", typed)))
    neat = stopped(neatened(with_speech_quoted(typed), people))
    if about and _opens_with_a_verb(neat):
        neat = f"{about[0].upper()}{about[1:]} {neat[0].lower()}{neat[1:]}"
    words, tail = split(neat, named)
    try:
        tense.turn(words, mixed=True)
    except Unsure:
        return neat
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        # "Skid runs. Gets as far as the wire."
        if (
            word.opens
            and before.low == "."
            and stem(word.low)
            and word.now == word.typed
            and _follows_a_verb(after.low)
        ):
            word.become(past(stem(word.low)))
    if earlier:
        tense.put_further_back(words)
    turned = frozenset(word.now.lower() for word in words if word.now != word.typed)
    return of_the_squad(clauses.mended(joined(words, tail), named, about, turned))


def _opens_with_a_verb(text: str) -> bool:
    first, second, *_ = [*re.findall(r"[\w’]+", re.sub("^(?:just|then|still|finally) ", "", text.lower())), "", ""]
    if first in ("is", "has", "won’t", "can’t", "doesn’t"):
        return True
    if second == "and" and stem(first) not in known("verbs"):
        return False
    return (
        bool(stem(first))
        and first[:-1] not in names.SIGNS
        and (_follows_a_verb(second) or not second or text.partition(" ")[2][:1].isupper())
    )


def _follows_a_verb(low: str) -> bool:
    small = low in known("determiners") or low in known("prepositions") - {"of"}
    return small or low in ("him", "them", "it", "back", "away", "there", "and", *names.SIGNS)
