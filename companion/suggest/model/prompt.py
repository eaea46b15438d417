"""A request's text: a file from prompts/model/ and the facts of the game, cut to fit a small model."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from companion.paths import PROMPTS
from companion.story.limits import Limits, label

# Ollama cuts at 4,096 tokens without saying so. The margin under 3,000 is for the server's chat template.
BUDGET = 2850
LINE = 160  # tokens of any one fact
_PIECE = re.compile(r"(?=[A-Za-z]{0,2}[aeiouyAEIOU])[A-Z]?[a-z]{1,4}|\S|\n")


@dataclass(frozen=True)
class Prompt:
    fixed: str  # the same in every request of its kind, so that a server can cache it
    facts: str

    @property
    def messages(self) -> list[dict[str, str]]:
        """Examples go as turns of the conversation: in the instructions, a small model copies them out."""
        parts = ["system", *re.split(r"(?m)^\[(user|assistant)\]$", self.fixed), "user", self.facts]
        turns = zip(parts[::2], parts[1::2], strict=True)
        return [{"role": role, "content": text.strip()} for role, text in turns if text.strip()]


@dataclass(frozen=True)
class Section:
    heading: str
    lines: Sequence[str]
    # Which lines to keep first when not all fit: the heaviest, then the latest. They are sent in their own order.
    weights: Sequence[int] = ()
    longest: int = LINE


def tokens(text: str) -> int:
    """A high estimate that needs no tokenizer: a token a syllable, and one for every other byte."""
    return sum(1 if piece.isascii() else len(piece.encode(errors="replace")) for piece in _PIECE.findall(text))


def shorten(text: str, most: int = LINE) -> str:
    """One line of at most `most` tokens."""
    text = " ".join(text[: most * 12].encode(errors="replace").decode().split())
    if tokens(text) <= most:
        return text
    spent = tokens("…")
    end = next(piece.start() for piece in _PIECE.finditer(text) if (spent := spent + tokens(piece[0])) > most)
    return text[:end].rstrip() + "…"


def compose(name: str, sections: Iterable[Section], **slots: str) -> Prompt:
    fixed, closing = _file(name)
    closing = re.sub(r"\{(\w+)\}", lambda slot: shorten(slots[slot[1]]), closing)
    filled = [section for section in sections if any(section.lines)]
    room = BUDGET - tokens(fixed) - tokens(closing) - sum(tokens(section.heading) + 4 for section in filled)
    kept: dict[int, list[str]] = {}
    # Short sections go first and leave what they do not need to the long ones.
    by_size = sorted(range(len(filled)), key=lambda at: sum(map(len, filled[at].lines)))
    for done, at in enumerate(by_size):
        kept[at] = _fit(filled[at], room // (len(filled) - done))
        room -= sum(tokens(line) + 1 for line in kept[at])
    parts = ["\n".join([f"{section.heading}:", *kept[at]]) for at, section in enumerate(filled) if kept[at]]
    return Prompt(fixed, "\n\n".join([*parts, closing]))


def limit_sections(limits: Limits) -> list[Section]:
    return [
        Section("The table’s lines (never mention these)", [", ".join(map(label, limits.lines))], longest=400),
        Section("The table’s veils (keep these off screen)", [", ".join(map(label, limits.veils))], longest=400),
    ]


def _fit(section: Section, room: int) -> list[str]:
    weights = section.weights or [0] * len(section.lines)
    chosen: dict[int, str] = {}
    for at in sorted(range(len(section.lines)), key=lambda at: (-weights[at], -at)):
        if not section.lines[at]:
            continue
        line = "- " + shorten(section.lines[at], min(section.longest, room - 2) if not chosen else section.longest)
        if (room := room - tokens(line) - 1) < 0:
            break
        chosen[at] = line
    return [chosen[at] for at in sorted(chosen)]


@cache
def _file(name: str) -> tuple[str, str]:
    fixed, _, closing = (PROMPTS / "model" / f"{name}.md").read_text("utf-8").partition("{facts}")
    return fixed.strip(), closing.strip()
