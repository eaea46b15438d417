"""Framing and ending scenes, and who is in them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations

from companion.errors import Illegal, TooLarge
from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.asking import Question, offers, rule
from companion.rules.evolve import evolve
from companion.rules.squad import GM, name
from companion.rules.state import State

MAX_CARD_ID = 200


def questions(state: State) -> list[Question]:
    if state.scene:
        return [Question("scene", GM, f"{state.scene.id}.{state.scene.contests}")]
    return [Question("frame", GM, str(state.scenes))]


@offers("frame")
def _frames(state: State, who: str) -> Iterable[m.Move]:
    return [m.FrameScene("squad"), m.FrameScene("action"), m.CallEndgame()]


@offers("scene")
def _in_scene(state: State, who: str) -> Iterable[m.Move]:
    conflicts = [m.OpenConflict(pair) for pair in combinations([*state.present, GM], 2)]
    conflicts = list(dict.fromkeys([again, *conflicts])) if (again := rematch(state)) else conflicts
    return [*conflicts, m.StartFirefight(), m.EndScene(), m.CallEndgame()]


def rematch(state: State) -> m.OpenConflict | None:
    """The conflict in which Grunts who have just won by the toll would settle what lay between them."""
    won = state.scene.winning_camps if state.scene else ()
    camps = [men for camp in won if (men := tuple(who for who in camp if who in state.present))]
    sides = tuple(who for camp in camps for who in camp)
    return m.OpenConflict(sides, tuple(camp for camp in camps if len(camp) > 1)) if len(camps) > 1 else None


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


@rule("frame", "final")
def frame_scene(state: State, move: m.FrameScene, serial: int) -> list[e.Event]:
    final = bool(state.endgame and state.endgame.stage == "final-scene")
    if move.kind == "final" and not final:
        raise Illegal("The final scene comes only in Endgame.")
    if len(move.card) > MAX_CARD_ID:
        raise TooLarge(f"A card’s id is at most {MAX_CARD_ID} characters.")
    cast = cast_of(state, move.cast)
    lead = move.lead if move.lead in cast else ""
    if final:
        everyone = tuple(dict.fromkeys((*cast, *state.grunts)))
        closing = [e.SceneEnded()] if state.scene else []
        return [*closing, e.SceneFramed(serial, "final", everyone, move.card, lead), e.TargetsCalled()]
    framed = e.SceneFramed(serial, move.kind, cast, move.card, lead)
    if move.kind != "action":
        return [framed]
    officer, stand_in = evolve(state, framed).command
    return [replace(framed, cast=tuple(dict.fromkeys((*cast, officer)))), e.FirefightBegan(serial, officer, stand_in)]


@rule("scene")
def end_scene(state: State, move: m.EndScene, serial: int) -> list[e.Event]:
    return [e.SceneEnded()]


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


@rule()
def set_present(state: State, move: m.SetPresent, serial: int) -> list[e.Event]:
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
