"""The fallout being put together. The GM and the spender's phone each have a basket of their own."""

from dataclasses import dataclass
from typing import NamedTuple

from companion.errors import Refusal
from companion.rules import events as e
from companion.rules import fallout, spends
from companion.rules.editions import EFFECTS, Effect
from companion.rules.fallout import Basket
from companion.rules.squad import GM, listed, name
from companion.rules.state import Hit, State
from companion.story.exposure import suggested_fallout
from companion.story.view import View

SUFFERED = {"kill": "killed", "serious": "seriously wounded", "wound": "wounded", "shock": "shell-shocked"}


class Suggestion(NamedTuple):
    pace: str
    title: str
    summary: str
    basket: Basket
    chosen: bool


class Cell(NamedTuple):
    """`cost` is None for an effect that he cannot take. `times` is how often the basket gives it to him."""

    effect: Effect
    cost: int | None
    times: int


class Loss(NamedTuple):
    """A hit on a Grunt: its place in the basket, and the dice that it could take."""

    at: int
    hit: Hit
    suffered: str
    losable: list[int]
    compulsory: bool


@dataclass(frozen=True, slots=True)
class Spending:
    """`theirs` is what the spender has chosen so far on his phone, as the GM is shown it."""

    basket: Basket
    margin: int
    compulsory: tuple[str, ...]
    suggestions: tuple[Suggestion, ...]
    grid: tuple[tuple[str, tuple[Cell, ...]], ...]
    losses: tuple[Loss, ...]
    repeats: bool
    theirs: str


def held(view: View, builder: str) -> Basket:
    """His own basket, or else fallout that was committed and undone."""
    state = view.state
    assert state.firefight
    kept = {one.builder: one.hits for one in view.desk.baskets if one.firefight == state.firefight.id}
    undone = tuple(hit for event in view.undone if isinstance(event, e.FalloutSpent) for hit in event.hits)
    hits: list[Hit] = list(kept.get(builder, undone or kept.get("", ())))
    try:
        return fallout.price(state, hits)
    except Refusal:  # a correction has ruled some of it out
        return fallout.price(state, _still_legal(state, hits))


def _still_legal(state: State, hits: list[Hit]) -> tuple[Hit, ...]:
    legal: tuple[Hit, ...] = ()
    for hit in hits:
        try:
            legal = fallout.checked(state, [*legal, Hit(hit.who, hit.effect)])
        except Refusal:
            continue
    return legal


def of(view: View) -> Spending | None:
    state, fight = view.state, view.state.firefight
    if not (fight and fight.stage == "fallout"):
        return None
    basket, free, spender = held(view, view.me or GM), fallout.compulsory(state), fight.holder(fight.winner)
    watched = spender not in (GM, view.me) and any(one.builder == spender for one in view.desk.baskets)
    offered = [_suggestion(view, pace, basket) for pace in spends.PACES]
    return Spending(
        basket,
        fight.margin,
        free,
        tuple(one for at, one in enumerate(offered) if all(one.summary != other.summary for other in offered[:at])),
        tuple((who, _cells(state, who, basket, free)) for who in (*state.standing, *fallout.may_be_hit(state))),
        tuple(
            Loss(at, hit, SUFFERED[hit.effect], fallout.losable(state.pool(hit.who), hit.effect), hit.who in free)
            for at, hit in enumerate(basket.hits)
            if hit.who in state.grunts
        ),
        repeats=not state.rules.book.one_consequence,
        theirs=summary(state, held(view, spender).hits) if watched else "",
    )


def _cells(state: State, who: str, basket: Basket, free: tuple[str, ...]) -> tuple[Cell, ...]:
    costs = state.rules.grunt_costs if who in state.grunts else state.rules.fodder_costs
    his = [hit.effect for hit in basket.hits if hit.who == who]
    return tuple(
        Cell(effect, 0 if who in free and effect in costs else costs.get(effect), his.count(effect))
        for effect in EFFECTS
    )


def _suggestion(view: View, pace: spends.Pace, basket: Basket) -> Suggestion:
    state, spend = view.state, suggested_fallout(view, pace)
    title = "Toward Endgame" if pace == "endgame" and spend.left_standing else spends.PACES[pace]
    return Suggestion(pace, title, summary(state, spend.hits), spend, spend.hits == basket.hits)


def summary(state: State, hits: tuple[Hit, ...]) -> str:
    """ "Bull killed. Cowboy and Skid wounded." """
    said = []
    for effect, word in SUFFERED.items():
        if men := list(dict.fromkeys(hit.who for hit in hits if hit.effect == effect)):
            said.append(f"{listed(map(name, men))} {word}.")
    return " ".join(said) or "Nobody is hurt."
