"""An order that names its giver, which the man in command only passes on."""

import re
from dataclasses import dataclass

from companion.rules.squad import SQUAD
from companion.story import grammar
from companion.story.fiction import Person
from companion.story.sentences.strangers import is_named
from companion.story.sentences.voice import mentions

_GIVEN = re.compile(
    r"(?P<giver>[\w.’' ]{2,30}?)(?:(?P<how> radios| (?:on|over) the (?:radio|net)| says| orders)?: | orders (?=\w))"
    r"(?P<rest>.+)",
    re.IGNORECASE,
)
_RANK = re.compile(
    r"\b(?:lt|lieutenant|capt|captain|major|colonel|gunny|skipper|officer|battalion|hq)\b", re.IGNORECASE
)
_AN_OFFICE = re.compile(r"(?:duty officer|lt|lieutenant|captain|major|colonel|skipper)$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Relayed:
    """`words` are the giver's own. There are none if the order was typed as a report: "Voss orders them to dig"."""

    giver: str
    words: str
    by_radio: bool


def relayed(order: str, people: tuple[Person, ...]) -> Relayed | None:
    """A bare "Doc: get over here" is said to Doc, so a name with no verb must be that of someone with rank."""
    found = _GIVEN.fullmatch(grammar.as_quote(order))
    if not found or any(mentions(found["giver"], who) for who in SQUAD):
        return None
    giver, reported = found["giver"], found.string[found.start("rest") - 2] != ":"
    known = [one for one in people if is_named(one, giver) and len(giver.split()) <= len(one.name.split()) + 1]
    ranked = any(_RANK.search(f"{one.name} {one.part}") for one in known) or (
        len(giver.split()) < 3 and _RANK.search(giver)
    )
    if not (ranked or (known and (found["how"] or reported))):
        return None
    names = tuple(one.name for one in people)
    giver = f"the {giver.lower()}" if _AN_OFFICE.match(giver) else grammar.neatened(giver, names)
    by_radio = bool(re.search("radio|net", found["how"] or "", re.IGNORECASE))
    return Relayed(giver, "" if reported else grammar.as_spoken(found["rest"], names), by_radio)
