"""Endgame: locking, the final scene, targets, and the order in which the endings are told."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.errors import Illegal
from companion.rules import events as e
from companion.rules.asking import Question, offers, rule
from companion.rules.dice import Pool
from companion.rules.messages import Move
from companion.rules.profiles import CARDINAL
from companion.rules.squad import GM, SQUAD, name
from companion.rules.state import Endgame, Fate, State, Telling, Throw
from companion.rules.throws import roll_off, roll_offs

__all__ = ["CallEndgame", "EndGame", "NameTarget", "SetFate", "Tell"]


def _of(state: State) -> Endgame:
    assert state.endgame
    return state.endgame


def questions(state: State) -> list[Question]:
    match state.endgame:
        case Endgame(stage="final-scene"):
            return [Question("final", GM, "")]
        case Endgame(stage="targets", targets=targets):
            return [Question("target", who, str(len(state.grunts))) for who in state.grunts if who not in targets]
        case Endgame(stage="telling", tellings=tellings, told=told):
            return [Question("tell", tellings[told].who, str(told)) if tellings[told:] else Question("close", GM, "")]
    return []


def locks(state: State) -> list[e.Event]:
    locking = CARDINAL if state.endgame and state.rules.book.monologues else ()
    return [e.Locked(g.id, not g.locked) for g in state.grunts.values() if g.locked != (g.profile in locking)]


def follows(state: State) -> list[e.Event]:
    match state.endgame:
        case None if not state.scene and not state.standing:
            return [e.EndgameBegan(agreed=False)]
        case Endgame(stage="locking"):
            still_changing = state.rules.book.monologues and not all(state.grunts[who].locked for who in state.at_table)
            return [] if still_changing else [e.FinalSceneCalled()]
        case Endgame(stage="targets") if len(state.grunts) == 1:
            (who,) = state.grunts
            ending = [Telling("ending", who, (who,))] if state.rules.book.monologues else _denouements([who], {})
            return [e.TellingsOrdered({}, tuple(ending))]
        case Endgame(stage="targets", targets=targets) if len(targets) == len(state.grunts):
            hands = {who: hand(state, who) for who in state.grunts}
            calls = [e.RollCalled(Throw(who, "endgame", dice)) for who, dice in hands.items() if dice]
            return [e.TargetsRevealed(targets), *calls]
        case Endgame(stage="rolling"):
            return _pairs(state) if state.rules.book.monologues else _order(state)
    return []


def hand(state: State, who: str) -> Pool:
    """What he rolls: his whole pool, or the Burden Dice he was handed."""
    if state.rules.book.monologues:
        return state.pool(who)
    return tuple(sorted(state.grunts[giver].burden_die for giver, to in _of(state).targets.items() if to == who))


def _roll(state: State, who: str) -> Throw:
    return next((t for t in state.throws if t.who == who and t.why == "endgame"), Throw(who, "endgame", ()))


def _order(state: State) -> list[e.Event]:
    ranks = {}
    for who, grunt in state.grunts.items():
        roll, entries = _roll(state, who), len(grunt.unresolved)
        ranks[who] = ((roll.total or 0) + entries, max(roll.dice, default=0), entries, roll_offs(state, who))
    if tied := [who for who, rank in ranks.items() if list(ranks.values()).count(rank) > 1]:
        return roll_off(tied)
    order = sorted(ranks, key=ranks.__getitem__)
    return [e.TellingsOrdered({who: ranks[who][0] for who in order}, tuple(_denouements(order, _of(state).targets)))]


def _denouements(order: list[str], targets: dict[str, str]) -> list[Telling]:
    givers = {who: tuple(giver for giver in order if targets.get(giver) == who) for who in order}
    denouements = [Telling("denouement", who, givers[who] or (who,)) for who in order]
    return denouements + [Telling("epilogue", who, (who,)) for who in reversed(order)]


def _pairs(state: State) -> list[e.Event]:
    scores = {who: _roll(state, who).total or 0 for who in state.grunts}

    def rank(who: str) -> tuple[int, ...]:
        return scores[who], len(_roll(state, who).dice), SQUAD[who].months_in, *SQUAD[who].seniority

    pairs = {(max(pair, key=rank), min(pair, key=rank)) for pair in _of(state).targets.items()}
    tellings = []
    # The weakest victor speaks first, so that the strongest has the last say.
    for victor, loser in sorted(pairs, key=lambda pair: (rank(pair[0]), rank(pair[1]))):
        tellings += [Telling("victory", victor, (loser,)), Telling("defeat", loser, (victor,))]
    return [e.TellingsOrdered(scores, tuple(tellings))]


@dataclass(frozen=True)
class CallEndgame(Move):
    """The table agrees to begin Endgame or, while men are still locking, to go to the final scene."""


@rule("frame", "scene")
def call_endgame(state: State, move: CallEndgame, serial: int) -> list[e.Event]:
    return [e.FinalSceneCalled() if state.endgame else e.EndgameBegan(agreed=True)]


@offers("target")
def _targets(state: State, who: str) -> Iterable[Move]:
    return [NameTarget(who, target) for target in state.grunts if target != who]


@dataclass(frozen=True)
class NameTarget(Move):
    """Choose another Grunt as his target."""

    who: str
    target: str


@rule("target")
def name_target(state: State, move: NameTarget, serial: int) -> list[e.Event]:
    if state.grunt(move.target).id == move.who:
        raise Illegal(f"{name(move.who)}’s target must be another Grunt.")
    return [e.TargetNamed(move.who, move.target, secret=state.rules.book.monologues)]


@offers("tell")
def _tell(state: State, who: str) -> Iterable[Move]:
    return [Tell(who)]


@dataclass(frozen=True)
class Tell(Move):
    """The narrator has finished his Denouement, Epilogue or Monologue."""

    who: str


@rule("tell")
def tell(state: State, move: Tell, serial: int) -> list[e.Event]:
    return [e.Told(_of(state).tellings[_of(state).told])]


@dataclass(frozen=True)
class SetFate(Move):
    """Record what became of a Grunt."""

    who: str
    fate: Fate | None = None


@rule()
def set_fate(state: State, move: SetFate, serial: int) -> list[e.Event]:
    if not (state.endgame and state.endgame.stage == "telling"):
        raise Illegal("A Grunt’s fate is recorded once the endings are being told.")
    return [e.FateSet(state.grunt(move.who).id, move.fate)]


@offers("close")
def _close(state: State, who: str) -> Iterable[Move]:
    return [EndGame()]


@dataclass(frozen=True)
class EndGame(Move):
    """Say the closing words."""


@rule("close")
def end_game(state: State, move: EndGame, serial: int) -> list[e.Event]:
    return [e.GameEnded()]
