"""What has happened. Events are all that is stored, so their fields are part of the file format."""

from dataclasses import dataclass
from typing import Literal

from companion.rules.dice import Pool
from companion.rules.editions import Rules, Status
from companion.rules.moves import Message
from companion.rules.profiles import Approach, Profile
from companion.rules.state import ActionDie, ActionSide, Fate, Grunt, Hit, Opening, SceneKind, Telling, Throw

How = Literal["total", "larger-die", "more-dice", "roll-off", "gave-in", "toll", "no-die"]


class Event(Message):
    __slots__ = ()


@dataclass(frozen=True)
class GameStarted(Event):
    rules: Rules
    grunts: tuple[Grunt, ...]
    fodder: tuple[str, ...]


@dataclass(frozen=True)
class GmDiceTaken(Event):
    dice: Pool


@dataclass(frozen=True)
class TrayFilled(Event):
    dice: Pool


@dataclass(frozen=True)
class DiceTaken(Event):
    who: str
    dice: Pool
    from_tray: bool


@dataclass(frozen=True)
class PoolsSet(Event):
    pools: dict[str, Pool]


@dataclass(frozen=True)
class DraftEnded(Event):
    pass


@dataclass(frozen=True)
class SceneFramed(Event):
    scene: int
    kind: SceneKind
    cast: tuple[str, ...]
    card: str = ""
    lead: str = ""
    away: bool = False


@dataclass(frozen=True)
class SceneEnded(Event):
    pass


@dataclass(frozen=True)
class PresenceSet(Event):
    who: str
    present: bool


@dataclass(frozen=True)
class ConflictOpened(Event):
    conflict: int
    camps: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class TollCalled(Event):
    payers: tuple[str, ...]


@dataclass(frozen=True)
class DiePaid(Event):
    who: str
    die: int | None
    to: str


@dataclass(frozen=True)
class BurdenAddressed(Event):
    who: str
    entry: int


@dataclass(frozen=True)
class DiePicked(Event):
    """Secret until DiceRevealed."""

    conflict: int
    who: str
    approach: Approach | None
    opening: Opening


@dataclass(frozen=True)
class PickWithdrawn(Event):
    who: str


@dataclass(frozen=True)
class NoDieFound(Event):
    who: str
    approach: Approach
    forfeits: bool


@dataclass(frozen=True)
class GaveIn(Event):
    who: str


@dataclass(frozen=True)
class DiceRevealed(Event):
    conflict: int
    openings: dict[str, Opening]


@dataclass(frozen=True)
class RollCalled(Event):
    throw: Throw


@dataclass(frozen=True)
class Rolled(Event):
    """`throw` has its total. Real dice give a total and no faces."""

    index: int
    throw: Throw
    faces: tuple[int, ...]


@dataclass(frozen=True)
class DieGiven(Event):
    who: str
    die: int
    to: str
    anyway: bool = False


@dataclass(frozen=True)
class Pushed(Event):
    who: str
    die: int
    approach: Approach | None
    burden: bool = False
    anyway: bool = False


@dataclass(frozen=True)
class Passed(Event):
    who: str


@dataclass(frozen=True)
class PushingEnded(Event):
    pass


@dataclass(frozen=True)
class ConflictResolved(Event):
    conflict: int
    winners: tuple[str, ...]
    how: How
    totals: dict[str, int]


@dataclass(frozen=True)
class LastDieLost(Event):
    who: str


@dataclass(frozen=True)
class ProfileChanged(Event):
    who: str
    was: Profile
    profile: Profile
    from_pile: Pool
    spare: Pool


@dataclass(frozen=True)
class FirefightBegan(Event):
    firefight: int
    officer: str
    stand_in: str = ""


@dataclass(frozen=True)
class OfficerChanged(Event):
    officer: str
    stand_in: str = ""


@dataclass(frozen=True)
class OrderAnswered(Event):
    who: str
    officer: str
    round: int
    obeys: bool
    agrees: bool
    given: ActionDie | None


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int
    after_tie: bool = False


@dataclass(frozen=True)
class AddingBegan(Event):
    side: ActionSide


@dataclass(frozen=True)
class DieAdded(Event):
    given: ActionDie


@dataclass(frozen=True)
class NoDieAdded(Event):
    who: str


@dataclass(frozen=True)
class PoolsThrown(Event):
    pass


@dataclass(frozen=True)
class Deadlocked(Event):
    pass


@dataclass(frozen=True)
class ActionDecided(Event):
    officer: str
    winner: ActionSide
    totals: dict[ActionSide, int]
    margin: int


@dataclass(frozen=True)
class FalloutSpent(Event):
    spender: str
    hits: tuple[Hit, ...]
    compulsory: tuple[str, ...] = ()
    lapsed: int = 0


@dataclass(frozen=True)
class FirefightEnded(Event):
    pass


@dataclass(frozen=True)
class EndgameBegan(Event):
    agreed: bool


@dataclass(frozen=True)
class EndgameCalledOff(Event):
    pass


@dataclass(frozen=True)
class Locked(Event):
    who: str
    locked: bool = True


@dataclass(frozen=True)
class FinalSceneCalled(Event):
    pass


@dataclass(frozen=True)
class TargetsCalled(Event):
    pass


@dataclass(frozen=True)
class TargetNamed(Event):
    who: str
    target: str
    secret: bool


@dataclass(frozen=True)
class TargetsRevealed(Event):
    targets: dict[str, str]


@dataclass(frozen=True)
class TellingsOrdered(Event):
    scores: dict[str, int]
    tellings: tuple[Telling, ...]


@dataclass(frozen=True)
class Told(Event):
    telling: Telling


@dataclass(frozen=True)
class FateSet(Event):
    who: str
    fate: Fate | None


@dataclass(frozen=True)
class GameEnded(Event):
    pass


@dataclass(frozen=True)
class BurdenDieSet(Event):
    who: str
    die: int


@dataclass(frozen=True)
class EntryAdded(Event):
    who: str
    entry: int


@dataclass(frozen=True)
class EntryMarked(Event):
    who: str
    entry: int
    resolved: bool
    by_hand: bool = True


@dataclass(frozen=True)
class Recounted(Event):
    who: str
    was: Pool
    dice: Pool


@dataclass(frozen=True)
class ProfileSet(Event):
    who: str
    was: Profile
    profile: Profile


@dataclass(frozen=True)
class StatusSet(Event):
    who: str
    status: Status


@dataclass(frozen=True)
class OfficerNamed(Event):
    who: str | None


@dataclass(frozen=True)
class OutcomeRecorded(Event):
    """The outcome of a scene played away from the app."""

    victory: bool | None
    hits: tuple[Hit, ...]


@dataclass(frozen=True)
class Cancelled(Event):
    what: Literal["conflict", "firefight"]
    dice_returned: bool


@dataclass(frozen=True)
class AbsenceSet(Event):
    who: str
    absent: bool


@dataclass(frozen=True)
class PlayerLeft(Event):
    who: str


@dataclass(frozen=True)
class PlayerJoined(Event):
    grunt: Grunt
    from_pile: Pool


EVENTS: dict[str, type[Event]] = {event.type: event for event in Event.__subclasses__()}
