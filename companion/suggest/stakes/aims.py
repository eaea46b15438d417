"""Aims, which are what a player wants a stake for, and the twists that defeat them."""

import re
from dataclasses import dataclass
from zlib import crc32

from companion.rules.profiles import APPROACH_MEANS, RING

# Twists under this aim fit a stake by its shape, whatever it is about.
ANY = "any"
SLOT = re.compile(r"\{(\w+)(?:\.(\w+))?\}")
ROLES = ("other", "ward", "opponent", "witness", "dead", "thing")
CASES = ("him", "his", "himself", "name")
PHRASES = ("burden",)
FACTS = (
    *("you-act", "we-act", "other-acts", "opponent-acts", "negated", "grunt-opposes", "other-named", "ward-named"),
    *(f"{role}-{side}" for role in ("other", "ward") for side in ("squad", "rank", "local", "home", "animal", "many")),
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
    aim: str
    needs: Words = frozenset()  # FACTS, each perhaps with "not-" before it
    says: tuple[Words, ...] = ()  # the stake has a word from each group
    when: tuple[Words, ...] = ()  # the stake or the scene has
    unless: Words = frozenset()
    tags: tuple[str, ...] = ()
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
    cues: Words = frozenset()
    words: Words = frozenset()  # weaker than cues
    setting: Words = frozenset()  # cues in the scene
    examples: tuple[str, ...] = ()  # "stake" or "stake | scene"
    twists: tuple[Twist, ...] = ()
    tags: tuple[str, ...] = ()
