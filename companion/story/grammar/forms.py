"""A word in the form that the editor has chosen for it."""

import re
from functools import lru_cache
from itertools import takewhile

from companion.story.grammar.kinds import HELPERS, JOINS, OPENS, REPORTS, SHORTENED, SUBJECTS, TIMES, modifies
from companion.story.grammar.words import Word, known, pairs, participle, past, past_forms, stem, verbs

_IRREGULAR = {**HELPERS, "have": "had", "do": "did"}
_DECEIVES = {"to", "about", "for", "again", "through", "that", "so", "badly", "well", "anyway", "too"}
_TOLD_IN = {"record", "stand", "report", "form", "radio", "log", "statement", "letter", "oath"}
_NOT_YET = {"unless", "tomorrow", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}
_DEMANDS = {"wants", "want", "demands", "demand"}


@lru_cache(maxsize=16_384)
def in_form(word: str, form: str) -> str:
    """`word` is in lower case. Empty if it can have no such form."""
    head, _, short = word.partition("'")
    match form:
        case "past" if word in _IRREGULAR:
            return _IRREGULAR[word]
        case "past" if short:
            return f"{head} {SHORTENED[short]}" if short in SHORTENED and head != "let" else ""
        case "past":
            done = word in past_forms() or (word in pairs("participles").values() and word not in verbs())
            return past(plain_verb(word)) if word.replace("-", "").isalpha() and not done else ""
        case "would":
            return f"would {plain_verb(word)}" if plain_verb(word) in verbs() else ""
        case "had" if short == "s":
            return f"{head} had"
        case "had":
            return f"had {participle(word)}" if word in past_forms() | {"was", "were"} else ""
        case "owner":
            return f"{word[:-1]}’s" if word.endswith("s") and word.isalpha() else ""
        case "stop":
            return "." if word == "," else ""
    return word


def in_its_place(words: list[Word], at: int) -> str:
    """The past of a verb, where its neighbours decide."""
    low, earlier, later = words[at].low, [word.low for word in words[:at]], [word.low for word in words[at + 1 :]]
    clause = list(takewhile(lambda one: one not in JOINS and one not in ".;!?", later))
    if low == "lay" and not (clause and (modifies(words[at + 1]) or clause[0] in ("it", "him", "them", "out", "down"))):
        return low  # It is the past of "lie".
    if low in ("lie", "lies"):
        deceives = (
            clause[0] in _DECEIVES or _TOLD_IN.intersection(clause[:3]) if clause else "where" not in earlier[-3:]
        )
        return "lied" if deceives else "lay"
    # "He leaves tomorrow" and "he wants money or he shoots" have not happened.
    first = not any(word.turned for word in takewhile(lambda word: word.low != ".", reversed(words[:at])))
    threatened = (first and _is_put_off(clause)) or _is_laid_down(earlier)
    threatened &= plain_verb(low) not in known("lasting") | REPORTS
    threatened |= earlier[-2:-1] == ["or"] and earlier[-1] in SUBJECTS and not _DEMANDS.isdisjoint(earlier)
    return (threatened and low not in _IRREGULAR and in_form(low, "would")) or in_form(low, "past")


def _is_put_off(clause: list[str]) -> bool:
    """Whether the day that follows a verb is its own. In "asks him to pay tomorrow" and "pays for Friday" it is not."""
    for word, after in zip(clause, [*clause[1:], ""], strict=False):
        if word in _NOT_YET:
            return True
        if (
            word in OPENS - TIMES
            or (word == "to" and after in verbs())
            or (word in ("by", "for") and after in _NOT_YET)
        ):
            break
    return False


def _is_laid_down(earlier: list[str]) -> bool:
    """ "Ram says nobody talks" and "says one word and he talks" are an order and a threat."""
    return bool(re.search(r"\b(?:says|said) (?:nobody|no one|one (?:\w+ ){1,3}and s?he)$", " ".join(earlier)))


def plain_verb(word: str) -> str:
    """ "carry" for "carries", whether or not the lists have it."""
    if word in verbs() or word.endswith("ss"):
        return word
    return stem(word) or re.sub("(?<=..)ies$", "y", re.sub("(?<=ch|sh|ss|zz)es$|(?<=x)es$|(?<!ie)s$", "", word))
