"""Fitting a game to the time that the table has: how many Fodder, and how often a firefight."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cache
from statistics import linear_regression

from companion.errors import Malformed
from companion.rules.editions import Rules
from companion.rules.squad import SQUAD
from companion.story.view import View
from companion.suggest.scenes.reasons import MINUTES_FOR_ENDGAME, behind, fight_is_due
from companion.suggest.scenes.survey import survey
from companion.suggest.scenes.tables import table
from companion.table.game import Game

CHOICES = {120: "2 hours", 180: "3 hours", 240: "4 hours", 300: "5 hours"}
# Assumed, not timed: the introduction and Burdens, framing and playing any scene, and what a contest adds to it.
MINUTES_TO_SET_OUT, MINUTES_A_SCENE, MINUTES_A_CONFLICT, MINUTES_A_FIREFIGHT = 20, 4, 6, 12
FEWEST_FODDER = 3
STEADY, BRISK = 3, 2
_EVERY = {STEADY: "every third scene", BRISK: "every other scene"}


@dataclass(frozen=True, slots=True)
class Plan:
    fodder: int
    fight_every: int
    minutes: float


@cache
def _measured(players: int, fight_every: int) -> dict[int, float]:
    """The minutes that simulated games took, by Fodder."""
    rows = [tuple(map(float, row)) for row in table("lengths")]
    nearest = min((row[0] for row in rows), key=lambda measured: abs(measured - players))
    return {
        int(fodder): MINUTES_TO_SET_OUT
        + MINUTES_A_SCENE * scenes
        + MINUTES_A_CONFLICT * conflicts
        + MINUTES_A_FIREFIGHT * fights
        + MINUTES_FOR_ENDGAME
        for its_players, fodder, every, scenes, conflicts, fights in rows
        if (its_players, every) == (nearest, fight_every)
    }


@cache
def minutes_for(players: int, fodder: int, fight_every: int) -> float:
    """Read from a straight line through the measurements, which evens out their luck."""
    measured = _measured(players, fight_every)
    slope, start = linear_regression(list(measured), list(measured.values()))
    return start + slope * fodder


def plan(players: int, minutes: int) -> Plan:
    """The largest squad that fits at a steady pace. Only a squad too small to feel like one is traded for haste."""
    most = max(len(SQUAD) - players, 1)

    def largest(every: int) -> Plan:
        fitting = (fodder for fodder in range(most, 0, -1) if minutes_for(players, fodder, every) <= minutes)
        fodder = max(next(fitting, 0), min(FEWEST_FODDER, most))
        return Plan(fodder, every, minutes_for(players, fodder, every))

    steady = largest(STEADY)
    return steady if steady.fodder >= min(2 * FEWEST_FODDER, most) and steady.minutes <= minutes else largest(BRISK)


@cache
def plans() -> dict[int, list[str]]:
    """What New game says, by minutes and then by the number of players."""
    return {minutes: [_said(players, minutes) for players in range(len(SQUAD))] for minutes in CHOICES}


def _said(players: int, minutes: int) -> str:
    if players < 2:
        return "Tick the Grunts to see what fits."
    made = plan(players, minutes)
    out = len(SQUAD) - players - made.fodder
    squad = f"{made.fodder} Fodder ({out} left out)" if out else "the whole squad"
    over = " Even so, it may run over." * (made.minutes > minutes)
    return f"What fits: {squad}, and a firefight {_EVERY[made.fight_every]}.{over}"


def fitted(rules: Rules, grunts: Collection[str], needed: Collection[str], minutes: int) -> Rules:
    """With more men left out: the fire teams thin evenly, and their leaders and the Sergeant go last."""
    fodder = [man for man in rules.squad if man not in grunts]
    spare, out = [man for man in fodder if man not in needed], list(rules.left_out)

    def claim(man: str) -> tuple[bool, bool, int]:
        team = sum(SQUAD[other].team == SQUAD[man].team and other not in out for other in SQUAD)
        return SQUAD[man].rank == "Sgt", SQUAD[man].rank == "Cpl", -team

    for _ in range(min(len(fodder) - plan(len(grunts), minutes).fodder, len(spare))):
        spare.remove(man := min(reversed(spare), key=claim))
        out.append(man)
    return replace(rules, left_out=tuple(man for man in SQUAD if man in out))


def set_length(game: Game, minutes: int, now: datetime) -> None:
    """The time to finish, and the pace for the squad as it is."""
    if minutes not in CHOICES:
        raise Malformed("Choose one of the lengths on offer.")
    roomy = minutes_for(len(game.state.grunts), len(game.state.standing), STEADY) <= minutes
    game.set_desk(finish_at=f"{now + timedelta(minutes=minutes):%H:%M}", fight_every=STEADY if roomy else BRISK)


def pace(view: View, now: datetime) -> str:
    """One line for the GM when it is time for a firefight, and otherwise nothing."""
    if view.state.endgame or not (view.desk.finish_at or view.desk.fight_every):
        return ""
    game = survey(view, {}, now)
    if not (game.since_fight and fight_is_due(game)):
        return ""
    standing = f"{len(game.standing)} Fodder standing"
    if game.minutes_left is None:
        return f"Time for a firefight, with {standing}."
    hours, minutes = divmod(game.minutes_left, 60)
    left = f"{f'{hours} h ' * bool(hours)}{minutes} min left" if game.minutes_left > 0 else "the time up"
    late = " The game is behind, so spend fallout toward Endgame." * behind(game)
    return f"Time for a firefight, with {standing} and {left}.{late}"
