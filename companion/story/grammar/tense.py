"""The present tense put into the past."""

import re
from functools import lru_cache

from companion.story.grammar import days
from companion.story.grammar.jottings import is_jotted, neatened, stopped
from companion.story.grammar.kinds import (
    CALL_SIGNS,
    HELPERS,
    OBJECTS,
    PAST,
    SUBJECTS,
    is_small_word,
    modifies,
)
from companion.story.grammar.sentence import Sentence, Unsure
from companion.story.grammar.splices import mended
from companion.story.grammar.words import LONGEST, NOTHING, Word, joined, known, past_forms, split, stem


@lru_cache(maxsize=4096)
def in_the_past(text: str) -> str | None:
    """Quotations are left as they are."""
    if len(text) > LONGEST:
        return None
    words, tail = split(text)
    try:
        turn(words)
    except Unsure:
        return None
    return joined(words, tail)


@lru_cache(maxsize=4096)
def is_present(text: str) -> bool:
    """Judged by the first sentence."""
    opening = first_sentence(text)
    return not has_past(split(opening)[0]) and in_the_past(opening) != opening


def first_sentence(text: str) -> str:
    return re.split(r"(?<=[a-z]{3}[.!?])\s", text[:LONGEST], maxsplit=1)[0]


@lru_cache(maxsize=4096)
def as_history(typed: str, people: tuple[str, ...] = (), *, jotted: bool = False) -> str:
    """A line about what happened, as sentences in the past. One written with care, and in the past, is not touched.

    `jotted` is for a jotting that has been tidied enough to pass for one.
    """
    jotted |= is_jotted(typed)
    if len(typed) > LONGEST or (not jotted and has_past(split(typed)[0])):
        return typed
    neat = stopped(neatened(typed, people))
    words, tail = split(neat)
    try:
        turn(words, mixed=True)
    except Unsure:
        return neat
    return mended(joined(words, tail)) if jotted else joined(words, tail)


def has_past(words: list[Word], *, unsure: bool = True) -> bool:
    """Whether the first verb that is plainly one is in the past. With no such verb, the answer is `unsure`."""
    for before, word, after in zip([NOTHING, *words], words, [*words[1:], NOTHING], strict=False):
        # "Orr offers him a stripe" has a subject, though nobody has said who Orr is.
        takes = after.typed in CALL_SIGNS or after.low in OBJECTS or after.low in known("determiners")
        named = before.typed.istitle() and not modifies(before) and not is_small_word(before.low)
        subject = before.low in SUBJECTS or before.typed in CALL_SIGNS or (named and takes)
        participle = before.low in known("determiners") or before.low in ("", ",") or before.possessive
        if word.low in PAST or (word.low in past_forms() and not participle):
            return True
        if (word.low in HELPERS and word.low not in ("can", "will", "must")) or word.low in ("it's", "he's"):
            return False
        if stem(word.low) and (subject or (stem(word.low) in known("verbs") and not participle)):
            return False
    return unsure


def turn(words: list[Word], *, whole: bool = False, mixed: bool = False) -> None:
    """With `whole`, words that do not open with a whole sentence are refused.

    With `mixed`, a sentence that opens in the past has only its plainest verbs turned.
    """
    start, turned = 0, False
    for at, word in enumerate(words, 1):
        ends = word.low in ".!?;:…" or (word.quotation and word.typed[-2] in ".!?")
        if ends or at == len(words):
            sentence = Sentence(words[start:at])
            turned |= sentence.turn(plainest=mixed and has_past(sentence.words, unsure=False))
            if whole and not start and not sentence.verbs and any(one.low.isalpha() for one in sentence.words):
                raise Unsure
            start = at
    if turned:
        days.put_back(words)
