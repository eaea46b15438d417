"""Every move of a game, and going back to any of them."""

from flask import Blueprint, render_template, request, url_for
from werkzeug.wrappers import Response

from companion.story.labels import label
from companion.web import addresses, forms
from companion.web.games import editing, view_of
from companion.web.play.tools import Named
from companion.web.services import services

blueprint = Blueprint("history", __name__, url_prefix="/games/<game>/history")
PAGE = 150


@blueprint.get("")
def page(game: str) -> str:
    with services().table.read(game) as playing:
        log = playing.log
        moments = list(log.moments.values())[::-1]
        start = max(request.args.get("from", 0, int), 0)
        rows = [
            (moment.record, label(moment.record.events), moment.story.current, log.stands(moment.record.seq))
            for moment in moments[start : start + PAGE]
        ]
    older = start + PAGE if start + PAGE < len(moments) else None
    newer = max(start - PAGE, 0) if start else None
    return render_template("history.html", view=view_of(game), rows=rows, older=older, newer=newer)


@blueprint.post("")
def go_to(game: str) -> Response:
    form = forms.read(Named)
    with editing(game) as playing:
        playing.go_to(form.move, nonce=form.once)
    return addresses.go(url_for("play.page", game=game))
