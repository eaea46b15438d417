"""Names as a diary spells them: "capt doyle" is Captain Doyle, "prof" is Professor, and "liens" is Lien’s."""

import re
from functools import cache, lru_cache

from companion.rules.squad import SQUAD, name, sentence
from companion.story.grammar.kinds import HELPERS, JOINS, OPENS, PAST, is_small_word
from companion.story.grammar.words import (
    CALL_SIGNS,
    NOTHING,
    Word,
    joined,
    known,
    pairs,
    past_forms,
    split,
    stem,
    verbs,
)

SIGNS = {name(who).split()[-1].lower(): who for who in SQUAD}
_ARTICLES = ("the", "a", "an", "his", "my", "our", "their", "your")


def written_out(person: str) -> str:
    """A name that was typed with its capitals is left as it is. So is one such as "the ferryman"."""
    if not person.islower() or person.startswith(("the ", "a ")):
        return person
    return " ".join(pairs("ranks").get(part.rstrip("."), sentence(part)) for part in person.split())


@lru_cache(maxsize=256)
def parts_of(people: tuple[str, ...]) -> frozenset[str]:
    """The words that can mean only a man of the squad or one of these people."""
    parts = {part.lower() for person in people for part in written_out(person).split() if part[0].isupper()}
    called = {written_out(person).split()[-1].lower() for person in people if person}
    # Madame Loan is called by a common word, which only its place in a sentence shows to be her.
    parts -= (_common() - called) | known("adjectives") | known("men") | {"be", "do", "to", "me", "he", "it", "we"}
    return frozenset({*SIGNS, *(part for part in parts if part[-1] != "." and not is_small_word(part))})


@cache
def _common() -> frozenset[str]:
    return (verbs() | known("nouns")) - SIGNS.keys() | {"white"}


def with_names(text: str, people: tuple[str, ...]) -> str:
    """For a prompt, which has its names just as the GM jotted them."""
    text = re.sub(r"(?<=\w)'(?=\w)", "’", text)
    if not (jotted := tuple(person for person in people if person.islower())):
        return text
    words, tail = split(_in_full(text, jotted))
    capitalize(words, parts_of(jotted) - SIGNS.keys())
    return joined(words, tail)


def spelled(text: str, people: tuple[str, ...]) -> str:
    text = re.sub(rf"\b(?:{'|'.join(known('places')).replace('_', ' ')})\b", lambda place: place[0].title(), text)
    text = re.sub(r"\b(in|from|at|to|near) hue\b", r"\1 Hue", text)
    words, tail = split(_in_full(text, people))
    capitalize(words, parts_of(people))
    return joined(words, tail)


def _in_full(text: str, people: tuple[str, ...]) -> str:
    for person in people:
        if " " in person and person.lower() in text:
            text = re.sub(rf"\b{re.escape(person.lower())}(?=s?\b)", written_out(person).replace("\\", ""), text)
    return text


def capitalize(words: list[Word], names: frozenset[str]) -> None:
    """ "bull" is a man, unless it is "the bull"."""
    cased = any(word.typed in CALL_SIGNS and not word.opens for word in words)
    for at, (before, word, after) in enumerate(zip([NOTHING, *words], words, [*words[1:], NOTHING], strict=False)):
        bare = word.low.removesuffix("'s")
        owns = bare.endswith("s") and bare not in names and _is_a_name(bare[:-1], names)
        bare = bare[:-1] if owns else bare
        if word.quotation or (word.typed.islower() and _is_a_thing(words, at, bare, cased=cased)):
            continue
        if bare == "white" and before.low == "big":
            before.now = "Big"
        elif bare in _common() and word.typed.islower() and (owns or not _stands_as_a_name(before, after)):
            continue
        if bare in known("initials"):
            word.now = bare.upper() + word.now[len(bare) :]
        elif bare in known("proper") and not owns:
            word.now = sentence(word.now)
        elif _is_a_name(bare, names):
            whole = pairs("nicknames").get(bare, "").replace("_", " ") or sentence(word.typed[: len(bare)])
            word.now = whole + ("’s" if owns and after.low.isalnum() else word.typed[len(bare) :])


def _is_a_thing(words: list[Word], at: int, bare: str, *, cased: bool) -> bool:
    """ "the bull" and "the whale temple" are nobody. Nor is "temple", from one who gives the men their capitals."""
    two_back, before, after = (words[n] if 0 <= n < len(words) else NOTHING for n in (at - 2, at - 1, at + 1))
    if bare in known("initials") or bare in known("proper") or bare == "white":
        return False
    acts = stem(after.low) or after.low in past_forms() or after.low in HELPERS or after.low in PAST
    compound = two_back.low in _ARTICLES and before.low.isalpha() and not (acts or is_small_word(before.low))
    compound &= bare in ("temple", "locker") and not stem(before.low) and before.low not in past_forms()
    return before.low in _ARTICLES or before.possessive or compound or (cased and bare in SIGNS)


def _stands_as_a_name(before: Word, after: Word) -> bool:
    """It opens a clause and acts, as in "loan gave him a coke", or is spoken to."""
    acts = bool(stem(after.low)) or after.low in past_forms() or after.low in HELPERS or after.low in PAST
    opens = not before.low.isalpha() or before.low in JOINS | OPENS or before.low in ("says", "said")
    addressed = (stem(before.low) or before.low) in ("tell", "told", "ask", "asked")
    return (opens and acts) or (addressed and (is_small_word(after.low) or not after.low.isalpha()))


def _is_a_name(low: str, names: frozenset[str]) -> bool:
    return low in names or (low in pairs("nicknames") and "ram" in names)
