"""A line of the journal, and the choice among ways to word it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from companion.rules.squad import sentence
from companion.story.chapters import Chapter
from companion.story.view import View

Kind = Literal["story", "stake", "outcome", "casualty", "change", "dice", "correction", "note", "telling"]

_CONDITION = re.compile(r"^(?:and\s+)?if\s+(?:i|we|you|he)\s+(?:wins?|loses?)\b[\s,:;.–—-]*", re.IGNORECASE)
_QUOTED = re.compile(r'["“]([^"“”]*)["”]')


@dataclass(frozen=True, slots=True)
class Line:
    """`text` is ours and plain. `words` were typed, under `key`: Markdown for a note or telling, else a short quote."""

    seq: int
    kind: Kind
    text: str
    words: str = ""
    key: str = ""

    @property
    def plain(self) -> str:
        quoted = self.words if self.kind in ("note", "telling") or not self.words else f"“{self.words}”"
        return f"{self.text} {quoted}".strip()


def as_quote(typed: str) -> str:
    """Words to set inside quotation marks, without "If I win" or marks of their own."""
    whole = _QUOTED.fullmatch(typed)
    return sentence(_CONDITION.sub("", whole[1] if whole else typed))


class Voice:
    """Takes wordings in turn, so that neighboring scenes differ and a sentence never changes once it is told."""

    def __init__(self, view: View, chapter: Chapter) -> None:
        self.view, self.chapter = view, chapter
        before = view.story.past[: chapter.number]
        self.firefights = sum(past.kind == "action" for past in before)
        self.conflicts = sum(len(past.contests) for past in before) - self.firefights
        self._used: Counter[tuple[str, ...]] = Counter()

    def choose(self, ways: tuple[str, ...], start: int, **facts: str) -> str:
        """`start` is about how often earlier scenes had this to say."""
        self._used[ways] += 1
        return sentence(ways[(start + self._used[ways] - 1) % len(ways)].format(**facts))

    def quote(self, seq: int, kind: Kind, lead: str, key: str) -> Iterator[Line]:
        if words := as_quote(self.view.text(key)):
            yield Line(seq, kind, sentence(lead), words, key)
