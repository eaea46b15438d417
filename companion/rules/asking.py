"""Questions, and how a phase of the game registers its moves and the options it offers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from companion.errors import Illegal
from companion.rules.messages import Event, Move
from companion.rules.squad import name, sentence
from companion.rules.state import State

M = TypeVar("M", bound=Move)
# A rule takes the state, the move and an id that has never been used in this game.
Rule = Callable[[State, M, int], list[Event]]
Candidates = Callable[[State, str], Iterable[Move]]

RULES: dict[type[Move], tuple[Rule[Any], tuple[str, ...]]] = {}
OFFERS: dict[str, Candidates] = {}

ASKS = {
    "gm-dice": "take his opening dice",
    "tray": "pick a die from the tray",
    "fill": "fill his pool",
    "frame": "frame a scene",
    "scene": "call a conflict or end the scene",
    "pay": "pay a die",
    "pick": "pick his opening die",
    "roll": "roll",
    "give": "give his die away",
    "push": "push or pass",
    "resolve": "resolve the conflict",
    "change": "change Profile",
    "answer": "answer the order",
    "call": "call the roll or another round",
    "add": "add a die or none",
    "reroll": "reroll his Burden Die, if he wants to",
    "judge": "let the roll stand",
    "outcome": "call the outcome",
    "fallout": "spend the fallout",
    "final": "frame the final scene",
    "target": "choose a target",
    "tell": "narrate",
    "close": "close the game",
}


@dataclass(frozen=True, slots=True)
class Question:
    """Who must decide what. `about` tells this asking from the next of its kind. Nobody waits for an optional one."""

    kind: str
    who: str
    about: str
    optional: bool = False

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.who}:{self.about}"

    @property
    def asks(self) -> str:
        return f"{name(self.who)} to {ASKS[self.kind]}"


@dataclass(frozen=True, slots=True)
class Option:
    """A move to show. With a refusal it is shown dimmed."""

    move: Move
    refusal: str = ""


class Bendable(Illegal):
    """A rule that the table may choose to overlook."""


def rule(*kinds: str) -> Callable[[Rule[M]], Rule[M]]:
    """Register the rule for a move that answers these kinds of question. With none, it may be made at any time."""

    def register(function: Rule[M]) -> Rule[M]:
        RULES[function.__annotations__["move"]] = function, kinds
        return function

    return register


def offers(kind: str) -> Callable[[Candidates], Candidates]:
    """Register the candidate moves for a kind of question. Their own rules sort the legal from the dimmed."""

    def register(function: Candidates) -> Candidates:
        OFFERS[kind] = function
        return function

    return register


def own_die(state: State, who: str, die: int | None) -> int:
    if die is None:
        raise Illegal(sentence(f"{name(who)} must choose one of his dice."))
    if die not in state.pool(who):
        raise Illegal(sentence(f"{name(who)} has no d{die}."))
    return die
