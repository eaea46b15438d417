"""The end of a conflict: pushing, passing and resolving it."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.errors import Illegal
from companion.rules import events as e
from companion.rules.asking import offers, own_die, rule
from companion.rules.conflict import check_approach, has_burden_push, may_push_pool, over_cap, own_burden_die, side_of
from companion.rules.dice import sizes_in
from companion.rules.messages import Move
from companion.rules.profiles import Approach
from companion.rules.squad import GM, name, sentence
from companion.rules.state import State, Throw

__all__ = ["Pass", "Push", "ResolveConflict"]


@offers("push")
def _pushes(state: State, who: str) -> Iterable[Move]:
    side = side_of(state, who)
    if may_push_pool(state, side):
        for approach in (None,) if who == GM else state.rules.book.approaches:
            yield from (Push(who, approach, die) for die in sizes_in(state.pool(who)))
        if not side.passed:
            yield Pass(who)
    if has_burden_push(state, side):
        yield Push(who, burden=True)


@dataclass(frozen=True)
class Push(Move):
    """Roll another die and add it. The Approach defaults to his last."""

    who: str
    approach: Approach | None = None
    die: int | None = None
    burden: bool = False
    anyway: bool = False


@rule("push")
def push(state: State, move: Push, serial: int) -> list[e.Event]:
    who, side = move.who, side_of(state, move.who)
    if move.burden:
        die = own_burden_die(state, who)
        if side.burden_used:
            raise Illegal("A Burden Die is rolled only once in a conflict.")
        return [e.Pushed(who, die, None, burden=True), e.RollCalled(Throw(who, "burden-push", (die,)))]
    if side.passed and state.rules.book.pass_is_final:
        raise Illegal(sentence(f"{name(who)} has passed, and passing is final."))
    if side.changed:
        raise Illegal(f"{name(who)} changed Profile in this conflict, so he pushes no more pool dice.")
    die, approach, bent = own_die(state, who, move.die), None, False
    if who != GM:
        approach = check_approach(state, who, move.approach or side.approach)
        if state.rules.push_changes_approach and approach == side.approach:
            raise Illegal("At this table a push must change Approach.")
        bent = over_cap(state, who, approach, die, move.anyway)
    return [e.Pushed(who, die, approach, anyway=bent), e.RollCalled(Throw(who, "push", (die,), approach=approach))]


@dataclass(frozen=True)
class Pass(Move):
    """Decline to push. In the third printing he then pushes no more pool dice in this conflict."""

    who: str


@rule("push")
def pass_(state: State, move: Pass, serial: int) -> list[e.Event]:
    if side_of(state, move.who).passed:
        raise Illegal(sentence(f"{name(move.who)} has already passed."))
    return [e.Passed(move.who)]


@offers("resolve")
def _resolve(state: State, who: str) -> Iterable[Move]:
    return [ResolveConflict()]


@dataclass(frozen=True)
class ResolveConflict(Move):
    """End the pushing: the highest total wins."""


@rule("resolve")
def resolve_conflict(state: State, move: ResolveConflict, serial: int) -> list[e.Event]:
    return [e.PushingEnded()]
