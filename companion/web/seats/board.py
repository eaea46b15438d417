"""The table screen, and the stream that keeps every screen of a game current."""

from collections.abc import Iterator
from contextlib import closing

from flask import Blueprint, Response, render_template, request

from companion.story.bulletin import bulletin
from companion.story.now import Now
from companion.story.view import EVERYONE
from companion.web import access
from companion.web.access import open_to
from companion.web.services import services

blueprint = Blueprint("board", __name__)


@blueprint.get("/table/<game>")
@open_to("invited")
def page(game: str) -> str:
    now = Now(view := services().table.view(game, EVERYONE))
    return render_template("seats/table.html", view=view, now=now, as_text=bulletin(now))


@blueprint.get("/table/<game>/text")
@open_to("invited")
def as_text(game: str) -> Response:
    return Response(bulletin(Now(services().table.view(game, EVERYONE))), mimetype="text/plain")


@blueprint.get("/live/<game>")
@open_to("invited")
def stream(game: str) -> Response:
    live, watcher = services().live, access.watcher(game)
    services().table.view(game, EVERYONE)
    left = request.environ.get("waitress.client_disconnected", bool)

    def events() -> Iterator[str]:
        with closing(live.follow(game, watcher)) as stamps:
            for stamp in stamps:
                if left():
                    return
                yield f"retry: 1000\ndata: {stamp}\n\n"

    # The header asks nginx and its like not to hold the stream back.
    return Response(events(), mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})
