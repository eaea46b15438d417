"""A player's seat. His moves, texts, basket and pause are in companion.web.acting."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug.wrappers import Response

from companion.errors import Unavailable
from companion.report import FORMATS, Options
from companion.story.now import Now, seat
from companion.table import printing, seated
from companion.table.game import Game
from companion.web import access, addresses, forms
from companion.web.access import open_to
from companion.web.downloads import attachment
from companion.web.forms import Form
from companion.web.games import editing, view_of
from companion.web.seats import news, voice
from companion.web.services import services

blueprint = Blueprint("seat", __name__, url_prefix="/seat/<game>")


class Switch(Form):
    on: bool


def _his_man(game: Game) -> str:
    """Refused if the man has left the game since the page was drawn."""
    return game.state.grunt(access.actor(game.id)).id


@blueprint.get("")
@open_to("seat")
def page(game: str) -> Response | str:
    now = Now(view := view_of(game))
    if view.me not in view.state.grunts:
        return redirect(url_for("join.choose", game=game), 303)
    return render_template(
        "seats/phone.html", view=view, now=now, seat=seat.of(now), voice=voice, moved=news.moved(game)
    )


@blueprint.post("/ask")
@open_to("seat")
def ask_for_scene(game: str) -> Response:
    with editing(game) as playing:
        playing.set_desk(asking=seated.switched(playing.desk.asking, _his_man(playing), forms.read(Switch).on))
    return addresses.back()


@blueprint.post("/vote")
@open_to("seat")
def vote(game: str) -> Response:
    with editing(game) as playing:
        playing.set_desk(votes=seated.switched(playing.desk.votes, _his_man(playing), forms.read(Switch).on))
    return addresses.back()


@blueprint.post("/real-dice")
@open_to("seat")
def real_dice(game: str) -> Response:
    with editing(game) as playing:
        playing.set_desk(by_hand=seated.switched(playing.desk.by_hand, _his_man(playing), forms.read(Switch).on))
    return addresses.back()


@blueprint.post("/noted")
@open_to("seat")
def noted(game: str) -> Response:
    """He has seen that the GM moved him to another Grunt."""
    news.note(game, access.actor(game))
    return addresses.back()


@blueprint.post("/leave")
@open_to("seat")
def leave(game: str) -> Response:
    with editing(game) as playing:
        seated.leave(playing, services().seats, access.actor(game))
    news.note(game, None)
    return addresses.go(url_for("join.choose", game=game))


@blueprint.get("/report.<format>")
@open_to("seat")
def report(game: str, format: str) -> Response:
    if format not in FORMATS:
        abort(404)
    view, grunt = view_of(game), request.args.get("grunt", "")
    try:
        made = printing.render(view, Options(grunt=grunt), format)
    except Unavailable:  # its sentence is about the GM's computer, and for him
        raise Unavailable("The GM’s computer cannot make a PDF just now. Take the web page instead.") from None
    return attachment(made, printing.file_name(view, format, grunt), FORMATS[format])
