"""What a player may do from his seat. Whatever is not listed here is the GM's."""

from collections.abc import Iterator
from itertools import chain

from companion.errors import Malformed, NotAllowed
from companion.rules import burdens
from companion.rules import moves as m
from companion.rules.squad import GM
from companion.rules.state import State
from companion.story import gaps, texts
from companion.story.chapters import is_secret
from companion.story.log import Moment
from companion.table.game import Game
from companion.table.seats import Seats

# Not every answer to his own question: dealing for the whole table answers the draft's too.
_MOVES = (
    *(m.PickFromTray, m.FillPool, m.AddressBurden, m.PayDie, m.PickDie, m.GiveIn, m.Roll, m.GiveDie, m.Push, m.Pass),
    *(m.ChangeProfile, m.AnswerOrder, m.AddDie, m.RerollBurden, m.SpendFallout, m.NameTarget, m.Tell),
    m.SetFate,
)


def play(game: Game, who: str, move: m.Move, *, question: str = "", nonce: str = "") -> int:
    if not isinstance(move, _MOVES) or getattr(move, "anyway", False):
        raise NotAllowed("Only the GM can do that.")
    if getattr(move, "who", who) != who:
        raise NotAllowed("A player moves only for his own Grunt.")
    return game.play(move, actor=who, question=question, nonce=nonce)


def secret_move(game: Game, who: str) -> int:
    """The number of the move that made his Grunt's latest secret choice in this scene, or 0."""
    moment = game.log.head
    while moment.record.seq > moment.story.current.id and moment.depth:
        if any(is_secret(event) and getattr(event, "who", "") == who for event in moment.record.events):
            return moment.record.seq
        moment = game.log.moments[moment.record.parent]
    return 0


def cards(state: State, who: str) -> list[tuple[str, int]]:
    """The Burden entries that are his to write, as whose and which: his own first, then those passed to him."""
    entries = [(grunt.id, entry.id) for grunt in state.grunts.values() for entry in grunt.entries]
    his = [
        (man, entry)
        for man, entry in entries
        if burdens.writer(state, man, entry) == who or (man == who and entry > burdens.FIRST_ENTRIES)
    ]
    return sorted(his, key=lambda card: card[1])


def check_writer(game: Game, who: str, key: str) -> None:
    """Words that were ever his to write still are, however late they come and whatever has been undone."""
    scene = texts.scene_of(key)
    moments = (one for one in reversed(game.log.moments.values()) if scene in (None, one.story.current.id))
    if not any(key in _own_keys(moment, who) for moment in chain([game.log.head], moments)):
        raise NotAllowed("Those words are not yours to write, so they were not saved.")
    if game.latest(key).private:
        raise NotAllowed("The GM has taken that text out of view, so it cannot be changed from here.")


def _own_keys(moment: Moment, who: str) -> Iterator[str]:
    state, scene = moment.state, moment.story.current.id
    yield texts.player_key(who)
    yield texts.scene_key(scene, "letter", who)
    yield from (texts.burden_key(*card) for card in cards(state, who))
    yield from (
        texts.telling_key(scene, one) for one in (state.endgame.tellings if state.endgame else ()) if one.who == who
    )
    if state.conflict and who in state.conflict.sides:
        yield texts.stake_key(scene, state.conflict.id, who, winning=True)
    if (fight := state.firefight) and who == fight.officer:
        yield texts.order_key(scene, fight.id, fight.round)
    elif fight and who in fight.answered:
        yield texts.instead_key(scene, fight.id, fight.round, who)
    yield from gaps.own_keys(moment.story.current, who)


def switched(men: tuple[str, ...], who: str, on: bool) -> tuple[str, ...]:
    """For the desk's lists of who votes, asks for a scene or rolls real dice."""
    return tuple(sorted({*men, who} if on else set(men) - {who}))


def take(game: Game, seats: Seats, who: str, typed_name: str, *, giving_up: str | None) -> str:
    """Seat a player, and give the token that only his browser keeps. There is none if the seat was his already."""
    game.check_not_paused()
    key = texts.player_key(game.state.grunt(who).id)
    had = game.latest(texts.player_key(giving_up) if giving_up else key)
    # A name that the GM typed for this Grunt will do, but never that of whoever sat here last.
    if not (player := game.checked_text(key, typed_name) or (had.body if giving_up or had.author == GM else "")):
        raise Malformed("Give your name first, so that the table knows who has him.")
    token = "" if who == giving_up else seats.take(game.id, who, giving_up)
    for man in filter(None, (giving_up, who)):
        game.write(texts.player_key(man), "", author=man)
    game.write(key, player, author=who)
    return token


def leave(game: Game, seats: Seats, who: str) -> None:
    """His name goes with him, unless the game is over and it belongs in the report."""
    if not game.state.finished:
        game.write(texts.player_key(who), "", author=who)
    seats.free(game.id, who)


def swap(game: Game, seats: Seats, who: str, other: str) -> None:
    """A player's name and his kind of dice go with him to his new Grunt."""
    game.check_not_paused()
    view, moved = game.view(), {game.state.grunt(who).id: game.state.grunt(other).id, other: who}
    seats.move(game.id, who, other)
    for man, to in moved.items():
        game.write(texts.player_key(to), view.player(man), author=to)
    game.set_desk(by_hand=tuple(sorted(moved.get(man, man) for man in game.desk.by_hand)))
