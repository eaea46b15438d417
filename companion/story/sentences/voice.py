"""A line of the journal, and the choice among ways to word it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from companion.rules.squad import SQUAD, name, sentence
from companion.story.chapters import Chapter
from companion.story.view import View

Kind = Literal["story", "stake", "outcome", "casualty", "change", "dice", "correction", "note", "telling"]

_CONDITION = re.compile(r"^(?:and\s+)?if\s+(?:i|we|you|he)\s+(?:wins?|loses?)\b[\s,:;.–—-]*", re.IGNORECASE)
_QUOTED = re.compile(r'["“]([^"“”]*)["”]')
_MAN = re.compile(rf"\b(?:{'|'.join(map(name, SQUAD))})\b")
_SUBJECT = re.compile(rf"(Then )?({_MAN.pattern}(?:(?:, | and ){_MAN.pattern})*) (?!and )")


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


def flowing(paragraph: Iterable[Line]) -> list[Line]:
    """Lines read together: "he" or "they" for the only men in the line before. Alone, each line names them."""
    told, last, running = [], set[str](), 0
    for line in paragraph:
        men, subject = set(_MAN.findall(line.text)), _SUBJECT.match(line.text)
        # After two in a row the reader wants the name again.
        if subject and set(_MAN.findall(subject[2])) == last and running < 2:
            running += 1
            said = f"{subject[1] or ''}{'they' if len(last) > 1 else 'he'} {line.text[subject.end() :]}"
            told.append(replace(line, text=sentence(said)))
        else:
            running = 0
            told.append(line)
        # Typed words may bring in anyone.
        last = set() if line.words or "GM" in line.text else men
    return told


class Voice:
    """Takes wordings in turn, so that neighboring scenes differ and a sentence never changes once it is told."""

    def __init__(self, view: View, chapter: Chapter) -> None:
        self.view, self.chapter = view, chapter
        before = view.story.past[: chapter.number]
        self.firefights = sum(past.kind == "action" for past in before)
        self.conflicts = sum(len(past.contests) for past in before) - self.firefights
        self._used: Counter[tuple[str, ...]] = Counter()
        self._notes = [text.after for text in view.entries(chapter.id) if text.body and "/note/" in text.key]

    def pick(self, ways: tuple[str, ...], start: int) -> str:
        """`start` is about how often earlier scenes had this to say."""
        self._used[ways] += 1
        return ways[(start + self._used[ways] - 1) % len(ways)]

    def choose(self, ways: tuple[str, ...], start: int, **facts: str) -> str:
        return sentence(self.pick(ways, start).format(**facts))

    def noted(self, first: int, last: int) -> bool:
        """Whether a note was set between those moves, which must then be told apart."""
        return any(first <= after < last for after in self._notes)

    def quote(self, seq: int, kind: Kind, lead: str, key: str) -> Iterator[Line]:
        if words := as_quote(self.view.text(key)):
            yield Line(seq, kind, sentence(lead), words, key)
