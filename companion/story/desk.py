"""What a game keeps outside its log, where no undo reaches: preferences, limits and the GM's prep."""

from dataclasses import dataclass, field
from typing import Literal

from companion.rules.state import Hit
from companion.story.fiction import Fiction, Thread
from companion.story.limits import Limits
from companion.story.operation import Briefing, KeptOperation


@dataclass(frozen=True, slots=True)
class OwnCard:
    """A scene the GM wrote or edited. `cast` empty means every Grunt at the table."""

    id: str
    title: str
    text: str
    kind: Literal["squad", "action", "final"] = "squad"
    tags: tuple[str, ...] = ()
    cast: tuple[str, ...] = ()
    winning: str = ""
    losing: str = ""
    orders: tuple[str, ...] = ()
    # The lead's opponent, a Grunt in the cast or the GM, and his stakes. Empty leaves it to the cast.
    against: str = ""
    their_winning: str = ""
    their_losing: str = ""


@dataclass(frozen=True, slots=True)
class Character:
    """Someone outside the squad, as version 1 stored him. `View.fiction` reads him as a Person."""

    name: str
    role: Literal["villager", "officer", "enemy", "other"] = "other"
    note: str = ""


@dataclass(frozen=True, slots=True)
class Offer:
    """What a framed prompt leaves ready: its likely conflict as (who, winning, losing), or its orders."""

    scene: int
    sides: tuple[str, ...] = ()
    stakes: tuple[tuple[str, str, str], ...] = ()
    orders: tuple[str, ...] = ()
    lead: str = ""
    entry: int = 0
    hook: str = ""
    head_on: bool = False  # The sides want the same thing, so that neither's losing stake grants his act.
    subjects: tuple[str, ...] = ()
    people: tuple[str, ...] = ()  # The names of those on stage who are not of the squad.
    place: str = ""
    gm_plays: str = ""
    leaves: tuple[tuple[str, Thread], ...] = ()  # What each side's winning stake leaves behind.
    worse: tuple[tuple[str, str], ...] = ()  # Complications, each with its order.


@dataclass(frozen=True, slots=True)
class Evening:
    """A sitting: its ISO date, and the number of the first scene framed in it. `at` is when it was started."""

    date: str
    first_scene: int = 1
    at: str = ""


@dataclass(frozen=True, slots=True)
class HeldBasket:
    """Fallout that the GM or a player is still putting together. With no `builder` it is the one last committed."""

    firefight: int
    builder: str
    hits: tuple[Hit, ...] = ()


@dataclass(frozen=True, slots=True)
class Replaced:
    """The revision of a text that offered words took the place of, and the revision that holds those."""

    key: str
    revision: int
    by: int


@dataclass(frozen=True, slots=True)
class Desk:
    by_hand: tuple[str, ...] = ()
    odds: bool = True
    teaching: bool = True
    introducing: int = 0  # The part of the introduction that is being read aloud.
    limits: Limits = field(default_factory=Limits)
    paused: bool = False
    struck: tuple[int, ...] = ()
    evenings: tuple[Evening, ...] = ()
    # Grunts whose players vote for Endgame, or ask for a scene.
    votes: tuple[str, ...] = ()
    asking: tuple[str, ...] = ()
    baskets: tuple[HeldBasket, ...] = ()
    briefing: Briefing = field(default_factory=Briefing)
    # The rest is the GM's alone.
    operation: KeptOperation = field(default_factory=KeptOperation)
    # Lines and veils added from a phone, until the GM has seen them.
    unseen_limits: tuple[str, ...] = ()
    replaced: tuple[Replaced, ...] = ()
    deal: int = 0
    finish_at: str = ""
    fight_every: int = 0  # The pace that he chose: a firefight in every so many scenes.
    starred: tuple[str, ...] = ()
    cards: tuple[OwnCard, ...] = ()
    places: tuple[str, ...] = ()
    characters: tuple[Character, ...] = ()
    fiction: Fiction = field(default_factory=Fiction)
    offers: tuple[Offer, ...] = ()
    used_twists: tuple[str, ...] = ()
