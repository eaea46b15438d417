"""From a model's answer to bare drafts: no chatter, numbering or markup."""

import re
from collections.abc import Iterable, Iterator

from companion.suggest.model import faults
from companion.suggest.model.faults import ModelFault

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


def lines(answer: Iterable[str]) -> Iterator[str]:
    """The answer's lines without control characters. A refusal in words is a fault like any other."""
    wrote = False
    for line in answer:
        shown = _UNPRINTABLE.sub("", line).strip()
        if not wrote and _REFUSAL.search(shown):
            raise ModelFault(faults.DECLINED)
        wrote = wrote or bool(shown)
        yield shown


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
