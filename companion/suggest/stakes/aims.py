"""Aims, which are what a player wants a stake for; quarrels, which are what two men fight over; and their twists."""

import re
from dataclasses import dataclass
from zlib import crc32

from companion.rules.profiles import APPROACH_MEANS, RING
from companion.story.fiction import Kind

# The aim, and the quarrel, whose twists fit whatever the stake is about.
ANY = "any"
SLOT = re.compile(r"\{(\w+)(?:\.(\w+))?\}")
ROLES = ("other", "ward", "opponent", "witness", "dead", "thing", "person")
CASES = ("him", "his", "himself", "name")
PHRASES = ("burden", "place")
FACTS = (
    *("you-act", "we-act", "other-acts", "opponent-acts", "negated", "grunt-opposes", "other-named", "ward-named"),
    *(f"{role}-{side}" for role in ("other", "ward") for side in ("squad", "rank", "local", "home", "animal", "many")),
    *(f"other-{part}" for part in ("opponent", "officer", "child", "enemy", "stranger")),
    *("has-thing", "willing", "winner-acts", "winner-negated", "winner-commands", "hushed", "bodily"),
    *RING,
    *APPROACH_MEANS,
)

Words = frozenset[str]
# Shared, since even an empty set takes 216 bytes.
NO_WORDS: Words = frozenset()


@dataclass(frozen=True, slots=True)
class Twist:
    """The second half of a losing stake, and what must hold before it is offered."""

    text: str
    serves: Words = NO_WORDS  # the aims it was written for; none, if it fits any
    needs: Words = NO_WORDS  # FACTS, each perhaps with "not-" before it
    act: Words = NO_WORDS  # the stake is one of these kinds of act
    who: Words = NO_WORDS  # its subject is one of these
    does: Words = NO_WORDS  # the stake's main verb is one of these
    to: Words = NO_WORDS  # and its object one of these
    says: tuple[Words, ...] = ()  # the stake has a word from each group
    when: tuple[Words, ...] = ()  # the stake or the scene has
    winner_says: tuple[Words, ...] = ()  # the opponent's winning stake has
    unless: Words = NO_WORDS
    tags: tuple[str, ...] = ()
    leaves: Kind | None = None
    weight: float | None = None  # how early it comes, if nothing has been learned of it
    idea: str = ""  # two twists with one idea are not shown together
    own: bool = False  # from the GM's folder

    @property
    def id(self) -> str:
        """Made from the words, so that reordering a file does not bring a used twist back."""
        return f"{crc32(self.text.encode(errors='replace')):08x}"


@dataclass(frozen=True, slots=True)
class Aim:
    """A broad aim has `aims` and is its own `broad`; a specific one has twists."""

    id: str
    label: str
    broad: str
    aims: tuple["Aim", ...] = ()
    cases: tuple[str, ...] = ()  # the aims that share this button, itself first
    winning: str = ""
    against: str = ""  # "grunt" or "gm", if the aim is nearly always one or the other
    cues: Words = NO_WORDS
    words: Words = NO_WORDS  # weaker than cues
    setting: Words = NO_WORDS  # cues in the scene
    examples: tuple[str, ...] = ()  # "stake" or "stake | scene"
    twists: tuple[Twist, ...] = ()
    tags: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Act:
    """A kind of deed or event, such as carrying something or being let off, whatever it is wanted for."""

    id: str = ""
    kinds: Words = NO_WORDS  # itself, and the broader acts whose twists suit it too
    readings: tuple[Twist, ...] = ()  # conditions with no words; a stake that meets any of them is this act


NO_ACT = Act()


@dataclass(frozen=True, slots=True)
class Quarrel:
    """Twists for stakes that meet head on. None of them grants the loser's act."""

    id: str
    label: str = ""
    loser_wants: Words = NO_WORDS  # the aims that point to it, on each side
    winner_wants: Words = NO_WORDS
    twists: tuple[Twist, ...] = ()
