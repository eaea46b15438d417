"""The present tense put into the past."""

import re
from collections.abc import Iterator
from functools import lru_cache

from companion.story.grammar import days
from companion.story.grammar.kinds import HELPERS, OBJECTS, OPENS, PAST, SUBJECTS, TIMES, is_small_word, modifies
from companion.story.grammar.sentence import Sentence, Unsure
from companion.story.grammar.words import LONGEST, NOTHING, Word, joined, known, participle, past_forms, split, stem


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


def has_past(words: list[Word], *, unsure: bool = True) -> bool:
    """Whether the first verb that is plainly one is in the past. With no such verb, the answer is `unsure`."""
    for before, word, after in zip([NOTHING, *words], words, [*words[1:], NOTHING], strict=False):
        # "Orr offers him a stripe" has a subject, though nobody has said who Orr is.
        takes = after.named or after.low in OBJECTS - {"that"} or after.low in known("determiners")
        subject = before.low in SUBJECTS or before.named or (takes and before.low.isalpha())
        subject &= not modifies(before) and not is_small_word(before.low) and before.low not in past_forms()
        participle = before.low in known("determiners") or before.low in ("", ",") or before.possessive
        if word.low in PAST or (word.low in past_forms() and not participle and before.low not in ("being", "be")):
            return True
        if (word.low in HELPERS and word.low not in ("can", "will", "must")) or word.low in (
            "it's",
            "he's",
            "she's",
            "there's",
            "they're",
            "we're",
        ):
            return False
        if word.low == "have" and before.low != "to":
            return False
        if stem(word.low) and (subject or (stem(word.low) in known("verbs") and (before.low == "," or not participle))):
            return False
    return unsure


def sentences_in(words: list[Word]) -> Iterator[list[Word]]:
    start = 0
    for at, word in enumerate(words, 1):
        if word.low in ".!?;:…" or (word.quotation and word.typed[-2] in ".!?") or at == len(words):
            yield words[start:at]
            start = at


def turn(words: list[Word], *, whole: bool = False, mixed: bool = False) -> None:
    """With `whole`, words that do not open with a whole sentence are refused.

    With `mixed`, a sentence that opens in the past has only its plainest verbs turned.
    """
    turned = False
    for at, one in enumerate(sentences_in(words)):
        sentence = Sentence(one)
        turned |= sentence.turn(plainest=mixed and has_past(one, unsure=False))
        if whole and not at and not sentence.verbs and any(word.low.isalpha() for word in one):
            raise Unsure
    if turned:
        days.put_back(words)


def put_further_back(words: list[Word]) -> None:
    """What was past already when a scene began: "Saint sold it" becomes "Saint had sold it"."""
    for one in sentences_in(words):
        first = next((at for at, word in enumerate(one) if word.typed.islower() and word.low != "and"), 0)
        first += one[first].low in ("both", "already", "never") and first + 1 < len(one)
        if not first or not (one[first - 1].named or one[first - 1].low in (*SUBJECTS, "both")):
            continue
        if one[first].low not in past_forms() | {"was", "were"}:
            continue
        at = first - (one[first - 1].low == "both")
        one[first].now = participle(one[first].low)
        one[at].now = f"had {one[at].now}"
        for before, word in zip(one[first:], one[first + 1 :], strict=False):
            if word.low in OPENS - TIMES or word.low == "—":
                break
            if before.low == "and" and word.low in past_forms() and word.now == word.typed:
                word.now = participle(word.low)
