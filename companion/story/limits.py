"""Lines and veils: what this table keeps out of the game, and what it keeps off screen."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from companion.story.accents import fold

MAX_LIMITS = 100
MAX_LIMIT = 100
TAGS = {
    "sexual-violence": "Sexual violence",
    "torture": "Torture and abuse of prisoners",
    "harm-to-children": "Harm to children",
    "harm-to-civilians": "Harm to civilians",
    "harm-to-animals": "Harm to animals",
    "racism": "Racism",
    "drugs": "Drugs and drink",
    "gore": "Graphic wounds and the dead",
    "fragging": "Killing one’s own",
    "captivity": "Captivity",
    "confinement": "Tunnels, drowning and tight spaces",
    "bereavement": "Death in the family",
}


@dataclass(frozen=True, slots=True)
class Limits:
    """Each line or veil is one of TAGS, or words the table added."""

    lines: tuple[str, ...] = ("sexual-violence",)
    veils: tuple[str, ...] = ()

    def crosses_line(self, text: str, tags: Iterable[str] = ()) -> bool:
        return _touches(self.lines, text, tags)

    def veiled(self, text: str, tags: Iterable[str] = ()) -> bool:
        return _touches(self.veils, text, tags)


def label(limit: str) -> str:
    return TAGS.get(limit, limit)


def _touches(limits: tuple[str, ...], text: str, tags: Iterable[str]) -> bool:
    if any(tag in limits for tag in tags):
        return True
    pattern = _pattern(limits)
    return bool(pattern and pattern.search(fold(text)))


@lru_cache(maxsize=64)
def _pattern(limits: tuple[str, ...]) -> re.Pattern[str] | None:
    words = [_any_form(folded) for limit in limits if limit not in TAGS and (folded := fold(limit).strip())]
    return re.compile(rf"(?<!\w)(?:{'|'.join(words)})(?!\w)") if words else None


def _any_form(words: str) -> str:
    """ "Snakes" also stops "snake", and "drowning" stops "drowned"; "rat" does not stop "ration"."""
    stem = re.sub(r"(?<=\w{3})(?:ing|ed|ies|es|(?<!s)s|e|y)$", "", words)
    stem = re.sub(r"(?<=\w\w)(\w)\1$", r"\1", stem)
    spaced = r"[\s-]+".join(map(re.escape, stem.split()))
    return rf"{spaced}{re.escape(stem[-1])}?(?:e|y|s|es|ies|ed|ied|ing|ings|ren)?"
