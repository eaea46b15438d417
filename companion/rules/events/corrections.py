"""Events that make the app match the table."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from companion.rules.dice import Pool
from companion.rules.editions import Status
from companion.rules.events.edits import gain, with_conflict, with_firefight, with_grunt, with_pool, without
from companion.rules.ids import FodderId, GruntId, ManId, PoolId
from companion.rules.messages import Event
from companion.rules.profiles import Profile
from companion.rules.squad import PILE
from companion.rules.state import ACTION_POOLS, ActionDie, State


@dataclass(frozen=True)
class Recounted(Event):
    who: PoolId
    was: Pool
    dice: Pool

    def apply(self, state: State) -> State:
        if side := ACTION_POOLS.get(self.who):
            fight = state.firefight
            assert fight
            kept = tuple(given for given in fight.dice if given.side != side or given.burden or given.thrown)
            return with_firefight(
                state, dice=kept + tuple(ActionDie(fight.holder(side), side, die) for die in self.dice)
            )
        if contest := state.conflict or state.firefight:
            state = _with_snapshot(state, recounts=(*contest.before.recounts, (self.who, self.was, self.dice)))
        return replace(with_pool(state, self.who, self.dice), breaking=without(state.breaking, self.who))


@dataclass(frozen=True)
class ProfileSet(Event):
    who: GruntId
    was: Profile
    profile: Profile

    def apply(self, state: State) -> State:
        if contest := state.conflict or state.firefight:
            state = _with_snapshot(state, profiles_set=contest.before.profiles_set | {self.who: self.profile})
        return with_grunt(state, self.who, profile=self.profile)


@dataclass(frozen=True)
class StatusSet(Event):
    who: FodderId
    status: Status

    def apply(self, state: State) -> State:
        return replace(state, fodder=state.fodder | {self.who: self.status})


@dataclass(frozen=True)
class OfficerNamed(Event):
    who: ManId | None

    def apply(self, state: State) -> State:
        return replace(state, named_officer=self.who)


@dataclass(frozen=True)
class Cancelled(Event):
    what: Literal["conflict", "firefight"]
    dice_returned: bool

    def apply(self, state: State) -> State:
        contest = state.conflict or state.firefight
        assert contest
        if self.dice_returned:
            for was in contest.before.grunts.values():
                state = with_grunt(state, was.id, pool=was.pool, profile=was.profile, locked=was.locked)
            state = replace(state, gm_pool=contest.before.gm_pool, pile=contest.before.pile, breaking=())
        else:
            state = gain(state, PILE, *state.in_the_air)
        return replace(state, conflict=None, firefight=None, throws=())


def _with_snapshot(state: State, **changes: Any) -> State:
    if state.conflict:
        return with_conflict(state, before=replace(state.conflict.before, **changes))
    assert state.firefight
    return with_firefight(state, before=replace(state.firefight.before, **changes))
