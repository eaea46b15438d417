"""Coming in: a player with the join code, or the GM with his key."""

from contextlib import suppress

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.wrappers import Response

from companion.errors import NotAllowed, Refusal
from companion.story.view import EVERYONE
from companion.table import seated
from companion.web import access, addresses, forms
from companion.web.access import open_to
from companion.web.forms import Form
from companion.web.seats import news
from companion.web.services import services

blueprint = Blueprint("join", __name__)


class Taken(Form):
    who: str
    player: str = ""


@blueprint.get("/gm")
@open_to("anyone")
def sign_in() -> Response:
    """Swap the key for a cookie, so that it does not stay in the address bar."""
    if not services().sharing.is_key(request.args.get("key", "")):
        raise NotAllowed("That is not the GM’s key. Open the link that the app printed in its terminal.")
    access.become_gm()
    return redirect(url_for("home.page"), 303)


@blueprint.get("/join")
@open_to("anyone")
def page() -> ResponseReturnValue:
    """The QR code holds the join code, so it comes in the address and is swapped for a cookie."""
    if "code" not in request.args:
        return _ask_for_code()
    try:
        game = services().guesses.game_for(services().seats, request.args["code"], request.remote_addr or "")
    except Refusal as refusal:
        return _ask_for_code(str(refusal)), refusal.status
    access.remember("codes", game, services().seats.of(game).code)
    seated = access.seat_in(game) and not services().seats.of(game).choosing
    return redirect(url_for("seat.page" if seated else ".choose", game=game), 303)


def _ask_for_code(wrong: str = "") -> str:
    held = []
    for game in access.seated_games():
        with suppress(Refusal):  # it has been deleted since
            held.append((game, services().table.view(game, EVERYONE).title, access.seat_in(game)))
    return render_template("seats/code.html", held=held, freed=news.freed_anywhere(), wrong=wrong)


@blueprint.get("/join/<game>")
@open_to("invited")
def choose(game: str) -> Response | str:
    if services().seats.of(game).choosing:
        return redirect(url_for("choosing.page", game=game), 303)
    view, invitation = services().table.view(game, EVERYONE), services().seats.of(game)
    context = {"invitation": invitation, "mine": access.seat_in(game), "freed": news.freed(game)}
    return render_template("seats/choose.html", view=view, **context)


@blueprint.post("/join/<game>")
@open_to("invited")
def take(game: str) -> Response:
    form, mine = forms.read(Taken), access.seat_in(game)
    with services().table.edit(game) as playing:
        if token := seated.take(playing, services().seats, form.who, form.player, giving_up=mine):
            access.remember("seats", game, token)
    news.note(game, form.who)
    return addresses.go(url_for("seat.page", game=game))
