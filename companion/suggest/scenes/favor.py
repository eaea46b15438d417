"""Which cards are sure to play as they stand just now. A hand holds others only when these run out."""

from collections.abc import Iterable

from companion.suggest.scenes.cards import Card
from companion.suggest.scenes.reasons import fight_is_due
from companion.suggest.scenes.situation import OUT_OF_PLACE, Situation

# A favored card may come back this many hands after it was passed over.
COMES_BACK = 3
LULL, LONG_LULL = 2, 3


def is_sure(card: Card, game: Situation) -> bool:
    if not (card.favored or card.own) or card.id in game.used:
        return False
    rested = game.scenes + 1 - game.offered.get(card.id, -COMES_BACK) >= COMES_BACK
    return rested and game.out_of_place(card) < OUT_OF_PLACE and not too_soon(card, game)


def is_stock(card: Card) -> bool:
    """It takes nothing from the game, neither a place nor anything that has happened."""
    return card.anywhere and not (card.own or card.addresses_burden or card.moment in ("aftermath", "consequence"))


def too_soon(card: Card, game: Situation) -> bool:
    """The scene after a firefight belongs to what it cost, unless the clock says otherwise."""
    return card.kind == "action" and bool(game.fights) and not game.since_fight and not fight_is_due(game)


def wants_a_fight(game: Situation, lull: int) -> bool:
    return bool(game.standing) and (game.since_fight >= lull or fight_is_due(game))


def strains(card: Card, men: Iterable[str], game: Situation) -> bool:
    """Whether it would have a wounded man stand watch, run or carry."""
    return any("injured" in game.facts.get(man, ()) for man in men) and card.strenuous
