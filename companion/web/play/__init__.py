"""The GM's screen."""

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from companion.web import forms
from companion.web.pages import gm_view, submit, table
from companion.web.play import actions
from companion.web.play.screen import Screen

blueprint = Blueprint("play", __name__)


@blueprint.get("/games/<game>")
def page(game: str) -> str:
    """What is open on the screen (a panel, a basket, an aim) is in the address, so a reload keeps it."""
    view = gm_view(game)
    args = forms.query(g.address.partition("?")[2]) if "address" in g else request.args
    return render_template("play/page.html", view=view, screen=Screen(view, args))


@blueprint.post("/games/<game>")
def tap(game: str) -> ResponseReturnValue:
    def act() -> str:
        if "peek" in request.form:
            g.unsaved = True
            return actions.address(actions.shown(request.form["peek"]))
        with table().edit(game) as playing:
            return actions.address(actions.perform(playing))

    return submit(act, lambda: page(game))
