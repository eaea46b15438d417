"""Turning what was written before the fact into the diary's voice: the past tense and the third person.

Each turn gives None when it is not sure, and the words are then shown as they were typed.
"""

from companion.story.grammar.jottings import is_jotted, neatened, stopped
from companion.story.grammar.person import as_quote, retold, speaks
from companion.story.grammar.tense import as_history, in_the_past, is_present
from companion.story.grammar.words import root

__all__ = [
    "as_history",
    "as_quote",
    "in_the_past",
    "is_jotted",
    "is_present",
    "neatened",
    "retold",
    "root",
    "speaks",
    "stopped",
]
