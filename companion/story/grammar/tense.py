"""Carefully written words put into the past."""

from functools import lru_cache

from companion.story.grammar.editing import edited, sentences_in
from companion.story.grammar.kinds import OPENS, PAST, SUBJECTS, TIMES
from companion.story.grammar.words import LONGEST, Word, joined, participle, past_forms, split

_OPENING = 200


@lru_cache(maxsize=4096)
def in_the_past(text: str) -> str | None:
    """Quotations are left as they are."""
    if len(text) > LONGEST:
        return None
    words, tail = split(text)
    return joined(edited(words, "scene", mend=False), tail)


@lru_cache(maxsize=4096)
def is_present(text: str) -> bool:
    """Judged by its opening."""
    words = edited(split(text[:_OPENING])[0], "scene", mend=False)
    return sum(word.turned for word in words) > sum(word.low in PAST or word.low in past_forms() for word in words)


def further_back(text: str) -> str:
    words, tail = split(text)
    put_further_back(words)
    return joined(words, tail)


def put_further_back(words: list[Word]) -> None:
    """What was past already when a scene began: "Saint sold it" becomes "Saint had sold it"."""
    for one in sentences_in(words):
        first = next((at for at, word in enumerate(one) if word.now.islower() and word.low != "and"), 0)
        first += one[first].low in ("both", "already", "never") and first + 1 < len(one)
        if not first or not (one[first - 1].named or one[first - 1].low in (*SUBJECTS, "both", "you", "men")):
            continue
        if one[first].low not in past_forms() | {"was", "were"}:
            continue
        at = first - (one[first - 1].low == "both")
        one[first].now = participle(one[first].low)
        one[at].now = f"had {one[at].now}"
        for before, word in zip(one[first:], one[first + 1 :], strict=False):
            if word.low in OPENS - TIMES or word.low == "—":
                break
            if before.low == "and" and word.low in past_forms():
                word.now = participle(word.low)
