"""How a stake is put, whatever it is about. "I find out who…" and "nobody finds out I…" share a topic, not an aim."""

from functools import cache

from companion.suggest.stakes.english import lexicon
from companion.suggest.stakes.terms import stem

_SMALL = "i my myself his not no nobody anyone everyone it that to be have so instead if who what why where how mine"
_LONGEST = 4


@cache
def _parts() -> tuple[dict[str, str], frozenset[str]]:
    """What stands for each known word in a frame, and which of those are verbs."""
    small = {stem(word) for word in (*_SMALL.split(), *lexicon.words("prepositions"))}
    people = {stem(word) for word in (*lexicon.people(), "he", "she", "they")}
    nouns = people | {stem(word) for word in lexicon.words("things") | lexicon.words("places")}
    verbs = {stem(word) for word in lexicon.words("verbs")} - nouns - small
    parts = {word: word for word in small | verbs} | dict.fromkeys(people, "SOMEONE") | {"the": "", "a": ""}
    return parts, frozenset(verbs - {"get"})


def frame(words: list[str]) -> dict[str, float]:
    """Runs of words, with people, things and verbs left unnamed: "SOMEONE not DO THING"."""
    verbs = _parts()[1]
    return _runs(["DO" if word in verbs else word for word in _unnamed(words)])


def _unnamed(words: list[str]) -> list[str]:
    parts, kept = _parts()[0], ["^"]
    for word in words:
        if (part := parts.get(word, "THING")) and part != kept[-1]:
            kept.append(part)
    return [*kept, "$"]


def _runs(words: list[str]) -> dict[str, float]:
    sizes = range(1, _LONGEST + 1)
    return {" ".join(words[at : at + size]): 1.0 for size in sizes for at in range(len(words) - size + 1)}
