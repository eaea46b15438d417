"""Whether an archive from outside is one that play could have made: safe to open, show and play on.

Its moves are not judged by the rules again, since a later rules fix must never shut out a saved game. And a file
that is untouched since its export is not judged at all: it opens as it did from the database, so no check here can
be stricter than writing was.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, date, datetime

from companion.errors import Malformed, Refusal, TooLarge
from companion.rules import engine
from companion.rules import events as e
from companion.rules.dice import Dice
from companion.rules.evolve import evolve
from companion.rules.squad import GM, SQUAD
from companion.rules.state import State
from companion.store.archive import Archive
from companion.story import sentences, tension, texts
from companion.story.chapters import Chapter
from companion.story.desk import Desk
from companion.story.labels import label
from companion.story.ledger import entry_for
from companion.story.log import Log, Record
from companion.story.texts import Text
from companion.story.typed import UNPRINTABLE
from companion.story.view import THE_GM, View
from companion.table.game import MAX_MOVES, MAX_REVISIONS, Game
from companion.table.references import MAX_DICE, check_event

_NO_CONTEST = (e.SceneFramed, e.SceneEnded, e.ConflictOpened, e.FirefightBegan, e.TargetsCalled, e.PlayerLeft)
_OPENING = (e.DiePicked, e.DiceRevealed, e.NoDieFound, e.GaveIn, e.TollCalled, e.BurdenAddressed)


def vetted(archive: Archive, *, untouched: bool = False) -> Game:
    if untouched:
        with _blaming("one of its moves"):
            game = Game("", archive)
            game.summary()
        return game
    if len(archive.records) > MAX_MOVES or len(archive.texts) > MAX_REVISIONS:
        raise TooLarge(f"A game holds at most {MAX_MOVES:,} moves and {MAX_REVISIONS:,} revisions of its texts.")
    if not archive.records:
        raise Malformed("This game file has no moves, not even the start.")
    with _blaming("one of its texts"):
        written = [replace(text, at=_in_utc(text.at)) for text in archive.texts]
    game = Game("", Archive([], written, archive.desk))
    for number, record in enumerate(archive.records, 1):
        with _blaming(f"move {number}"):
            _add(game.log, replace(record, at=_in_utc(record.at)))
    for key, revisions in game.revisions.items():
        with _blaming(f"the text “{key[:60]}”"):
            _check_text(revisions, game.log)
    with _blaming("the desk"):
        _check_desk(archive.desk)
    told: set[Chapter] = set()
    for tip in _tips(game.log):
        with _blaming(f"the moves up to {tip}"):
            _read_back(game, tip, told)
    return game


@contextmanager
def _blaming(part: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Events are applied unchecked, so one that does not fit may fail in any way.
        cause = str(error) if isinstance(error, Refusal) else "It does not fit the game as it stood."
        raise Malformed(f"This game file is inconsistent at {part}. {cause}") from error


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Malformed(otherwise)


def _add(log: Log, record: Record) -> None:
    _require(re.fullmatch(r"[\w.:-]{1,100}", record.id), "Its id is not 1 to 100 letters, digits and hyphens.")
    _require(record.actor in (GM, *SQUAD), "Its actor is neither the GM nor one of the squad.")
    state = log.head.state if log.records else State()
    log.add(record)
    _require(record.seq > 1 or isinstance(record.events[0], e.GameStarted), "A game begins with its start.")
    for event in record.events:
        _check_place(event, state)
        check_event(event, state, record.seq)
        state = evolve(state, event)
        entry_for(event)
    if record.kind == "move":
        label(record.events)
        _check_state(state)


def _in_utc(written: str) -> str:
    """Spelled as the app spells it, since times are sorted as text and some JSON tools respell them."""
    with suppress(ValueError):
        if (at := datetime.fromisoformat(written)).tzinfo and 1900 < at.year < 9000:
            return at.astimezone(UTC).isoformat(timespec="milliseconds")
    raise Malformed("Its time is not like 2025-03-07T19:00:00.000+00:00.")


def _check_place(event: e.Event, state: State) -> None:
    _require(not state.finished or isinstance(event, e.FateSet), "It comes after the end of the game.")
    if isinstance(event, _NO_CONTEST):
        _require(not state.contested, "It comes while a conflict or firefight is still open.")
    if isinstance(event, _OPENING):
        _require(state.conflict and state.conflict.stage == "opening", "No conflict is at its opening.")
    if isinstance(event, e.ConflictResolved | e.DiePicked | e.DiceRevealed):
        _require(state.conflict and state.conflict.id == event.conflict, "It names a conflict that is not open.")
    if isinstance(event, e.FirefightEnded):
        _require(state.firefight, "No firefight is open.")


def _check_state(state: State) -> None:
    _require(state.grunts, "It leaves no Grunt in the game.")
    pools = (state.gm_pool, state.pile, *(grunt.pool for grunt in state.grunts.values()))
    _require(max(map(len, pools)) <= 10 * MAX_DICE, "It leaves too many dice in one place.")
    _require(state.finished or engine.questions(state), "It leaves the game with nothing to do.")
    for who, side in state.conflict.sides.items() if state.conflict and state.conflict.stage == "opening" else ():
        if side.opening and not side.opening.burden and not side.out:
            _require(side.opening.die in state.pool(who), "A picked die is not in its pool.")


def _check_text(revisions: list[Text], log: Log) -> None:
    key = revisions[0].key
    _require(texts.is_key(key), "A game has no place for it.")
    limit = texts.MAX_LINE if texts.is_one_line(key) else texts.MAX_TEXT
    for number, text in enumerate(revisions, 1):
        _require(text.revision == number, f"Its revision {number} is missing or repeated.")
        _require(len(text.body) <= limit, f"It is longer than the limit of {limit:,} characters.")
        _require(not UNPRINTABLE.search(text.body + text.speaker), "It holds control characters.")
        _require("\n" not in text.body or not texts.is_one_line(key), "It must be one line.")
        _require(text.private or not texts.always_private(key), "It must be private.")
        _require(0 <= text.after < log.next_seq, f"It follows move {text.after}, which is not in the file.")
        _require(max(len(text.author), len(text.speaker)) <= texts.MAX_LINE, "Its author or speaker is too long.")


def _check_desk(desk: Desk) -> None:
    men = [*desk.votes, *desk.asking, *(who for card in desk.cards for who in card.cast)]
    for offer in desk.offers:
        men += [*offer.sides, *(who for who, _, _ in offer.stakes), offer.lead or GM]
    for who in men:
        _require(who in (GM, *SQUAD), f"It names “{who[:40]}”, who is not in the squad.")
    for evening in desk.evenings:
        try:
            date.fromisoformat(evening.date)
        except ValueError:
            raise Malformed("An evening’s date is not like 2025-03-07.") from None
    for card in desk.cards:
        _require(not UNPRINTABLE.search(card.title + card.text), "A card holds control characters.")
    limits = (*desk.limits.lines, *desk.limits.veils)
    _require(sum(map(len, limits)) <= 2 * texts.MAX_TEXT, "Its lines and veils are too long.")


def _tips(log: Log) -> list[int]:
    """The present, and the last move of each undone branch: between them they hold every move."""
    parents = {moment.record.parent for moment in log.moments.values()}
    return sorted({log.head.record.seq, *(log.moments.keys() - parents)})


def _read_back(game: Game, seq: int, told: set[Chapter]) -> None:
    """Tell the chapters not yet `told` and try each move on offer, as the screens will."""
    moment = game.log.moments[seq]
    view = View("", 0, THE_GM, moment, None, {}, game.desk)
    for chapter in set(moment.story.chapters) - told:
        sentences.lines(view, chapter)
        told.add(chapter)
    tension.bonds(moment.story)
    moves = [move for question in view.questions for move in engine.legal_moves(view.state, question)]
    _require(moves or view.state.finished, "They leave the game with no legal move.")
    for move in moves:
        engine.advance(moment.state, move, Dice(lambda _: 1, (GM, *SQUAD)), game.log.next_seq)
