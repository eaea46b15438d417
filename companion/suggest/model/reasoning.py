"""Telling a model's reasoning from its answer, when the server sends both as one text.

Some chat templates write the opening tag themselves, so a reply can start in mid-thought and say so only at its
closing tag. Lines are therefore held back until they are known to be the answer.
"""

import re
from collections.abc import Iterable, Iterator

from companion.suggest.model import faults
from companion.suggest.model.faults import ModelFault

MAX_CHARACTERS = 60_000
# Of a reply that was cut off, more than this is likelier to be a thought than a few drafts.
_FEW_DRAFTS = 1500
_NAME = "(?:seed:)?(?:think|thinking|thought|reasoning)"
_TAG = re.compile(
    rf"(?P<opens><{_NAME}>|\[THINK\]|◁think▷|<\|channel\|?>(?:analysis|thought)|<\|begin_of_thought\|>)"
    rf"|</{_NAME}>|\[/THINK\]|◁/think▷|<\|channel\|>final|<channel\|>|<\|end_of_thought\|>",
    re.I,
)
_MUSING = re.compile(
    r"[\W\d]*(?:(?:okay|ok|alright|hmm|so|first),? )*(?:the user|(?:here['’]s a |my )?(?:thinking|thought) process|"
    r"(?:analy[sz]e|analy[sz]ing|deconstruct|understand) the (?:user|request|prompt|input|task)|"
    r"(?:let me|let['’]s) (?:think|tackle|brainstorm|analy[sz]e|craft)|"
    r"(?:we|i) (?:need to|must|have to|should|are asked to) (?:produce|generate|output|craft|write (?:three|\d)))"
    r"|(?:okay|alright|hmm),? (?:let me|let['’]s see)",
    re.I,
)
_ABOUT_THE_TASK = re.compile(
    r"\b(?:the (?:user|player|prompt|request|task|gm|twist)|(?:a|three) twists?|constraints?|instructions say|"
    r"three (?:lines|sentences|options)|hmm|let me (?:think|see|try)|(?:we|i) need to|brainstorm\w*)\b|^wait,",
    re.I | re.M,
)
# A draft speaks to the player. A thought is hedged, or in the first person, or quotes what it might say.
_TO_THE_PLAYER = re.compile(r"^[\W\d]*your?\b|^[\W\d]*\w[^\"“:]*\byour?\b", re.I)
_HEDGED = re.compile(r"\b(?:i|we|let['’]s|maybe|perhaps|should|could|might|stakes?)\b|\?", re.I)


class Withdrawn:
    """Stands in the stream where the lines already given turn out to have been reasoning."""


def answer(pieces: Iterable[str]) -> Iterator[str | Withdrawn]:
    """Each line of the answer once it is whole. A line that a fault cut short is not given."""
    held: list[str] = []
    given = thought = False
    try:
        for line, lone_close, tagged in _untagged(_whole_lines(pieces)):
            if lone_close:
                if given:
                    yield Withdrawn()
                held, given = [], False
            thought = thought or tagged
            held.append(line)
            if tagged or (len(held) == 1 and _is_plainly_a_draft(line)):
                given = given or any(map(str.strip, held))
                yield from held
                held = []
    except ModelFault as fault:
        # The closing tag may have been still to come.
        if _opens_musing(held) or _ABOUT_THE_TASK.search("\n".join(held)):
            held, thought = [], True
        if sum(map(len, held)) <= _FEW_DRAFTS:
            yield from held
        if given or held or not thought or str(fault) != faults.TOO_LONG:
            raise
    else:
        if _opens_musing(held):
            held, thought = [], True
        yield from held
    if not (given or any(map(str.strip, held))):
        raise ModelFault(faults.ONLY_THOUGHT if thought else faults.EMPTY)


def _opens_musing(lines: list[str]) -> bool:
    return bool(lines and _MUSING.match(lines[0]))


def _is_plainly_a_draft(line: str) -> bool:
    doubtful = _HEDGED.search(line) or _ABOUT_THE_TASK.search(line) or _MUSING.match(line)
    return not line.strip() or bool(_TO_THE_PLAYER.match(line[:1000]) and not doubtful)


def _untagged(lines: Iterable[str]) -> Iterator[tuple[str, bool, bool]]:
    """Each line without what its tags enclose; whether it closes a thought never opened; whether a tag has been met."""
    thinking = tagged = False
    for line in lines:
        kept, lone_close, at = "", False, 0
        for tag in _TAG.finditer(line):
            if not (tagged or tag["opens"]):
                lone_close = True
            elif not thinking:
                kept += line[at : tag.start()]
            thinking, tagged, at = bool(tag["opens"]), True, tag.end()
        yield kept + ("" if thinking else line[at:]), lone_close, tagged


def _whole_lines(pieces: Iterable[str]) -> Iterator[str]:
    rest, size = "", 0
    try:
        for piece in pieces:
            if (size := size + len(piece)) > MAX_CHARACTERS:
                raise ModelFault(faults.TOO_LONG)
            *whole, rest = (rest + piece).split("\n")
            yield from whole
    except ModelFault:
        # The words of a cut line are lost, but its tags still tell what the other lines were.
        yield "".join(tag[0] for tag in _TAG.finditer(rest))
        raise
    yield rest
