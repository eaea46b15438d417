"""Starting a game: the squad, the GM's dice and the opening draft."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice

from companion.errors import Illegal, Malformed
from companion.rules import events as e
from companion.rules.asking import Question, offers, rule
from companion.rules.dice import Pool, counted, pool_of
from companion.rules.editions import Rules
from companion.rules.evolve import evolve
from companion.rules.messages import Move
from companion.rules.squad import GM, PILE, SQUAD, greenest_first, name
from companion.rules.state import Entry, Grunt, State

__all__ = ["DealForUs", "FillPool", "PickFromTray", "SetPools", "TakeGmDice"]

KINDS = ("gm-dice", "tray", "fill")


def start(rules: Rules, grunts: Sequence[str]) -> e.GameStarted:
    rules.check()
    for who in grunts:
        State(rules).man(who)
        if grunts.count(who) > 1:
            raise Illegal(f"Only one player can be {name(who)}.")
    if len(grunts) < 2:
        raise Illegal("Carry needs at least two players besides the GM: choose a man for each.")
    fodder = tuple(man for man in rules.squad if man not in grunts)
    if not fodder:
        raise Illegal("At least one man in the squad must be Fodder.")
    return e.GameStarted(rules, tuple(new_grunt(rules, who) for who in grunts), fodder)


def new_grunt(rules: Rules, who: str) -> Grunt:
    if not rules.book.burdens:
        return Grunt(who, SQUAD[who].profile)
    return Grunt(who, SQUAD[who].profile, (), rules.burden_die, (Entry(1), Entry(2), Entry(3)))


def fair_mix(count: int, up_to: int = 12) -> Pool:
    return tuple(sorted(islice(cycle(die for die in (8, 6, 10, 12, 6, 8, 10, 4) if die <= up_to), count)))


def owed(state: State, who: str) -> int:
    """How many dice he has still to take before play."""
    return 2 * len(state.grunts) if who == GM else SQUAD[who].months_in - len(state.pool(who))


def _picker(state: State) -> str | None:
    assert state.draft
    order = greenest_first(state.grunts)
    rounds, turn = divmod(state.draft.picks, len(order))
    return order[turn] if rounds < SQUAD[order[0]].months_in else None


def questions(state: State) -> list[Question]:
    assert state.draft
    if not state.draft.gm_ready:
        return [Question("gm-dice", GM, "")]
    if who := _picker(state):
        return [Question("tray", who, str(state.draft.picks))]
    return [Question("fill", who, "") for who in greenest_first(state.grunts) if owed(state, who) > 0]


def follows(state: State) -> list[e.Event]:
    assert state.draft
    waiting = questions(state)
    if not waiting:
        return [e.DraftEnded()]
    return [e.TrayFilled(state.rules.tray)] if waiting[0].kind == "tray" and not state.draft.tray else []


def _best_cap(state: State, who: str) -> int:
    return max(state.rules.caps[state.grunts[who].profile])


@offers("gm-dice")
def _gm_dice(state: State, who: str) -> Iterable[Move]:
    return [TakeGmDice(fair_mix(owed(state, GM))), DealForUs()]


@offers("tray")
def _tray(state: State, who: str) -> Iterable[Move]:
    assert state.draft
    return [PickFromTray(who, die) for die in state.draft.tray]


@offers("fill")
def _fill(state: State, who: str) -> Iterable[Move]:
    return [FillPool(who, fair_mix(owed(state, who), _best_cap(state, who)))]


@dataclass(frozen=True)
class TakeGmDice(Move):
    """The GM takes his opening dice: two for each player."""

    dice: tuple[int, ...] = ()


@rule("gm-dice")
def take_gm_dice(state: State, move: TakeGmDice, serial: int) -> list[e.Event]:
    if len(move.dice) != owed(state, GM):
        raise Illegal(f"The GM takes two dice for each player: {owed(state, GM)}, not {len(move.dice)}.")
    return [e.GmDiceTaken(pool_of(move.dice))]


@dataclass(frozen=True)
class PickFromTray(Move):
    """A Grunt takes a die in the opening draft."""

    who: str
    die: int


@rule("tray")
def pick_from_tray(state: State, move: PickFromTray, serial: int) -> list[e.Event]:
    assert state.draft
    if move.die not in state.draft.tray:
        raise Illegal(f"There is no d{move.die} in the tray, which refills only when it is empty.")
    return [e.DiceTaken(move.who, (move.die,), from_tray=True)]


@dataclass(frozen=True)
class FillPool(Move):
    """After the draft, a Grunt fills his pool up to his Months In."""

    who: str
    dice: tuple[int, ...] = ()


@rule("fill")
def fill_pool(state: State, move: FillPool, serial: int) -> list[e.Event]:
    if len(move.dice) != (count := owed(state, move.who)):
        raise Illegal(f"{name(move.who)} needs {counted(count)} more to reach his Months In, not {len(move.dice)}.")
    return [e.DiceTaken(move.who, pool_of(move.dice), from_tray=False)]


@dataclass(frozen=True)
class DealForUs(Move):
    """Finish whatever is left of the opening draft."""


@rule(*KINDS)
def deal_for_us(state: State, move: DealForUs, serial: int) -> list[e.Event]:
    events: list[e.Event] = []
    while state.draft:
        events.append(event := (follows(state) or [_dealt(state, questions(state)[0])])[0])
        state = evolve(state, event)
    return events


def _dealt(state: State, question: Question) -> e.Event:
    assert state.draft
    who = question.who
    if who == GM:
        return e.GmDiceTaken(fair_mix(owed(state, GM)))
    if question.kind == "fill":
        return e.DiceTaken(who, fair_mix(owed(state, who), _best_cap(state, who)), from_tray=False)
    # A die he can use, of the size he has fewest of.
    die = min(state.draft.tray, key=lambda die: (die > _best_cap(state, who), state.pool(who).count(die), -die))
    return e.DiceTaken(who, (die,), from_tray=True)


@dataclass(frozen=True)
class SetPools(Move):
    """Skip the draft and copy the pools on the table, keyed by Grunt id, `gm` and `pile`."""

    pools: dict[str, tuple[int, ...]] = field(default_factory=dict)


@rule(*KINDS)
def set_pools(state: State, move: SetPools, serial: int) -> list[e.Event]:
    for who in move.pools.keys() - {GM, PILE}:
        state.grunt(who)
    for who in state.grunts:
        if not move.pools.get(who):
            raise Malformed(f"{name(who)} has no dice yet. Every Grunt starts with some.")
    pools = {who: pool_of(move.pools.get(who, ())) for who in (*state.grunts, GM, PILE)}
    return [e.PoolsSet(pools), e.DraftEnded()]
