"""Lines and veils: what this table keeps out of the game, and what it keeps off screen."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from companion.story import own_words, typed_limits
from companion.story.subjects import SUBJECTS

MAX_LIMITS = 100
MAX_LIMIT = 100


@dataclass(frozen=True, slots=True)
class Limits:
    """Each line or veil is one of SUBJECTS, or the table's own words.

    However it is made, and from whatever an older game stored, words that name a subject become that subject,
    nothing is held twice, and a line beats a veil.
    """

    lines: tuple[str, ...] = ("sexual-violence",)
    veils: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        lines = _distinct(self.lines, ())
        object.__setattr__(self, "lines", lines)
        object.__setattr__(self, "veils", _distinct(self.veils, lines))


def label(limit: str) -> str:
    return SUBJECTS.get(limit, limit)


def understood(words: str) -> tuple[str, ...]:
    """Stored words in which nothing can be made out are kept as they are."""
    if words in SUBJECTS or len(words) > MAX_LIMIT:
        return (words,)
    return typed_limits.read(words) or ((words,) if words.strip() else ())


def among(limit: str, limits: Iterable[str]) -> bool:
    if limit in SUBJECTS:
        return limit in limits
    return any(other not in SUBJECTS and own_words.same(limit, other) for other in limits)


@lru_cache(maxsize=64)
def _distinct(given: tuple[str, ...], stronger: tuple[str, ...]) -> tuple[str, ...]:
    if max(len(given), len(stronger)) > 2 * MAX_LIMITS:  # No table's: leave it for the import to refuse, and quickly.
        return given
    kept: list[str] = []
    for limit in (limit for words in given for limit in understood(words)):
        if len(kept) > 2 * MAX_LIMITS or not among(limit, (*stronger, *kept)):
            kept.append(limit)
    return tuple(kept)
