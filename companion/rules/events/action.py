"""Events of an action scene and its fallout."""

from dataclasses import dataclass, replace

from companion.rules.editions import LEAVES, STATUSES
from companion.rules.events.edits import gain, lose, snapshot, with_firefight
from companion.rules.ids import GruntId, GruntIdOrEmpty, ManId, SideId
from companion.rules.messages import Event
from companion.rules.squad import PILE
from companion.rules.state import ActionDie, ActionSide, Firefight, Hit, State


@dataclass(frozen=True)
class FirefightBegan(Event):
    firefight: int
    officer: ManId
    stand_in: GruntIdOrEmpty = ""

    def apply(self, state: State) -> State:
        assert state.scene
        scene = replace(state.scene, kind="action", contests=state.scene.contests + 1, winning_camps=())
        fight = Firefight(self.firefight, self.officer, snapshot(state), stand_in=self.stand_in)
        return replace(state, firefight=fight, scene=scene, throws=())


@dataclass(frozen=True)
class OfficerChanged(Event):
    officer: ManId
    stand_in: GruntIdOrEmpty = ""

    def apply(self, state: State) -> State:
        return with_firefight(state, officer=self.officer, stand_in=self.stand_in)


@dataclass(frozen=True)
class OrderAnswered(Event):
    who: GruntId
    officer: ManId
    round: int
    obeys: bool
    agrees: bool
    given: ActionDie | None

    def apply(self, state: State) -> State:
        assert state.firefight
        state = with_firefight(state, answered=(*state.firefight.answered, self.who))
        return _give(state, self.given) if self.given else state


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int
    after_tie: bool = False

    def apply(self, state: State) -> State:
        return with_firefight(state, stage="orders", round=self.round, answered=(), tied=self.after_tie)


@dataclass(frozen=True)
class AddingBegan(Event):
    side: ActionSide

    def apply(self, state: State) -> State:
        return with_firefight(state, stage=f"{self.side}-adds")


@dataclass(frozen=True)
class DieAdded(Event):
    given: ActionDie

    def apply(self, state: State) -> State:
        return _give(state, self.given)


@dataclass(frozen=True)
class NoDieAdded(Event):
    who: SideId

    def apply(self, state: State) -> State:
        return state


@dataclass(frozen=True)
class PoolsThrown(Event):
    def apply(self, state: State) -> State:
        assert state.firefight
        return with_firefight(
            state, stage="rolling", dice=tuple(replace(die, thrown=True) for die in state.firefight.dice)
        )


@dataclass(frozen=True)
class Deadlocked(Event):
    def apply(self, state: State) -> State:
        return with_firefight(state, stage="deadlock")


@dataclass(frozen=True)
class ActionDecided(Event):
    officer: ManId
    winner: ActionSide
    totals: dict[ActionSide, int]
    margin: int

    def apply(self, state: State) -> State:
        state = gain(state, PILE, *state.in_the_air)
        return with_firefight(state, stage="fallout", winner=self.winner, margin=self.margin)


@dataclass(frozen=True)
class FalloutSpent(Event):
    spender: SideId
    hits: tuple[Hit, ...]
    compulsory: tuple[ManId, ...] = ()
    lapsed: int = 0

    def apply(self, state: State) -> State:
        return with_firefight(_suffer(state, self.hits), stage="spent")


@dataclass(frozen=True)
class FirefightEnded(Event):
    def apply(self, state: State) -> State:
        assert state.scene
        return replace(state, firefight=None, throws=(), scene=replace(state.scene, fought=True))


@dataclass(frozen=True)
class OutcomeRecorded(Event):
    """The outcome of a scene played away from the app."""

    victory: bool | None
    hits: tuple[Hit, ...]

    def apply(self, state: State) -> State:
        return _suffer(state, self.hits)


def _give(state: State, given: ActionDie) -> State:
    assert state.firefight
    state = with_firefight(state, dice=(*state.firefight.dice, given))
    return state if given.burden else lose(state, given.who, given.die)


def _suffer(state: State, hits: tuple[Hit, ...]) -> State:
    for hit in hits:
        if hit.who in state.fodder:
            worst = max(state.fodder[hit.who], LEAVES[hit.effect], key=STATUSES.index)
            state = replace(state, fodder=state.fodder | {hit.who: worst})
        elif hit.die:
            state = gain(lose(state, hit.who, hit.die), PILE, hit.die)
    return state
