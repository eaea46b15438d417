"""A winning stake told as what the man was after, which is true whether he got it or not."""

import re
from functools import lru_cache

from companion.rules.squad import name
from companion.story.grammar import person
from companion.story.grammar.editing import Unsure, edited
from companion.story.grammar.forms import plain_verb
from companion.story.grammar.jottings import is_jotted
from companion.story.grammar.kinds import HELPERS, JOINS, OPENS, TIMES, is_adverb
from companion.story.grammar.words import Word, joined

_INFINITIVES = {"is": "be", "are": "be", "am": "be", "has": "have", "have": "have", "does": "do", "do": "do"}
_AS_OBJECTS = {"she": "her", "they": "them"}


@lru_cache(maxsize=4096)
def wished(stake: str, who: str, against: str = "", people: tuple[str, ...] = ()) -> str | None:
    """What follows "Saint wanted": "to get the radio", or "Raven to let him keep it"."""
    said = re.sub(r"^(?:I|He) wants? to ", "I ", person.as_quote(stake))
    if not (words := person.read(said, who, people)):
        return None
    try:
        words = edited(words, "stake", mend=is_jotted(stake))
        words = words[: next((at for at, word in enumerate(words) if word.now in ".;:—!"), len(words))]
        person.third_person(words, who, against, people)
        _as_infinitives(words, [at for at, word in enumerate(words) if word.turned], who)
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
    if (
        words[0].now.lower() == words[0].low
        and not words[0].named
        and (words[0].low == "the" or not words[1].typed.istitle())
    ):
        words[0].now = words[0].low


def _one_clause(verb: Word, subject: list[Word], own: list[str], *, first: bool) -> None:
    plain = _INFINITIVES.get(verb.low) or (
        plain_verb(verb.low) if verb.low.isalpha() and verb.low not in HELPERS else ""
    )
    if not plain or plain == "do" or len(subject) > 7 or any(word.low in OPENS - TIMES for word in subject):
        raise Unsure
    spoken = " ".join(word.now for word in subject).split()
    if spoken in (own, ["he"]):
        for word in subject:
            word.now = ""
    elif len(subject) == 1:
        subject[0].now = _AS_OBJECTS.get(subject[0].now.lower(), subject[0].now)
    if first and not subject:
        raise Unsure
    verb.now = f"to {plain}" if subject else plain
