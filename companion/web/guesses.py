"""Wrong join codes in the last minute. Past the limit a right one is refused too, or guessing would go on."""

import time
from collections import deque
from collections.abc import Callable
from threading import Lock

from companion.errors import NotFound, Refusal
from companion.table.seats import Seats


class TooMany(Refusal):
    code = "too-many"
    status = 429


class Guesses:
    FROM_ONE, FROM_ALL, WINDOW = 10, 60, 60.0

    def __init__(self) -> None:
        self.clock: Callable[[], float] = time.monotonic
        self._wrong: deque[tuple[float, str]] = deque()
        self._lock = Lock()

    def game_for(self, seats: Seats, typed: str, sender: str) -> str:
        with self._lock:
            while self._wrong and self._wrong[0][0] < self.clock() - self.WINDOW:
                self._wrong.popleft()
            if len(self._wrong) >= self.FROM_ALL or sum(who == sender for _, who in self._wrong) >= self.FROM_ONE:
                raise TooMany("That is too many wrong codes. Wait a minute and try again.")
            if game := seats.game_for(typed):
                return game
            self._wrong.append((self.clock(), sender))
        raise NotFound("No game has that code. Check it against the GM’s screen.")
