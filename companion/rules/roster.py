"""Players who step away, leave or arrive late."""

from dataclasses import dataclass, replace

from companion.errors import Illegal
from companion.rules import events as e
from companion.rules.asking import rule
from companion.rules.changes import draw
from companion.rules.dice import plus
from companion.rules.draft import new_grunt
from companion.rules.messages import Move
from companion.rules.presence import check_able, check_free_to_go
from companion.rules.squad import name
from companion.rules.state import Grunt, State

__all__ = ["JoinGame", "LeaveGame", "SetAbsent"]


def _check_others_remain(state: State, who: str) -> None:
    if state.at_table == [state.grunt(who).id]:
        raise Illegal(f"{name(who)} is the last Grunt at the table.")


def _check_lull(state: State) -> list[e.Event]:
    """The roster changes only when no dice are in the air. Targets already named are asked for again."""
    if state.draft:
        raise Illegal("Finish the opening draft first.")
    if state.contested:
        raise Illegal(f"Finish or cancel the {'conflict' if state.conflict else 'firefight'} first.")
    if state.endgame and state.endgame.stage in ("rolling", "telling"):
        raise Illegal("The endings have been rolled. Anyone may narrate for a player who has gone.")
    return [e.TargetsCalled()] if state.endgame and state.endgame.stage == "targets" else []


@dataclass(frozen=True)
class SetAbsent(Move):
    """A player is away for now, or is back."""

    who: str
    absent: bool = True


@rule()
def set_absent(state: State, move: SetAbsent, serial: int) -> list[e.Event]:
    if state.grunt(move.who).absent == move.absent:
        raise Illegal(f"{name(move.who)}’s player is already {'away' if move.absent else 'at the table'}.")
    events: list[e.Event] = [e.AbsenceSet(move.who, move.absent)]
    if move.absent:
        _check_others_remain(state, move.who)
        check_free_to_go(state, move.who)
        if state.scene and state.scene.kind != "final" and move.who in state.present:
            events.append(e.PresenceSet(move.who, False))
    return events


@dataclass(frozen=True)
class LeaveGame(Move):
    """A player leaves for good, and his Grunt becomes Fodder."""

    who: str


@rule()
def leave_game(state: State, move: LeaveGame, serial: int) -> list[e.Event]:
    _check_others_remain(state, move.who)
    return [e.PlayerLeft(move.who), *_check_lull(state)]


def open_to_latecomers(state: State) -> list[str]:
    return state.standing if len(state.standing) > 1 else []


def as_grunt(state: State, who: str) -> Grunt:
    """The man that a latecomer would get, before he draws his dice. One played before is as he was left."""
    return state.former.get(who) or new_grunt(state.rules, who)


@dataclass(frozen=True)
class JoinGame(Move):
    """A latecomer takes a standing man, never the last. Leave `dice` out for a fair mix."""

    who: str
    dice: tuple[int, ...] | None = None


@rule()
def join_game(state: State, move: JoinGame, serial: int) -> list[e.Event]:
    if move.who in state.grunts:
        raise Illegal(f"{name(move.who)} already has a player.")
    check_able(state, move.who)
    if move.who not in open_to_latecomers(state):
        raise Illegal(f"{name(move.who)} is the last Fodder standing, so a latecomer cannot take him.")
    again, grunt = _check_lull(state), as_grunt(state, move.who)
    from_pile, spare = draw(state, move.who, grunt.profile, move.dice)
    joined = e.PlayerJoined(replace(grunt, pool=plus(from_pile, *spare)), from_pile)
    return [joined, *([e.PresenceSet(move.who, True)] if again else []), *again]
