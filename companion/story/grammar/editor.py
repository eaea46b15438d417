"""A small network that reads a line as a copy-editor would. training/editor.py fits it, and writes its file.

At each word it answers five questions. It can only turn a word or put in a small one, so it adds no fact of its own.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul
from struct import Struct
from zlib import crc32

from companion.paths import PROMPTS
from companion.story.grammar.cues import Purpose, cues
from companion.story.grammar.words import Word

FILE = PROMPTS / "diary" / "editor.bin"
SIZE = 48
# A weight is a byte, and this one stands for zero.
NOUGHT = 128
_COLUMNS = Struct(f"<{SIZE}H")
# The first choice is always to leave things alone. All but the form go before the word, in this order.
CHOICES = {
    "speech": ("", "‹", "›"),
    "joint": ("", "and", "but"),
    "helper": ("", "was", "were", "he", "he was", "they", "they were", "it", "it was", "there was", "there were"),
    "article": ("", "the", "a", "his", "her", "their"),
    "form": ("", "past", "would", "had", "owner", "stop"),
}
ANSWERS = sum(map(len, CHOICES.values()))

# For each question, the chance of each choice.
Chances = dict[str, dict[str, float]]


def read(words: list[Word], purpose: Purpose) -> list[Chances]:
    return [_chances(shown) for shown in cues(words, purpose)]


def checksum(cue: str) -> int:
    return crc32(cue.encode(errors="replace"))


def _chances(shown: list[str]) -> Chances:
    seen = list(filter(None, map(_row, shown)))
    columns = _COLUMNS.unpack(sum(seen).to_bytes(_COLUMNS.size, "little"))
    gist = [*(max(column - NOUGHT * len(seen), 0) for column in columns), 1]
    odds = (math.exp(sum(map(mul, answer, gist))) for answer in _weights()[2])
    chances = {question: dict(zip(choices, odds, strict=False)) for question, choices in CHOICES.items()}
    return {question: _shares(its) for question, its in chances.items()}


@lru_cache(maxsize=32_768)
def _row(cue: str) -> int:
    """Its columns side by side in one number, so that one addition adds them all: a diary opens in half the time."""
    known, rows, _ = _weights()
    at = bisect_left(known, wanted := checksum(cue))
    if at == len(known) or known[at] != wanted:
        return 0
    return int.from_bytes(_COLUMNS.pack(*rows[at * SIZE : (at + 1) * SIZE]), "little")


def _shares(odds: dict[str, float]) -> dict[str, float]:
    total = sum(odds.values())
    return {choice: its / total for choice, its in odds.items()}


@cache
def _weights() -> tuple[Sequence[int], Sequence[int], list[tuple[float, ...]]]:
    """The file has a row of floats for each answer, then the cues' checksums in order, then a row of bytes for each."""
    data, answer = memoryview(FILE.read_bytes()), Struct(f"<{SIZE + 1}f")
    answers, data = list(answer.iter_unpack(data[: ANSWERS * answer.size])), data[ANSWERS * answer.size :]
    end = 4 * len(data) // (4 + SIZE)
    return data[:end].cast("I"), data[end:], answers
