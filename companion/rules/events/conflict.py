"""Events of a conflict."""

from dataclasses import dataclass, replace
from typing import Literal

from companion.rules.dice import Die
from companion.rules.events.edits import gain, lose, snapshot, with_conflict, with_scene, with_side
from companion.rules.ids import GruntId, HolderId, SideId
from companion.rules.messages import Event
from companion.rules.profiles import Approach
from companion.rules.squad import GM, PILE
from companion.rules.state import Conflict, OpeningDie, Side, State

How = Literal["total", "larger-die", "more-dice", "roll-off", "gave-in", "toll", "no-die"]


@dataclass(frozen=True)
class ConflictOpened(Event):
    conflict: int
    camps: tuple[tuple[SideId, ...], ...]

    def apply(self, state: State) -> State:
        assert state.scene
        sides = {who: Side(who, camp) for camp, men in enumerate(self.camps) for who in men}
        scene = replace(state.scene, contests=state.scene.contests + 1, winning_camps=())
        return replace(state, conflict=Conflict(self.conflict, sides, snapshot(state)), scene=scene, throws=())


@dataclass(frozen=True)
class TollCalled(Event):
    payers: tuple[GruntId, ...]

    def apply(self, state: State) -> State:
        for who in self.payers:
            state = with_side(state, who, owes="toll")
        return with_side(state, GM, out="toll")


@dataclass(frozen=True)
class DiePaid(Event):
    who: GruntId
    die: Die | None
    to: HolderId

    def apply(self, state: State) -> State:
        if self.die:
            state = gain(lose(state, self.who, self.die), self.to, self.die)
        return with_side(state, self.who, owes=None)


@dataclass(frozen=True)
class BurdenAddressed(Event):
    who: GruntId
    entry: int

    def apply(self, state: State) -> State:
        return with_side(state, self.who, addressing=self.entry)


@dataclass(frozen=True)
class DiePicked(Event):
    """Secret until DiceRevealed."""

    conflict: int
    who: SideId
    approach: Approach | None
    opening: OpeningDie

    def apply(self, state: State) -> State:
        return with_side(state, self.who, approach=self.approach, opening=self.opening)


@dataclass(frozen=True)
class PickWithdrawn(Event):
    who: SideId

    def apply(self, state: State) -> State:
        return with_side(state, self.who, approach=None, opening=None)


@dataclass(frozen=True)
class NoDieFound(Event):
    who: GruntId
    approach: Approach
    forfeits: bool

    def apply(self, state: State) -> State:
        return with_side(
            state, self.who, approach=self.approach, out="no-die", owes="forfeit" if self.forfeits else None
        )


@dataclass(frozen=True)
class GaveIn(Event):
    who: SideId

    def apply(self, state: State) -> State:
        return with_side(state, self.who, out="gave-in")


@dataclass(frozen=True)
class DiceRevealed(Event):
    conflict: int
    openings: dict[SideId, OpeningDie]

    def apply(self, state: State) -> State:
        for who, opening in self.openings.items():
            state = _take_up(with_side(state, who, opening=opening), who, opening.die, opening.burden)
        return with_conflict(state, stage="rolling")


@dataclass(frozen=True)
class DieGiven(Event):
    who: GruntId
    die: Die
    to: HolderId
    anyway: bool = False

    def apply(self, state: State) -> State:
        return gain(with_side(state, self.who, holding=0), self.to, self.die)


@dataclass(frozen=True)
class Pushed(Event):
    who: SideId
    die: Die
    approach: Approach | None
    burden: bool = False
    anyway: bool = False

    def apply(self, state: State) -> State:
        if self.approach:
            state = with_side(state, self.who, approach=self.approach)
        if not self.burden:
            state = with_side(state, self.who, passed=False)
        return _take_up(state, self.who, self.die, self.burden)


@dataclass(frozen=True)
class Passed(Event):
    who: SideId

    def apply(self, state: State) -> State:
        return with_side(state, self.who, passed=True)


@dataclass(frozen=True)
class PushingEnded(Event):
    def apply(self, state: State) -> State:
        return with_conflict(state, stage="roll-off")


@dataclass(frozen=True)
class ConflictResolved(Event):
    conflict: int
    winners: tuple[SideId, ...]
    how: How
    totals: dict[SideId, int]

    def apply(self, state: State) -> State:
        assert state.conflict
        camp_of = {who: state.conflict.sides[who].camp for who in self.winners}
        camps = dict.fromkeys(tuple(who for who in camp_of if camp_of[who] == camp) for camp in camp_of.values())
        return replace(with_scene(state, winning_camps=tuple(camps)), conflict=None, throws=())


def _take_up(state: State, who: str, die: int, burden: bool) -> State:
    if burden:
        return with_side(state, who, burden_used=True)
    state = lose(state, who, die)
    return gain(state, PILE, die) if who == GM else with_side(state, who, holding=die)
