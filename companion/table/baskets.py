"""Putting fallout together. A basket is kept with the game, so that it outlasts a reload and a restart."""

from collections.abc import Sequence

from companion.errors import Illegal, NotAllowed, NotFound
from companion.rules import fallout, spends
from companion.rules.moves import SpendFallout
from companion.rules.squad import GM
from companion.rules.state import Firefight, Hit
from companion.story.desk import HeldBasket
from companion.story.exposure import suggested_fallout
from companion.story.now.basket import held
from companion.table.game import Game


def suggest(game: Game, builder: str, pace: spends.Pace) -> None:
    _fight(game, builder)
    fill(game, builder, suggested_fallout(game.view(), pace).hits)


def add(game: Game, builder: str, hit: Hit) -> None:
    """Where the man may take only one effect, this takes the place of his other."""
    hits = _hits(game, builder)
    if hit.who in game.state.fodder or game.state.rules.book.one_consequence:
        hits = [one for one in hits if one.who != hit.who]
    fill(game, builder, [*hits, hit])


def spare(game: Game, builder: str, hit: Hit) -> None:
    fill(game, builder, [one for one in _hits(game, builder) if (one.who, one.effect) != (hit.who, hit.effect)])


def choose_die(game: Game, builder: str, at: int, die: int) -> None:
    hits = _hits(game, builder)
    if not 0 <= at < len(hits):
        raise NotFound("That man is no longer in the basket.")
    hits[at] = Hit(hits[at].who, hits[at].effect, die)
    fill(game, builder, hits)


def fill(game: Game, builder: str, hits: Sequence[Hit]) -> None:
    fight = _fight(game, builder)
    others = (one for one in game.desk.baskets if one.firefight == fight.id and one.builder != builder)
    game.set_desk(baskets=(*others, HeldBasket(fight.id, builder, fallout.checked(game.state, hits))))


def commit(game: Game, builder: str, *, question: str = "", nonce: str = "") -> None:
    if game.made(nonce):
        return
    fight, hits = _fight(game, builder), tuple(_hits(game, builder))
    game.play(SpendFallout(hits), actor=builder, question=question, nonce=nonce)
    # If it is undone, everyone finds it in his basket, even after a correction.
    game.set_desk(baskets=(HeldBasket(fight.id, "", hits),))


def _hits(game: Game, builder: str) -> list[Hit]:
    _fight(game, builder)
    return list(held(game.view(), builder).hits)


def _fight(game: Game, builder: str) -> Firefight:
    fight = game.state.firefight
    if not (fight and fight.stage == "fallout"):
        raise Illegal("There is no fallout to spend now.")
    if builder not in (GM, fight.holder(fight.winner)):
        raise NotAllowed("This fallout is not yours to spend.")
    return fight
