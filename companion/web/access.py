"""Who a request is from, and whom each route is for. A route that is not marked is the GM's alone."""

import time
from collections import deque
from collections.abc import Callable
from threading import Lock
from typing import Any, Literal, TypeVar

from flask import current_app, g, request, session

from companion.errors import NotFound, Refusal
from companion.table.live import Live, Watcher
from companion.table.seats import Seats
from companion.web.sharing import Sharing

F = TypeVar("F", bound=Callable[..., Any])
# The invited are the GM, the game's seats, and whoever has given its join code.
Audience = Literal["anyone", "invited", "seat", "gm"]
# A cookie is small, so a browser remembers only its latest games.
_GAMES_REMEMBERED = 12


class TooMany(Refusal):
    code = "too-many"
    status = 429


def open_to(audience: Audience) -> Callable[[F], F]:
    def mark(view: F) -> F:
        vars(view)["audience"] = audience
        return view

    return mark


def sharing() -> Sharing:
    found: Sharing = current_app.extensions["sharing"]
    return found


def live() -> Live:
    found: Live = current_app.extensions["live"]
    return found


def seats() -> Seats:
    return live().seats


def is_gm() -> bool:
    shared = sharing()
    if not g.get("shared", True) or session.get("gm") == shared.proof:
        return True
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    return scheme.lower() == "bearer" and shared.is_key(key.strip())


def become_gm() -> None:
    session.permanent = True
    session["gm"] = sharing().proof


def _kept(kind: Literal["seats", "codes"]) -> dict[str, str]:
    # Pairs, since the cookie's JSON would sort a mapping and lose which is the latest.
    return dict(session.get(kind, ()))


def remember(kind: Literal["seats", "codes"], game: str, secret: str) -> None:
    others = [[id, kept] for id, kept in _kept(kind).items() if id != game]
    session.permanent = True
    session[kind] = [*others, [game, secret]][-_GAMES_REMEMBERED:]


def seat_in(game: str) -> str | None:
    """The Grunt that this browser holds."""
    return seats().holder(game, token) if (token := _kept("seats").get(game)) else None


def seated_games() -> list[str]:
    return [game for game in reversed(_kept("seats")) if seat_in(game)]


def is_invited(game: str) -> bool:
    return is_gm() or _kept("codes").get(game) == seats().of(game).code or bool(seat_in(game))


def watcher(game: str) -> Watcher:
    return Watcher(is_gm(), _kept("seats").get(game, ""), _kept("codes").get(game, ""), request.remote_addr or "")


def admitted() -> bool:
    game = (request.view_args or {}).get("game", "")
    match getattr(current_app.view_functions.get(request.endpoint or ""), "audience", "gm"):
        case "anyone":
            return True
        case "invited":
            return is_invited(game)
        case "seat":
            return bool(seat_in(game))
    return is_gm()


class Guesses:
    """Wrong join codes in the last minute. Past the limit a right one is refused too, or guessing would go on."""

    FROM_ONE, FROM_ALL, WINDOW = 10, 60, 60.0

    def __init__(self) -> None:
        self.clock: Callable[[], float] = time.monotonic
        self._wrong: deque[tuple[float, str]] = deque()
        self._lock = Lock()

    def game_for(self, typed: str) -> str:
        sender = request.remote_addr or ""
        with self._lock:
            while self._wrong and self._wrong[0][0] < self.clock() - self.WINDOW:
                self._wrong.popleft()
            if len(self._wrong) >= self.FROM_ALL or sum(who == sender for _, who in self._wrong) >= self.FROM_ONE:
                raise TooMany("That is too many wrong codes. Wait a minute and try again.")
            if game := seats().game_for(typed):
                return game
            self._wrong.append((self.clock(), sender))
        raise NotFound("No game has that code. Check it against the GM’s screen.")
