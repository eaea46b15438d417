"""Action scenes: rounds of orders, added dice, the roll, rerolls and ties."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from companion.errors import Illegal
from companion.rules import events as e
from companion.rules.asking import Question, offers, own_die, rule
from companion.rules.dice import sizes_in
from companion.rules.messages import Move
from companion.rules.squad import GM, name
from companion.rules.state import ActionDie, ActionSide, Firefight, State, Throw

__all__ = [
    "AddDie",
    "AnswerOrder",
    "CallOutcome",
    "CallRoll",
    "JudgeAction",
    "NextRound",
    "RerollBurden",
    "StartFirefight",
]

SIDES: tuple[ActionSide, ActionSide] = ("officer", "gm")


def fight_of(state: State) -> Firefight:
    assert state.firefight
    return state.firefight


def questions(state: State) -> list[Question]:
    fight = fight_of(state)
    about = f"{fight.id}.{fight.round}"
    match fight.stage:
        case "orders":
            silent = [who for who in state.present if who != fight.officer and who not in fight.answered]
            return [Question("answer", who, about) for who in silent] or [Question("call", GM, about)]
        case "officer-adds" | "gm-adds":
            return [Question("add", fight.holder(_adding(fight)), about)]
        case "rolling":
            rerolls = [Question("reroll", throw.who, about, optional=True) for throw in _rerollable(state)]
            return [*rerolls, Question("judge", GM, f"{about}.{len(state.throws)}")]
        case "deadlock":
            return [Question("outcome", GM, about)]
        case "fallout":
            return [Question("fallout", fight.holder(fight.winner), about)]
    return []


def totals(state: State) -> dict[ActionSide, int]:
    rerolled = {throw.who for throw in state.throws if throw.why == "reroll"}
    counting = [throw for throw in state.throws if not (throw.why == "burden" and throw.who in rerolled)]
    return {side: sum(throw.total or 0 for throw in counting if throw.side == side) for side in SIDES}


def follows(state: State) -> list[e.Event]:
    fight = fight_of(state)
    if fight.stage == "orders" and (fight.officer, fight.stand_in) != state.command:
        return [e.OfficerChanged(*state.command)]
    if fight.stage in ("officer-adds", "gm-adds") and not addable(state, _adding(fight)):
        return _after_adding(state, None)
    if fight.stage == "rolling" and not _rerollable(state):
        return _judged(state)
    if fight.stage == "spent" or (fight.stage == "fallout" and not fight.margin):
        # Endgame is checked here: after the whole basket, and the Profile changes it caused.
        last_man_down = not state.standing and not state.endgame
        return [e.FirefightEnded(), *([e.EndgameBegan(agreed=False)] if last_man_down else [])]
    return []


@dataclass(frozen=True)
class StartFirefight(Move):
    """Turn the current scene into an action scene."""


@rule("scene")
def start_firefight(state: State, move: StartFirefight, serial: int) -> list[e.Event]:
    assert state.scene
    if state.scene.fought:
        raise Illegal("A scene has one roll for fallout. End this one and frame another.")
    if not state.present:
        raise Illegal("A firefight needs at least one Grunt in the scene.")
    arrives = [] if state.officer in state.scene.cast else [e.PresenceSet(state.officer, True)]
    return [*arrives, e.FirefightBegan(serial, *state.command)]


def burden_to_give(state: State, who: str) -> int:
    given = any(die.who == who and die.burden for die in fight_of(state).dice)
    return 0 if given else state.grunts[who].burden_die


@offers("answer")
def _answers(state: State, who: str) -> Iterable[Move]:
    for obeys, agrees in product((True, False), repeat=2):
        yield from [AnswerOrder(who, obeys, agrees, die) for die in sizes_in(state.pool(who))] or [
            AnswerOrder(who, obeys, agrees)
        ]
        if burden_to_give(state, who):
            yield AnswerOrder(who, obeys, agrees, burden=True)


@dataclass(frozen=True)
class AnswerOrder(Move):
    """Say whether he obeys and whether he agrees, and give a die."""

    who: str
    obeys: bool
    agrees: bool
    die: int | None = None
    burden: bool = False


@rule("answer")
def answer_order(state: State, move: AnswerOrder, serial: int) -> list[e.Event]:
    fight, who = fight_of(state), move.who
    side: ActionSide = "officer" if move.agrees else "gm"
    given = None
    if move.burden:
        if not (die := burden_to_give(state, who)):
            raise Illegal(f"{name(who)} has no Burden Die to give.")
        given = ActionDie(who, side, die, burden=True)
    elif state.pool(who) or move.die:
        given = ActionDie(who, side, own_die(state, who, move.die))
    return [e.OrderAnswered(who, fight.officer, fight.round, move.obeys, move.agrees, given)]


@offers("call")
def _calls(state: State, who: str) -> Iterable[Move]:
    return [CallRoll(), NextRound()]


@dataclass(frozen=True)
class NextRound(Move):
    """Begin another round of orders."""


@rule("call")
def next_round(state: State, move: NextRound, serial: int) -> list[e.Event]:
    if fight_of(state).tied:
        raise Illegal("A tie gets one more round of orders, and then its dice are rolled.")
    return [e.RoundBegan(fight_of(state).round + 1)]


@dataclass(frozen=True)
class CallRoll(Move):
    """End the orders and go to the roll."""


@rule("call")
def call_roll(state: State, move: CallRoll, serial: int) -> list[e.Event]:
    fight = fight_of(state)
    if not fight.tied:
        return [e.AddingBegan("officer")]
    return _thrown(fight, fight.dice) if any(not die.thrown for die in fight.dice) else [e.Deadlocked()]


def _adding(fight: Firefight) -> ActionSide:
    return "officer" if fight.stage == "officer-adds" else "gm"


def addable(state: State, side: ActionSide) -> list[int]:
    fight = fight_of(state)
    if side == "officer" and fight.stand_in:
        return []  # Fodder has no pool
    limit = max(fight.pool(side), default=0)
    return [die for die in sizes_in(state.pool(fight.holder(side))) if die <= limit]


@offers("add")
def _additions(state: State, who: str) -> Iterable[Move]:
    return [*(AddDie(who, die) for die in sizes_in(state.pool(who))), AddDie(who)]


@dataclass(frozen=True)
class AddDie(Move):
    """The officer, then the GM, adds one of his own dice to his action pool, or none."""

    who: str
    die: int | None = None


@rule("add")
def add_die(state: State, move: AddDie, serial: int) -> list[e.Event]:
    if move.die is None:
        return [e.NoDieAdded(move.who), *_after_adding(state, None)]
    fight = fight_of(state)
    side = _adding(fight)
    if own_die(state, move.who, move.die) not in addable(state, side):
        limit = max(fight.pool(side))
        raise Illegal(f"An added die is no larger than the largest already in that action pool, a d{limit}.")
    return _after_adding(state, ActionDie(move.who, side, move.die))


def _after_adding(state: State, given: ActionDie | None) -> list[e.Event]:
    fight = fight_of(state)
    added: list[e.Event] = [e.DieAdded(given)] if given else []
    if fight.stage == "officer-adds":
        return [*added, e.AddingBegan("gm")]
    return added + _thrown(fight, (*fight.dice, given) if given else fight.dice)


def _thrown(fight: Firefight, dice: tuple[ActionDie, ...]) -> list[e.Event]:
    fresh = [die for die in dice if not die.thrown]
    pools = {side: tuple(sorted(d.die for d in fresh if d.side == side and not d.burden)) for side in SIDES}
    throws = [Throw(fight.holder(side), "pool", pool, side) for side, pool in pools.items() if pool]
    # Burden Dice are rolled apart, since each may be rerolled.
    throws += [Throw(die.who, "burden", (die.die,), die.side) for die in fresh if die.burden]
    return [e.PoolsThrown(), *map(e.RollCalled, throws)]


def _rerollable(state: State) -> list[Throw]:
    rerolled = {throw.who for throw in state.throws if throw.why == "reroll"}
    return [throw for throw in state.throws if throw.why == "burden" and throw.who not in rerolled]


@offers("reroll")
def _reroll(state: State, who: str) -> Iterable[Move]:
    return [RerollBurden(who)]


@dataclass(frozen=True)
class RerollBurden(Move):
    """Roll a given Burden Die again. The new face stands."""

    who: str


@rule("reroll")
def reroll_burden(state: State, move: RerollBurden, serial: int) -> list[e.Event]:
    first = next(throw for throw in _rerollable(state) if throw.who == move.who)
    return [e.RollCalled(Throw(move.who, "reroll", first.dice, first.side))]


@offers("judge")
def _judge(state: State, who: str) -> Iterable[Move]:
    return [JudgeAction()]


@dataclass(frozen=True)
class JudgeAction(Move):
    """End the rerolls and let the totals stand."""


@rule("judge")
def judge_action(state: State, move: JudgeAction, serial: int) -> list[e.Event]:
    return _judged(state)


def _judged(state: State) -> list[e.Event]:
    fight, scores = fight_of(state), totals(state)
    if margin := scores["officer"] - scores["gm"]:
        return [e.ActionDecided(fight.officer, "officer" if margin > 0 else "gm", scores, abs(margin))]
    if any(state.pool(who) or burden_to_give(state, who) for who in state.present if who != fight.officer):
        return [e.RoundBegan(fight.round + 1, after_tie=True)]
    return [e.Deadlocked()]


@offers("outcome")
def _outcomes(state: State, who: str) -> Iterable[Move]:
    return [CallOutcome(victory=True), CallOutcome(victory=False)]


@dataclass(frozen=True)
class CallOutcome(Move):
    """Decide a tie that no die can break."""

    victory: bool


@rule("outcome")
def call_outcome(state: State, move: CallOutcome, serial: int) -> list[e.Event]:
    return [e.ActionDecided(fight_of(state).officer, "officer" if move.victory else "gm", totals(state), 0)]
