"""Players choose their men on their phones, while the GM is still on New game. The game then takes the same id."""

from flask import Blueprint, redirect, render_template, session, url_for
from werkzeug.wrappers import Response

from companion.errors import Malformed, NotFound, Stale
from companion.rules.squad import SQUAD
from companion.story import texts
from companion.table.game import Game
from companion.web import access, addresses, forms
from companion.web.access import open_to
from companion.web.forms import Form
from companion.web.seats import news
from companion.web.seats.join import Taken
from companion.web.services import services

blueprint = Blueprint("choosing", __name__)


@blueprint.post("/new/phones")
def begin() -> Response:
    access.become_gm()
    services().sharing.start("")
    services().seats.invite(game := under_way() or forms.read(Form).once[:10])
    services().seats.let_choose(game, True)
    session["choosing"] = game
    return addresses.back()


def under_way() -> str:
    """The id that this GM's players are choosing under. It is in his cookie, so that he can leave the page."""
    game: str = session.get("choosing", "")
    return game if services().seats.of(game).choosing else ""


@blueprint.post("/new/phones/stop")
def stop() -> Response:
    if game := under_way():
        services().seats.withdraw(game)
    return addresses.back()


@blueprint.get("/choose/<game>")
@open_to("invited")
def page(game: str) -> Response | str:
    if not (invitation := services().seats.of(game)).choosing:
        return redirect(url_for("seat.page", game=game), 303)
    return render_template("seats/choosing.html", invitation=invitation, mine=access.seat_in(game))


@blueprint.post("/choose/<game>")
@open_to("invited")
def take(game: str) -> Response:
    form, seats, mine = forms.read(Taken), services().seats, access.seat_in(game)
    if not seats.of(game).choosing:
        raise Stale("The game has begun. Ask the GM to add your man.")
    if form.who not in SQUAD:
        raise NotFound("There is no such man in the squad.")
    if not (player := Game.checked_text(texts.player_key(form.who), form.player)):
        raise Malformed("Give your name first, so that the table knows who has him.")
    access.remember("seats", game, seats.take(game, form.who, mine, player))
    news.note(game, form.who)
    return addresses.go(url_for(".page", game=game))
