"""A line dashed off at the table, given the capitals, apostrophes and stops that there was no time for."""

import re

from companion.rules.squad import SQUAD, name, sentence
from companion.story.grammar.kinds import is_small_word, modifies
from companion.story.grammar.words import LONGEST, NOTHING, Word, joined, known, pairs, past_forms, split, stem, verbs
from companion.story.numbers import in_words

SIGNS = {name(who).split()[-1].lower(): who for who in SQUAD}
_LOWER_CASE_OPENING = re.compile(r"(?:^|(?<=[^\W\d_]{2}[.!?] ))[a-z]")
_SUFFERED = ("hit", "shot", "killed", "wounded", "arrested", "captured", "dead", "found", "gone")
_COUNTS = {str(count) for count in range(2, 13)}
_ENDINGS = (".", "!", "?", "…", "—")


def stopped(words: str) -> str:
    """With a full stop, unless the words bring their own."""
    return words if words.rstrip("\"'”’)*_").endswith(_ENDINGS) else f"{words.rstrip(',;: ')}."


def is_jotted(text: str) -> bool:
    """One line that was typed without care for its first capital or its last stop."""
    return (
        len(text) <= LONGEST
        and "\n" not in text
        and text[:1].isalnum()
        and (text[0].islower() or stopped(text) != text)
    )


def unslashed(text: str) -> str:
    return re.sub(r"\bw/(?=\s)", "with", re.sub(r"\bw/o\b", "without", text))


def neatened(text: str, people: tuple[str, ...] = (), *, spelled_out: bool = True) -> str:
    """`people` are the names known besides the squad's. Unless `spelled_out`, no word is added or exchanged."""
    words, tail = split(unslashed(text) if spelled_out else text)
    names = {part.lower() for person in people for part in person.split() if part[0].isupper() and len(part) > 3}
    names = {*SIGNS, *(part for part in names if part not in verbs() and not is_small_word(part))}
    for at, (before, word, after) in enumerate(zip([NOTHING, *words], words, [*words[1:], NOTHING], strict=False)):
        if not word.quotation:
            _capitalize(before, word, names)
            if spelled_out:
                paired = at > 2 and words[at - 2].low == "and" and words[at - 3].low in names
                _spell_out(before, word, after, names, paired=paired)
    return _LOWER_CASE_OPENING.sub(lambda first: first[0].upper(), joined(words, tail))


def _capitalize(before: Word, word: Word, names: set[str]) -> None:
    """ "bull" is a man, unless it is "the bull"."""
    bare = word.low.removesuffix("'s")
    if bare == "white":
        if before.low == "big":
            before.now, word.now = "Big", sentence(word.now)
    elif bare in known("initials"):
        word.now = bare.upper() + word.now[len(bare) :]
    elif bare in known("proper") or (bare in names and not modifies(before)):
        word.now = sentence(word.now)


def _spell_out(before: Word, word: Word, after: Word, names: set[str], *, paired: bool) -> None:
    """`paired` is whether the word before is the second of two names."""
    owns = after.low.isalpha() and not is_small_word(after.low) and not modifies(before)
    if word.low in pairs("shorthand") and (word.typed.islower() or word.opens):
        word.become(pairs("shorthand")[word.low])
    elif word.low == "its" and after.low in (
        "a",
        "the",
        "not",
        "too",
        "over",
        "out",
        "in",
        "his",
        "all",
        *known("proper"),
    ):
        word.become("it’s")
    elif word.low.endswith("s") and word.low[:-1] in names - {"white"} and owns:
        word.now = f"{sentence(word.typed[:-1])}’s"
    elif (word.opens or before.low == ",") and word.low in known("articled") and _bare(word, after, names):
        word.now = f"the {word.low}"
    elif word.low in _COUNTS and after.typed.islower() and not is_small_word(after.low) and not before.typed.istitle():
        word.now = in_words(int(word.low))
    elif before.low in names and word.low in _SUFFERED and after.low in ("by", "dead", ",", ".", ""):
        word.now = f"{'were' if paired else 'was'} {word.now}"
    word.now = word.now.replace("'", "’")


def _bare(word: Word, after: Word, names: set[str]) -> bool:
    """Whether it lacks its "the". After a comma it could be one of a list, so a verb must follow."""
    verb_follows = bool(stem(after.low)) or after.low in past_forms() or word.low == "whole"
    return after.typed.islower() and after.low not in names and (word.opens or verb_follows)
