"""A winning stake told as what the man was after, which is true whether he got it or not."""

import re
from functools import lru_cache

from companion.rules.squad import name
from companion.story.grammar import days, names, person
from companion.story.grammar.kinds import HELPERS, JOINS, OPENS, TIMES, is_adverb
from companion.story.grammar.sentence import Sentence, Unsure
from companion.story.grammar.words import Word, joined, stem, verbs

_INFINITIVES = {"is": "be", "are": "be", "am": "be", "has": "have", "have": "have", "does": "do", "do": "do"}
_AS_OBJECTS = {"she": "her", "they": "them"}


@lru_cache(maxsize=4096)
def wished(stake: str, who: str, against: str = "", people: tuple[str, ...] = ()) -> str | None:
    """What follows "Saint wanted": "to get the radio", or "Raven to let him keep it"."""
    said = re.sub(r"^(?:I|He) wants? to ", "I ", person.as_quote(stake))
    if not (words := person.read(said, who, people)):
        return None
    words = words[: next((at for at, word in enumerate(words) if word.low in ".;:—!"), len(words))]
    subjects, sentence = person.doers(words), Sentence(words)
    try:
        sentence.turn()
        days.put_back(words)
        person.third_person(words, subjects, who, against, people)
        _as_infinitives(words, sentence.verbs, who)
    except Unsure:
        return None
    return joined(words, "").strip()


def _as_infinitives(words: list[Word], found: list[int], who: str) -> None:
    # A verb that was missed would be left hanging.
    if not found or sum(word.low == "and" for word in words) > len(found):
        raise Unsure
    own, first, kept = name(who).split(), True, set[int]()
    for at in found:
        start = 0 if first else next((n + 1 for n in range(at - 1, 0, -1) if words[n].low in JOINS), 0)
        between = words[start:at]
        if not first and (start <= max(n for n in found if n < at) or any(w.low in OPENS - TIMES for w in between)):
            if words[at - 2].low == "is":
                raise Unsure  # "the price is Temple gives it up"
            kept.add(at - 1)
            continue
        subject = [word for word in between if not is_adverb(word)]
        _one_clause(words[at], subject, own, first=first)
        last, first = (words[start - 1], subject) if not first else None, False
    if len(found) > 1 and last and last[0].low == "," and not any(word.low in ("and", "but") for word in words):
        last[0].now = " and"
    for at, word in enumerate(words):
        # He has just been named as the one who wanted it.
        if word.now in (name(who), f"{name(who)}’s") and at not in kept:
            word.now = "his" if word.now.endswith("’s") else "him"
    if words[0].now == words[0].typed and not words[0].named and not words[1].typed.istitle():
        words[0].now = words[0].low


def _one_clause(verb: Word, subject: list[Word], own: list[str], *, first: bool) -> None:
    plain = _INFINITIVES.get(verb.low) or stem(verb.low) or (verb.low if verb.low in verbs() else "")
    if not plain and verb.low.endswith("s") and verb.low.isalpha() and verb.low not in HELPERS:
        plain = re.sub("ies$", "y", re.sub("(?<=ch|sh|ss|zz)es$|(?<=x)es$|(?<!ie)s$", "", verb.low))
    if not plain or plain == "do" or len(subject) > 7 or any(word.low in OPENS - TIMES for word in subject):
        raise Unsure
    spoken = " ".join(word.now for word in subject).split()
    if spoken in (own, ["he"]):
        for word in subject:
            word.now = ""
    elif len(subject) == 1:
        word = subject[0]
        word.now = _AS_OBJECTS.get(word.now.lower(), f"the {word.low}" if names.needs_the(word) else word.now)
    elif subject and names.needs_the(subject[0]):
        subject[0].now = f"the {subject[0].low}"
    if first and not subject:
        raise Unsure
    verb.now = f"to {plain}" if subject else plain
