"""Where a route sends the browser next, and where a page's links and buttons lead."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import parse_qs, urlencode, urlsplit

from flask import g, redirect, request, url_for
from markupsafe import Markup
from werkzeug.wrappers import Response

from companion.web import access


class _Side(NamedTuple):
    """All that an address takes from the request."""

    root: str
    at_a_seat: bool
    game: str | None


def scripted() -> bool:
    return "X-Background" in request.headers


def go(address: str) -> Response:
    """The script is told the address and fetches it itself, so that it knows its form arrived whatever happens next."""
    return Response(status=204, headers={"Location": address}) if scripted() else redirect(address, 303)


def back(**changes: Any) -> Response:
    """To the page that the form was on, with some of its arguments changed. None removes one."""
    return go(_changed(_came_from(), changes))


def back_afresh() -> Response:
    """To that page with no arguments, which closes whatever was open on it."""
    return go(urlsplit(_came_from()).path)


def here(**changes: Any) -> str:
    """This page's address with some arguments changed. None removes one."""
    return _here(request.full_path if request.method == "GET" else _came_from(), **_hashable(changes))


def to(endpoint: str, **values: Any) -> str:
    """`url_for`, within the game and from the side of the table that this request is for."""
    return _to(_side(), endpoint, **_hashable(values))


def post(endpoint: str, **values: Any) -> Markup:
    """The attributes of a button that needs no fields of its own. It sends the page's form, which holds the texts."""
    return _post(_side(), endpoint, **_hashable(values))


def _hashable(values: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in values.items()}


def _side() -> _Side:
    try:
        side: _Side = g.side
    except AttributeError:
        side = g.side = _Side(request.script_root, access.at_a_seat(), (request.view_args or {}).get("game"))
    return side


# A screen has a hundred addresses, and nearly all are those of the screen before.
@lru_cache(maxsize=256, typed=True)
def _to(side: _Side, endpoint: str, /, **values: Any) -> str:
    if endpoint.partition(".")[0] in ("moves", "texts", "basket", "safety", "telling"):
        values["door"] = "seat" if side.at_a_seat else "games"
    if side.game:
        values.setdefault("game", side.game)
    return url_for(endpoint, **values)


@lru_cache(maxsize=512, typed=True)
def _post(side: _Side, endpoint: str, /, **values: Any) -> Markup:
    return Markup('form="page" formaction="{}"').format(_to.__wrapped__(side, endpoint, **values))


@lru_cache(maxsize=512, typed=True)
def _here(address: str, /, **changes: Any) -> str:
    return _changed(address, changes)


def _came_from() -> str:
    # Only the path is taken, so that no form can send the browser to another site.
    if came := re.fullmatch(r"https?://[^/]+(/(?![/\\])[!-~]*)", request.referrer or ""):
        return came[1]
    game = (request.view_args or {}).get("game")
    return "/" if not game else url_for("seat.page" if access.at_a_seat() else "play.page", game=game)


def _changed(address: str, changes: Mapping[str, Any]) -> str:
    path, _, query = address.partition("?")
    arguments = {name: value for name, value in (parse_qs(query) | dict(changes)).items() if value not in (None, "")}
    return f"{path}?{urlencode(arguments, doseq=True)}" if arguments else path
