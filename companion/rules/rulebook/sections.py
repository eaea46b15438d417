"""What a rulebook is made of."""

from dataclasses import dataclass
from typing import Literal

Standing = Literal["text", "inferred", "house"]
Rows = tuple[tuple[str, ...], ...]

STANDINGS: dict[Standing, str] = {
    "text": "The 2005 draft or the third printing’s errata says so.",
    "inferred": "It follows from those texts or their examples.",
    "house": "It is this app’s choice, or your table’s.",
}


@dataclass(frozen=True, slots=True)
class Ruling:
    """`rows` is a table that goes under the text: headings first, and a heading at the start of each row."""

    text: str
    standing: Standing
    rows: Rows = ()


@dataclass(frozen=True, slots=True)
class Section:
    id: str
    title: str
    rulings: tuple[Ruling, ...]


def section(id: str, title: str, *rulings: Ruling | Literal[False]) -> Section:
    """A ruling that this game does not use is passed as False, and left out."""
    return Section(id, title, tuple(ruling for ruling in rulings if ruling))


def text(words: str, rows: Rows = (), *, changed: bool = False) -> Ruling:
    """What a source says, unless the table has `changed` it."""
    return Ruling(words, "house" if changed else "text", rows)


def inferred(words: str, *, changed: bool = False) -> Ruling:
    return Ruling(words, "house" if changed else "inferred")


def house(words: str) -> Ruling:
    return Ruling(words, "house")
