"""Ideas for Burden entries, for a player who is stuck."""

from functools import cache
from typing import Any

from companion.paths import PROMPTS
from companion.story import gate
from companion.story.limits import Limits
from companion.story.operation import Passage
from companion.suggest import datafile


def burden_ideas(limits: Limits, own: tuple[Passage, ...] = ()) -> dict[str, list[Passage]]:
    """Those that this table may be offered, by heading. `own` are those of its operation."""
    headings = {"This operation": list(own), **_written()}
    return {heading: shown for heading, ideas in headings.items() if (shown := gate.admit(limits, ideas))}


@cache
def _written() -> dict[str, list[Passage]]:
    headings: Any = datafile.read(PROMPTS / "tables" / "burdens.yaml")
    return {
        heading.capitalize(): [
            Passage(row) if isinstance(row, str) else Passage(row["text"], tuple(row["tags"])) for row in rows
        ]
        for heading, rows in headings.items()
    }
