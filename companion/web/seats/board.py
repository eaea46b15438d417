"""The table screen, and the stream that keeps every screen of a game current."""

from collections.abc import Iterator
from contextlib import closing

from flask import Blueprint, Response, render_template, request
from werkzeug.datastructures import MultiDict

from companion.story.bulletin import bulletin
from companion.story.view import EVERYONE
from companion.web import access
from companion.web.access import open_to
from companion.web.pages import table
from companion.web.seats.screen import Shared

blueprint = Blueprint("board", __name__)


@blueprint.app_context_processor
def _for_every_page() -> dict[str, object]:
    return {"live": access.live(), "sharing": access.sharing()}


@blueprint.get("/table/<game>")
@open_to("invited")
def page(game: str) -> str:
    view = table().view(game, EVERYONE)
    return render_template("seats/table.html", view=view, screen=Shared(view, MultiDict()))


@blueprint.get("/table/<game>/text")
@open_to("invited")
def as_text(game: str) -> Response:
    return Response(bulletin(table().view(game, EVERYONE)), mimetype="text/plain")


@blueprint.get("/live/<game>")
@open_to("invited")
def stream(game: str) -> Response:
    live, watcher = access.live(), access.watcher(game)
    table().view(game, EVERYONE)
    left = request.environ.get("waitress.client_disconnected", bool)

    def events() -> Iterator[str]:
        with closing(live.follow(game, watcher)) as stamps:
            for stamp in stamps:
                if left():
                    return
                yield f"retry: 1000\ndata: {stamp}\n\n"

    # The header asks nginx and its like not to hold the stream back.
    return Response(events(), mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})
