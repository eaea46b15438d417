"""Events of the start and the opening draft."""

from dataclasses import dataclass, replace

from companion.rules.dice import Pool, minus
from companion.rules.editions import Rules
from companion.rules.events.edits import gain, with_draft, with_pool
from companion.rules.ids import GruntId, HolderId, ManId
from companion.rules.messages import Event
from companion.rules.squad import GM
from companion.rules.state import Draft, Grunt, State


@dataclass(frozen=True)
class GameStarted(Event):
    rules: Rules
    grunts: tuple[Grunt, ...]
    fodder: tuple[ManId, ...]

    def apply(self, state: State) -> State:
        grunts = {grunt.id: grunt for grunt in self.grunts}
        writers = {who: _round_the_table(who, tuple(grunts)) for who in grunts}
        return State(self.rules, grunts, dict.fromkeys(self.fodder, "fit"), draft=Draft(), writers=writers)


@dataclass(frozen=True)
class GmDiceTaken(Event):
    dice: Pool

    def apply(self, state: State) -> State:
        return with_draft(with_pool(state, GM, self.dice), gm_ready=True)


@dataclass(frozen=True)
class TrayFilled(Event):
    dice: Pool

    def apply(self, state: State) -> State:
        return with_draft(state, tray=self.dice)


@dataclass(frozen=True)
class DiceTaken(Event):
    who: GruntId
    dice: Pool
    from_tray: bool

    def apply(self, state: State) -> State:
        assert state.draft
        if self.from_tray:
            state = replace(state, draft=Draft(True, minus(state.draft.tray, *self.dice), state.draft.picks + 1))
        return gain(state, self.who, *self.dice)


@dataclass(frozen=True)
class PoolsSet(Event):
    pools: dict[HolderId, Pool]

    def apply(self, state: State) -> State:
        for who, pool in self.pools.items():
            state = with_pool(state, who, pool)
        return state


@dataclass(frozen=True)
class DraftEnded(Event):
    def apply(self, state: State) -> State:
        return replace(state, draft=None)


def _round_the_table(who: str, seats: tuple[str, ...]) -> tuple[str, ...]:
    at = seats.index(who)
    return seats[at:] + seats[:at]
