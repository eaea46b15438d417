"""A prompt's closing question, told as the choice that its man had."""

import re

from companion.rules.squad import SQUAD, name, sentence
from companion.story import grammar
from companion.story.sentences.voice import mentions

_EITHER_OR = re.compile(rf"[Dd]oes (he|{'|'.join(map(name, SQUAD))}) ([^?]+?), or ([^?]+)\?")
_WAYS = (
    "{who} could {one}, or {other}.",
    "{who} had to decide whether to {one}, or {other}.",
    "{who} could either {one}, or {other}.",
    "{who} had to choose whether to {one}, or {other}.",
)
_A_SECOND_QUESTION = re.compile(r"(?:does|do he|is|will|not$)\b")
# Adverbs may stand between the joint and its verb: "and perhaps never know".
_ADVERB = r"(?:perhaps|maybe|never|then|so|still|just|not|always|also|later|thereby|\w{3,}ly)"
_JOINED_ON = re.compile(rf"\b(?:and|or) (?:{_ADVERB} )*\w+")


def as_a_choice(question: str, lead: str, turn: int) -> str:
    """ "Does Ram pay, or leave?" is "Ram could pay, or leave." Empty for any other kind of question."""
    asked = _EITHER_OR.fullmatch(question)
    if not asked or _A_SECOND_QUESTION.match(asked[3]):
        return ""
    # A prompt asks its question of its own man, and "he" may by now be another.
    who = name(lead) if asked[1] == "he" and lead and not mentions(question, lead) else asked[1]
    one, other = _in_the_past(asked[2]), _in_the_past(asked[3])
    return sentence(_WAYS[turn % len(_WAYS)].format(who=who, one=one, other=other)) if one and other else ""


def _in_the_past(course: str) -> str:
    """Its own verbs stay as they are: "say what he knows and go" is "say what he knew and go"."""
    told = (grammar.in_the_past(f"He can {course}.") or "").removeprefix("He could ").removesuffix(".")
    typed, turned = _JOINED_ON.findall(course), _JOINED_ON.findall(told)
    if len(typed) != len(turned):
        return ""
    # A verb in -s has a subject of its own, and is rightly turned.
    kept = iter(now if was.endswith("s") else was for was, now in zip(typed, turned, strict=True))
    return _JOINED_ON.sub(lambda _: next(kept), told)
