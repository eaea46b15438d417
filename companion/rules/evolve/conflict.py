"""Events of a conflict."""

from companion.rules import events as e
from companion.rules.evolve.registry import applies, but, gain, lose, snapshot, with_side
from companion.rules.squad import GM, PILE
from companion.rules.state import Conflict, Side, State


@applies
def conflict_opened(state: State, event: e.ConflictOpened) -> State:
    assert state.scene
    sides = {who: Side(who, camp) for camp, men in enumerate(event.camps) for who in men}
    scene = but(state.scene, contests=state.scene.contests + 1, winning_camps=())
    return but(state, conflict=Conflict(event.conflict, sides, snapshot(state)), scene=scene, throws=())


@applies
def toll_called(state: State, event: e.TollCalled) -> State:
    for who in event.payers:
        state = with_side(state, who, owes="toll")
    return with_side(state, GM, out="toll")


@applies
def die_paid(state: State, event: e.DiePaid) -> State:
    if event.die:
        state = gain(lose(state, event.who, event.die), event.to, event.die)
    return with_side(state, event.who, owes=None)


@applies
def burden_addressed(state: State, event: e.BurdenAddressed) -> State:
    return with_side(state, event.who, addressing=event.entry)


@applies
def die_picked(state: State, event: e.DiePicked) -> State:
    return with_side(state, event.who, approach=event.approach, opening=event.opening)


@applies
def pick_withdrawn(state: State, event: e.PickWithdrawn) -> State:
    return with_side(state, event.who, approach=None, opening=None)


@applies
def no_die_found(state: State, event: e.NoDieFound) -> State:
    return with_side(
        state, event.who, approach=event.approach, out="no-die", owes="forfeit" if event.forfeits else None
    )


@applies
def gave_in(state: State, event: e.GaveIn) -> State:
    return with_side(state, event.who, out="gave-in")


def _take_up(state: State, who: str, die: int, burden: bool) -> State:
    if burden:
        return with_side(state, who, burden_used=True)
    state = lose(state, who, die)
    return gain(state, PILE, die) if who == GM else with_side(state, who, holding=die)


@applies
def dice_revealed(state: State, event: e.DiceRevealed) -> State:
    for who, opening in event.openings.items():
        state = _take_up(with_side(state, who, opening=opening), who, opening.die, opening.burden)
    return but(state, conflict=but(state.conflict, stage="rolling"))


@applies
def die_given(state: State, event: e.DieGiven) -> State:
    return gain(with_side(state, event.who, holding=0), event.to, event.die)


@applies
def pushed(state: State, event: e.Pushed) -> State:
    if event.approach:
        state = with_side(state, event.who, approach=event.approach)
    if not event.burden:
        state = with_side(state, event.who, passed=False)
    return _take_up(state, event.who, event.die, event.burden)


@applies
def passed(state: State, event: e.Passed) -> State:
    return with_side(state, event.who, passed=True)


@applies
def pushing_ended(state: State, event: e.PushingEnded) -> State:
    return but(state, conflict=but(state.conflict, stage="roll-off"))


@applies
def conflict_resolved(state: State, event: e.ConflictResolved) -> State:
    assert state.conflict
    camp_of = {who: state.conflict.sides[who].camp for who in event.winners}
    camps = dict.fromkeys(tuple(who for who in camp_of if camp_of[who] == camp) for camp in camp_of.values())
    return but(state, conflict=None, throws=(), scene=but(state.scene, winning_camps=tuple(camps)))
