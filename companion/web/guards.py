"""What every request must pass, and the headers on every answer."""

import os
from datetime import timedelta
from urllib.parse import urlsplit
from zlib import crc32

from flask import Flask, Response, g, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFProtect

from companion.errors import Malformed, NotAllowed
from companion.private import kept_key
from companion.web import access
from companion.web.services import services
from companion.web.sessions import Sessions
from companion.web.sharing import Sharing, as_address, is_loopback

MAX_REQUEST = 2_000_000
# Set in the WSGI environment of a request that came through the listener opened for players.
FROM_OUTSIDE = "companion.outside"
_FORWARDED = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-Ip", "Via")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
        "connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
    # By this the script tells the app's answers from a proxy's error page.
    "X-Carry": "1",
}

csrf = CSRFProtect()


def install(app: Flask) -> None:
    folder = services(app).table.folder
    app.session_interface = Sessions(lambda: services(app).sharing.url)
    app.config.update(
        SECRET_KEY=kept_key(folder / "secret-key"),
        MAX_CONTENT_LENGTH=MAX_REQUEST,
        MAX_FORM_MEMORY_SIZE=MAX_REQUEST,
        # Cookies ignore ports, so two data folders served at once need different names.
        SESSION_COOKIE_NAME=f"carry-{crc32(os.fsencode(folder)):08x}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=365),
        # A token must outlast an evening.
        WTF_CSRF_TIME_LIMIT=None,
        WTF_CSRF_CHECK_DEFAULT=False,
    )
    csrf.init_app(app)
    app.before_request(_check)
    app.after_request(_add_headers)


def _check() -> ResponseReturnValue | None:
    shared = services().sharing
    # Settled once, since sharing can begin or end while a request is being answered.
    g.shared = bool(shared.url)
    _check_route_in(shared)
    reading = request.method in ("GET", "HEAD", "OPTIONS")
    if request.endpoint not in (None, "static") and not access.admitted():
        return _turn_away(reading)
    if reading:
        return None
    if not request.path.startswith("/api/"):
        csrf.protect()
    elif request.origin and request.origin.partition("://")[2] != request.host and request.origin != shared.url:
        raise NotAllowed("Requests from another site are refused.")
    elif not request.is_json and request.method != "DELETE":
        raise Malformed("Send the header Content-Type: application/json.")
    return None


def _check_route_in(shared: Sharing) -> None:
    try:
        host = urlsplit(f"//{request.host}").hostname or ""
    except ValueError:
        host = ""
    # Another site can point its own name at this computer, but it cannot make a browser send a bare address.
    if not (is_loopback(host) or (g.shared and host and (as_address(host) or host in shared.names))):
        raise NotAllowed("Carry Companion answers only to this computer’s own address.")
    if g.shared:
        return
    if request.environ.get(FROM_OUTSIDE) or not is_loopback(request.remote_addr or ""):
        raise NotAllowed("Carry Companion is not shared, so it answers only on its own computer.")
    if any(header in request.headers for header in _FORWARDED):
        raise NotAllowed("Forwarded requests are refused while the app is not shared.")


def _turn_away(reading: bool) -> ResponseReturnValue:
    """A player who has come to the wrong door is shown the right one."""
    game = (request.view_args or {}).get("game", "")
    if reading and request.endpoint == "seat.page" and access.is_invited(game):
        return redirect(url_for("join.choose", game=game), 303)
    if reading and request.endpoint in ("home.page", "seat.page", "board.page", "join.choose", "choosing.page"):
        return redirect(url_for("join.page"), 303)
    if access.at_a_seat() or request.blueprint in ("board", "join", "choosing"):
        raise NotAllowed("You have no seat in that game. Join it with the code on the GM’s screen.")
    if request.path.startswith("/api/"):
        raise NotAllowed("While the app is shared, send the GM’s key in the header Authorization: Bearer KEY.")
    raise NotAllowed("That page is the GM’s. If you are the GM, open the link that the app printed in its terminal.")


def _add_headers(response: Response) -> Response:
    for header, value in _HEADERS.items():
        response.headers.setdefault(header, value)
    return response
