"""Conflicts: the toll, opening dice and giving them away."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.errors import Illegal
from companion.rules import events as e
from companion.rules.asking import Bendable, Question, offers, own_die, rule
from companion.rules.dice import sizes_in
from companion.rules.messages import Move
from companion.rules.presence import check_able
from companion.rules.profiles import Approach, a
from companion.rules.squad import GM, PILE, listed, name, names, sentence
from companion.rules.standings import won_by_toll
from companion.rules.state import OpeningDie, Side, State

__all__ = ["AddressBurden", "GiveDie", "GiveIn", "OpenConflict", "PayDie", "PickDie"]


def side_of(state: State, who: str) -> Side:
    assert state.conflict
    return state.conflict.sides[who]


def questions(state: State) -> list[Question]:
    assert state.conflict
    sides, id = state.conflict.sides.values(), state.conflict.id
    if owing := [Question("pay", side.who, f"{id}.{side.owes}") for side in sides if side.owes]:
        return owing
    if won_by_toll(state):
        # Only a game saved by version 1, which went on to roll after a toll, waits here.
        return [Question("resolve", GM, f"{id}.0")]
    if state.conflict.stage == "opening":
        # The GM is asked first, so that at one laptop he locks his die before he sees the players'.
        choosing = sorted((s.who for s in sides if not s.out and not s.opening), key=lambda who: who != GM)
        return [Question("pick", who, str(id)) for who in choosing]

    def turn(who: str) -> str:
        return f"{id}.{sum(throw.who == who for throw in state.throws)}"

    if giving := [Question("give", side.who, turn(side.who)) for side in sides if side.holding]:
        return giving
    pushing = [
        Question("push", side.who, turn(side.who), optional=side.passed or not may_push_pool(state, side))
        for side in sides
        if not side.out and (may_push_pool(state, side) or has_burden_push(state, side))
    ]
    return [*pushing, Question("resolve", GM, f"{id}.{len(state.throws)}")]


def may_push_pool(state: State, side: Side) -> bool:
    done = side.changed or (side.passed and state.rules.book.pass_is_final)
    return not done and bool(state.pool(side.who))


def has_burden_push(state: State, side: Side) -> bool:
    return side.who != GM and bool(state.grunts[side.who].burden_die) and not side.burden_used


@dataclass(frozen=True)
class OpenConflict(Move):
    """Begin a conflict among Grunts and `gm`. Each is his own camp unless `allies` groups him with others."""

    sides: tuple[str, ...] = ()
    allies: tuple[tuple[str, ...], ...] = ()


@rule("scene")
def open_conflict(state: State, move: OpenConflict, serial: int) -> list[e.Event]:
    sides = tuple(dict.fromkeys(move.sides))
    for who in sides:
        if who in state.fodder:
            raise Illegal(f"{name(who)} is Fodder: the GM rolls for him.")
        if who != GM:
            check_able(state, who)
    allied = [who for camp in move.allies for who in camp]
    if len(allied) != len(set(allied)) or not set(allied) <= set(sides):
        raise Illegal("Each ally must be in the conflict, and in one camp only.")
    camps = tuple(dict.fromkeys(next((camp for camp in move.allies if who in camp), (who,)) for who in sides))
    if len(camps) < 2:
        raise Illegal("A conflict needs at least two sides. The GM stands for everyone and everything but the Grunts.")
    joining = [e.PresenceSet(who, True) for who in sides if who != GM and who not in state.present]
    events: list[e.Event] = [*joining, e.ConflictOpened(serial, camps)]
    if GM in sides and not state.gm_pool:
        events.append(e.TollCalled(tuple(who for camp in camps if GM not in camp for who in camp)))
    return events


@offers("pay")
def _payments(state: State, who: str) -> Iterable[Move]:
    return [PayDie(who, die) for die in sizes_in(state.pool(who))] or [PayDie(who)]


@dataclass(frozen=True)
class PayDie(Move):
    """Pay the toll to the GM, or forfeit a die that no Approach can use."""

    who: str
    die: int | None = None


@rule("pay")
def pay_die(state: State, move: PayDie, serial: int) -> list[e.Event]:
    pool, toll = state.pool(move.who), side_of(state, move.who).owes == "toll"
    die = own_die(state, move.who, move.die) if pool or move.die else None
    if die and toll and state.rules.book.toll_takes_largest and die != max(pool):
        raise Illegal(f"The toll is his largest die, the d{max(pool)}.")
    return [e.DiePaid(move.who, die, GM if toll else PILE)]


def playable(state: State, who: str) -> list[Approach]:
    """The Approaches that he is allowed and has a die for."""
    grunt, rules = state.grunts[who], state.rules
    banned = rules.book.banned_when_locked.get(grunt.profile) if grunt.locked else None
    smallest = min(grunt.pool, default=99)
    return [way for way in rules.book.approaches if way != banned and smallest <= rules.cap(grunt.profile, way)]


def check_approach(state: State, who: str, approach: Approach | None) -> Approach:
    grunt, book = state.grunts[who], state.rules.book
    if approach not in book.approaches or approach is None:
        raise Illegal(f"{name(who)} must declare an Approach: {listed(map(str.title, book.approaches), 'or')}.")
    if grunt.locked and book.banned_when_locked.get(grunt.profile) == approach:
        raise Illegal(f"A locked {grunt.profile.title()} cannot be {approach.title()}.")
    return approach


def over_cap(state: State, who: str, approach: Approach, die: int, anyway: bool) -> bool:
    profile = state.grunts[who].profile
    cap = state.rules.cap(profile, approach)
    if die > cap and not anyway:
        raise Bendable(sentence(f"{a(approach)} {profile.title()} rolls at most a d{cap}."))
    return die > cap


def own_burden_die(state: State, who: str) -> int:
    if who == GM or not state.grunts[who].burden_die:
        raise Illegal(sentence(f"{name(who)} has no Burden Die."))
    return state.grunts[who].burden_die


@offers("pick")
def _picks(state: State, who: str) -> Iterable[Move]:
    sizes = sizes_in(state.pool(who))
    if who == GM:
        yield from (PickDie(GM, die=die) for die in sizes)
    else:
        usable, addressing = playable(state, who), side_of(state, who).addressing
        for approach in state.rules.book.approaches:
            yield from (PickDie(who, approach, die) for die in sizes)
            if approach not in usable:
                yield PickDie(who, approach)
        if addressing:
            yield PickDie(who, burden=True)
        else:
            yield from (AddressBurden(who, entry) for entry in state.grunts[who].unresolved)
    yield GiveIn(who)


@dataclass(frozen=True)
class AddressBurden(Move):
    """Name the Burden entry that this conflict is about, or 0 for none."""

    who: str
    entry: int


@rule("pick")
def address_burden(state: State, move: AddressBurden, serial: int) -> list[e.Event]:
    own_burden_die(state, move.who)
    if move.entry and move.entry not in state.grunts[move.who].unresolved:
        raise Illegal(f"{name(move.who)} can only address an unresolved entry of his own Burden.")
    return [e.BurdenAddressed(move.who, move.entry)]


@dataclass(frozen=True)
class PickDie(Move):
    """Declare an Approach and secretly pick the opening die. With no die under the cap, leave `die` out and lose."""

    who: str
    approach: Approach | None = None
    die: int | None = None
    burden: bool = False
    anyway: bool = False


@rule("pick")
def pick_die(state: State, move: PickDie, serial: int) -> list[e.Event]:
    assert state.conflict
    who, id = move.who, state.conflict.id
    if move.burden:
        die = own_burden_die(state, who)
        if not side_of(state, who).addressing:
            raise Illegal(f"{name(who)} may open with his Burden Die only when he is addressing his Burden.")
        return [e.DiePicked(id, who, None, OpeningDie(die, burden=True))]
    if who == GM:
        return [e.DiePicked(id, GM, None, OpeningDie(own_die(state, GM, move.die)))]
    approach, usable = check_approach(state, who, move.approach), playable(state, who)
    if move.die is None and approach not in usable:
        return [e.NoDieFound(who, approach, forfeits=bool(state.pool(who)) and not usable)]
    die = own_die(state, who, move.die)
    return [e.DiePicked(id, who, approach, OpeningDie(die, anyway=over_cap(state, who, approach, die, move.anyway)))]


def repick(state: State, who: str) -> list[e.Event]:
    """He picks again whether or not his die is affected, since asking only then would give the die away."""
    conflict = state.conflict
    picked = conflict and conflict.stage == "opening" and who in conflict.sides and conflict.sides[who].opening
    return [e.PickWithdrawn(who)] if picked else []


@dataclass(frozen=True)
class GiveIn(Move):
    """Concede before the roll, at no cost."""

    who: str


@rule("pick")
def give_in(state: State, move: GiveIn, serial: int) -> list[e.Event]:
    return [e.GaveIn(move.who)]


def receivers(state: State, who: str) -> list[str]:
    assert state.conflict
    others = [other for other in (*state.at_table, GM) if other != who]
    if not state.rules.book.gifts_leave_the_conflict:
        return others
    return [other for other in others if other not in state.conflict.sides] or [PILE]


@offers("give")
def _gifts(state: State, who: str) -> Iterable[Move]:
    everyone = dict.fromkeys((*state.at_table, GM, *receivers(state, who)))
    return [GiveDie(who, to) for to in everyone if to != who]


@dataclass(frozen=True)
class GiveDie(Move):
    """Give away the die just rolled, to a Grunt, `gm` or `pile`."""

    who: str
    to: str
    anyway: bool = False


@rule("give")
def give_die(state: State, move: GiveDie, serial: int) -> list[e.Event]:
    if move.to not in (GM, PILE):
        state.grunt(move.to)
    allowed = receivers(state, move.who)
    if move.to not in allowed and not move.anyway:
        outside = "someone outside the conflict" if state.rules.book.gifts_leave_the_conflict else "someone else"
        if allowed == [PILE]:
            raise Bendable("Everyone is in this conflict, so a rolled die goes to the pile.")
        raise Bendable(f"A rolled die goes to {outside}: {names(allowed, 'or')}.")
    return [e.DieGiven(move.who, side_of(state, move.who).holding, move.to, anyway=move.to not in allowed)]
