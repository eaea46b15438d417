"""The saved games: load, edit, store, and tell the listeners."""

import logging
import random
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection

from companion.errors import NotFound, Refusal, Unavailable
from companion.rules.editions import Rules
from companion.store import backups, database, gamefile, games
from companion.store.archive import Archive, Changes, Summary
from companion.store.faults import Damaged
from companion.story.view import THE_GM, View, Viewer
from companion.table.game import Game

GAMES_IN_MEMORY = 64
# How the name begins of a folder of games that were saved from memory when the database was found damaged.
RESCUED = "rescued-"

log = logging.getLogger(__name__)
_SYSTEM = random.SystemRandom()


class Table:
    def __init__(self, folder: Path, *, is_copy: bool = False) -> None:
        self.folder = folder
        self.database = database.Database(folder, is_copy=is_copy)
        # Each is called with a game's id and stamp once a change is on disk.
        self.listeners: list[Callable[[str, int], None]] = []
        self._games: OrderedDict[str, Game] = OrderedDict()
        self._edited = self._rescued = False

    @staticmethod
    def exists(folder: Path) -> bool:
        """Whether there is a database here. Opening a Table makes one if not."""
        return database.exists(folder)

    def close(self) -> None:
        with self.database.lock, closing(self.database):
            if self._edited and not self.database.connection.closed:
                with suppress(Refusal), self._rescuing():
                    self.database.check_writable()

    def summaries(self, *, binned: bool = False) -> list[Summary]:
        """The latest played first. A game that cannot be read is listed too, as `damaged`."""
        with self.database.transaction(write=False) as db:
            found = [known or _summary(db, id) for id, known in games.summaries(db, binned=binned).items()]
        return sorted(found, key=lambda game: game.played, reverse=True)

    def add(self, archive: Archive, id: str = "", stamp: int = 1) -> str:
        """Save a game under a new id. Nothing is ever overwritten."""
        game = Game(id or new_id(), archive, stamp)
        with self._rescuing(), self.database.transaction(write=True) as db:
            games.create(db, game.id)
            games.append(db, game.summary(), game.stamp, Changes(archive.records, archive.texts, desk=archive.desk))
        return game.id

    def view(self, id: str, viewer: Viewer = THE_GM) -> View:
        with self.read(id) as game:
            return game.view(viewer)

    @contextmanager
    def read(self, id: str) -> Iterator[Game]:
        with self.database.lock:
            try:
                with self._rescuing(), self.database.transaction(write=False) as db:
                    game = self._current(db, id)
            except Unavailable:
                if id not in self._games:
                    raise
                game = self._games[id]  # it may be the last copy, and must still be shown and exported
            yield game

    @contextmanager
    def edit(self, id: str) -> Iterator[Game]:
        """Whatever is done to the game in this block is on disk, all together, before anyone can see it.

        A refusal keeps what came before it, so that words typed beside an illegal move are not lost.
        """
        game, refusal = None, None
        with self.database.lock:
            try:
                with self._rescuing(), self.database.transaction(write=True) as db:
                    game = self._current(db, id)
                    try:
                        yield game
                    except Refusal as raised:
                        refusal = raised
                    changes, game.unsaved = game.unsaved, Changes()
                    if changes:
                        game.stamp += 1
                        games.append(db, game.summary(), game.stamp, changes)
                    if changes.desk:
                        gamefile.check_desk(changes.desk)
                    if (changes.records or changes.texts) and not changes.erased:
                        gamefile.check_room(games.weight(db, id), for_words=bool(changes.texts))
            except BaseException:
                if game:
                    self._games.pop(id, None)  # it may be ahead of the disk
                raise
            self._edited, self._rescued = True, False
            if changes.erased:
                self.database.scrub()
        if changes:
            self.tell(id, game.stamp)
        if refusal:
            raise refusal

    def forget(self, id: str) -> None:
        with self.database.lock:
            self._games.pop(id, None)

    def tell(self, id: str, stamp: int) -> None:
        for listener in self.listeners:
            try:
                listener(id, stamp)
            except Exception:  # The change is saved, and its sender must hear so.
                log.exception("A listener failed")

    @contextmanager
    def _rescuing(self) -> Iterator[None]:
        """When damage is found, the games in memory may be the only sound copy. `restore` brings them back."""
        try:
            yield
        except Damaged:
            if self._games and self.folder.is_dir() and not self._rescued:
                folder = self.folder / f"{RESCUED}{datetime.now():%Y%m%d-%H%M%S-%f}"
                with suppress(Refusal), closing(Table(folder)) as rescue:
                    for id, game in self._games.items():
                        rescue.add(game.archive(), id, game.stamp)
                    self._rescued = True
                    log.warning("The database is damaged or gone. The games that were open are saved in %s.", folder)
            raise

    def _current(self, db: Connection, id: str) -> Game:
        if (stamp := games.stamp(db, id)) is None:
            self._games.pop(id, None)
            if games.is_binned(db, id):
                raise NotFound("That game is in the bin. Take it out on the Files page to open it.")
            raise NotFound(f"There is no saved game called “{id[:40]}”.")
        if id not in self._games or self._games[id].stamp != stamp:
            try:
                self._games[id] = load(db, id, stamp)
            except Unavailable as fault:
                raise Unavailable(f"{fault} {self.earlier_copy(id)}") from fault
        self._games.move_to_end(id)
        if len(self._games) > GAMES_IN_MEMORY:
            self._games.popitem(last=False)
        return self._games[id]

    def earlier_copy(self, id: str) -> str:
        """Where to find a game that cannot be read."""
        if backup := backups.holding(self.folder, id):
            return f"Restore the backup of {backups.when(backup.at)} on the Files page to get an earlier copy."
        return "No backup holds it. If you have exported it, import that file."


def new_id() -> str:
    return "".join(_SYSTEM.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(8))


def load(db: Connection, id: str, stamp: int = 0) -> Game:
    try:
        game = Game(id, games.load(db, id), stamp)
        game.summary()
    except Exception as error:  # Damage takes any form, and must stay this one game's trouble.
        cause = str(error) if isinstance(error, Refusal) else "Its saved moves are damaged."
        raise Unavailable(f"The game “{id}” cannot be read. {cause}") from error
    return game


def _summary(db: Connection, id: str) -> Summary:
    try:
        return load(db, id).summary()
    except Unavailable:
        never = "2000-01-01T00:00:00.000+00:00"
        return Summary(id, "A game that cannot be read", Rules().edition, (), 0, 0, False, never, damaged=True)
