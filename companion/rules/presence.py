"""Who may be in a scene, and who may leave it."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.errors import Illegal
from companion.rules import events as e
from companion.rules.asking import rule
from companion.rules.messages import Move
from companion.rules.squad import name
from companion.rules.state import State

__all__ = ["SetPresent"]


def check_able(state: State, who: str) -> None:
    if state.man(who) in state.grunts:
        if state.grunts[who].absent:
            raise Illegal(f"{name(who)}’s player is away. Mark him back at the table first.")
    elif who not in state.standing:
        raise Illegal(f"{name(who)} is {state.fodder[who]} and cannot be in the scene.")


def cast_of(state: State, named: Sequence[str]) -> tuple[str, ...]:
    cast = tuple(dict.fromkeys(named or state.at_table))
    for who in cast:
        check_able(state, who)
    if not any(who in state.grunts for who in cast):
        raise Illegal("A scene needs at least one Grunt.")
    return cast


def check_free_to_go(state: State, who: str) -> None:
    fight = state.firefight
    if state.conflict and who in state.conflict.sides:
        raise Illegal(f"{name(who)} is in the conflict. Finish or cancel it first.")
    if fight and state.present == [who]:
        raise Illegal("A firefight needs at least one Grunt. Finish or cancel it first.")
    if fight and who == fight.officer and fight.stage != "orders":
        raise Illegal(f"{name(who)} is the Ranking Officer and the roll has been called. Finish the firefight first.")
    if fight and who == fight.stand_in and fight.stage != "orders":
        raise Illegal(f"{name(who)} rolls and spends for {name(fight.officer)}. Finish the firefight first.")


@dataclass(frozen=True)
class SetPresent(Move):
    """A man joins or leaves the current scene."""

    who: str
    present: bool = True


@rule()
def set_present(state: State, move: SetPresent, serial: int) -> list[e.Event]:
    who = state.man(move.who)
    if not state.scene:
        raise Illegal("No scene is open.")
    if (who in state.scene.cast) == move.present:
        raise Illegal(f"{name(who)} is {'already' if move.present else 'not'} in the scene.")
    if move.present:
        check_able(state, who)
    elif state.scene.kind == "final" and who in state.grunts:
        raise Illegal("Every Grunt is in the final scene.")
    else:
        check_free_to_go(state, who)
    return [e.PresenceSet(who, move.present)]
