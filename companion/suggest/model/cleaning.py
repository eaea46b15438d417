"""From a model's raw text to bare drafts: no reasoning, chatter, numbering or markup."""

import re
from collections.abc import Iterable, Iterator

from companion.suggest.model import faults
from companion.suggest.model.faults import ModelFault

MAX_CHARACTERS = 40_000
_OPENS = re.compile(r"<(?:think|thinking|thought|reasoning)>|\[THINK\]", re.I)
_CLOSES = re.compile(r"</(?:think|thinking|thought|reasoning)>|\[/THINK\]", re.I)
# Some chat templates write the opening tag themselves, so the reply starts in mid-thought.
_MUSING = re.compile(
    r"(?:(?:okay|alright|hmm|so|first),? )+(?:the user|let me|let['’]s (?:see|tackle))|the user ", re.I
)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]|<\\|\\w+\\|>|</?s>")
_MARKER = re.compile(
    r"^(?:[-*•>#]+\s+|\(?\d{1,2}[.):]\s+|(?:draft|option|version|inversion|twist|losing stakes?) ?\d*\s*[:.]\s*)+", re.I
)
_CHATTER = re.compile(
    r"(?:sure|certainly|of course|okay|absolutely)(?:[!.]$|[!,.] (?:here|i))|"
    r"here(?: is|'s|’s| are) (?:a|the|your|three|some) .{0,60}"
    r"(?:stakes?|drafts?|inversions?|entry|scene|card|recap|analysis|options)\b|let me know|i hope (?:this|these)|"
    r"would you like|feel free|note:|```|[-*_=\[\]{},\s]+$",
    re.I,
)
_REFUSAL = re.compile(
    r"\bas an? (?:ai|language model)\b|^(?:(?:i(?:['’]m| am) )?sorry|i apologi[sz]e|unfortunately)?[,.]? ?(?:but )?"
    r"i(?: can(?:['’]?t|not)| won['’]t| will not| must decline|(?:['’]m| am) (?:unable|not able) to) ?"
    r"(?:[.!]?$|(?:help|assist) (?:you )?with|comply|fulfil|provide|generate|create|produce|engage|"
    r"(?:write|continue|do) (?:this|that|content|with)\b)",
    re.I,
)


def lines(pieces: Iterable[str]) -> Iterator[str]:
    """Each line once it is whole, without the reasoning. A line that a fault cut short is not given."""
    thinking = thought = wrote = False
    try:
        for line in _whole_lines(pieces):
            shown = ""
            if not (wrote or thought) and _MUSING.match(line):
                thinking = thought = True
            while line:
                closing, opening = _CLOSES.search(line), _OPENS.search(line)
                if opening and not thinking and not (closing and closing.start() < opening.start()):
                    shown, line, thinking, thought = shown + line[: opening.start()], line[opening.end() :], True, True
                elif closing:
                    line, thinking = line[closing.end() :], False
                else:
                    shown, line = shown + ("" if thinking else line), ""
            shown = _UNPRINTABLE.sub("", shown).strip()
            if not wrote and _REFUSAL.search(shown):
                raise ModelFault(faults.DECLINED)
            wrote = wrote or bool(shown)
            yield shown
    except ModelFault as fault:
        if wrote or not thought or str(fault) != faults.TOO_LONG:
            raise
    if not wrote:
        raise ModelFault(faults.ONLY_THOUGHT if thought else faults.EMPTY)


def _whole_lines(pieces: Iterable[str]) -> Iterator[str]:
    rest, size = "", 0
    try:
        for piece in pieces:
            if (size := size + len(piece)) > MAX_CHARACTERS:
                raise ModelFault(faults.TOO_LONG)
            *whole, rest = (rest + piece).split("\n")
            yield from whole
    except ModelFault:
        if _OPENS.search(rest) and not _CLOSES.search(rest):
            yield "<think>"
        raise
    yield rest


def bare(line: str) -> str:
    """A line without its bullet, emphasis and outer quotes, or nothing if it only talks about the answer."""
    line = re.sub(r"(?<![\w*])[*_`]{1,3}(?=[^\s*])|(?<=[^\s*])[*_`]{1,3}(?![\w*])", "", line)
    line = " ".join(_MARKER.sub("", line).split())
    if quoted := re.fullmatch(r'["“]([^"“”]*)["”],?', line):
        line = quoted[1]
    return "" if line.endswith(":") or _CHATTER.match(line) else line


def sentences(text: str) -> list[str]:
    return re.split(r"(?:(?<=[.!?…])|(?<=[.!?…][\"”’]))(?<!Sgt\.)(?<!Cpl\.)(?<!Lt\.)(?<!Pvt\.)\s+(?=[^a-z])", text)


def finished(text: str) -> bool:
    return bool(re.search(r"[.!?…][\"”’')]*$", text))
