"""What the drafter is asked, and what it answers."""

from dataclasses import dataclass, field
from typing import Literal

from companion.story.fiction import Kind
from companion.story.gate import Suggestion, lines_crossed
from companion.story.limits import Limits


@dataclass(frozen=True)
class Stake:
    """A winning stake as typed, and whatever is known of the conflict around it."""

    text: str = ""
    grunt: str = ""
    against: str = ""  # a man's id, "gm", or empty if unknown or if any of several could beat him
    scene: str = ""
    approach: str = ""
    profile: str = ""
    witnesses: tuple[str, ...] = ()
    burdens: tuple[str, ...] = ()  # unresolved entries, as typed
    dead: tuple[str, ...] = ()
    opposing: str = ""  # the opponent's winning stake
    head_on: bool = False  # no draft may grant his act
    people: tuple[str, ...] = ()  # the scene's people from outside the squad, by name
    place: str = ""
    aim: str = ""  # the answer that the GM tapped: an aim or, head on, a quarrel
    used: frozenset[str] = frozenset()  # twists already taken this game
    limits: Limits = field(default_factory=Limits)
    page: int = 0
    repeats: bool = True  # a whole draft may open with his own words
    subjects: tuple[str, ...] = ()  # subjects that its words do not show, as where a child is called by name

    @property
    def near_lines(self) -> tuple[str, ...]:
        """The lines that it comes close to. While there are any, no draft may repeat it or build on it."""
        typed = f"{self.text}\n{self.opposing}" if self.head_on else self.text
        return lines_crossed(self.limits, Suggestion(typed, self.subjects, unread=True))


@dataclass(frozen=True)
class Leaves:
    """What a twist leaves behind if it comes true, with a name that fits in a sentence."""

    kind: Kind
    name: str
    about: tuple[str, ...] = ()  # the other Grunt in it, if there is one
    subjects: tuple[str, ...] = ()


@dataclass(frozen=True)
class Draft:
    text: str  # the whole sentence, to be read after "If you lose,"
    alone: str = ""  # the twist only, to be shown under the stake that it follows
    grants: bool = True  # the loser's act still happens
    twist: str = ""  # its id
    veiled: bool = False
    subjects: tuple[str, ...] = ()
    leaves: Leaves | None = None
    source: Literal["built-in", "model"] = "built-in"
    warning: str = ""  # beside a model's draft that may contradict the game

    @property
    def suggestion(self) -> Suggestion:
        return Suggestion(self.text, self.subjects, unread=self.source == "model")


@dataclass(frozen=True)
class Answer:
    id: str
    label: str
    chosen: bool = False


@dataclass(frozen=True)
class Ask:
    """The question whose answer brings closer drafts."""

    words: str = ""
    likely: tuple[Answer, ...] = ()  # the chosen one is always among these
    rest: tuple[tuple[str, tuple[Answer, ...]], ...] = ()  # every answer, under headings
    unsure: bool = False  # the drafts shown are ones that fit nearly anything


@dataclass(frozen=True)
class Drafts:
    drafts: tuple[Draft, ...]
    ask: Ask = Ask()
    aims: tuple[str, ...] = ()  # specific aims, likeliest first
    winning: str = ""  # offered when an aim was chosen and nothing typed
    plain: str = ""  # the losing stake with no twist
    lead: str = ""  # the words that every whole draft opens with
    examples: tuple[str, ...] = ()  # the best few whole drafts, for a model's prompt
    notice: str = ""
