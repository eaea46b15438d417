"""Every move of a game, and going back to any of them."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.story.labels import label
from companion.web import forms
from companion.web.pages import gm_view, submit, table

blueprint = Blueprint("history", __name__)
PAGE = 150


@blueprint.get("/games/<game>/history")
def page(game: str) -> str:
    with table().read(game) as playing:
        log = playing.log
        moments = list(log.moments.values())[::-1]
        start = max(request.args.get("from", 0, int), 0)
        rows = [
            (moment.record, label(moment.record.events), moment.story.current, log.stands(moment.record.seq))
            for moment in moments[start : start + PAGE]
        ]
    older = start + PAGE if start + PAGE < len(moments) else None
    newer = max(start - PAGE, 0) if start else None
    return render_template("history.html", view=gm_view(game), rows=rows, older=older, newer=newer)


@blueprint.post("/games/<game>/history")
def go_to(game: str) -> ResponseReturnValue:
    def act() -> str:
        with table().edit(game) as playing:
            playing.go_to(forms.number(request.form.get("move", ""), "The move"), nonce=forms.nonce("jump"))
        return url_for("play.page", game=game)

    return submit(act, lambda: page(game))
