"""Events of an action scene and its fallout."""

from companion.rules import events as e
from companion.rules.editions import LEAVES, STATUSES
from companion.rules.evolve.registry import applies, but, gain, lose, snapshot, with_firefight
from companion.rules.squad import PILE
from companion.rules.state import ActionDie, Firefight, Hit, State


@applies
def firefight_began(state: State, event: e.FirefightBegan) -> State:
    assert state.scene
    scene = but(state.scene, kind="action", contests=state.scene.contests + 1, winning_camps=())
    fight = Firefight(event.firefight, event.officer, snapshot(state), stand_in=event.stand_in)
    return but(state, firefight=fight, scene=scene, throws=())


@applies
def officer_changed(state: State, event: e.OfficerChanged) -> State:
    return with_firefight(state, officer=event.officer, stand_in=event.stand_in)


def _give(state: State, given: ActionDie) -> State:
    assert state.firefight
    state = with_firefight(state, dice=(*state.firefight.dice, given))
    return state if given.burden else lose(state, given.who, given.die)


@applies
def order_answered(state: State, event: e.OrderAnswered) -> State:
    assert state.firefight
    state = with_firefight(state, answered=(*state.firefight.answered, event.who))
    return _give(state, event.given) if event.given else state


@applies
def round_began(state: State, event: e.RoundBegan) -> State:
    return with_firefight(state, stage="orders", round=event.round, answered=(), tied=event.after_tie)


@applies
def adding_began(state: State, event: e.AddingBegan) -> State:
    return with_firefight(state, stage=f"{event.side}-adds")


@applies
def die_added(state: State, event: e.DieAdded) -> State:
    return _give(state, event.given)


@applies
def no_die_added(state: State, event: e.NoDieAdded) -> State:
    return state


@applies
def pools_thrown(state: State, event: e.PoolsThrown) -> State:
    assert state.firefight
    return with_firefight(state, stage="rolling", dice=tuple(but(die, thrown=True) for die in state.firefight.dice))


@applies
def deadlocked(state: State, event: e.Deadlocked) -> State:
    return with_firefight(state, stage="deadlock")


@applies
def action_decided(state: State, event: e.ActionDecided) -> State:
    state = gain(state, PILE, *state.in_the_air)
    return with_firefight(state, stage="fallout", winner=event.winner, margin=event.margin)


def _suffer(state: State, hits: tuple[Hit, ...]) -> State:
    for hit in hits:
        if hit.who in state.fodder:
            worst = max(state.fodder[hit.who], LEAVES[hit.effect], key=STATUSES.index)
            state = but(state, fodder=state.fodder | {hit.who: worst})
        elif hit.die:
            state = gain(lose(state, hit.who, hit.die), PILE, hit.die)
    return state


@applies
def fallout_spent(state: State, event: e.FalloutSpent) -> State:
    return with_firefight(_suffer(state, event.hits), stage="spent")


@applies
def outcome_recorded(state: State, event: e.OutcomeRecorded) -> State:
    return _suffer(state, event.hits)


@applies
def firefight_ended(state: State, event: e.FirefightEnded) -> State:
    assert state.scene
    return but(state, firefight=None, throws=(), scene=but(state.scene, fought=True))
