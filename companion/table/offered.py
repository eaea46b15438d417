"""Taking words that the app offered, in such a way that one tap brings back what they replaced."""

from companion.errors import NotFound
from companion.story.desk import Replaced
from companion.table.game import Game

_REMEMBERED = 12


def take(game: Game, key: str, words: str) -> None:
    before, last = game.latest(key), _replaced(game, key)
    game.write(key, words)
    if game.latest(key) == before:
        return
    # Going from one offer to another, it is still his own words that come back.
    his = last.revision if last else before.revision if before.body else 0
    others = (one for one in game.desk.replaced if one.key != key)
    game.set_desk(replaced=(*others, Replaced(key, his, game.latest(key).revision))[-_REMEMBERED:])


def put_back(game: Game, key: str) -> None:
    if not ((last := _replaced(game, key)) and 0 < last.revision < last.by):
        raise NotFound("Those words have been changed since. The journal has their earlier revisions.")
    game.write(key, game.revisions[key][last.revision - 1].body)


def _replaced(game: Game, key: str) -> Replaced | None:
    return next((one for one in game.desk.replaced if (one.key, one.by) == (key, game.latest(key).revision)), None)
