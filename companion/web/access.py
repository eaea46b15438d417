"""Who a request is from, and whom each route is for. A route that is not marked is the GM's alone."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar

from flask import current_app, g, request, session

from companion.errors import NotAllowed
from companion.rules.squad import GM
from companion.table.live import Watcher
from companion.web.services import services

F = TypeVar("F", bound=Callable[..., Any])
# The invited are the GM, the game's seats, and whoever has given its join code.
# An actor is the GM under /games, and a seat under /seat.
Audience = Literal["anyone", "invited", "seat", "actor", "gm"]
# A cookie is small, so a browser remembers only its latest games.
_GAMES_REMEMBERED = 12


def open_to(audience: Audience) -> Callable[[F], F]:
    def mark(view: F) -> F:
        vars(view)["audience"] = audience
        return view

    return mark


def is_gm() -> bool:
    sharing = services().sharing
    if not g.get("shared", True) or session.get("gm") == sharing.proof:
        return True
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    return scheme.lower() == "bearer" and sharing.is_key(key.strip())


def become_gm() -> None:
    session.permanent = True
    session["gm"] = services().sharing.proof


def _kept(kind: Literal["seats", "codes"]) -> dict[str, str]:
    # Pairs, since the cookie's JSON would sort a mapping and lose which is the latest.
    return dict(session.get(kind, ()))


def remember(kind: Literal["seats", "codes"], game: str, secret: str) -> None:
    others = [[id, kept] for id, kept in _kept(kind).items() if id != game]
    session.permanent = True
    session[kind] = [*others, [game, secret]][-_GAMES_REMEMBERED:]


def seat_in(game: str) -> str | None:
    """The Grunt that this browser holds."""
    return services().seats.holder(game, token) if (token := _kept("seats").get(game)) else None


def seated_games() -> list[str]:
    return [game for game in reversed(_kept("seats")) if seat_in(game)]


def is_invited(game: str) -> bool:
    return is_gm() or _kept("codes").get(game) == services().seats.of(game).code or bool(seat_in(game))


def at_a_seat() -> bool:
    return request.path.startswith("/seat/")


def actor(game: str) -> str:
    """The GM, or the Grunt whose seat this request came from."""
    if not at_a_seat():
        return GM
    if not (who := seat_in(game)):  # freed since the guards looked
        raise NotAllowed("The GM has freed your seat.")
    return who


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
        case "actor" if at_a_seat():
            return bool(seat_in(game))
    return is_gm()
