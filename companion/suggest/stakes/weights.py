"""What was learned from labelled stakes and graded drafts. training/fit.py writes the file."""

from array import array
from base64 import b64decode
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from itertools import accumulate
from operator import mul
from typing import Literal

from companion.suggest.stakes.english.lexicon import FOLDER

FILE = FOLDER / "weights.tsv"
SIZE = 64
# Keeps a stake with one known word from seeming certain.
SLACK = 5

# A feature's row says what a stake with it is like. An aim's and a twist's say which stakes they suit, and a wish's
# what else is known of a stake once its aim is.
Table = Literal["feature", "aim", "wish", "twist"]


@dataclass(frozen=True, slots=True)
class Row:
    scale: float
    steps: Sequence[int]  # of `scale` each, so that one fits in a byte
    terms: tuple[float, ...]

    def dot(self, vector: Sequence[float]) -> float:
        total: float = sum(map(mul, self.steps, vector))
        return self.scale * total


@cache
def _lines() -> tuple[bytes, Sequence[int]]:
    """The file, whose lines are sorted, and where each starts. Read into a dict, it would take 12 MB."""
    lines = FILE.read_bytes()
    return lines, array("I", accumulate(map(len, BytesIO(lines)), initial=0))[:-1]


@lru_cache(maxsize=4096)
def row(table: Table, name: str) -> Row | None:
    """None for what was not there to be learned, such as a GM's own aims and twists."""
    (lines, starts), head = _lines(), f"{table}\t{name}\t".encode(errors="replace")
    start = starts[min(bisect_left(starts, head, key=lambda at: lines[at : at + len(head)]), len(starts) - 1)]
    if lines[start : start + len(head)] != head:
        return None
    numbers = lines[start + len(head) : lines.find(b"\n", start)]
    steps, scale, *terms = numbers.split()
    return Row(float(scale), array("b", b64decode(steps)), tuple(map(float, terms)))


def summed(shares: Iterable[tuple[Row | None, float]]) -> list[float]:
    total = [0.0] * SIZE
    for one, share in shares:
        if one:
            size = share * one.scale
            total = [so_far + size * step for so_far, step in zip(total, one.steps, strict=True)]
    return total


def gist(features: Iterable[str]) -> list[float]:
    """A stake as a point among all stakes, near those that take the same twists."""
    known = [found for feature in features if (found := row("feature", feature))]
    return summed((one, (len(known) + SLACK) ** -0.5) for one in known)
