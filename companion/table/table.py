"""The saved games: load, edit, store, and tell the listeners."""

import secrets
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection

from companion.errors import NotFound, Refusal
from companion.store import games
from companion.store.archive import Archive, Changes, Summary
from companion.store.database import Database
from companion.story.view import THE_GM, View, Viewer
from companion.table.game import Game

GAMES_IN_MEMORY = 64


class Table:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = Database(folder)
        # Each is called with a game's id and stamp once a change is on disk.
        self.listeners: list[Callable[[str, int], None]] = []
        self._games: OrderedDict[str, Game] = OrderedDict()

    def close(self) -> None:
        self.database.close()

    def summaries(self, *, binned: bool = False) -> list[Summary]:
        with self.database.transaction(write=False) as db:
            return games.summaries(db, binned=binned)

    def add(self, archive: Archive) -> str:
        """Save a game under a new id. Nothing is ever overwritten."""
        game = Game("".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(8)), archive, stamp=1)
        with self.database.transaction(write=True) as db:
            games.create(db, game.id)
            games.append(db, game.summary(), game.stamp, Changes(archive.records, archive.texts, desk=archive.desk))
        return game.id

    def view(self, id: str, viewer: Viewer = THE_GM) -> View:
        with self.read(id) as game:
            return game.view(viewer)

    @contextmanager
    def read(self, id: str) -> Iterator[Game]:
        with self.database.transaction(write=False) as db:
            yield self._current(db, id)

    @contextmanager
    def edit(self, id: str) -> Iterator[Game]:
        """Whatever is done to the game in this block is on disk, all together, before anyone can see it.

        A refusal keeps what came before it, so that words typed beside an illegal move are not lost.
        """
        refusal = None
        with self.database.lock:
            try:
                with self.database.transaction(write=True) as db:
                    game = self._current(db, id)
                    try:
                        yield game
                    except Refusal as raised:
                        refusal = raised
                    changes, game.unsaved = game.unsaved, Changes()
                    if changes:
                        game.stamp += 1
                        games.append(db, game.summary(), game.stamp, changes)
            except BaseException:
                self._games.pop(id, None)  # it may be ahead of the disk
                raise
        for listener in self.listeners if changes else ():
            listener(id, game.stamp)
        if refusal:
            raise refusal

    def _current(self, db: Connection, id: str) -> Game:
        if (stamp := games.stamp(db, id)) is None:
            raise NotFound(f"There is no saved game called “{id[:40]}”.")
        if id not in self._games or self._games[id].stamp != stamp:
            self._games[id] = Game(id, games.load(db, id), stamp)
        self._games.move_to_end(id)
        if len(self._games) > GAMES_IN_MEMORY:
            self._games.popitem(last=False)
        return self._games[id]
