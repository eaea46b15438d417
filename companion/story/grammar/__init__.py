"""Turning what was written before the fact into the diary's voice: the past tense and the third person.

Each turn gives None when it is not sure, and the words are then shown as they were typed.
"""

from companion.story.grammar.cues import Purpose
from companion.story.grammar.editing import is_a_sentence, may_open_with_the
from companion.story.grammar.history import as_history, as_sentences
from companion.story.grammar.jottings import as_heading, is_jotted, neatened, stopped, written_up
from companion.story.grammar.kinds import is_only_a_verb
from companion.story.grammar.names import spelled, with_names, written_out
from companion.story.grammar.orders import as_spoken, commanded
from companion.story.grammar.person import as_quote, lacks_a_subject, names_a_man, of_the_squad, retold, speaks
from companion.story.grammar.tense import further_back, in_the_past, is_present
from companion.story.grammar.wishes import wished
from companion.story.grammar.words import root, sentences_of

__all__ = [
    "Purpose",
    "as_heading",
    "as_history",
    "as_quote",
    "as_sentences",
    "as_spoken",
    "commanded",
    "further_back",
    "in_the_past",
    "is_a_sentence",
    "is_jotted",
    "is_only_a_verb",
    "is_present",
    "lacks_a_subject",
    "may_open_with_the",
    "names_a_man",
    "neatened",
    "of_the_squad",
    "retold",
    "root",
    "sentences_of",
    "speaks",
    "spelled",
    "stopped",
    "wished",
    "with_names",
    "written_out",
    "written_up",
]
