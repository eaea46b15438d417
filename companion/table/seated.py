"""What a player may do from his seat. Whatever is not listed here is the GM's."""

from companion.errors import Malformed, NotAllowed
from companion.rules import burdens
from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.squad import GM
from companion.story import texts
from companion.story.typed import tidy
from companion.story.view import View, Viewer
from companion.table.game import Game

# Not every answer to his own question: dealing for the whole table answers the draft's too.
_MOVES = (
    *(m.PickFromTray, m.FillPool, m.AddressBurden, m.PayDie, m.PickDie, m.GiveIn, m.Roll, m.GiveDie, m.Push, m.Pass),
    *(m.ChangeProfile, m.AnswerOrder, m.AddDie, m.RerollBurden, m.SpendFallout, m.NameTarget, m.Tell),
)


def play(game: Game, who: str, move: m.Move, *, question: str = "", nonce: str = "") -> None:
    if not isinstance(move, _MOVES) or getattr(move, "anyway", False):
        raise NotAllowed("Only the GM can do that.")
    if getattr(move, "who", who) != who:
        raise NotAllowed("A player moves only for his own Grunt.")
    game.play(move, actor=who, question=question, nonce=nonce)


def cards(view: View, who: str) -> list[tuple[str, int]]:
    """The Burden entries that are his to write, as whose and which: his own first, then those passed to him."""
    state = view.state
    entries = [(grunt.id, entry.id) for grunt in state.grunts.values() for entry in grunt.entries]
    his = [
        (man, entry)
        for man, entry in entries
        if burdens.writer(state, man, entry) == who or (man == who and entry > burdens.FIRST_ENTRIES)
    ]
    return sorted(his, key=lambda card: card[1])


def own_keys(view: View, who: str) -> set[str]:
    """The texts he may write. Those of the whole scene stay open, so that words typed a moment late still land."""
    chapter, endgame = view.story.current, view.state.endgame
    keys = {texts.player_key(who), *(texts.burden_key(*card) for card in cards(view, who))}
    keys |= {texts.scene_key(one.id, "letter", who) for one in view.story.chapters}
    keys |= {texts.telling_key(chapter.id, turn) for turn in (endgame.tellings if endgame else ()) if turn.who == who}
    for id, beats in chapter.contests.items():
        opened = beats[0].event
        if isinstance(opened, e.ConflictOpened) and any(who in camp for camp in opened.camps):
            keys.add(texts.stake_key(chapter.id, id, who, winning=True))
        elif isinstance(opened, e.FirefightBegan):
            officers = [event.officer for _, event in beats if isinstance(event, e.FirefightBegan | e.OfficerChanged)]
            for round in range(1, 2 + sum(isinstance(beat.event, e.RoundBegan) for beat in beats)):
                order, instead = texts.order_key(chapter.id, id, round), texts.instead_key(chapter.id, id, round, who)
                keys.add(order if officers[-1] == who else instead)
    return keys


def check_writer(game: Game, who: str, key: str) -> bool:
    if key not in own_keys(game.view(Viewer("seat", who)), who):
        raise NotAllowed("Those words are not yours to write now, so they were not saved.")
    if (written := game.revisions.get(key)) and written[-1].private:
        raise NotAllowed("The GM has taken that text out of view, so it cannot be changed from here.")
    return True


def send_letter(game: Game, who: str, words: str) -> None:
    """A second letter in one scene goes under the first."""
    if not (words := tidy(words)):
        raise Malformed("Write the letter first.")
    key = texts.scene_key(game.log.head.story.current.id, "letter", who)
    check_writer(game, who, key)
    if not (before := game.view().text(key)).endswith(words):  # as after a double tap
        game.write(key, f"{before}\n\n{words}", author=who)


def switched(men: tuple[str, ...], who: str, on: bool) -> tuple[str, ...]:
    """For the desk's lists of who votes, asks for a scene or rolls real dice."""
    return tuple(sorted({*men, who} if on else set(men) - {who}))


def swap_players(game: Game, who: str, other: str) -> None:
    """A player's name and his kind of dice go with him to his new Grunt."""
    view, swap = game.view(), {who: other, other: who}
    for man, to in swap.items():
        game.write(texts.player_key(to), view.player(man), author=GM)
    game.set_desk(by_hand=tuple(sorted(swap.get(man, man) for man in game.desk.by_hand)))
