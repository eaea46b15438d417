"""Telling open screens that a game has changed. A screen hears only a stamp, and fetches its own page."""

import time
from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass, field
from threading import Event, Lock
from typing import Literal, NamedTuple

from companion.errors import Refusal
from companion.table.seats import Seats
from companion.table.table import Table

HEARTBEAT = 4.0
# A phone that vanishes without a word holds a thread until its stream ends.
LIFETIME = 300.0
# The one who tapped is answered first, and changes that come together make one redraw.
_GRACE = 0.04
MAX_STREAMS = 200
# Visitors are told apart by address, which a household or a tunnel may share.
MAX_FOR_A_HOLDER = 12
GONE = "gone"


@dataclass(frozen=True, slots=True)
class Watcher:
    """What a browser showed when it asked for a game's stream."""

    gm: bool = False
    token: str = ""  # of a seat
    code: str = ""  # to join with
    address: str = ""


class _Holder(NamedTuple):
    game: str
    kind: Literal["gm", "seat", "visitor"]
    name: str = ""


@dataclass(eq=False, slots=True)
class _Stream:
    holder: _Holder
    woken: Event = field(default_factory=Event)
    ended: bool = False


class Live:
    def __init__(self, table: Table) -> None:
        self.seats = Seats(table.folder, self._wake)
        self._table, self._lock, self._closed = table, Lock(), False
        self._streams: list[_Stream] = []  # the oldest first
        # Each watched game's stamp, and when it was learned.
        self._known: dict[str, tuple[int, float]] = {}
        table.listeners.append(self._heard)

    def stamp(self, game: str, saved: int) -> str:
        """Differs whenever a screen of the game might."""
        return f"{saved}.{self.seats.of(game).version}"

    def count(self) -> int:
        return len(self._streams)

    def follow(self, game: str, watcher: Watcher) -> Generator[str, None, None]:
        """The stamp now, after each change, and at each heartbeat, for as long as the watcher is admitted.

        No stream is refused for want of room: an older one ends. A browser whose stream ends asks again, and hears
        the stamp at once, so the worst that a crowd can do to a screen is to make it a second late.
        """
        if not (holder := self._holder(game, watcher)):
            return
        stream, until = self._open(holder), time.monotonic() + LIFETIME
        try:
            while not self._closed and time.monotonic() < until:
                holder = self._holder(game, watcher)
                # One who has just been shut out hears this last stamp, so that his page finds out.
                yield self.stamp(game, self._saved(game))
                if not holder:
                    return
                stream.holder = holder
                woken = stream.woken.wait(HEARTBEAT)
                if woken and not stream.ended:
                    time.sleep(_GRACE)
                    stream.woken.clear()
                if stream.ended:
                    return
        except Refusal:
            yield GONE
        finally:
            with self._lock:
                self._end(stream)

    def close(self) -> None:
        """End every stream now."""
        with self._lock:
            self._closed = True
            for stream in list(self._streams):
                self._end(stream)

    def _holder(self, game: str, watcher: Watcher) -> _Holder | None:
        if watcher.gm:
            return _Holder(game, "gm")
        if watcher.token and (who := self.seats.holder(game, watcher.token)):
            return _Holder(game, "seat", who)
        if watcher.code and watcher.code == self.seats.of(game).code:
            return _Holder(game, "visitor", watcher.address)
        return None

    def _open(self, holder: _Holder) -> _Stream:
        with self._lock:
            self._streams.append(stream := _Stream(holder))
            held = Counter(one.holder for one in self._streams)
            if held[holder] > MAX_FOR_A_HOLDER:
                self._end(next(one for one in self._streams if one.holder == holder))
            elif len(self._streams) > MAX_STREAMS:
                # Visitors give way first, and among equals whoever holds the most.
                self._end(max(self._streams, key=lambda one: (one.holder.kind == "visitor", held[one.holder])))
        return stream

    def _end(self, stream: _Stream) -> None:
        if not stream.ended:
            stream.ended = True
            stream.woken.set()
            self._streams.remove(stream)
        if not any(one.holder.game == stream.holder.game for one in self._streams):
            self._known.pop(stream.holder.game, None)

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
            for stream in self._streams:
                if stream.holder.game == game:
                    stream.woken.set()
