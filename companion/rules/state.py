"""What is on the table. Every value is frozen, so states share their parts and can be kept by move."""

from dataclasses import dataclass, field
from typing import Literal

from companion.errors import Illegal, Malformed
from companion.rules.dice import Die, Pool
from companion.rules.editions import Effect, Rules, Status
from companion.rules.ids import GruntId, ManId, SideId
from companion.rules.profiles import Approach, Profile
from companion.rules.squad import GM, SQUAD, name, senior

SceneKind = Literal["squad", "action", "final"]
ActionSide = Literal["officer", "gm"]
Fate = Literal["home", "wounded", "stayed", "captured", "missing", "killed"]
Why = Literal["opening", "push", "burden-push", "roll-off", "pool", "burden", "reroll", "endgame"]
# The names by which a recount knows the action pools.
ACTION_POOLS: dict[str, ActionSide] = {"officer-action": "officer", "gm-action": "gm"}


@dataclass(frozen=True, slots=True)
class Entry:
    id: int
    resolved: bool = False


@dataclass(frozen=True, slots=True)
class Grunt:
    id: ManId
    profile: Profile
    pool: Pool = ()
    burden_die: int = 0
    entries: tuple[Entry, ...] = ()
    locked: bool = False
    absent: bool = False
    fate: Fate | None = None

    @property
    def unresolved(self) -> tuple[int, ...]:
        return tuple(entry.id for entry in self.entries if not entry.resolved)


@dataclass(frozen=True, slots=True)
class Throw:
    """A roll that is called for. `side` is the action pool it counts for."""

    who: SideId
    why: Why
    dice: Pool
    side: ActionSide | None = None
    approach: Approach | None = None
    total: int | None = None
    by_hand: bool = False


@dataclass(frozen=True, slots=True)
class Draft:
    gm_ready: bool = False
    tray: Pool = ()
    picks: int = 0


@dataclass(frozen=True, slots=True)
class Scene:
    id: int
    kind: SceneKind
    cast: tuple[str, ...]
    contests: int = 0
    fought: bool = False
    # The camps that won its latest conflict. Only the toll lets more than one win.
    winning_camps: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True, slots=True)
class Snapshot:
    """Where the dice were when a conflict or firefight began, and the corrections since, for cancelling it."""

    grunts: dict[str, Grunt]
    gm_pool: Pool
    pile: Pool
    # Each is whose pool it was, what it held and what it became.
    recounts: tuple[tuple[str, Pool, Pool], ...] = ()
    profiles_set: dict[str, Profile] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class OpeningDie:
    """A chosen opening die. A viewer who may not know it sees a die of 0."""

    die: Die
    burden: bool = False
    anyway: bool = False


@dataclass(frozen=True, slots=True)
class Side:
    who: str
    camp: int
    approach: Approach | None = None
    opening: OpeningDie | None = None
    addressing: int = 0
    out: Literal["gave-in", "no-die", "toll"] | None = None
    owes: Literal["toll", "forfeit"] | None = None
    holding: int = 0
    passed: bool = False
    burden_used: bool = False
    changed: bool = False
    refill: int = 0


@dataclass(frozen=True, slots=True)
class Conflict:
    id: int
    sides: dict[str, Side]
    before: Snapshot
    stage: Literal["opening", "rolling", "roll-off"] = "opening"


@dataclass(frozen=True, slots=True)
class ActionDie:
    who: SideId
    side: ActionSide
    die: Die
    burden: bool = False
    thrown: bool = False


@dataclass(frozen=True, slots=True)
class Firefight:
    id: int
    officer: str
    before: Snapshot
    stage: Literal["orders", "officer-adds", "gm-adds", "rolling", "deadlock", "fallout", "spent"] = "orders"
    round: int = 1
    answered: tuple[str, ...] = ()
    dice: tuple[ActionDie, ...] = ()
    tied: bool = False
    winner: ActionSide | None = None
    margin: int = 0
    # The Grunt who rolls and spends for an officer who is Fodder.
    stand_in: str = ""

    def pool(self, side: ActionSide) -> Pool:
        return tuple(sorted(given.die for given in self.dice if given.side == side))

    def holder(self, side: ActionSide | None) -> str:
        """Who rolls this action pool, and spends the fallout if it wins."""
        return (self.stand_in or self.officer) if side == "officer" else GM


@dataclass(frozen=True, slots=True)
class Hit:
    """One effect of fallout. `die` is the die a Grunt loses."""

    who: ManId
    effect: Effect
    die: Die | None = None


@dataclass(frozen=True, slots=True)
class Telling:
    """A turn to narrate in Endgame. `about` is whose Denouement it is, or the other man in a Monologue."""

    kind: Literal["denouement", "epilogue", "victory", "defeat", "ending"]
    who: GruntId
    about: tuple[GruntId, ...]


@dataclass(frozen=True, slots=True)
class Endgame:
    stage: Literal["locking", "final-scene", "targets", "rolling", "telling"]
    targets: dict[str, str] = field(default_factory=dict)
    scores: dict[str, int] = field(default_factory=dict)
    tellings: tuple[Telling, ...] = ()
    told: int = 0
    # The Fodder whose loss began it, or nobody if the table agreed to it.
    fallen: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class State:
    rules: Rules = field(default_factory=Rules)
    grunts: dict[str, Grunt] = field(default_factory=dict)
    fodder: dict[str, Status] = field(default_factory=dict)
    gm_pool: Pool = ()
    pile: Pool = ()
    draft: Draft | None = None
    scene: Scene | None = None
    scenes: int = 0
    conflict: Conflict | None = None
    firefight: Firefight | None = None
    throws: tuple[Throw, ...] = ()
    # Men who have lost their last die and owe a Profile change.
    breaking: tuple[str, ...] = ()
    named_officer: str | None = None
    endgame: Endgame | None = None
    finished: bool = False
    # Men whose players have left, as they were then.
    former: dict[str, Grunt] = field(default_factory=dict)
    # Who writes each man's first Burden entries, for everyone ever played, in the order that they were first played.
    writers: dict[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def ever_played(self) -> dict[str, Grunt]:
        """Everyone who is or has been a Grunt, in the order that they were first played."""
        return {man: self.grunts.get(man) or self.former[man] for man in self.writers}

    @property
    def standing(self) -> list[str]:
        return [man for man, status in self.fodder.items() if self.rules.stands(status)]

    @property
    def at_table(self) -> list[str]:
        return [grunt.id for grunt in self.grunts.values() if not grunt.absent]

    @property
    def present(self) -> list[str]:
        """The Grunts in the current scene."""
        return [man for man in self.grunts if man in self.scene.cast] if self.scene else []

    @property
    def officer(self) -> str:
        """Who gives the orders in this firefight, or would if one began now. He may be Fodder."""
        return self.firefight.officer if self.firefight else self.command[0]

    @property
    def roller(self) -> str:
        """The Grunt who rolls and spends for the squad: the officer, unless he is Fodder."""
        return self.firefight.holder("officer") if self.firefight else self.command[1] or self.command[0]

    @property
    def command(self) -> tuple[str, str]:
        """Who ought to be Ranking Officer now, and the Grunt who stands in for him if he is Fodder."""
        men, named = self.present or self.at_table or list(self.grunts), self.named_officer or ""
        # A named Fodder is brought into each firefight as it begins, and commands for as long as he stays.
        if named in self.standing and not (self.firefight and self.scene and named not in self.scene.cast):
            return named, senior(men)
        return named if named in men else senior(men), ""

    @property
    def contested(self) -> bool:
        return bool(self.conflict or self.firefight)

    @property
    def in_the_air(self) -> Pool:
        """Dice in nobody's pool: rolled and not yet given away, or in an action pool. Burden Dice are never lost."""
        if self.conflict:
            return tuple(side.holding for side in self.conflict.sides.values() if side.holding)
        if self.firefight and not self.firefight.winner:
            return tuple(given.die for given in self.firefight.dice if not given.burden)
        return ()

    def pool(self, who: str) -> Pool:
        return self.gm_pool if who == GM else self.grunt(who).pool

    def grunt(self, who: str) -> Grunt:
        if who not in self.grunts:
            raise Illegal(f"{name(self.man(who))} is Fodder, not a Grunt.")
        return self.grunts[who]

    def man(self, who: str) -> str:
        if who not in SQUAD:
            raise Malformed(f"There is no man called “{who[:40]}” in the squad.")
        if who in self.rules.left_out:
            raise Illegal(f"{name(who)} was left out of this game.")
        return who
