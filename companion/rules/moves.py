"""What can be asked of the game. The docstrings describe each move in the API's OpenAPI document."""

import re
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from companion.rules.editions import Status
from companion.rules.profiles import Approach, Profile
from companion.rules.state import Fate, Hit


class Message:
    """A move or an event. Its `type` is its class name in lower case with hyphens."""

    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}
    __slots__ = ()
    type: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.type = re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()


class Move(Message):
    __slots__ = ()


@dataclass(frozen=True)
class TakeGmDice(Move):
    """The GM takes his opening dice: two for each player."""

    dice: tuple[int, ...] = ()


@dataclass(frozen=True)
class PickFromTray(Move):
    """A Grunt takes a die in the opening draft."""

    who: str
    die: int


@dataclass(frozen=True)
class FillPool(Move):
    """After the draft, a Grunt fills his pool up to his Months In."""

    who: str
    dice: tuple[int, ...] = ()


@dataclass(frozen=True)
class DealForUs(Move):
    """Finish whatever is left of the opening draft."""


@dataclass(frozen=True)
class SetPools(Move):
    """Skip the draft and copy the pools on the table, keyed by Grunt id, `gm` and `pile`."""

    pools: dict[str, tuple[int, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class FrameScene(Move):
    """Open a scene. With no cast, every Grunt at the table is in it. `card` and `lead` say which prompt it was."""

    kind: Literal["squad", "action", "final"] = "squad"
    cast: tuple[str, ...] = ()
    card: str = ""
    lead: str = ""


@dataclass(frozen=True)
class EndScene(Move):
    """Close the current scene."""


@dataclass(frozen=True)
class SetPresent(Move):
    """A man joins or leaves the current scene."""

    who: str
    present: bool = True


@dataclass(frozen=True)
class OpenConflict(Move):
    """Begin a conflict among Grunts and `gm`. Each is his own camp unless `allies` groups him with others."""

    sides: tuple[str, ...] = ()
    allies: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True)
class AddressBurden(Move):
    """Name the Burden entry that this conflict is about, or 0 for none."""

    who: str
    entry: int


@dataclass(frozen=True)
class PayDie(Move):
    """Pay the toll to the GM, or forfeit a die that no Approach can use."""

    who: str
    die: int | None = None


@dataclass(frozen=True)
class PickDie(Move):
    """Declare an Approach and secretly pick the opening die. With no die under the cap, leave `die` out and lose."""

    who: str
    approach: Approach | None = None
    die: int | None = None
    burden: bool = False
    anyway: bool = False


@dataclass(frozen=True)
class GiveIn(Move):
    """Concede before the roll, at no cost."""

    who: str


@dataclass(frozen=True)
class Roll(Move):
    """Enter the total that real dice show, or leave it out to have the app roll."""

    who: str
    total: int | None = None


@dataclass(frozen=True)
class GiveDie(Move):
    """Give away the die just rolled, to a Grunt, `gm` or `pile`."""

    who: str
    to: str
    anyway: bool = False


@dataclass(frozen=True)
class Push(Move):
    """Roll another die and add it. The Approach defaults to his last."""

    who: str
    approach: Approach | None = None
    die: int | None = None
    burden: bool = False
    anyway: bool = False


@dataclass(frozen=True)
class Pass(Move):
    """Decline to push. In the third printing he then pushes no more pool dice in this conflict."""

    who: str


@dataclass(frozen=True)
class ResolveConflict(Move):
    """End the pushing: the highest total wins."""


@dataclass(frozen=True)
class ChangeProfile(Move):
    """Move to a neighboring Profile and take new dice. Leave `dice` out for a fair mix."""

    who: str
    profile: Profile
    dice: tuple[int, ...] | None = None


@dataclass(frozen=True)
class StartFirefight(Move):
    """Turn the current scene into an action scene."""


@dataclass(frozen=True)
class AnswerOrder(Move):
    """Say whether he obeys and whether he agrees, and give a die."""

    who: str
    obeys: bool
    agrees: bool
    die: int | None = None
    burden: bool = False


@dataclass(frozen=True)
class NextRound(Move):
    """Begin another round of orders."""


@dataclass(frozen=True)
class CallRoll(Move):
    """End the orders and go to the roll."""


@dataclass(frozen=True)
class AddDie(Move):
    """The officer, then the GM, adds one of his own dice to his action pool, or none."""

    who: str
    die: int | None = None


@dataclass(frozen=True)
class RerollBurden(Move):
    """Roll a given Burden Die again. The new face stands."""

    who: str


@dataclass(frozen=True)
class JudgeAction(Move):
    """End the rerolls and let the totals stand."""


@dataclass(frozen=True)
class CallOutcome(Move):
    """Decide a tie that no die can break."""

    victory: bool


@dataclass(frozen=True)
class SpendFallout(Move):
    """Spend the whole margin at once. A Grunt's hit with no `die` takes the largest it can."""

    hits: tuple[Hit, ...] = ()


@dataclass(frozen=True)
class CallEndgame(Move):
    """The table agrees to begin Endgame or, while men are still locking, to go to the final scene."""


@dataclass(frozen=True)
class ContinueScene(Move):
    """Make the current scene the final one."""


@dataclass(frozen=True)
class NameTarget(Move):
    """Choose another Grunt as his target."""

    who: str
    target: str


@dataclass(frozen=True)
class Tell(Move):
    """The narrator has finished his Denouement, Epilogue or Monologue."""

    who: str


@dataclass(frozen=True)
class SetFate(Move):
    """Record what became of a Grunt."""

    who: str
    fate: Fate | None = None


@dataclass(frozen=True)
class EndGame(Move):
    """Say the closing words."""


@dataclass(frozen=True)
class SetBurdenDie(Move):
    """Step a Burden Die to another size."""

    who: str
    die: int


@dataclass(frozen=True)
class AddEntry(Move):
    """Add an entry to a Burden."""

    who: str


@dataclass(frozen=True)
class MarkEntry(Move):
    """Resolve a Burden entry by hand, or open it again."""

    who: str
    entry: int
    resolved: bool = True


@dataclass(frozen=True)
class Recount(Move):
    """Make a pool match the table: a Grunt's, `gm`, `pile`, or the action pools `officer-action` and `gm-action`."""

    who: str
    dice: tuple[int, ...] = ()
    change_profile: bool = False


@dataclass(frozen=True)
class SetProfile(Move):
    """Set a Profile by hand, moving no dice."""

    who: str
    profile: Profile


@dataclass(frozen=True)
class SetStatus(Move):
    """Set a Fodder's status by hand."""

    who: str
    status: Status


@dataclass(frozen=True)
class NameOfficer(Move):
    """Name a Grunt or standing Fodder as Ranking Officer, or leave `who` out to go by seniority again."""

    who: str | None = None


@dataclass(frozen=True)
class AddScene(Move):
    """Record a scene played away from the app, by its outcome alone."""

    kind: Literal["squad", "action"] = "squad"
    cast: tuple[str, ...] = ()
    victory: bool | None = None
    hits: tuple[Hit, ...] = ()


@dataclass(frozen=True)
class Cancel(Move):
    """Call off the conflict or firefight, putting its dice back or leaving them where they went. Corrections stand."""

    return_dice: bool = True


@dataclass(frozen=True)
class SetAbsent(Move):
    """A player is away for now, or is back."""

    who: str
    absent: bool = True


@dataclass(frozen=True)
class LeaveGame(Move):
    """A player leaves for good, and his Grunt becomes Fodder."""

    who: str


@dataclass(frozen=True)
class JoinGame(Move):
    """A latecomer takes a standing man, never the last. Leave `dice` out for a fair mix."""

    who: str
    dice: tuple[int, ...] | None = None


MOVES: dict[str, type[Move]] = {move.type: move for move in Move.__subclasses__()}
