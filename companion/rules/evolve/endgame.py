"""Events of Endgame."""

from companion.rules import events as e
from companion.rules.evolve.registry import applies, but, with_grunt, without
from companion.rules.state import Endgame, State


@applies
def endgame_began(state: State, event: e.EndgameBegan) -> State:
    return but(state, endgame=Endgame("locking", fallen=() if event.agreed else tuple(state.fodder)))


@applies
def endgame_called_off(state: State, event: e.EndgameCalledOff) -> State:
    return but(state, endgame=None)


@applies
def locked(state: State, event: e.Locked) -> State:
    state = with_grunt(state, event.who, locked=event.locked)
    return but(state, breaking=without(state.breaking, event.who)) if event.locked else state


@applies
def final_scene_called(state: State, event: e.FinalSceneCalled) -> State:
    return but(state, endgame=but(state.endgame, stage="final-scene"))


@applies
def targets_called(state: State, event: e.TargetsCalled) -> State:
    return but(state, endgame=Endgame("targets"), throws=(), scene=but(state.scene, kind="final"))


@applies
def target_named(state: State, event: e.TargetNamed) -> State:
    assert state.endgame
    return but(state, endgame=but(state.endgame, targets=state.endgame.targets | {event.who: event.target}))


@applies
def targets_revealed(state: State, event: e.TargetsRevealed) -> State:
    return but(state, endgame=Endgame("rolling", event.targets))


@applies
def tellings_ordered(state: State, event: e.TellingsOrdered) -> State:
    return but(state, endgame=but(state.endgame, stage="telling", scores=event.scores, tellings=event.tellings))


@applies
def told(state: State, event: e.Told) -> State:
    assert state.endgame
    return but(state, endgame=but(state.endgame, told=state.endgame.told + 1))


@applies
def fate_set(state: State, event: e.FateSet) -> State:
    return with_grunt(state, event.who, fate=event.fate)


@applies
def game_ended(state: State, event: e.GameEnded) -> State:
    return but(state, finished=True)
