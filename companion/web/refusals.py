"""How a refusal is shown: as JSON, on the page that it came from, or on a page of its own."""

from urllib.parse import urlencode

from flask import Flask, flash, g, get_flashed_messages, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import HTTPException

from companion.errors import NotAllowed, Refusal, TooLarge
from companion.rules.asking import Bendable
from companion.table import files
from companion.web import access, addresses
from companion.web.returned import Returned
from companion.web.services import services

_SENTENCES = {
    404: "There is no such page.",
    405: "That address cannot be used that way.",
    413: "That is more than the app takes in one request.",
    500: "Something went wrong in the app. Every move that was shown is saved.",
}


def install(app: Flask) -> None:
    app.jinja_env.globals.update(returned=returned, typed=typed, ticked=ticked)
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(HTTPException, _http_error)


def returned() -> Returned | None:
    """Looked for once, though every field asks."""
    try:
        found: Returned | None = g.returned
    except AttributeError:
        tickets = get_flashed_messages(category_filter=["returned"])
        found = g.returned = services().returned.find(str(tickets[-1])) if tickets else None
    return found


def typed(form_id: str, field: str, usual: object = "") -> object:
    """A field's value: what was sent, if its form was refused."""
    sent = returned()
    return sent.form.get(field, usual) if sent and sent.form.get("form_id") == form_id else usual


def ticked(form_id: str, field: str, value: object, usual: object) -> bool:
    sent = returned()
    return str(value) in sent.form.getlist(field) if sent and sent.form.get("form_id") == form_id else bool(usual)


def _refused(refusal: Refusal) -> ResponseReturnValue:
    bendable = isinstance(refusal, Bendable) and not access.at_a_seat()
    anyway = f"{request.path}?{urlencode(request.args.to_dict() | {'anyway': 1})}" if bendable else ""
    from_a_page = request.method == "POST" and request.referrer and not request.path.startswith("/api/")
    if from_a_page and not addresses.scripted() and not isinstance(refusal, NotAllowed):
        sent = MultiDict((name, value) for name, value in request.form.items(multi=True) if name != g.get("secret"))
        flash(services().returned.hold(Returned(str(refusal), anyway, sent)), "returned")
        return addresses.back()
    return _answer(refusal.code, str(refusal), refusal.status, anyway)


def _http_error(error: HTTPException) -> ResponseReturnValue:
    if isinstance(error, CSRFError):
        return _answer(NotAllowed.code, "That page was out of date, so nothing was changed. Try it again.", 400)
    status = error.code or 500
    if status == 413 and (request.endpoint or "").endswith("import_game"):
        return _answer(TooLarge.code, files.too_large(), status)
    return _answer(error.name.lower().replace(" ", "-"), _SENTENCES.get(status, "That request made no sense."), status)


def _answer(code: str, sentence: str, status: int, anyway: str = "") -> ResponseReturnValue:
    if request.path.startswith("/api/") or addresses.scripted():
        return jsonify(error={"code": code, "message": sentence} | ({"anyway": anyway} if anyway else {})), status
    return render_template("error.html", sentence=sentence), status
