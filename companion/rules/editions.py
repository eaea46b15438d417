"""Every difference between the editions, and every house rule, as values. No other module names an edition."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from companion.errors import Malformed
from companion.rules.dice import Pool, pool_of
from companion.rules.profiles import CAPS, RING, Approach, Profile
from companion.rules.squad import SQUAD

EditionName = Literal["third-printing", "2005"]
Effect = Literal["shock", "wound", "serious", "kill"]
Status = Literal["fit", "shell-shocked", "wounded", "evacuated", "dead"]
OutBy = Literal["wound", "shock", "serious"]

MAX_COST = 30
FODDER_COSTS: dict[Effect, int] = {"wound": 1, "shock": 2, "serious": 3, "kill": 5}
GRUNT_COSTS: dict[Effect, int] = {"shock": 4, "wound": 5, "serious": 7}
# The largest die that each effect can take from a Grunt.
TAKES_UP_TO: dict[Effect, int] = {"shock": 6, "wound": 8, "serious": 12}
EFFECTS: dict[Effect, str] = {"wound": "wound", "shock": "shell shock", "serious": "serious wound", "kill": "kill"}
LEAVES: dict[Effect, Status] = {"shock": "shell-shocked", "wound": "wounded", "serious": "evacuated", "kill": "dead"}
STATUSES: tuple[Status, ...] = ("fit", "shell-shocked", "wounded", "evacuated", "dead")
_STANDING: dict[OutBy, tuple[Status, ...]] = {"shock": STATUSES[:1], "wound": STATUSES[:2], "serious": STATUSES[:3]}


def an_effect(effect: Effect) -> str:
    """To open a sentence: "A wound", but "Shell shock"."""
    return "Shell shock" if effect == "shock" else f"A {EFFECTS[effect]}"


@dataclass(frozen=True, slots=True)
class Edition:
    title: str
    approaches: tuple[Approach, ...]
    d4_in_tray: bool
    gifts_leave_the_conflict: bool
    toll_takes_largest: bool
    pass_is_final: bool
    burdens: bool
    one_consequence: bool
    # Locking, secret targets and Monologues, in place of Burden Dice, Denouements and Epilogues.
    monologues: bool
    banned_when_locked: dict[Profile, Approach]


EDITIONS: dict[EditionName, Edition] = {
    "third-printing": Edition(
        title="Third printing",
        approaches=("violent", "subversive", "honorable", "peaceful"),
        d4_in_tray=False,
        gifts_leave_the_conflict=False,
        toll_takes_largest=True,
        pass_is_final=True,
        burdens=True,
        one_consequence=True,
        monologues=False,
        banned_when_locked={},
    ),
    "2005": Edition(
        title="2005 draft",
        approaches=("violent", "strategic", "tactical", "peaceful"),
        d4_in_tray=True,
        gifts_leave_the_conflict=True,
        toll_takes_largest=False,
        pass_is_final=False,
        burdens=False,
        one_consequence=False,
        monologues=True,
        banned_when_locked={"companion": "violent", "invincible": "peaceful", "accuser": "strategic"},
    ),
}


@dataclass(frozen=True, slots=True)
class Rules:
    """The edition and house rules of one game. Caps are in the order of the edition's four Approaches."""

    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}

    edition: EditionName = "third-printing"
    caps: dict[Profile, tuple[int, ...]] = field(default_factory=CAPS.copy)
    ring: tuple[Profile, ...] = RING
    fodder_costs: dict[Effect, int] = field(default_factory=FODDER_COSTS.copy)
    grunt_costs: dict[Effect, int] = field(default_factory=GRUNT_COSTS.copy)
    d4_in_tray: bool | None = None
    closed_economy: bool = False
    out_by: OutBy = "wound"
    push_changes_approach: bool = False
    burden_die: int = 6
    left_out: tuple[str, ...] = ()

    @property
    def book(self) -> Edition:
        return EDITIONS[self.edition]

    @property
    def tray(self) -> Pool:
        with_d4 = self.book.d4_in_tray if self.d4_in_tray is None else self.d4_in_tray
        return (4, 6, 8, 10, 12) if with_d4 else (6, 8, 10, 12)

    @property
    def squad(self) -> tuple[str, ...]:
        return tuple(man for man in SQUAD if man not in self.left_out)

    def cap(self, profile: Profile, approach: Approach) -> int:
        return self.caps[profile][self.book.approaches.index(approach)]

    def beside(self, profile: Profile) -> tuple[Profile, Profile]:
        at = self.ring.index(profile)
        return self.ring[at - 1], self.ring[(at + 1) % len(self.ring)]

    def stands(self, status: Status) -> bool:
        return status in _STANDING[self.out_by]

    def check(self) -> None:
        if sorted(self.ring) != sorted(RING):
            raise Malformed("The ring must hold each of the six Profiles once.")
        for profile in RING:
            if len(pool_of(self.caps.get(profile, ()))) != len(self.book.approaches):
                raise Malformed(f"The {profile.title()} needs one cap for each of the four Approaches.")
        for costs, usual, men in (
            (self.fodder_costs, FODDER_COSTS, "Fodder"),
            (self.grunt_costs, GRUNT_COSTS, "Grunts"),
        ):
            if costs.keys() != usual.keys():
                raise Malformed(f"Fallout on {men} needs a cost for each of these and no other: {', '.join(usual)}.")
            for effect, cost in costs.items():
                if not 1 <= cost <= MAX_COST:
                    raise Malformed(f"{an_effect(effect)} on {men} must cost from 1 to {MAX_COST} points, not {cost}.")
        pool_of([self.burden_die])
        for man in self.left_out:
            if man not in SQUAD:
                raise Malformed(f"There is no man called “{man}” to leave out.")
