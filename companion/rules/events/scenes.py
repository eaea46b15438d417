"""Events of any scene: its framing, who is in it, and rolls."""

from dataclasses import dataclass, replace

from companion.rules.events.edits import with_scene, without
from companion.rules.ids import ManId, ManIdOrEmpty
from companion.rules.messages import Event
from companion.rules.state import Scene, SceneKind, State, Throw


@dataclass(frozen=True)
class SceneFramed(Event):
    scene: int
    kind: SceneKind
    cast: tuple[ManId, ...]
    card: str = ""
    lead: ManIdOrEmpty = ""
    away: bool = False

    def apply(self, state: State) -> State:
        return replace(state, scene=Scene(self.scene, self.kind, self.cast), scenes=state.scenes + 1)


@dataclass(frozen=True)
class SceneEnded(Event):
    def apply(self, state: State) -> State:
        return replace(state, scene=None)


@dataclass(frozen=True)
class PresenceSet(Event):
    who: ManId
    present: bool

    def apply(self, state: State) -> State:
        assert state.scene
        others = without(state.scene.cast, self.who)
        return with_scene(state, cast=(*others, self.who) if self.present else others)


@dataclass(frozen=True)
class RollCalled(Event):
    throw: Throw

    def apply(self, state: State) -> State:
        return replace(state, throws=(*state.throws, self.throw))


@dataclass(frozen=True)
class Rolled(Event):
    """`throw` has its total. Real dice give a total and no faces."""

    index: int
    throw: Throw
    faces: tuple[int, ...]

    def apply(self, state: State) -> State:
        throws = list(state.throws)
        throws[self.index] = self.throw
        return replace(state, throws=tuple(throws))
