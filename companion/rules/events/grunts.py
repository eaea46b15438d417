"""Events of one Grunt: his Profile, his Burden and his player."""

from dataclasses import dataclass, replace

from companion.rules.dice import Die, Pool
from companion.rules.editions import Status
from companion.rules.events.edits import gain, lose, with_grunt, with_side, without
from companion.rules.ids import GruntId
from companion.rules.messages import Event
from companion.rules.profiles import Profile
from companion.rules.squad import GM, PILE, SQUAD, greenest_first
from companion.rules.state import Entry, Grunt, State


@dataclass(frozen=True)
class LastDieLost(Event):
    who: GruntId

    def apply(self, state: State) -> State:
        return replace(state, breaking=greenest_first({*state.breaking, self.who}))


@dataclass(frozen=True)
class ProfileChanged(Event):
    who: GruntId
    was: Profile
    profile: Profile
    from_pile: Pool
    spare: Pool

    def apply(self, state: State) -> State:
        dice = self.from_pile + self.spare
        state = gain(lose(state, PILE, *self.from_pile), self.who, *dice)
        if state.conflict and (side := state.conflict.sides.get(self.who)):
            state = with_side(state, self.who, changed=True, refill=side.refill + len(dice))
        return replace(with_grunt(state, self.who, profile=self.profile), breaking=without(state.breaking, self.who))


@dataclass(frozen=True)
class BurdenDieSet(Event):
    who: GruntId
    die: Die

    def apply(self, state: State) -> State:
        return with_grunt(state, self.who, burden_die=self.die)


@dataclass(frozen=True)
class EntryAdded(Event):
    who: GruntId
    entry: int

    def apply(self, state: State) -> State:
        return with_grunt(state, self.who, entries=(*state.grunts[self.who].entries, Entry(self.entry)))


@dataclass(frozen=True)
class EntryMarked(Event):
    who: GruntId
    entry: int
    resolved: bool
    by_hand: bool = True

    def apply(self, state: State) -> State:
        marked = Entry(self.entry, self.resolved)
        entries = tuple(marked if entry.id == marked.id else entry for entry in state.grunts[self.who].entries)
        return with_grunt(state, self.who, entries=entries)


@dataclass(frozen=True)
class AbsenceSet(Event):
    who: GruntId
    absent: bool

    def apply(self, state: State) -> State:
        return with_grunt(state, self.who, absent=self.absent)


@dataclass(frozen=True)
class PlayerLeft(Event):
    who: GruntId

    def apply(self, state: State) -> State:
        fit: Status = "fit"
        # What he wrote for the others passes to the GM, and not to whoever plays this man next.
        writers = {
            man: tuple(GM if writer == self.who != man else writer for writer in his)
            for man, his in state.writers.items()
        }
        return replace(
            gain(state, PILE, *state.pool(self.who)),
            grunts={id: grunt for id, grunt in state.grunts.items() if id != self.who},
            fodder={man: state.fodder.get(man, fit) for man in SQUAD if man in state.fodder or man == self.who},
            breaking=without(state.breaking, self.who),
            former=state.former | {self.who: replace(state.grunts[self.who], pool=(), absent=False, locked=False)},
            writers=writers,
            named_officer=None if state.named_officer == self.who else state.named_officer,
        )


@dataclass(frozen=True)
class PlayerJoined(Event):
    grunt: Grunt
    from_pile: Pool

    def apply(self, state: State) -> State:
        who = self.grunt.id
        return replace(
            lose(state, PILE, *self.from_pile),
            grunts=state.grunts | {who: self.grunt},
            fodder={man: status for man, status in state.fodder.items() if man != who},
            former={man: grunt for man, grunt in state.former.items() if man != who},
            writers=state.writers | {who: state.writers.get(who, (who, *state.grunts))},
        )
