"""The one gate for lines and veils. Whatever the app offers passes it at the moment it is shown.

Ask with the limits as they stand now, and never store the answer: a line added later must withdraw what is on offer.
What the table types into its own story is not an offer, and does not come here.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache
from typing import Any, ClassVar, Protocol, TypeVar

from companion.story import own_words
from companion.story.limits import Limits
from companion.story.subjects import REMEMBERED, SUBJECTS, approached, touched


@dataclass(frozen=True, slots=True)
class Suggestion:
    """Anything offered: all the words that will be seen, with their slots filled, and the subjects declared for it."""

    words: str
    subjects: tuple[str, ...] = ()
    # Nobody has read it for subjects: a model made it up, or it is a typed stake that a draft would repeat. Such words
    # can speak of a thing sideways ("what happened in the hut"), so coming near a subject counts.
    unread: bool = False


class Verdict(Enum):
    SHOWN = "shown"
    VEILED = "veiled"
    WITHHELD = "withheld"


class Offered(Protocol):
    """A frozen dataclass with a `veiled` field, that can say what it suggests."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def suggestion(self) -> Suggestion: ...

    @property
    def veiled(self) -> bool: ...


_Offered = TypeVar("_Offered", bound=Offered)


def check(limits: Limits, suggestion: Suggestion) -> Verdict:
    if withholds(limits, suggestion):
        return Verdict.WITHHELD
    return Verdict.VEILED if _touching(limits.veils, suggestion) else Verdict.SHOWN


def withholds(limits: Limits, suggestion: Suggestion) -> bool:
    return bool(lines_crossed(limits, suggestion))


def lines_crossed(limits: Limits, suggestion: Suggestion) -> tuple[str, ...]:
    """For telling the GM why a card is not dealt."""
    return _touching(limits.lines, suggestion)


def admit(limits: Limits, offered: Iterable[_Offered]) -> list[_Offered]:
    """Those that may be shown, in their order, each with `veiled` set as the veils now stand."""
    judged = ((one, check(limits, one.suggestion)) for one in offered)
    shown = ((one, verdict is Verdict.VEILED) for one, verdict in judged if verdict is not Verdict.WITHHELD)
    return [one if one.veiled == veiled else replace(one, veiled=veiled) for one, veiled in shown]


def _touching(limits: tuple[str, ...], suggestion: Suggestion) -> tuple[str, ...]:
    return _touched_by(limits, suggestion.words, suggestion.subjects, suggestion.unread) if limits else ()


@lru_cache(maxsize=REMEMBERED)
def _touched_by(limits: tuple[str, ...], words: str, declared: tuple[str, ...], unread: bool) -> tuple[str, ...]:
    subjects = touched(words, declared) | (approached(words) if unread else set())
    return tuple(one for one in limits if (one in subjects if one in SUBJECTS else own_words.found_in(one, words)))
