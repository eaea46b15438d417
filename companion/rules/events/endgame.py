"""Events of Endgame."""

from dataclasses import dataclass, replace

from companion.rules.events.edits import with_endgame, with_grunt, with_scene, without
from companion.rules.ids import GruntId
from companion.rules.messages import Event
from companion.rules.state import Endgame, Fate, State, Telling


@dataclass(frozen=True)
class EndgameBegan(Event):
    agreed: bool

    def apply(self, state: State) -> State:
        return replace(state, endgame=Endgame("locking", fallen=() if self.agreed else tuple(state.fodder)))


@dataclass(frozen=True)
class EndgameCalledOff(Event):
    def apply(self, state: State) -> State:
        return replace(state, endgame=None)


@dataclass(frozen=True)
class Locked(Event):
    who: GruntId
    locked: bool = True

    def apply(self, state: State) -> State:
        state = with_grunt(state, self.who, locked=self.locked)
        return replace(state, breaking=without(state.breaking, self.who)) if self.locked else state


@dataclass(frozen=True)
class FinalSceneCalled(Event):
    def apply(self, state: State) -> State:
        return with_endgame(state, stage="final-scene")


@dataclass(frozen=True)
class TargetsCalled(Event):
    def apply(self, state: State) -> State:
        return replace(with_scene(state, kind="final"), endgame=Endgame("targets"), throws=())


@dataclass(frozen=True)
class TargetNamed(Event):
    who: GruntId
    target: GruntId
    secret: bool

    def apply(self, state: State) -> State:
        assert state.endgame
        return with_endgame(state, targets=state.endgame.targets | {self.who: self.target})


@dataclass(frozen=True)
class TargetsRevealed(Event):
    targets: dict[GruntId, GruntId]

    def apply(self, state: State) -> State:
        return replace(state, endgame=Endgame("rolling", self.targets))


@dataclass(frozen=True)
class TellingsOrdered(Event):
    scores: dict[GruntId, int]
    tellings: tuple[Telling, ...]

    def apply(self, state: State) -> State:
        return with_endgame(state, stage="telling", scores=self.scores, tellings=self.tellings)


@dataclass(frozen=True)
class Told(Event):
    telling: Telling

    def apply(self, state: State) -> State:
        assert state.endgame
        return with_endgame(state, told=state.endgame.told + 1)


@dataclass(frozen=True)
class FateSet(Event):
    who: GruntId
    fate: Fate | None

    def apply(self, state: State) -> State:
        return with_grunt(state, self.who, fate=self.fate)


@dataclass(frozen=True)
class GameEnded(Event):
    def apply(self, state: State) -> State:
        return replace(state, finished=True)
