"""A whole simulated game, with its log and its words."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from itertools import count

from companion.errors import Illegal
from companion.rules.editions import Rules
from companion.rules.moves import Move
from companion.rules.state import State
from companion.simulate.players import Players
from companion.simulate.scribe import Scribe
from companion.table.game import Game

MAX_SCENES = 1000
_USUAL_SCENES = 19
_EVENING = datetime(2025, 3, 7, 19, tzinfo=UTC)


def simulate(
    *,
    players: int = 4,
    seed: int = 0,
    scenes: int | None = None,
    rules: Rules = Rules(),  # noqa: B008 (frozen)
    words: bool = True,
) -> Game:
    """A legal game played to its end, or left between scenes after `scenes` of them. One seed gives one game.

    The app rolls for the GM and the first player, and the others type in real dice.

    Endgame is held off with legal moves alone: fallout is spent slowly, and a scene that would have taken out the
    last Fodder is never recorded, but played again differently.
    """
    if scenes is not None and not 0 <= scenes <= MAX_SCENES:
        raise Illegal(f"A simulated game stops after 0 to {MAX_SCENES:,} scenes, not {scenes}.")
    table = Players(seed)
    table.length, table.patient = max(_USUAL_SCENES, (scenes or 0) * 3 // 2), scenes is not None
    game = Game.start(rules, table.cast(rules, players), _clock())
    own_dice, game.roll = game.roll, table.roll
    table.by_hand = tuple(game.state.grunts)[1:]
    game.set_desk(by_hand=table.by_hand)
    scribe = Scribe(game, seed) if words else None

    def play(move: Move) -> None:
        game.play(move, nonce=f"sim-{game.log.next_seq}")
        if scribe:
            scribe.follow(game.log.head.record.events)

    while game.state.draft or (scenes is None and not game.state.finished):
        play(table.choose(game.state))
    while scenes is not None and game.state.scenes < scenes:
        for move in _rehearse(table, game.state, game.log.next_seq):
            play(move)
    game.roll = own_dice
    game.set_desk(by_hand=())
    return game


def _rehearse(table: Players, state: State, serial: int) -> list[Move]:
    """The moves of one scene that leaves some Fodder standing. The dice are wound back to give the same faces again."""
    while True:
        dice, moves = table.dice.getstate(), []
        for move, _, after in table.play(state, serial):
            moves.append(move)
            if after.endgame:
                break
            if not after.scene:
                table.dice.setstate(dice)
                return moves


def _clock() -> Callable[[], str]:
    ticks = count()
    return lambda: (_EVENING + timedelta(seconds=20 * next(ticks))).isoformat(timespec="milliseconds")
