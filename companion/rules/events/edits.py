"""The small changes to a state that events share."""

from dataclasses import replace
from typing import Any

from companion.rules.dice import Pool, minus, plus
from companion.rules.squad import GM, PILE
from companion.rules.state import Snapshot, State


def with_draft(state: State, **changes: Any) -> State:
    assert state.draft
    return replace(state, draft=replace(state.draft, **changes))


def with_scene(state: State, **changes: Any) -> State:
    assert state.scene
    return replace(state, scene=replace(state.scene, **changes))


def with_conflict(state: State, **changes: Any) -> State:
    assert state.conflict
    return replace(state, conflict=replace(state.conflict, **changes))


def with_firefight(state: State, **changes: Any) -> State:
    assert state.firefight
    return replace(state, firefight=replace(state.firefight, **changes))


def with_endgame(state: State, **changes: Any) -> State:
    assert state.endgame
    return replace(state, endgame=replace(state.endgame, **changes))


def with_grunt(state: State, who: str, **changes: Any) -> State:
    return replace(state, grunts=state.grunts | {who: replace(state.grunts[who], **changes)})


def with_side(state: State, who: str, **changes: Any) -> State:
    assert state.conflict
    sides = state.conflict.sides
    return with_conflict(state, sides=sides | {who: replace(sides[who], **changes)})


def with_pool(state: State, who: str, pool: Pool) -> State:
    if who == GM:
        return replace(state, gm_pool=pool)
    return replace(state, pile=pool) if who == PILE else with_grunt(state, who, pool=pool)


def gain(state: State, who: str, *dice: int) -> State:
    return with_pool(state, who, plus(state.pile if who == PILE else state.pool(who), *dice))


def lose(state: State, who: str, *dice: int) -> State:
    return with_pool(state, who, minus(state.pile if who == PILE else state.pool(who), *dice))


def snapshot(state: State) -> Snapshot:
    return Snapshot(state.grunts, state.gm_pool, state.pile)


def without(men: tuple[str, ...], who: str) -> tuple[str, ...]:
    return tuple(man for man in men if man != who)
