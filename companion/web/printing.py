"""The print page, its preview and the downloads."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from flask import Blueprint, Response, abort, current_app, g, jsonify, render_template, request
from flask.typing import ResponseReturnValue

from companion.errors import Malformed, Unavailable
from companion.report import FORMATS, PAPERS, Options, Paper
from companion.story import places
from companion.story.view import EVERYONE, View
from companion.table import printing
from companion.web.pages import gm_view, table

blueprint = Blueprint("printing", __name__, url_prefix="/games/<game>")

# The preview is the file that stands alone, so its styles and fonts are inside it. It may run and fetch nothing.
_PREVIEW_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; frame-ancestors 'self'"
# Seconds that the page waits to learn whether Pango is here. If that is not enough, the download says so.
PATIENCE = 2.0


@blueprint.get("/print")
def page(game: str) -> str:
    view, options = _copy(game), _options()
    obstacle = printing.obstacle(PATIENCE)
    missing = [] if obstacle else printing.missing_letters(view)
    chosen = {"paper": options.paper, "diary": int(options.diary), "ledger": int(options.ledger)}
    return render_template(
        "printing/page.html",
        view=view,
        options=options,
        chosen=chosen | {"copy": "gm" if view.viewer.role == "gm" else "players"},
        papers=PAPERS,
        obstacle=obstacle,
        # With its number, since the browser will have no font for it either.
        missing=[f"{letter} (U+{ord(letter):04X})" for letter in missing],
        missing_in=[(text.key, places.located(view.story, text.key)) for text in printing.texts_with(view, missing)],
    )


@blueprint.get("/print/preview")
def preview(game: str) -> Response:
    html = printing.render(_copy(game), _options(), "html")
    return Response(html, mimetype="text/html", headers={"Content-Security-Policy": _PREVIEW_POLICY})


@blueprint.get("/report.<format>")
def download(game: str, format: str) -> ResponseReturnValue:
    if format not in FORMATS:
        abort(404)
    view = _copy(game)
    try:
        with _followed() as ticket:
            made = printing.render(view, _options(), format, lambda page: _pages_set().update({ticket: page}))
    except Unavailable as refusal:
        g.refusal = refusal
        return page(game), refusal.status
    saved_as = f'attachment; filename="{printing.file_name(view, format)}"'
    return Response(made, mimetype=FORMATS[format], headers={"Content-Disposition": saved_as})


@blueprint.get("/print/progress")
def progress(game: str) -> Response:
    """How far the download that was asked for with this ticket has come."""
    return jsonify(page=_pages_set().get(request.args.get("ticket", ""), 0))


def _pages_set() -> dict[str, int]:
    found: dict[str, int] = current_app.extensions.setdefault("printing", {})
    return found


@contextmanager
def _followed() -> Iterator[str]:
    ticket = request.args.get("ticket", "")
    try:
        yield ticket
    finally:
        _pages_set().pop(ticket, None)


def _copy(game: str) -> View:
    copy = request.args.get("copy", "players")
    if copy not in ("players", "gm"):
        raise Malformed(f"There is no copy called “{copy[:40]}”: choose players or gm.")
    return gm_view(game) if copy == "gm" else table().view(game, EVERYONE)


def _options() -> Options:
    paper = cast(Paper, request.args.get("paper", "letter").lower())
    return Options(paper, diary=_ticked("diary", usually=True), ledger=_ticked("ledger", usually=False))


def _ticked(name: str, *, usually: bool) -> bool:
    """An empty box sends nothing, so the form sends a 0 before each and the last value counts."""
    value = [str(int(usually)), *request.args.getlist(name)][-1]
    if value not in ("0", "1"):
        raise Malformed(f"“{name}” is 1 or 0, not “{value[:40]}”.")
    return value == "1"
