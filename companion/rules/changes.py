"""Profile changes."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.errors import Illegal
from companion.rules import events as e
from companion.rules.asking import Question, offers, rule
from companion.rules.dice import Pool, counted, minus, pool_of, sizes_in
from companion.rules.draft import fair_mix
from companion.rules.messages import Move
from companion.rules.profiles import Profile, a
from companion.rules.squad import SQUAD, name, sentence
from companion.rules.state import State

__all__ = ["ChangeProfile"]


def set_off(before: State, after: State) -> list[e.Event]:
    """The trigger is losing the last die, never being empty, which would loop."""
    emptied = (grunt for grunt in after.grunts.values() if not grunt.pool and before.grunts[grunt.id].pool)
    return [e.LastDieLost(grunt.id) for grunt in emptied if not grunt.locked]


def questions(state: State) -> list[Question]:
    who = state.breaking[0]
    return [Question("change", who, f"{state.scenes}.{state.grunts[who].profile}")]


@offers("change")
def _neighbors(state: State, who: str) -> Iterable[Move]:
    return [ChangeProfile(who, profile) for profile in state.rules.beside(state.grunts[who].profile)]


def draw_size(state: State, who: str) -> int:
    months = SQUAD[who].months_in
    return min(months, len(state.pile)) if state.rules.closed_economy else months


def fair_draw(state: State, who: str, profile: Profile) -> Pool:
    """A spread of the pile's sizes, those he can use first, then spare dice."""
    count, best, left = draw_size(state, who), max(state.rules.caps[profile]), state.pile
    drawn: Pool = ()
    while left and len(drawn) < count:
        die = min(sizes_in(left), key=lambda die: (die > best, drawn.count(die), -die))
        drawn, left = (*drawn, die), minus(left, die)
    return tuple(sorted(drawn + fair_mix(count - len(drawn), best)))


def draw(state: State, who: str, profile: Profile, chosen: Pool | None) -> tuple[Pool, Pool]:
    """His new dice, as those from the pile and those from the spares."""
    dice = fair_draw(state, who, profile) if chosen is None else pool_of(chosen)
    if len(dice) != (count := draw_size(state, who)):
        raise Illegal(f"{name(who)} takes {counted(count)}, not {len(dice)}.")
    from_pile = tuple(die for at, die in enumerate(dice) if dice[: at + 1].count(die) <= state.pile.count(die))
    spare = minus(dice, *from_pile)
    if spare and len(from_pile) < len(state.pile):
        raise Illegal(f"The pile has too few d{spare[0]}s, and its dice are taken before any spare ones.")
    return from_pile, spare


@dataclass(frozen=True)
class ChangeProfile(Move):
    """Move to a neighboring Profile and take new dice. Leave `dice` out for a fair mix."""

    who: str
    profile: Profile
    dice: tuple[int, ...] | None = None


@rule("change")
def change_profile(state: State, move: ChangeProfile, serial: int) -> list[e.Event]:
    was = state.grunts[move.who].profile
    if move.profile not in (beside := state.rules.beside(was)):
        raise Illegal(sentence(f"{a(was)} can only become {a(beside[0])} or {a(beside[1])}."))
    return [e.ProfileChanged(move.who, was, move.profile, *draw(state, move.who, move.profile, move.dice))]
