"""The lists in prompts/tables: names for slots, and a hook for each man."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from companion.paths import PROMPTS
from companion.story.accents import fold
from companion.suggest import datafile

ON_THE_MOVE = ("in-the-field", "on-the-road")
GROUPS = {"vietnamese": "Vietnamese characters", "officers": "Officers and other Americans", "places": "Places"}


@dataclass(frozen=True, slots=True)
class NameList:
    slot: str
    label: str
    group: str
    plain: str  # Stands for the slot when a card is browsed.
    steady: bool  # One name for the whole game: there is only one lieutenant.
    names: tuple[str, ...]


@cache
def table(name: str) -> Any:
    return datafile.read(PROMPTS / "tables" / f"{name}.yaml")


@cache
def name_lists() -> dict[str, NameList]:
    """By slot. Each belongs to one of GROUPS."""
    return {
        slot: NameList(slot, row["label"], row["group"], row["plain"], "steady" in row, tuple(row["names"]))
        for slot, row in table("names").items()
    }


@cache
def hooks() -> dict[str, tuple[str, ...]]:
    """What the GM can press on in each of the sixteen, by id."""
    return {man: tuple(lines) for man, lines in table("hooks").items()}


@cache
def burden_kinds() -> dict[str, re.Pattern[str]]:
    """The words that mark each kind of Burden entry."""
    return {kind: cued_by(tuple(words)) for kind, words in table("burden-kinds").items()}


@lru_cache(maxsize=256)
def kind_of(entry: str) -> str:
    """Empty if the entry has none of the words."""
    return next((kind for kind, words in burden_kinds().items() if words.search(fold(entry))), "")


def listed_as(name: str) -> str:
    """The slot whose stock names include this one, or empty."""
    return next((slot for slot, listed in name_lists().items() if name in listed.names), "")


@cache
def settings() -> dict[str, re.Pattern[str]]:
    """For each, the words of a briefing that put the squad there."""
    return {name: cued_by(tuple(words)) for name, words in table("settings").items()}


@lru_cache(maxsize=1024)
def cued_by(cues: tuple[str, ...]) -> re.Pattern[str]:
    """Finds any of these words or phrases in folded text. One that ends in * may go on."""
    plain = (re.escape(fold(cue).replace("’", "'")).replace(r"\*", r"\w*").replace("'", "['’]?") for cue in cues)
    return re.compile(rf"(?<!\w)(?:{'|'.join(plain)})(?!\w)")


@lru_cache(maxsize=64)
def surroundings_of(briefing: str) -> frozenset[str]:
    return frozenset(
        name for name, cues in table("surroundings").items() if cued_by(tuple(cues)).search(fold(briefing))
    )


def setting_of(briefing: str) -> str:
    """Empty if it does not say."""
    found = ((match, name) for name, words in settings().items() if (match := words.search(fold(briefing))))
    return min(((match.start(), -match.end(), name) for match, name in found), default=(0, 0, ""))[2]
