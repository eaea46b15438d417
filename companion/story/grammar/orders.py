"""An order, as it was shouted or as it is reported."""

from functools import lru_cache
from itertools import pairwise

from companion.story.grammar.jottings import neatened, stopped
from companion.story.grammar.names import parts_of
from companion.story.grammar.person import as_quote, speaks
from companion.story.grammar.words import joined, known, split, verbs


@lru_cache(maxsize=1024)
def as_spoken(order: str, people: tuple[str, ...] = ()) -> str:
    """ "bull get to the engine" is "Bull, get to the engine."."""
    words, tail = split(stopped(neatened(as_quote(order), people, spoken=True)), parts_of(people))
    for at, (word, after) in enumerate(pairwise(words)):
        called = word.named and all(one.named or one.low in ("big", "and") for one in words[:at])
        if (called and after.low in verbs()) or (
            word.low in ("him", "it", "them") and after.named and not words[at + 3 :]
        ):
            word.now += ","
        elif word.low == "rest" and at and words[at - 1].low in ",." and after.low in verbs():
            word.become("the rest of you")
    return joined(words, tail).replace(" — ", "—")


def commanded(spoken: str) -> str | None:
    """ "Hold the ramp." is "the men to hold the ramp". Only one plain command can be turned."""
    words, _ = split(spoken)
    called = len(words) > 2 and words[0].named and words[1].low == ","
    said = words[2 * called : -1]
    plain = all(word.low[0].isalnum() and word.low not in ("that", "this", "is", "are", "now", "here") for word in said)
    if not said[1:] or not plain or speaks(spoken) or said[0].low not in verbs() - known("seldom"):
        return None
    if any(word.low in ("until", "when", "if", "before", "while", "so", "those", "these") for word in said):
        return None
    said[0].now = said[0].low
    return f"{words[0].typed if called else 'the men'} to {joined(said, '').strip()}"
