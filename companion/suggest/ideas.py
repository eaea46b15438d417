"""Ideas for Burden entries, for a player who is stuck."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from companion.paths import PROMPTS
from companion.story import gate
from companion.story.limits import Limits
from companion.suggest import datafile


@dataclass(frozen=True, slots=True)
class Idea:
    text: str
    tags: tuple[str, ...] = ()
    veiled: bool = False

    @property
    def suggestion(self) -> gate.Suggestion:
        return gate.Suggestion(self.text, self.tags)


def burden_ideas(limits: Limits) -> dict[str, list[Idea]]:
    """Those that this table may be offered, by heading."""
    return {heading: shown for heading, ideas in _written().items() if (shown := gate.admit(limits, ideas))}


@cache
def _written() -> dict[str, list[Idea]]:
    headings: Any = datafile.read(PROMPTS / "tables" / "burdens.yaml")
    return {
        heading.capitalize(): [
            Idea(row) if isinstance(row, str) else Idea(row["text"], tuple(row["tags"])) for row in rows
        ]
        for heading, rows in headings.items()
    }
