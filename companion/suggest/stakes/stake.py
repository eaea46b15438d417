"""What the drafter is asked, and what it answers."""

from dataclasses import dataclass, field

from companion.story.limits import Limits


@dataclass(frozen=True)
class Stake:
    """A winning stake as typed, and whatever is known of the conflict around it."""

    text: str = ""
    grunt: str = ""
    against: str = ""  # a man's id, "gm" or unknown
    scene: str = ""
    approach: str = ""
    profile: str = ""
    witnesses: tuple[str, ...] = ()
    burdens: tuple[str, ...] = ()  # unresolved entries, as typed
    dead: tuple[str, ...] = ()
    opposing: str = ""  # the opponent's winning stake
    aim: str = ""  # the broad or specific aim the GM tapped
    used: frozenset[str] = frozenset()  # twists already taken this game
    limits: Limits = field(default_factory=Limits)
    page: int = 0


@dataclass(frozen=True)
class Draft:
    """A whole sentence, to be read after the words "If you lose,"."""

    text: str
    source: str = "built-in"
    twist: str = ""
    veiled: bool = False


@dataclass(frozen=True)
class Drafts:
    drafts: tuple[Draft, ...]
    aims: tuple[str, ...] = ()  # specific aims, likeliest first
    winning: str = ""  # offered when an aim was chosen and nothing typed
    negation: str = ""
    examples: tuple[str, ...] = ()  # whole inversions of the likeliest aim, for a model's prompt
    notice: str = ""
