"""What every request must pass, and the headers on every answer."""

import os
import secrets
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit
from zlib import crc32

from flask import Flask, Response, request
from flask_wtf.csrf import CSRFProtect

from companion.errors import Malformed, NotAllowed

MAX_REQUEST = 2_000_000
LOOPBACK = ("localhost", "127.0.0.1", "::1")
_FORWARDED = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-Ip")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
        "connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}

csrf = CSRFProtect()


def install(app: Flask) -> None:
    folder = app.extensions["table"].folder
    app.config.update(
        SECRET_KEY=_secret(folder / "secret-key"),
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


def _secret(path: Path) -> str:
    if path.is_file() and (saved := path.read_text("ascii", "ignore").strip()):
        return saved
    key = secrets.token_hex(32)
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w", encoding="ascii") as file:
        file.write(key)
    return key


def _check() -> None:
    if urlsplit(f"//{request.host}").hostname not in LOOPBACK:
        raise NotAllowed("Carry Companion answers only to this computer’s own address.")
    if any(header in request.headers for header in _FORWARDED):
        raise NotAllowed("Forwarded requests are refused while the app is not shared.")
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return
    if not request.path.startswith("/api/"):
        csrf.protect()
    elif request.origin and urlsplit(request.origin).netloc != request.host:
        raise NotAllowed("Requests from another site are refused.")
    elif not request.is_json:
        raise Malformed("Send the header Content-Type: application/json.")


def _add_headers(response: Response) -> Response:
    for header, value in _HEADERS.items():
        response.headers.setdefault(header, value)
    return response
