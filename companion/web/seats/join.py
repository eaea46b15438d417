"""Coming in: a player with the join code, or the GM with his key."""

from contextlib import suppress

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.errors import Malformed, NotAllowed, Refusal
from companion.story import texts
from companion.story.view import EVERYONE
from companion.web import access
from companion.web.access import open_to
from companion.web.pages import submit, table
from companion.web.seats import news

blueprint = Blueprint("join", __name__)


@blueprint.get("/gm")
@open_to("anyone")
def sign_in() -> ResponseReturnValue:
    """Swap the key for a cookie, so that it does not stay in the address bar."""
    if not access.sharing().is_key(request.args.get("key", "")):
        raise NotAllowed("That is not the GM’s key. Open the link that the app printed in its terminal.")
    access.become_gm()
    return redirect(url_for("home.page"), 303)


@blueprint.get("/join")
@open_to("anyone")
def page() -> ResponseReturnValue:
    def act() -> str:
        game = current_app.extensions["guesses"].game_for(request.args["code"])
        access.remember("codes", game, access.seats().of(game).code)
        return url_for("seat.page" if access.seat_in(game) else ".choose", game=game)

    return submit(act, _ask_for_code) if "code" in request.args else _ask_for_code()


def _ask_for_code() -> str:
    held = []
    for game in access.seated_games():
        with suppress(Refusal):  # it has been deleted since
            held.append((game, table().view(game, EVERYONE).title, access.seat_in(game)))
    return render_template("seats/code.html", held=held, freed=news.freed_anywhere())


@blueprint.get("/join/<game>")
@open_to("invited")
def choose(game: str) -> str:
    view = table().view(game, EVERYONE)
    return render_template("seats/choose.html", view=view, mine=access.seat_in(game), freed=news.freed(game))


@blueprint.post("/join/<game>")
@open_to("invited")
def take(game: str) -> ResponseReturnValue:
    def act() -> str:
        if not (wanted := request.form.get("who")):
            raise Malformed("Choose a Grunt.")
        with table().edit(game) as playing:
            who, mine = playing.state.grunt(wanted).id, access.seat_in(game)
            player = playing.checked_text(texts.player_key(who), request.form.get("player", ""))
            if not (player or playing.view(EVERYONE).player(who)):
                raise Malformed("Give your name first, so that the table knows who has him.")
            if who != mine:
                access.remember("seats", game, access.seats().take(game, who, giving_up=mine))
            news.note(game, who)
            if player:
                playing.write(texts.player_key(who), player, author=who)
        return url_for("seat.page", game=game)

    return submit(act, lambda: choose(game))
