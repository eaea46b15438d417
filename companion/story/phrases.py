"""Finding phrases in a text, whatever their case, accents, number or tense."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

import yaml

from companion.paths import PROMPTS
from companion.story.accents import fold

GAP = ".."
MAX_GAP = 3
_TOKEN = re.compile(r"[^\W_]+|[.!?;\n]")
_APOSTROPHE = re.compile(r"'s\b|'")
_STOPS = frozenset(".!?;\n")
_SHORT_AND_CLOSED = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")

# What may stand at each place of a phrase. An empty set is a gap.
_Pattern = tuple[frozenset[str], ...]


@cache
def word_lists(name: str) -> Any:
    """A file of prompts/lines. Every value is a string, so that "no" is a word."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return yaml.load((PROMPTS / "lines" / f"{name}.yaml").read_bytes(), loader)


def tokens(text: str) -> list[str]:
    """The words, and the stops between sentences. "Girl’s" is "girl", and "don’t" is "dont"."""
    return _TOKEN.findall(_APOSTROPHE.sub("", fold(text.replace("’", "'").replace("“", " ").replace("”", " "))))


def inflections(base: str) -> frozenset[str]:
    """Built forward from the plain word, so that "rat" gives "rats" and never "rate" or "ration"."""
    if base.endswith("e"):
        endings = [f"{base}s", f"{base}d", f"{base[:-1]}ing", f"{base[:-1]}ings"]
    elif re.search("[^aeiou]y$", base):
        endings = [f"{base[:-1]}ies", f"{base[:-1]}ied", f"{base}ing"]
    else:
        stems = [base + base[-1]] if _SHORT_AND_CLOSED.fullmatch(base) else [base, base + base[-1]]
        endings = [stem + ending for stem in stems for ending in ("ed", "ing", "ings")]
        endings += [f"{base}s", f"{base}es"] if re.search("(?:[sxzo]|[cs]h)$", base) else [f"{base}s"]
    return frozenset((base, *endings, *word_lists("wording")["irregular"].get(base, ())))


@lru_cache(maxsize=4096)
def any_form(word: str) -> frozenset[str]:
    """Every form of a word that may itself be inflected: "children" gives "child", and "drowning" "drowned"."""
    guesses = {word[:-cut] + end for cut in range(1, 6) for end in ("", "e", "y") if len(word) - cut + len(end) >= 3}
    bases = {word, *guesses, *word_lists("wording")["irregular"]}
    return frozenset().union(*(forms for base in bases if word in (forms := inflections(base))))


class Phrases:
    """Phrases, each with a mark. "shoot/kill .. prisoner" is either verb, up to three words, then the noun."""

    def __init__(self, marked: Iterable[tuple[str, str]]) -> None:
        self._starting: dict[str, list[tuple[_Pattern, str]]] = defaultdict(list)
        for phrase, mark in marked:
            first, *rest = map(_place, phrase.split())
            for form in first:
                self._starting[form].append((tuple(rest), mark))

    def find(self, words: Sequence[str]) -> Iterator[tuple[str, range]]:
        """Each phrase that is there, as its mark and the places it covers."""
        for at, word in enumerate(words):
            for rest, mark in self._starting.get(word, ()):
                if end := _end(rest, words, at + 1):
                    yield mark, range(at, end)


@cache
def _place(choices: str) -> frozenset[str]:
    """A word after "=" is taken only as it is written."""
    if choices == GAP:
        return frozenset()
    forms = ({word[1:]} if word.startswith("=") else inflections(word) for word in choices.split("/"))
    return frozenset().union(*forms)


def _end(rest: _Pattern, words: Sequence[str], at: int) -> int:
    """Where the rest of a phrase ends, or 0 if it does not follow."""
    if not rest:
        return at
    if rest[0]:
        return _end(rest[1:], words, at + 1) if at < len(words) and words[at] in rest[0] else 0
    for start in range(at, min(at + MAX_GAP + 1, len(words))):
        if words[start] in _STOPS:
            break
        if end := _end(rest[1:], words, start):
            return end
    return 0
