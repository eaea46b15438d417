"""What every screen shares: the services, how a form is answered, and how an error is shown."""

import secrets
from collections.abc import Callable

from flask import Flask, current_app, g, jsonify, make_response, redirect, render_template, request, session
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError, generate_csrf
from markupsafe import Markup
from werkzeug.exceptions import HTTPException

from companion.errors import NotAllowed, Refusal
from companion.story.view import EVERYONE, THE_GM, View
from companion.table.drafting import Drafting
from companion.table.table import Table

_SENTENCES = {
    404: "There is no such page.",
    405: "That address cannot be used that way.",
    413: "That is more than the app takes in one request.",
    500: "Something went wrong in the app. Every move that was shown is saved.",
}


def table() -> Table:
    found: Table = current_app.extensions["table"]
    return found


def drafting() -> Drafting:
    found: Drafting = current_app.extensions["drafting"]
    return found


def gm_view(game: str) -> View:
    """What the GM's screens show: everything, unless he has turned the laptop round."""
    return table().view(game, EVERYONE if session.get("hide_private") else THE_GM)


def submit(act: Callable[[], str], page: Callable[[], str]) -> ResponseReturnValue:
    """Answer a form. `act` does the work and gives the address to show next.

    If it refuses, `page` is drawn again with the sentence, and `typed` hands back what was in the form.
    """
    try:
        address = act()
    except Refusal as refusal:
        g.refusal = refusal
        return page(), refusal.status
    if "X-Background" in request.headers and address.partition("?")[0] == request.path:
        # Spares the script a second request. `page` must read its arguments from `g.address`.
        g.address = address
        return make_response(page(), {"X-Address": address})
    return redirect(address, 303)


def typed(field: str, saved: str = "") -> str:
    """A field's value: what was just sent, if it was not saved."""
    return request.form.get(field, saved) if "refusal" in g or "unsaved" in g else saved


def form_token() -> Markup:
    """The hidden fields of every POST form. The nonce makes a double click one move."""
    if "form_token" not in g:
        fields = '<input type="hidden" name="csrf_token" value="{}"><input type="hidden" name="nonce" value="{}">'
        g.form_token = Markup(fields).format(generate_csrf(), secrets.token_hex(8))
    token: Markup = g.form_token
    return token


def install(app: Flask) -> None:
    app.jinja_env.globals.update(typed=typed, form_token=form_token)
    app.register_error_handler(Refusal, lambda refusal: _error(refusal.code, str(refusal), refusal.status))
    app.register_error_handler(HTTPException, _http_error)


def _http_error(error: HTTPException) -> ResponseReturnValue:
    if isinstance(error, CSRFError):
        return _error(
            NotAllowed.code, "That page was out of date, so nothing was changed. Reload it and try again.", 400
        )
    status = error.code or 500
    return _error(error.name.lower().replace(" ", "-"), _SENTENCES.get(status, "That request made no sense."), status)


def _error(code: str, sentence: str, status: int) -> ResponseReturnValue:
    if request.path.startswith("/api/"):
        return jsonify(error={"code": code, "message": sentence}), status
    return render_template("error.html", sentence=sentence), status
