"""The firefight being played."""

from dataclasses import dataclass
from typing import NamedTuple

from companion.rules import action, odds
from companion.rules import events as e
from companion.rules.dice import Pool
from companion.rules.squad import name
from companion.rules.state import ActionSide, Firefight
from companion.story import texts
from companion.story.now.turns import Turn
from companion.story.now.wait import Wait
from companion.story.view import View


class Thrown(NamedTuple):
    """A die and its face, or real dice and their total. `first` is the face that a reroll replaced."""

    dice: Pool
    shows: int | None = None
    burden_of: str = ""
    first: int | None = None


@dataclass(frozen=True, slots=True)
class ActionPool:
    """`leaning` is "For" or "Against" the order. `turns` are the dice to be added to it or rolled for it now."""

    side: ActionSide
    leaning: str
    holder: str
    dice: Pool
    thrown: tuple[Thrown, ...]
    total: int | None
    won: bool
    turns: tuple[Turn, ...]


@dataclass(frozen=True, slots=True)
class Reply:
    """A Grunt and this round's order: his turn to answer it, or the answer he gave and whom his die went to."""

    who: str
    turn: Turn | None
    answer: e.OrderAnswered | None
    receiver: str
    instead_key: str
    instead: str


@dataclass(frozen=True, slots=True)
class OpenFirefight:
    """`missing` are at the table and not in it. `warning` says what an empty action pool will mean."""

    id: int
    stage: str
    round: int
    officer: str
    tied: bool
    order_key: str
    order: str
    pools: tuple[ActionPool, ActionPool]
    replies: dict[str, Reply]
    missing: tuple[str, ...]
    winner: ActionSide | None
    spender: str
    margin: int
    warning: str
    odds: odds.ActionOdds | None
    opens_the_scene: bool  # It is an action scene, and its first orders are being given.

    @property
    def verdict(self) -> str:
        return "The squad wins" if self.winner == "officer" else "The squad fails"

    @property
    def adding(self) -> dict[int, float]:
        """The squad's chance with each die that could be added, while it is in doubt."""
        return self.odds.adding if self.odds and 0 < self.odds.victory < 1 else {}


def of(view: View, wait: Wait) -> OpenFirefight | None:
    state = view.state
    if not (fight := state.firefight):
        return None
    order_key, calling = texts.order_key(view.story.current.id, fight.id, fight.round), wait.kind in ("call", "add")
    return OpenFirefight(
        fight.id,
        fight.stage,
        fight.round,
        fight.officer,
        fight.tied,
        order_key,
        view.text(order_key),
        (_pool(view, wait, fight, "officer"), _pool(view, wait, fight, "gm")),
        _replies(view, wait, fight),
        tuple(who for who in state.at_table if who not in state.present),
        fight.winner,
        fight.holder(fight.winner),
        fight.margin,
        _warning(fight) if calling else "",
        odds.action_odds(state) if calling and fight.dice and view.desk.odds else None,
        (fight.id, fight.round, fight.stage) == (view.story.current.id, 1, "orders"),
    )


def _pool(view: View, wait: Wait, fight: Firefight, side: ActionSide) -> ActionPool:
    holder = fight.holder(side)
    rolled = fight.winner or any(throw.side == side and throw.total for throw in view.state.throws)
    turns = [*wait.each("add", holder), *(turn for turn in wait.each("roll") if turn.throw.side == side)]
    return ActionPool(
        side,
        "For" if side == "officer" else "Against",
        holder,
        fight.pool(side),
        _thrown(view, fight, side),
        action.totals(view.state)[side] if rolled else None,
        fight.winner == side,
        tuple(turns),
    )


def _thrown(view: View, fight: Firefight, side: ActionSide) -> tuple[Thrown, ...]:
    """One action pool as it lies, its Burden Dice last."""
    throws = view.state.throws
    beats = view.story.current.contests[fight.id] if throws else ()
    faces = {event.index: event.faces for _, event in beats if isinstance(event, e.Rolled)}
    plain: list[Thrown] = []
    burdens: dict[str, Thrown] = {}
    for at, throw in enumerate(throws):
        if throw.side != side:
            continue
        if throw.why != "pool":
            first = burdens[throw.who].shows if throw.who in burdens else None
            burdens[throw.who] = Thrown(throw.dice, throw.total, throw.who, first)
        elif faces.get(at):
            plain += [Thrown((die,), face) for die, face in zip(throw.dice, faces[at], strict=True)]
        else:
            plain.append(Thrown(throw.dice, throw.total))
    fresh = [given for given in fight.dice if given.side == side and not given.thrown]
    if unthrown := sorted(given.die for given in fresh if not given.burden):
        plain.append(Thrown(tuple(unthrown)))
    return (*plain, *burdens.values(), *(Thrown((one.die,), burden_of=one.who) for one in fresh if one.burden))


def _replies(view: View, wait: Wait, fight: Firefight) -> dict[str, Reply]:
    said = {one.who: one for one in view.story.current.events(e.OrderAnswered) if one.who in fight.answered}
    replies = {}
    for who in view.state.present:
        turn, answer = wait.turn("answer", who), said.get(who)
        if turn or answer:
            key = texts.instead_key(view.story.current.id, fight.id, fight.round, who)
            receiver = fight.holder(answer.given.side) if answer and answer.given else ""
            replies[who] = Reply(who, turn, answer, receiver, key, view.text(key))
    return replies


def _warning(fight: Firefight) -> str:
    roller = name(fight.holder("officer"))
    if not fight.dice:
        return (
            "Nobody has given a die, so a roll would be a tie. "
            "Bring another Grunt into the scene, or call the roll and decide the outcome yourself."
        )
    if fight.tied or (fight.pool("gm") and fight.pool("officer")):
        return ""
    if fight.pool("officer"):
        return f"Nobody disagreed, so the GM rolls nothing: the squad wins, and {roller}’s whole total becomes fallout."
    return f"Nobody agreed, so {roller} rolls nothing: the squad fails, and the GM’s whole total becomes fallout."
