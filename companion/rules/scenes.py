"""Framing and ending scenes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Literal

from companion.errors import Illegal, TooLarge
from companion.rules import events as e
from companion.rules.action import StartFirefight
from companion.rules.asking import Question, offers, rule
from companion.rules.conflict import OpenConflict
from companion.rules.endgame import CallEndgame
from companion.rules.evolve import evolve
from companion.rules.messages import Move
from companion.rules.presence import cast_of
from companion.rules.squad import GM
from companion.rules.state import State

__all__ = ["ContinueScene", "EndScene", "FrameScene"]

MAX_CARD_ID = 200


def questions(state: State) -> list[Question]:
    if state.scene:
        return [Question("scene", GM, f"{state.scene.id}.{state.scene.contests}")]
    return [Question("frame", GM, str(state.scenes))]


@offers("frame")
def _frames(state: State, who: str) -> Iterable[Move]:
    return [FrameScene("squad"), FrameScene("action"), CallEndgame()]


@offers("scene")
def _in_scene(state: State, who: str) -> Iterable[Move]:
    conflicts = [OpenConflict(pair) for pair in combinations([*state.present, GM], 2)]
    conflicts = list(dict.fromkeys([again, *conflicts])) if (again := rematch(state)) else conflicts
    return [*conflicts, StartFirefight(), EndScene(), CallEndgame()]


def rematch(state: State) -> OpenConflict | None:
    """The conflict in which Grunts who have just won by the toll would settle what lay between them."""
    won = state.scene.winning_camps if state.scene else ()
    camps = [men for camp in won if (men := tuple(who for who in camp if who in state.present))]
    sides = tuple(who for camp in camps for who in camp)
    return OpenConflict(sides, tuple(camp for camp in camps if len(camp) > 1)) if len(camps) > 1 else None


@dataclass(frozen=True)
class FrameScene(Move):
    """Open a scene. With no cast, every Grunt at the table is in it. `card` and `lead` say which prompt it was."""

    kind: Literal["squad", "action", "final"] = "squad"
    cast: tuple[str, ...] = ()
    card: str = ""
    lead: str = ""


@rule("frame", "final")
def frame_scene(state: State, move: FrameScene, serial: int) -> list[e.Event]:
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


@dataclass(frozen=True)
class EndScene(Move):
    """Close the current scene."""


@rule("scene")
def end_scene(state: State, move: EndScene, serial: int) -> list[e.Event]:
    return [e.SceneEnded()]


@offers("final")
def _finals(state: State, who: str) -> Iterable[Move]:
    return [FrameScene("final"), ContinueScene()]


@dataclass(frozen=True)
class ContinueScene(Move):
    """Make the current scene the final one."""


@rule("final")
def continue_scene(state: State, move: ContinueScene, serial: int) -> list[e.Event]:
    if not state.scene:
        raise Illegal("No scene is open to continue.")
    if state.rules.book.monologues:
        raise Illegal("In this edition the final scene is a new one.")
    return [*(e.PresenceSet(who, True) for who in state.grunts if who not in state.scene.cast), e.TargetsCalled()]
