"""Two clauses set side by side read as a record. Joined, or made two sentences, they read as a story."""

from itertools import takewhile

from companion.rules.squad import sentence
from companion.story.grammar.editing import has_a_verb
from companion.story.grammar.kinds import OPENS, REPORTS, TIMES
from companion.story.grammar.words import Word, joined, past, split

# After one of these an "and" could be read as more of what was said, or denied, or supposed.
_REACHES_ON = {*map(past, REPORTS), "told", "asked", "not", "never", "nobody", *(OPENS - TIMES)}
_ALREADY_JOINED = {"and", "but", "or", "so", "then", "yet", ",", ":", "—", ";"}


def without_semicolons(text: str, people: frozenset[str] = frozenset()) -> str:
    """One that parts a list, or scraps, is kept."""
    if ";" not in text:
        return text
    words, tail = split(text, people)
    for at in (at for at, word in enumerate(words) if word.low == ";"):
        left, right = _up_to_a_stop(words[:at][::-1])[::-1], _up_to_a_stop(words[at + 1 :])
        right = list(takewhile(lambda word: word.low != ";", right))
        if not right or not has_a_verb(left) or any(word.low in (":", "(") for word in left):
            continue
        if right[0].low in ("was", "did", "would", "could") and _is_simple(left):
            words[at].now = ", and"
        elif has_a_verb(right) and not has_a_verb(right[:1]):
            # What had happened before, or what "it was", explains the first clause and does not follow it.
            explains = right[0].low == "it" or any(word.low == "had" for word in right)
            if _is_simple(left) and not explains and not any(word.low in _ALREADY_JOINED for word in right):
                words[at].now = ", and"
            else:
                words[at].now, right[0].now = ".", sentence(right[0].now)
    return joined(words, tail)


def _is_simple(clause: list[Word]) -> bool:
    return not any(word.low in _REACHES_ON or word.low in _ALREADY_JOINED or word.quotation for word in clause)


def _up_to_a_stop(words: list[Word]) -> list[Word]:
    return words[: next((at for at, word in enumerate(words) if word.low in ".!?"), len(words))]
