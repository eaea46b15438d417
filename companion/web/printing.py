"""The print page, its preview and the downloads."""

from typing import Annotated, Literal

from flask import Blueprint, Response, abort, jsonify, render_template
from pydantic import BaseModel, BeforeValidator, Field

from companion.report import FORMATS, PAPERS, Options, Paper
from companion.story import places
from companion.story.view import EVERYONE, View
from companion.table import printing
from companion.web import forms
from companion.web.downloads import attachment
from companion.web.forms import Ticked
from companion.web.games import view_of
from companion.web.services import services

blueprint = Blueprint("printing", __name__, url_prefix="/games/<game>")

# The preview is the file that stands alone, so its styles and fonts are inside it. It may run and fetch nothing.
_PREVIEW_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; frame-ancestors 'self'"
# Seconds that the page waits to learn whether Pango is here. If that is not enough, the download says so.
PATIENCE = 2.0


class Wanted(BaseModel):
    """A download's progress is asked for by its `ticket`."""

    whose: Literal["players", "gm"] = Field("players", alias="copy")
    paper: Annotated[Paper, BeforeValidator(lambda sent: str(sent).lower())] = "letter"
    diary: Ticked = True
    ledger: Ticked = False
    grunt: str = ""
    ticket: str = ""

    @property
    def options(self) -> Options:
        return Options(self.paper, diary=self.diary, ledger=self.ledger, grunt=self.grunt)

    def view(self, game: str) -> View:
        return view_of(game) if self.whose == "gm" else services().table.view(game, EVERYONE)


@blueprint.get("/print")
def page(game: str) -> str:
    view, options = (wanted := forms.read(Wanted)).view(game), wanted.options
    obstacle = printing.obstacle(PATIENCE)
    missing = [] if obstacle else printing.missing_letters(view)
    chosen = {
        "paper": options.paper,
        "diary": int(options.diary),
        "ledger": int(options.ledger),
        "grunt": options.grunt,
    }
    return render_template(
        "printing/page.html",
        view=view,
        chosen=chosen | {"copy": "gm" if view.viewer.role == "gm" else "players"},
        papers=PAPERS,
        obstacle=obstacle,
        # With its number, since the browser will have no font for it either.
        missing=[f"{letter} (U+{ord(letter):04X})" for letter in missing],
        missing_in=[(text.key, places.located(view.story, text.key)) for text in printing.texts_with(view, missing)],
    )


@blueprint.get("/print/preview")
def preview(game: str) -> Response:
    html = printing.render((wanted := forms.read(Wanted)).view(game), wanted.options, "html")
    return Response(html, mimetype="text/html", headers={"Content-Security-Policy": _PREVIEW_POLICY})


@blueprint.get("/report.<format>")
def download(game: str, format: str) -> Response:
    if format not in FORMATS:
        abort(404)
    view, pages_set = (wanted := forms.read(Wanted)).view(game), services().pages_set
    try:
        made = printing.render(view, wanted.options, format, lambda page: pages_set.update({wanted.ticket: page}))
    finally:
        pages_set.pop(wanted.ticket, None)
    return attachment(made, printing.file_name(view, format, wanted.grunt), FORMATS[format])


@blueprint.get("/print/progress")
def progress(game: str) -> Response:
    return jsonify(page=services().pages_set.get(forms.read(Wanted).ticket, 0))
