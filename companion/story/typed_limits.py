"""Reading what a person types as a line or veil: "no torture please; spiders" is a subject and a word."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import groupby

from companion.story.own_words import is_rare, listed
from companion.story.phrases import Phrases, tokens, word_lists
from companion.story.subjects import SUBJECTS, implied_by, literal, named_by, vocabulary

_CLAUSES = re.compile(r"(?i)[,;:.!?\n|•·…()\[\]，、；]|\s[-–]+\s|—|\b(?:but|because|except|though)\b")
_ITEMS = re.compile(r"(?i)[&+/]|\b(?:and|or|nor|plus|also|no|especially|including)\b")
_INITIALS = re.compile(r"(?i)\b([a-z])[./]([a-z])\b")
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
# Only the plainest form, since a wrong guess here would drop a line: "blood is fine but no torture".
_PERMITTED = re.compile(r"(?i)^\s*(?!no|nev|nei)\w+ (?:is|are) (?:fine|ok|okay)\W+(?=but\b)")
_VICTIMS = {"child", "perhaps a child", "civilian", "animal", "prisoner", "kin"}


@lru_cache(maxsize=1024)
def read(typed: str) -> tuple[str, ...]:
    """The subjects that the words name, and whatever else they name in the typist's own spelling."""
    clauses = _CLAUSES.split(_PERMITTED.sub("", _INITIALS.sub(r"\1\2", typed)))
    found = [(limit, _is_an_aside(clause)) for clause in clauses for limit in _clause(clause)]
    # A reason is not a limit, and would tell the table who asked. But it stands if nothing else was said.
    asked = [limit for limit, aside in found if limit in SUBJECTS or not aside]
    return tuple(dict.fromkeys(asked or [limit for limit, _ in found]))


def _is_an_aside(clause: str) -> bool:
    """Such as "my nephew is sick", or "I'm a nurse"."""
    return any(places.start == 0 for _, places in _asides().find(tokens(clause)))


def _clause(clause: str) -> Iterator[str]:
    has_victim = any(mark in _VICTIMS for mark, _ in vocabulary().find(tokens(clause)))
    items = [_item(item) for item in _ITEMS.split(clause)]
    has_subject = any(limit in SUBJECTS for item in items for limit in item)
    for limit in (limit for item in items for limit in item):
        # In "kids being hurt or killed", the last word is no limit of its own.
        if limit in SUBJECTS or not (has_victim and has_subject and listed("hurting").issuperset(tokens(limit))):
            yield limit


def _item(item: str) -> list[str]:
    typed = list(_WORD.finditer(item))
    if not typed:
        return [item.strip()] if not item.isascii() and item.strip(" \"'“”‘’–") else []
    words = [_respelled("".join(tokens(word[0]))) for word in typed]
    telling = [at for at, word in enumerate(words) if word not in listed("filler")]
    subjects, used = _subjects(literal(words), set(telling))
    if not subjects:
        return [item[typed[telling[0]].start() : typed[telling[-1]].end()]] if telling else []
    spare = {at for at in telling if at not in used and is_rare(words[at])}
    runs = [list(run) for is_spare, run in groupby(range(len(words)), spare.__contains__) if is_spare]
    return [*subjects, *(limit for run in runs for limit in _item(item[typed[run[0]].start() : typed[run[-1]].end()]))]


def _subjects(words: list[str], telling: set[int]) -> tuple[list[str], set[int]]:
    """The subjects named, and the places of the words that named them."""
    found = [*vocabulary().find(words), *_names("names").find(words)]
    found += [(id, places) for id, places in _names("alone").find(words) if telling <= set(places)]
    marks = {mark for mark, _ in found}
    if listed("hurting").intersection(words):
        marks.add("harm")
    named = named_by(marks)
    # "Abuse of prisoners" asks for one subject, not also for the wider one that it implies.
    subjects = [id for id in SUBJECTS if id in named - implied_by(named)]
    helped = {mark for mark in marks if mark in SUBJECTS or named_by({mark, "harm", "violence", "death"}) & named}
    paired = {"harm", "violence", "death"} if helped & _VICTIMS else set()
    return subjects, {at for mark, places in found if mark in helped | paired for at in places}


def _respelled(word: str) -> str:
    """Mends a name as thumbs type it: "tortue", "rascism"."""
    if word in word_lists("typing")["spelled right"]:
        return word
    alike = [name for name in word_lists("typing")["often mistyped"] if name[0] == word[:1]]
    swapped = [name for name in alike if sorted(name) == sorted(word)]
    return next(iter(swapped or get_close_matches(word, alike, 1, 0.85)), word)


@cache
def _names(part: str) -> Phrases:
    return Phrases((phrase, id) for id, row in word_lists("subjects").items() for phrase in row.get(part, ()))


@cache
def _asides() -> Phrases:
    return Phrases((phrase, "aside") for phrase in word_lists("typing")["asides"])
