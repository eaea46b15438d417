"""What is noticed about a stake, for the learned weights to go on. Fit them again after any change here."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from companion.suggest.stakes.english import lexicon
from companion.suggest.stakes.reading import Reading
from companion.suggest.stakes.terms import kinds, stem

_FILLER = frozenset({"the", "a", "and", "to", "of", "be", "it", "that", "this", "at", "in", "on", "so", "just"})
_PERSONS = frozenset({"i", "he", "she", "they", "my", "his", "not", "nobody"})
_AGAINST = frozenset({"not", "nobody", "no", "non", "stop", "quit", "without", "instead"})
_SMALL = "i my myself his not no nobody anyone everyone it that to be have so instead if who what why where how mine"
_OF_THE_STAKE = ("you-", "we-", "other-", "opponent-", "ward-", "grunt-", "negated", "willing")


def features(reading: Reading) -> list[str]:
    words = [word for word in reading.stems if word not in _FILLER]
    scene = (word for word in reading.scene_stems if word not in _FILLER and word not in _PERSONS)
    groups = {
        "word": (*words, *kinds(reading.stems)),
        "pair": map(" ".join, pairwise(words)),
        "turn": _direction(words),
        "frame": _frames(reading.stems),
        "scene": (*scene, *kinds(reading.scene_stems)),
        "who": reading.who,
        "does": reading.does,
        "to": reading.to,
        "act": (reading.act.id,),
        "could be": reading.act_kinds,
        "fact": (fact for fact in reading.facts if fact.startswith(_OF_THE_STAKE)),
        "has": reading.roles.keys() & {"other", "ward", "thing"},
    }
    return sorted({f"{group}: {one}" for group, found in groups.items() for one in found})


def _direction(words: list[str]) -> Iterator[str]:
    """Who does each thing, and what is denied. "I find out" and "nobody finds out" share a topic, not an aim."""
    subject = "i" if words[:1] == ["i"] else "other"
    for index, word in enumerate(words):
        if word in _PERSONS:
            continue
        if not _AGAINST.isdisjoint(words[max(0, index - 3) : index]):
            yield f"not {word}"
        elif index < 4:
            yield f"{subject} {word}"


def _frames(words: list[str]) -> Iterator[str]:
    """Runs of words, with people, things and verbs left unnamed: "SOMEONE not DO THING"."""
    kept = ["^"]
    for word in words:
        if (part := _parts().get(word, "THING")) and part != kept[-1]:
            kept.append(part)
    kept.append("$")
    return (" ".join(kept[at : at + size]) for size in (2, 3, 4) for at in range(len(kept) - size + 1))


@cache
def _parts() -> dict[str, str]:
    small = {stem(word) for word in (*_SMALL.split(), "get", *lexicon.words("prepositions"))}
    people = {stem(word) for word in (*lexicon.people(), "he", "she", "they")}
    nouns = {stem(word) for word in lexicon.words("things") | lexicon.words("places")}
    verbs = dict.fromkeys({stem(word) for word in lexicon.words("verbs")} - nouns, "DO")
    return verbs | {word: word for word in small} | dict.fromkeys(people, "SOMEONE") | {"the": "", "a": ""}
