"""Events of the draft, scenes, rolls, Profiles, Burdens and corrections."""

from typing import Any

from companion.rules import events as e
from companion.rules.dice import minus
from companion.rules.editions import Status
from companion.rules.evolve.registry import (
    applies,
    but,
    gain,
    lose,
    with_firefight,
    with_grunt,
    with_pool,
    with_side,
    without,
)
from companion.rules.squad import GM, PILE, SQUAD, greenest_first
from companion.rules.state import ACTION_POOLS, ActionDie, Draft, Entry, Scene, State


@applies
def game_started(state: State, event: e.GameStarted) -> State:
    grunts = {grunt.id: grunt for grunt in event.grunts}
    writers = {who: _round_the_table(who, tuple(grunts)) for who in grunts}
    return State(event.rules, grunts, dict.fromkeys(event.fodder, "fit"), draft=Draft(), writers=writers)


def _round_the_table(who: str, seats: tuple[str, ...]) -> tuple[str, ...]:
    at = seats.index(who)
    return seats[at:] + seats[:at]


@applies
def gm_dice_taken(state: State, event: e.GmDiceTaken) -> State:
    return but(with_pool(state, GM, event.dice), draft=but(state.draft, gm_ready=True))


@applies
def tray_filled(state: State, event: e.TrayFilled) -> State:
    return but(state, draft=but(state.draft, tray=event.dice))


@applies
def dice_taken(state: State, event: e.DiceTaken) -> State:
    assert state.draft
    if event.from_tray:
        state = but(state, draft=Draft(True, minus(state.draft.tray, *event.dice), state.draft.picks + 1))
    return gain(state, event.who, *event.dice)


@applies
def pools_set(state: State, event: e.PoolsSet) -> State:
    for who, pool in event.pools.items():
        state = with_pool(state, who, pool)
    return state


@applies
def draft_ended(state: State, event: e.DraftEnded) -> State:
    return but(state, draft=None)


@applies
def scene_framed(state: State, event: e.SceneFramed) -> State:
    return but(state, scene=Scene(event.scene, event.kind, event.cast), scenes=state.scenes + 1)


@applies
def scene_ended(state: State, event: e.SceneEnded) -> State:
    return but(state, scene=None)


@applies
def presence_set(state: State, event: e.PresenceSet) -> State:
    assert state.scene
    others = without(state.scene.cast, event.who)
    return but(state, scene=but(state.scene, cast=(*others, event.who) if event.present else others))


@applies
def roll_called(state: State, event: e.RollCalled) -> State:
    return but(state, throws=(*state.throws, event.throw))


@applies
def rolled(state: State, event: e.Rolled) -> State:
    throws = list(state.throws)
    throws[event.index] = event.throw
    return but(state, throws=tuple(throws))


@applies
def last_die_lost(state: State, event: e.LastDieLost) -> State:
    return but(state, breaking=greenest_first({*state.breaking, event.who}))


@applies
def profile_changed(state: State, event: e.ProfileChanged) -> State:
    dice = event.from_pile + event.spare
    state = gain(lose(state, PILE, *event.from_pile), event.who, *dice)
    if state.conflict and (side := state.conflict.sides.get(event.who)):
        state = with_side(state, event.who, changed=True, refill=side.refill + len(dice))
    return but(with_grunt(state, event.who, profile=event.profile), breaking=without(state.breaking, event.who))


@applies
def burden_die_set(state: State, event: e.BurdenDieSet) -> State:
    return with_grunt(state, event.who, burden_die=event.die)


@applies
def entry_added(state: State, event: e.EntryAdded) -> State:
    return with_grunt(state, event.who, entries=(*state.grunts[event.who].entries, Entry(event.entry)))


@applies
def entry_marked(state: State, event: e.EntryMarked) -> State:
    marked = Entry(event.entry, event.resolved)
    entries = tuple(marked if entry.id == marked.id else entry for entry in state.grunts[event.who].entries)
    return with_grunt(state, event.who, entries=entries)


def _with_snapshot(state: State, **changes: Any) -> State:
    if state.conflict:
        return but(state, conflict=but(state.conflict, before=but(state.conflict.before, **changes)))
    assert state.firefight
    return with_firefight(state, before=but(state.firefight.before, **changes))


@applies
def recounted(state: State, event: e.Recounted) -> State:
    if side := ACTION_POOLS.get(event.who):
        fight = state.firefight
        assert fight
        kept = tuple(given for given in fight.dice if given.side != side or given.burden or given.thrown)
        return with_firefight(state, dice=kept + tuple(ActionDie(fight.holder(side), side, die) for die in event.dice))
    if contest := state.conflict or state.firefight:
        state = _with_snapshot(state, recounts=(*contest.before.recounts, (event.who, event.was, event.dice)))
    return but(with_pool(state, event.who, event.dice), breaking=without(state.breaking, event.who))


@applies
def profile_set(state: State, event: e.ProfileSet) -> State:
    if contest := state.conflict or state.firefight:
        state = _with_snapshot(state, profiles_set=contest.before.profiles_set | {event.who: event.profile})
    return with_grunt(state, event.who, profile=event.profile)


@applies
def status_set(state: State, event: e.StatusSet) -> State:
    return but(state, fodder=state.fodder | {event.who: event.status})


@applies
def officer_named(state: State, event: e.OfficerNamed) -> State:
    return but(state, named_officer=event.who)


@applies
def cancelled(state: State, event: e.Cancelled) -> State:
    contest = state.conflict or state.firefight
    assert contest
    if event.dice_returned:
        for was in contest.before.grunts.values():
            state = with_grunt(state, was.id, pool=was.pool, profile=was.profile, locked=was.locked)
        state = but(state, gm_pool=contest.before.gm_pool, pile=contest.before.pile, breaking=())
    else:
        state = gain(state, PILE, *state.in_the_air)
    return but(state, conflict=None, firefight=None, throws=())


@applies
def absence_set(state: State, event: e.AbsenceSet) -> State:
    return with_grunt(state, event.who, absent=event.absent)


@applies
def player_left(state: State, event: e.PlayerLeft) -> State:
    fit: Status = "fit"
    # What he wrote for the others passes to the GM, and not to whoever plays this man next.
    writers = {
        man: tuple(GM if writer == event.who != man else writer for writer in his) for man, his in state.writers.items()
    }
    return but(
        gain(state, PILE, *state.pool(event.who)),
        grunts={id: grunt for id, grunt in state.grunts.items() if id != event.who},
        fodder={man: state.fodder.get(man, fit) for man in SQUAD if man in state.fodder or man == event.who},
        breaking=without(state.breaking, event.who),
        former=state.former | {event.who: but(state.grunts[event.who], pool=(), absent=False, locked=False)},
        writers=writers,
        named_officer=None if state.named_officer == event.who else state.named_officer,
    )


@applies
def player_joined(state: State, event: e.PlayerJoined) -> State:
    who = event.grunt.id
    return but(
        lose(state, PILE, *event.from_pile),
        grunts=state.grunts | {who: event.grunt},
        fodder={man: status for man, status in state.fodder.items() if man != who},
        former={man: grunt for man, grunt in state.former.items() if man != who},
        writers=state.writers | {who: state.writers.get(who, (who, *state.grunts))},
    )
