"""Words that were clipped in the typing, written out: "w", "tryin", "the lts", "3"."""

import re
from functools import cache

from companion.story.grammar.kinds import OPENS, PAST, is_small_word
from companion.story.grammar.words import Word, known, pairs, past, past_forms, verbs
from companion.story.numbers import in_words


def spell_out(before: Word, word: Word, after: Word) -> None:
    own_case = word.typed.islower() or (word.opens and not word.named)
    if word.low in pairs("shorthand") and own_case:
        word.become(pairs("shorthand")[word.low].replace("_", " "))
        word.low = word.now.lower().replace("’", "'")
    if own_case and f"{word.low}g" in ing_forms() and word.low not in known("whole_in"):
        word.now += "g"
        if after.low == "'" and not after.before:
            after.now = ""
    elif word.low in ("lt", "lts", "lt's") and before.low == "the" and not after.typed.istitle():
        several = word.low == "lts" and not _is_a_noun(after)
        word.now = "lieutenant" + ("" if word.low == "lt" else "s" if several else "’s")
    elif word.low == "its" and (after.low == "own" or before.low in known("prepositions") - OPENS - {"like"}):
        return  # "On its way" and "its own" are spelled rightly.
    elif word.low == "its" and (_says_what_it_is(after) or (before.low in ("says", "said") and not _is_a_noun(after))):
        word.become("it’s")
    elif word.low in ("kids", "guys", "parents") and after.low.removesuffix("s") in known("owners"):
        word.now += "’"
    elif word.low.endswith("s") and word.low[:-1] in known("owners") and _owns(before, after):
        word.become(f"{word.low[:-1]}’s")
    elif re.fullmatch("[1-9][0-9]?", word.low) and _is_a_count(before, after):
        word.now = in_words(int(word.low))
    word.low = word.now.lower().replace("’", "'")


@cache
def ing_forms() -> frozenset[str]:
    return frozenset({*map(_ing, verbs()), "being", "doing", "having", *known("other_ing")})


def _ing(verb: str) -> str:
    if re.fullmatch("[^aeiou]*(?:qu)?[aeiou][^aeiouwxy]", verb) or past(verb) == f"{verb}{verb[-1]}ed":
        return f"{verb}{verb[-1]}ing"
    return re.sub("(?<!e)e$", "", re.sub("ie$", "y", verb)) + "ing"


def _owns(before: Word, after: Word) -> bool:
    """ "Last nights" and "his wifes ashes", but not "two drivers dead"."""
    return before.low == "last" or (
        _is_a_noun(after) and after.low not in ("have", "do") and before.low not in known("counts")
    )


def _says_what_it_is(word: Word) -> bool:
    return is_small_word(word.low) or word.named or word.low in known("proper") or word.low in known("states")


def _is_a_noun(word: Word) -> bool:
    """ "his wifes ashes", but not "the boys ran"."""
    noun = word.low.isalpha() and not is_small_word(word.low) and word.low not in verbs() - known("seldom")
    return noun and word.low not in past_forms() and not word.low.endswith("ing") and f"{word.low}g" not in ing_forms()


def _is_a_count(before: Word, after: Word) -> bool:
    """ "Lost 2" and "2 men", but not "Hill 55" or "3 am"."""
    labels = before.typed.istitle() and not before.named and not before.opens
    if labels or before.low in ("tunnel", "hill", "route"):
        return False
    counts = after.typed.islower() and after.low not in ("am", "pm", "a") and not is_small_word(after.low)
    taken = before.low in past_forms() or before.low in PAST or before.low == "not"
    taken &= after.low in ("", ".", ",") or (is_small_word(after.low) and after.low not in ("am", "a"))
    return counts or taken or before.low in ("of", "maybe", "at")
