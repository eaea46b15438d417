"""A line of the story, and how lines gather into paragraphs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Kind = Literal["story", "stake", "outcome", "casualty", "change", "dice", "correction", "note", "telling"]
# The words run on as prose, follow in quotation marks, or stand apart as a block with `text` for its label.
Form = Literal["run", "quote", "apart"]
LEDGER: tuple[Kind, ...] = ("dice", "correction")
_LONG_PARAGRAPH = 700


@dataclass(frozen=True, slots=True)
class Line:
    """`text` is ours and plain. `words` are Markdown, from the text kept under `key`. `men` are those it tells of."""

    seq: int
    kind: Kind
    text: str
    words: str = ""
    key: str = ""
    form: Form = "run"
    men: tuple[str, ...] = ()
    opens: bool = False  # a new paragraph
    jotted: bool = False  # It is shorthand, and is shown as a note made at the time.

    @property
    def plain(self) -> str:
        return f"{self.text} {f'“{self.words}”' if self.form == 'quote' else self.words}".strip()


def paragraphs(story: Iterable[Line]) -> list[list[Line]]:
    """Each is a run of lines, or one line that stands apart."""
    found: list[list[Line]] = []
    for line in story:
        last = found[-1] if found else []
        full = sum(len(one.plain) for one in last) > _LONG_PARAGRAPH
        if not last or full or line.opens or "apart" in (line.form, last[-1].form):
            found.append([])
        found[-1].append(line)
    return found
