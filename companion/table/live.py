"""Telling open screens that a game has changed. A screen hears only a stamp, and fetches its own page."""

import time
from collections.abc import Generator
from threading import Event, Lock

from companion.errors import Refusal, Unavailable
from companion.table.seats import Seats
from companion.table.table import Table

HEARTBEAT = 4.0
# A phone that vanishes without a word holds a thread until its stream ends.
LIFETIME = 300.0
# The one who tapped is answered first, and changes that come together make one redraw.
_GRACE = 0.04
MAX_STREAMS = 240
MAX_FOR_A_GAME = 40
GONE = "gone"


class Live:
    def __init__(self, table: Table) -> None:
        self.seats = Seats(table.folder, self._wake)
        self._table, self._lock, self._closed = table, Lock(), False
        self._waiting: dict[str, set[Event]] = {}
        # Each watched game's stamp, and when it was learned.
        self._known: dict[str, tuple[int, float]] = {}
        table.listeners.append(self._heard)

    def stamp(self, game: str, saved: int) -> str:
        """Differs whenever a screen of the game might."""
        return f"{saved}.{self.seats.of(game).version}"

    def count(self) -> int:
        with self._lock:
            return sum(map(len, self._waiting.values()))

    def check_room(self, game: str) -> None:
        if self.count() >= MAX_STREAMS or len(self._waiting.get(game, ())) >= MAX_FOR_A_GAME:
            raise Unavailable("Too many screens are open. Close one that is not in use.")

    def follow(self, game: str) -> Generator[str, None, None]:
        """The stamp now, after each change, and at each heartbeat."""
        woken, until = Event(), time.monotonic() + LIFETIME
        with self._lock:
            self._waiting.setdefault(game, set()).add(woken)
        try:
            while not self._closed and time.monotonic() < until:
                yield self.stamp(game, self._saved(game))
                if woken.wait(HEARTBEAT) and not self._closed:
                    time.sleep(_GRACE)
                    woken.clear()
        except Refusal:
            yield GONE
        finally:
            with self._lock:
                self._waiting[game].discard(woken)
                if not self._waiting[game]:
                    del self._waiting[game]
                    self._known.pop(game, None)

    def close(self) -> None:
        """End every stream now."""
        self._closed = True
        for game in list(self._waiting):
            self._wake(game)

    def _saved(self, game: str) -> int:
        """The disk is asked now and then, since the command line tells no listener."""
        known = self._known.get(game)
        if known is None or time.monotonic() - known[1] > HEARTBEAT / 2:
            with self._table.read(game) as playing:
                known = self._known[game] = playing.stamp, time.monotonic()
        return known[0]

    def _heard(self, game: str, stamp: int) -> None:
        # Forgotten, not stored: two listeners' calls can arrive out of order.
        self._known.pop(game, None)
        self._wake(game)

    def _wake(self, game: str) -> None:
        with self._lock:
            for woken in self._waiting.get(game, ()):
                woken.set()
