"""The rules' front door: what the game is waiting for, the options, and what a move does."""

from companion.errors import Illegal, Refusal
from companion.rules import (
    action,
    changes,
    conflict,
    draft,
    endgame,
    scenes,
    spends,  # noqa: F401 (it registers the fallout on offer)
    standings,
    throws,
)
from companion.rules import events as e
from companion.rules.asking import OFFERS, RULES, Option, Question
from companion.rules.dice import Dice
from companion.rules.evolve import evolve
from companion.rules.moves import Move, Roll, SetFate
from companion.rules.squad import GM, listed
from companion.rules.state import State

# Only these can take a man's last die. A correction never sets off a Profile change unasked.
_SPENDING = (e.DiePaid, e.DiceRevealed, e.Pushed, e.OrderAnswered, e.DieAdded, e.FalloutSpent)


def questions(state: State) -> list[Question]:
    """Everything that someone may answer now, in the order a GM would ask."""
    if state.finished:
        return []
    if rolls := throws.questions(state):
        return rolls
    if state.breaking:
        # The others may go on answering the order: their dice cannot affect his choice.
        answers = [q for q in action.questions(state) if q.kind == "answer"] if state.firefight else []
        return changes.questions(state) + [q for q in answers if q.who not in state.breaking]
    if state.draft:
        return draft.questions(state)
    if state.conflict:
        return conflict.questions(state)
    if state.firefight:
        return action.questions(state)
    return endgame.questions(state) or scenes.questions(state)


def options(state: State, question: Question) -> list[Option]:
    """The moves to show for a question. Where a move is open-ended (a cast, a basket), these are examples."""
    found = []
    for move in OFFERS[question.kind](state, question.who):
        try:
            RULES[type(move)][0](state, move, 0)
            found.append(Option(move))
        except Refusal as refusal:
            found.append(Option(move, str(refusal)))
    return found


def legal_moves(state: State, question: Question) -> list[Move]:
    return [option.move for option in options(state, question) if not option.refusal]


def question_for(state: State, move: Move) -> Question | None:
    """The open question that this move answers, or None if it may be made at any time."""
    if state.finished and not isinstance(move, SetFate):
        raise Illegal("The game is over. Undo its last move to change anything.")
    kinds = RULES[type(move)][1]
    if not kinds:
        return None
    who = getattr(move, "who", None)
    if who not in (None, GM):
        state.grunt(str(who))
    waiting = questions(state)
    for question in waiting:
        if question.kind in kinds and who in (None, question.who):
            return question
    raise Illegal(f"Not now: the game is waiting for {listed(q.asks for q in waiting if not q.optional)}.")


def decide(state: State, move: Move, dice: Dice, serial: int) -> list[e.Event]:
    """The events of a move and of all that follows with no choice to make. `serial` is an id never used before."""
    return advance(state, move, dice, serial)[0]


def advance(state: State, move: Move, dice: Dice, serial: int) -> tuple[list[e.Event], State]:
    """As `decide`, with the state that results."""
    question_for(state, move)
    pending = RULES[type(move)][0](state, move, serial)
    if isinstance(move, Roll) and move.total is None:
        pending = [throws.by_app(state, move.who, dice)]
    events: list[e.Event] = []
    while pending or (pending := _follows(state, dice)):
        event = pending.pop(0)
        before, state = state, evolve(state, event)
        events.append(event)
        if isinstance(event, _SPENDING):
            pending += changes.set_off(before, state)
    return events, state


def _follows(state: State, dice: Dice) -> list[e.Event]:
    if rolls := throws.questions(state):
        return [throws.by_app(state, q.who, dice) for q in rolls if q.who not in dice.by_hand]
    if locks := endgame.locks(state):
        return locks
    if state.breaking or state.finished:
        return []
    if state.draft:
        return draft.follows(state)
    if state.conflict:
        return standings.follows(state)
    if state.firefight:
        return action.follows(state)
    return endgame.follows(state)
