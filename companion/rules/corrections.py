"""Making the app match the table. Each is one move, and asks for no reason."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from companion.errors import Illegal
from companion.rules import events as e
from companion.rules.asking import rule
from companion.rules.conflict import repick
from companion.rules.dice import Pool, pool_of
from companion.rules.editions import Status
from companion.rules.fallout import checked
from companion.rules.messages import Move
from companion.rules.presence import cast_of
from companion.rules.profiles import Profile
from companion.rules.squad import GM, PILE, name
from companion.rules.state import ACTION_POOLS, Hit, Snapshot, State

__all__ = ["AddScene", "Cancel", "NameOfficer", "Recount", "SetProfile", "SetStatus"]


def countable(state: State, who: str) -> Pool:
    """The dice that a recount of this pool replaces."""
    if side := ACTION_POOLS.get(who):
        fight = state.firefight
        if not fight or fight.stage not in ("orders", "officer-adds", "gm-adds"):
            raise Illegal("An action pool can be recounted only in a firefight, before its roll.")
        return tuple(sorted(d.die for d in fight.dice if d.side == side and not d.burden and not d.thrown))
    return state.pile if who == PILE else state.pool(who)


@dataclass(frozen=True)
class Recount(Move):
    """Make a pool match the table: a Grunt's, `gm`, `pile`, or the action pools `officer-action` and `gm-action`."""

    who: str
    dice: tuple[int, ...] = ()
    change_profile: bool = False


@rule()
def recount(state: State, move: Recount, serial: int) -> list[e.Event]:
    if state.draft:
        raise Illegal("The draft is not over. Enter all the pools on the table instead.")
    events = [*repick(state, move.who), e.Recounted(move.who, countable(state, move.who), pool_of(move.dice))]
    if move.change_profile:
        if move.who not in state.grunts or move.dice or state.grunts[move.who].locked:
            raise Illegal("Only an unlocked Grunt with no dice left changes Profile.")
        events.append(e.LastDieLost(move.who))
    return events


@dataclass(frozen=True)
class SetProfile(Move):
    """Set a Profile by hand, moving no dice."""

    who: str
    profile: Profile


@rule()
def set_profile(state: State, move: SetProfile, serial: int) -> list[e.Event]:
    if (was := state.grunt(move.who).profile) == move.profile:
        raise Illegal(f"{name(move.who)} has that Profile already.")
    return [*repick(state, move.who), e.ProfileSet(move.who, was, move.profile)]


@dataclass(frozen=True)
class SetStatus(Move):
    """Set a Fodder's status by hand."""

    who: str
    status: Status


@rule()
def set_status(state: State, move: SetStatus, serial: int) -> list[e.Event]:
    if state.man(move.who) in state.grunts:
        raise Illegal(f"{name(move.who)} is a Grunt: his fate is settled in Endgame.")
    if state.fodder[move.who] == move.status:
        raise Illegal(f"{name(move.who)} is already {move.status}.")
    return [e.StatusSet(move.who, move.status), *_reprieve(state, move)]


def _reprieve(state: State, move: SetStatus) -> list[e.Event]:
    """An Endgame that began for want of Fodder is off if one of them stands again before the final scene."""
    if not (state.endgame and move.who in state.endgame.fallen and state.rules.stands(move.status)):
        return []
    overdue = [e.LastDieLost(grunt.id) for grunt in state.grunts.values() if grunt.locked and not grunt.pool]
    return [e.EndgameCalledOff(), *overdue]


@dataclass(frozen=True)
class NameOfficer(Move):
    """Name a Grunt or standing Fodder as Ranking Officer, or leave `who` out to go by seniority again."""

    who: str | None = None


@rule()
def name_officer(state: State, move: NameOfficer, serial: int) -> list[e.Event]:
    fight = state.firefight
    if move.who is not None and state.man(move.who) in state.fodder and move.who not in state.standing:
        raise Illegal(f"{name(move.who)} is {state.fodder[move.who]} and cannot give orders.")
    if fight and move.who in state.grunts and move.who not in state.present:
        raise Illegal(f"{name(move.who)} is not in this scene.")
    if fight and fight.stage != "orders":
        raise Illegal("The roll has been called. Undo that to change the Ranking Officer.")
    if fight and state.scene and move.who and move.who not in state.scene.cast:
        return [e.OfficerNamed(move.who), e.PresenceSet(move.who, True)]
    return [e.OfficerNamed(move.who)]


@dataclass(frozen=True)
class AddScene(Move):
    """Record a scene played away from the app, by its outcome alone."""

    kind: Literal["squad", "action"] = "squad"
    cast: tuple[str, ...] = ()
    victory: bool | None = None
    hits: tuple[Hit, ...] = ()


@rule("frame")
def add_scene(state: State, move: AddScene, serial: int) -> list[e.Event]:
    # No die is taken: what the men hold now is a matter for a recount.
    hits = tuple(Hit(hit.who, hit.effect) for hit in checked(state, move.hits))
    framed = e.SceneFramed(serial, move.kind, cast_of(state, move.cast), away=True)
    return [framed, e.OutcomeRecorded(move.victory, hits), e.SceneEnded()]


@dataclass(frozen=True)
class Cancel(Move):
    """Call off the conflict or firefight, putting its dice back or leaving them where they went. Corrections stand."""

    return_dice: bool = True


@rule()
def cancel(state: State, move: Cancel, serial: int) -> list[e.Event]:
    if not (contest := state.conflict or state.firefight):
        raise Illegal("There is no conflict or firefight to cancel.")
    if state.firefight and state.firefight.stage == "spent":
        raise Illegal("The fallout has been spent. Undo it first to cancel the firefight.")
    cancelled = e.Cancelled("conflict" if state.conflict else "firefight", move.return_dice)
    return [cancelled, *_corrected_again(state, contest.before)] if move.return_dice else [cancelled]


def _corrected_again(state: State, before: Snapshot) -> list[e.Event]:
    """Putting the dice back takes back what was played, and not what the GM corrected meanwhile."""
    returned = {GM: before.gm_pool, PILE: before.pile} | {who: grunt.pool for who, grunt in before.grunts.items()}
    pools = dict(returned)
    for who, was, dice in before.recounts:
        pools[who] = _amended(pools[who], Counter(was), Counter(dice))
    events: list[e.Event] = [e.Recounted(who, was, pools[who]) for who, was in returned.items() if was != pools[who]]
    for who, grunt in before.grunts.items():
        if (profile := before.profiles_set.get(who, grunt.profile)) != grunt.profile:
            events.append(e.ProfileSet(who, grunt.profile, profile))
        if not pools[who] and (who in state.breaking or state.grunts[who].profile != profile):
            events.append(e.LastDieLost(who))
    return events


def _amended(pool: Pool, was: Counter[int], became: Counter[int]) -> Pool:
    """A recount's difference, made to an earlier pool. A die swapped for one that he was given since is left out."""
    held, gone, found = Counter(pool), was - became, sorted((became - was).elements())
    return tuple(sorted([*(held - gone).elements(), *found[(gone - held).total() :]]))
