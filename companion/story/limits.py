"""Lines and veils: what this table keeps out of the game, and what it keeps off screen."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from companion.story.accents import fold
from companion.story.phrases import any_form, tokens
from companion.story.subjects import SUBJECTS, meant, touched

MAX_LIMITS = 100
MAX_LIMIT = 100
TAGS = SUBJECTS


@dataclass(frozen=True, slots=True)
class Limits:
    """Each line or veil is one of SUBJECTS, or the table's own words."""

    lines: tuple[str, ...] = ("sexual-violence",)
    veils: tuple[str, ...] = ()

    def crosses_line(self, text: str, tags: Iterable[str] = ()) -> bool:
        return bool(touching(self.lines, text, tuple(tags)))

    def veiled(self, text: str, tags: Iterable[str] = ()) -> bool:
        return bool(touching(self.veils, text, tuple(tags)))


def label(limit: str) -> str:
    return SUBJECTS.get(limit, limit)


@lru_cache(maxsize=8192)
def touching(limits: tuple[str, ...], text: str, declared: tuple[str, ...]) -> tuple[str, ...]:
    if not limits:
        return ()
    subjects = touched(text, declared)
    words = set(meant(text)) if any(limit not in SUBJECTS for limit in limits) else set()
    return tuple(limit for limit in limits if (limit in subjects if limit in SUBJECTS else _has(limit, words, text)))


def _has(own: str, words: set[str], text: str) -> bool:
    wanted = tokens(own)
    return all(any_form(word) & words for word in wanted) if wanted else fold(own) in fold(text)
