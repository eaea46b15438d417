"""Turning what was written before the fact into the diary's voice: the past tense and the third person.

Each turn gives None when it is not sure, and the words are then shown as they were typed.
"""

from companion.story.grammar.jottings import is_jotted, neatened, stopped
from companion.story.grammar.person import as_quote, names_a_man, retold, speaks, wished, with_speech_quoted
from companion.story.grammar.splices import with_subject
from companion.story.grammar.tense import as_history, first_sentence, in_the_past, is_present
from companion.story.grammar.words import root

__all__ = [
    "as_history",
    "as_quote",
    "first_sentence",
    "in_the_past",
    "is_jotted",
    "is_present",
    "names_a_man",
    "neatened",
    "retold",
    "root",
    "speaks",
    "stopped",
    "wished",
    "with_speech_quoted",
    "with_subject",
]
