"""The word lists of grammar.yaml, spelling.yaml and words.yaml, and the little conjugation that stakes need."""

import re
from functools import cache
from sys import intern

from companion.paths import PROMPTS
from companion.suggest import datafile
from companion.suggest.datafile import Fields, Value

FOLDER = PROMPTS / "stakes"
MODALS = frozenset({"can", "will", "would", "could", "should", "must", "might", "may", "shall", "did", "had", "cannot"})
_SINGULAR = {"be": "is", "are": "is", "were": "was", "have": "has", "do": "does"}
_SINGULAR |= {"aren't": "isn't", "weren't": "wasn't", "haven't": "hasn't", "don't": "doesn't"}
_PLURAL = {singular: plural for plural, singular in _SINGULAR.items()} | {"am": "are"}
HELPING = (MODALS | set(_PLURAL) | set(_SINGULAR)) - {"be"}


def fields(value: Value) -> Fields:
    assert isinstance(value, Fields)
    return value


@cache
def _grammar() -> dict[str, Value]:
    files = (fields(datafile.read(FOLDER / f"{name}.yaml")) for name in ("grammar", "spelling", "words"))
    return {key: value for file in files for key, value in file.items()}


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(map(intern, str(_grammar()[name]).split()))


@cache
def spelling() -> dict[str, str]:
    swapped = {
        word[:i] + word[i + 1] + word[i] + word[i + 2 :]: word
        for word in sorted(words("often swapped"))
        for i in range(1, len(word) - 1)
    }
    listed = {wrong: right.replace("-", " ") for wrong, right in (pair.split(":") for pair in words("spelling"))}
    return {wrong: right for wrong, right in swapped.items() if wrong != right and not is_known(wrong)} | listed


@cache
def people() -> dict[str, dict[str, str]]:
    """For each noun, its pronoun on each side it can be on: "girl" is a local, or someone at home."""
    found: dict[str, dict[str, str]] = {}
    for side, pronouns in fields(_grammar()["people"]).items():
        for pronoun, nouns in fields(pronouns).items():
            for noun in str(nouns).split():
                found.setdefault(noun, {})[side] = pronoun
    return found


def singular(verb: str) -> str:
    """ "carry" as it follows "he"."""
    if verb in _SINGULAR:
        return _SINGULAR[verb]
    if verb in HELPING or verb.endswith("n't") or is_past(verb):
        return verb
    if re.search("[^aeiou]y$", verb):
        return verb[:-1] + "ies"
    return verb + ("es" if re.search("(s|sh|ch|x|z|o)$", verb) and verb != "radio" else "s")


@cache
def _plurals() -> dict[str, str]:
    return {singular(verb): verb for verb in words("verbs")} | _PLURAL


def plural(verb: str) -> str:
    """ "carries" as it follows "you"."""
    if verb in _plurals():
        return _plurals()[verb]
    if not looks_singular(verb):
        return verb
    return (
        re.sub(r"(?<=\w\w)ies$", "y", verb)
        if verb.endswith("ies")
        else re.sub("((?<=ss|sh|ch|zz)|(?<=x))es$|s$", "", verb)
    )


def is_base(word: str) -> bool:
    return word in words("verbs") or word == "don't"


def is_singular(word: str) -> bool:
    return word in _plurals()


def looks_singular(word: str) -> bool:
    """Whether a word that follows a subject could be a verb the list lacks."""
    closed = word in words("prepositions") or word in words("adverbs") or word in ("its", "hers", "theirs", "yours")
    return is_singular(word) or (not closed and word.islower() and bool(re.fullmatch(r"[\w-]+[^sui']s|\w+ies", word)))


def is_past(word: str) -> bool:
    return word in words("past") or (word.endswith("ed") and len(word) > 4 and word not in words("verbs"))


def is_helping(word: str) -> bool:
    return word in HELPING or word.endswith("n't")


def is_adverb(word: str) -> bool:
    return word in words("adverbs") or (word.endswith("ly") and word.islower() and word not in _NOT_ADVERBS)


_NOT_ADVERBS = {"fly", "rally", "reply", "family", "supply", "resupply", "belly", "jelly", "bully", "ugly", "holy"}


def is_known(word: str) -> bool:
    """Whether it is an ordinary English word, and so not a name."""
    return word in _known() or is_singular(word) or word.endswith("n't") or word.split("'")[0] in _known()


@cache
def _known() -> frozenset[str]:
    lists = ("common", "verbs", "past", "adverbs", "determiners", "prepositions", "things", "places", "adjectives")
    pronouns = {"i", "we", "he", "she", "it", "they", "him", "us", "them", "and", "nobody", "there", "none"}
    return frozenset().union(*map(words, lists), people(), HELPING, pronouns)
