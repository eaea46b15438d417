"""The twelve subjects that a table may keep out, and which of them a text touches."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from companion.rules.squad import SQUAD
from companion.story.phrases import Phrases, tokens, word_lists

SUBJECTS = {
    "sexual-violence": "Sexual violence",
    "torture": "Torture and abuse of prisoners",
    "harm-to-children": "Harm to children",
    "harm-to-civilians": "Harm to civilians",
    "harm-to-animals": "Harm to animals",
    "racism": "Racism",
    "drugs": "Drugs and drink",
    "gore": "Graphic wounds and the dead",
    "fragging": "Killing one’s own",
    "captivity": "Captivity",
    "confinement": "Tunnels, drowning and tight spaces",
    "bereavement": "Death in the family",
}
# The subjects that a person of the story brings with him, by the part that he plays.
AT_RISK = {
    **dict.fromkeys(("boy", "girl"), ("harm-to-children", "harm-to-civilians")),
    **dict.fromkeys(("elder", "grandmother", "farmer", "woman"), ("harm-to-civilians",)),
}
# Room for every card and twist, as filled in for a few deals and drafts.
REMEMBERED = 8192
_CALL_SIGN = re.compile(rf"\b(?:{'|'.join(man.call_sign for man in SQUAD.values())})\b")


@lru_cache(maxsize=REMEMBERED)
def touched(text: str, declared: tuple[str, ...] = ()) -> frozenset[str]:
    """The subjects declared for a text, those that its words touch, and those that either imply."""
    marks = marks_in(text)
    found = {*declared, *named_by(marks)}
    return frozenset(found | implied_by(found) | {id for id, group in _mentions() if group in marks})


def approached(text: str) -> set[str]:
    """The subjects whose people, places or things a text names, whether or not anything happens to them."""
    return {id for id, _ in _nearby().find(meant(text))}


def marks_in(text: str) -> set[str]:
    return {mark for mark, _ in vocabulary().find(meant(text))}


def implied_by(subjects: set[str]) -> set[str]:
    rows = word_lists("subjects")
    return {other for id in subjects & rows.keys() for other in rows[id].get("implies", ())}


def named_by(marks: set[str]) -> set[str]:
    """The subjects that these marks of the vocabulary amount to, singly or in pairs."""
    return (marks & SUBJECTS.keys()) | {id for id, pair in _pairs() if pair <= marks}


def meant(text: str) -> list[str]:
    """A text's words, with a blank for each that is not meant as it sounds: a call sign, or the dog in "dog tags"."""
    return literal(tokens(_CALL_SIGN.sub("somebody", text)))


def literal(words: list[str]) -> list[str]:
    idle = {places[int(place)] for place, places in _figures_of_speech().find(words)}
    return ["" if at in idle else word for at, word in enumerate(words)] if idle else words


@cache
def vocabulary() -> Phrases:
    """Each phrase is marked with its subject or its group."""
    lists = {id: row["words"] for id, row in word_lists("subjects").items()} | word_lists("groups")
    return Phrases((phrase, mark) for mark, phrases in lists.items() for phrase in phrases)


@cache
def _nearby() -> Phrases:
    groups, rows = word_lists("groups"), word_lists("nearby")
    lists = {id: [*row["words"], *(one for name in row["groups"] for one in groups[name])] for id, row in rows.items()}
    return Phrases((phrase, id) for id, phrases in lists.items() for phrase in phrases)


@cache
def _figures_of_speech() -> Phrases:
    """Each is marked with the place of its word in parentheses."""

    def marked(phrases: Iterable[str]) -> Iterable[tuple[str, str]]:
        for phrase in phrases:
            yield phrase.replace("(", "").replace(")", ""), str(phrase.partition("(")[0].count(" "))

    return Phrases(marked(word_lists("wording")["figures of speech"]))


@cache
def _pairs() -> list[tuple[str, set[str]]]:
    return [(id, set(pair.split(" + "))) for id, row in word_lists("subjects").items() for pair in row.get("pairs", ())]


@cache
def _mentions() -> list[tuple[str, str]]:
    return [(id, group) for id, row in word_lists("subjects").items() for group in row.get("mentions", ())]
