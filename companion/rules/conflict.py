"""Conflicts: the toll, opening dice, giving and pushing."""

from collections.abc import Iterable

from companion.errors import Illegal
from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.asking import Bendable, Question, offers, own_die, rule
from companion.rules.dice import sizes_in
from companion.rules.profiles import Approach, a
from companion.rules.scenes import check_able
from companion.rules.squad import GM, PILE, listed, name, names, sentence
from companion.rules.standings import won_by_toll
from companion.rules.state import Opening, Side, State, Throw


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
        Question("push", side.who, turn(side.who), optional=side.passed or not _may_push_pool(state, side))
        for side in sides
        if not side.out and (_may_push_pool(state, side) or _has_burden_push(state, side))
    ]
    return [*pushing, Question("resolve", GM, f"{id}.{len(state.throws)}")]


def _may_push_pool(state: State, side: Side) -> bool:
    done = side.changed or (side.passed and state.rules.book.pass_is_final)
    return not done and bool(state.pool(side.who))


def _has_burden_push(state: State, side: Side) -> bool:
    return side.who != GM and bool(state.grunts[side.who].burden_die) and not side.burden_used


@rule("scene")
def open_conflict(state: State, move: m.OpenConflict, serial: int) -> list[e.Event]:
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
def _payments(state: State, who: str) -> Iterable[m.Move]:
    return [m.PayDie(who, die) for die in sizes_in(state.pool(who))] or [m.PayDie(who)]


@rule("pay")
def pay_die(state: State, move: m.PayDie, serial: int) -> list[e.Event]:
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


def _check_approach(state: State, who: str, approach: Approach | None) -> Approach:
    grunt, book = state.grunts[who], state.rules.book
    if approach not in book.approaches or approach is None:
        raise Illegal(f"{name(who)} must declare an Approach: {listed(map(str.title, book.approaches), 'or')}.")
    if grunt.locked and book.banned_when_locked.get(grunt.profile) == approach:
        raise Illegal(f"A locked {grunt.profile.title()} cannot be {approach.title()}.")
    return approach


def _over_cap(state: State, who: str, approach: Approach, die: int, anyway: bool) -> bool:
    profile = state.grunts[who].profile
    cap = state.rules.cap(profile, approach)
    if die > cap and not anyway:
        raise Bendable(sentence(f"{a(approach)} {profile.title()} rolls at most a d{cap}."))
    return die > cap


def _burden_die(state: State, who: str) -> int:
    if who == GM or not state.grunts[who].burden_die:
        raise Illegal(sentence(f"{name(who)} has no Burden Die."))
    return state.grunts[who].burden_die


@offers("pick")
def _picks(state: State, who: str) -> Iterable[m.Move]:
    sizes = sizes_in(state.pool(who))
    if who == GM:
        yield from (m.PickDie(GM, die=die) for die in sizes)
    else:
        usable, addressing = playable(state, who), side_of(state, who).addressing
        for approach in state.rules.book.approaches:
            yield from (m.PickDie(who, approach, die) for die in sizes)
            if approach not in usable:
                yield m.PickDie(who, approach)
        if addressing:
            yield m.PickDie(who, burden=True)
        else:
            yield from (m.AddressBurden(who, entry) for entry in state.grunts[who].unresolved)
    yield m.GiveIn(who)


@rule("pick")
def address_burden(state: State, move: m.AddressBurden, serial: int) -> list[e.Event]:
    _burden_die(state, move.who)
    if move.entry and move.entry not in state.grunts[move.who].unresolved:
        raise Illegal(f"{name(move.who)} can only address an unresolved entry of his own Burden.")
    return [e.BurdenAddressed(move.who, move.entry)]


@rule("pick")
def pick_die(state: State, move: m.PickDie, serial: int) -> list[e.Event]:
    assert state.conflict
    who, id = move.who, state.conflict.id
    if move.burden:
        die = _burden_die(state, who)
        if not side_of(state, who).addressing:
            raise Illegal(f"{name(who)} may open with his Burden Die only when he is addressing his Burden.")
        return [e.DiePicked(id, who, None, Opening(die, burden=True))]
    if who == GM:
        return [e.DiePicked(id, GM, None, Opening(own_die(state, GM, move.die)))]
    approach, usable = _check_approach(state, who, move.approach), playable(state, who)
    if move.die is None and approach not in usable:
        return [e.NoDieFound(who, approach, forfeits=bool(state.pool(who)) and not usable)]
    die = own_die(state, who, move.die)
    return [e.DiePicked(id, who, approach, Opening(die, anyway=_over_cap(state, who, approach, die, move.anyway)))]


def repick(state: State, who: str) -> list[e.Event]:
    """He picks again whether or not his die is affected, since asking only then would give the die away."""
    conflict = state.conflict
    picked = conflict and conflict.stage == "opening" and who in conflict.sides and conflict.sides[who].opening
    return [e.PickWithdrawn(who)] if picked else []


@rule("pick")
def give_in(state: State, move: m.GiveIn, serial: int) -> list[e.Event]:
    return [e.GaveIn(move.who)]


def receivers(state: State, who: str) -> list[str]:
    assert state.conflict
    others = [other for other in (*state.at_table, GM) if other != who]
    if not state.rules.book.gifts_leave_the_conflict:
        return others
    return [other for other in others if other not in state.conflict.sides] or [PILE]


@offers("give")
def _gifts(state: State, who: str) -> Iterable[m.Move]:
    everyone = dict.fromkeys((*state.at_table, GM, *receivers(state, who)))
    return [m.GiveDie(who, to) for to in everyone if to != who]


@rule("give")
def give_die(state: State, move: m.GiveDie, serial: int) -> list[e.Event]:
    if move.to not in (GM, PILE):
        state.grunt(move.to)
    allowed = receivers(state, move.who)
    if move.to not in allowed and not move.anyway:
        outside = "someone outside the conflict" if state.rules.book.gifts_leave_the_conflict else "someone else"
        if allowed == [PILE]:
            raise Bendable("Everyone is in this conflict, so a rolled die goes to the pile.")
        raise Bendable(f"A rolled die goes to {outside}: {names(allowed, 'or')}.")
    return [e.DieGiven(move.who, side_of(state, move.who).holding, move.to, anyway=move.to not in allowed)]


@offers("push")
def _pushes(state: State, who: str) -> Iterable[m.Move]:
    side = side_of(state, who)
    if _may_push_pool(state, side):
        for approach in (None,) if who == GM else state.rules.book.approaches:
            yield from (m.Push(who, approach, die) for die in sizes_in(state.pool(who)))
        if not side.passed:
            yield m.Pass(who)
    if _has_burden_push(state, side):
        yield m.Push(who, burden=True)


@rule("push")
def push(state: State, move: m.Push, serial: int) -> list[e.Event]:
    who, side = move.who, side_of(state, move.who)
    if move.burden:
        die = _burden_die(state, who)
        if side.burden_used:
            raise Illegal("A Burden Die is rolled only once in a conflict.")
        return [e.Pushed(who, die, None, burden=True), e.RollCalled(Throw(who, "burden-push", (die,)))]
    if side.passed and state.rules.book.pass_is_final:
        raise Illegal(sentence(f"{name(who)} has passed, and passing is final."))
    if side.changed:
        raise Illegal(f"{name(who)} changed Profile in this conflict, so he pushes no more pool dice.")
    die, approach, bent = own_die(state, who, move.die), None, False
    if who != GM:
        approach = _check_approach(state, who, move.approach or side.approach)
        if state.rules.push_changes_approach and approach == side.approach:
            raise Illegal("At this table a push must change Approach.")
        bent = _over_cap(state, who, approach, die, move.anyway)
    return [e.Pushed(who, die, approach, anyway=bent), e.RollCalled(Throw(who, "push", (die,), approach=approach))]


@rule("push")
def pass_(state: State, move: m.Pass, serial: int) -> list[e.Event]:
    if side_of(state, move.who).passed:
        raise Illegal(sentence(f"{name(move.who)} has already passed."))
    return [e.Passed(move.who)]


@offers("resolve")
def _resolve(state: State, who: str) -> Iterable[m.Move]:
    return [m.ResolveConflict()]


@rule("resolve")
def resolve_conflict(state: State, move: m.ResolveConflict, serial: int) -> list[e.Event]:
    return [e.PushingEnded()]
