"""The signed cookie that holds a browser's seats, its join codes and the proof that it is the GM's."""

from collections.abc import Callable
from datetime import UTC, datetime

from flask import Flask, Request, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from itsdangerous import BadSignature


class Sessions(SecureCookieSessionInterface):
    def __init__(self, shared_url: Callable[[], str]) -> None:
        self._shared_url = shared_url

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """As Flask's own, but a cookie from the future is good: setting the clock back must not unseat the table."""
        if (signer := self.get_signing_serializer(app)) is None:
            return None
        try:
            kept, signed = signer.loads(request.cookies.get(self.get_cookie_name(app), ""), return_timestamp=True)
        except BadSignature:
            return self.session_class()
        return self.session_class(kept if datetime.now(UTC) - signed <= app.permanent_session_lifetime else None)

    def get_cookie_secure(self, app: Flask) -> bool:
        """Behind an HTTPS tunnel the cookie must never travel in the clear."""
        return self._shared_url() == f"https://{request.host}"
