"""The dice detail and the corrections, a line an event."""

from typing import Literal

from companion.rules.events import Event
from companion.rules.squad import sentence
from companion.story.wording import words_for


def entry_for(event: Event) -> tuple[Literal["dice", "correction"], str] | None:
    words = words_for(event)
    if words.correction:
        return "correction", sentence(words.correction)
    return ("dice", sentence(words.dice)) if words.dice else None
