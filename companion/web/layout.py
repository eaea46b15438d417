"""What the frame round every page needs: its form token, and the game that it keeps up with."""

import secrets
from contextlib import suppress
from dataclasses import dataclass

from flask import Flask, g
from flask_wtf.csrf import generate_csrf
from markupsafe import Markup, escape

from companion.errors import Refusal
from companion.story.view import EVERYONE, View
from companion.web import access, games
from companion.web.services import services


@dataclass(frozen=True, slots=True)
class Followed:
    """`stamp` differs whenever a screen of the game might."""

    id: str
    title: str
    paused: bool
    stamp: str


def install(app: Flask) -> None:
    app.jinja_env.globals.update(form_token=form_token, followed=followed, hiding=games.hiding)
    app.jinja_env.globals["model_is_named"] = lambda: services().has_model


def form_token(form_id: str) -> Markup:
    """The hidden fields of a POST form. The nonce makes a double click, or a retry, one move."""
    if "tokens" not in g:
        g.tokens = _hidden("csrf_token", generate_csrf()) + _hidden("nonce", secrets.token_hex(8))
    return Markup(g.tokens + _hidden("form_id", form_id))


def _hidden(name: str, value: str) -> str:
    return f'<input type="hidden" name="{name}" value="{escape(value)}">'


def followed(view: View | None) -> Followed | None:
    """A page's own game. The GM's other pages follow the game that phones are in, so that a pause reaches them too."""
    shared = services()
    if view is None and shared.sharing.url and access.is_gm():
        with suppress(Refusal):  # the page may be the one that mends a damaged database
            seated = (one for one in shared.table.summaries() if shared.seats.of(one.id).holders)
            view = shared.table.view(latest.id, EVERYONE) if (latest := next(seated, None)) else None
    return Followed(view.id, view.title, view.desk.paused, shared.live.stamp(view.id, view.stamp)) if view else None
