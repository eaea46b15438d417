"""The GM's page for inviting players and tending their seats."""

from functools import lru_cache

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from companion.errors import Malformed
from companion.table import seated
from companion.web import access
from companion.web.pages import gm_view, submit, table

blueprint = Blueprint("invite", __name__)


@blueprint.get("/games/<game>/seats")
def page(game: str) -> str:
    view, shared, seats = gm_view(game), access.sharing(), access.seats()
    if shared.url and not seats.of(game).code:
        seats.invite(game)
    link = f"{shared.url}/join?code={seats.of(game).code}"
    others = [one for one in shared.addresses() if f"//{one}:" not in link] if shared.url and not shared.fixed else []
    return render_template("seats/invite.html", view=view, link=link, qr=_qr(link) if shared.url else "", others=others)


@blueprint.post("/games/<game>/seats")
def change(game: str) -> ResponseReturnValue:
    def act() -> str:
        form, seats, state = request.form, access.seats(), table().view(game).state
        if "share" in form:
            access.become_gm()
            access.sharing().start(form["share"])
            seats.invite(game)
        elif "stop" in form:
            access.sharing().stop()
            seats.invite(game)  # counts as a change, so that the GM's other screens hear of it
        elif "replace" in form:
            seats.invite(game, afresh=True)
        elif "lock" in form:
            seats.lock(game, form["lock"] == "on")
        elif "free" in form:
            seats.free(game, form["free"])
        elif "move" in form:
            who, to = (state.grunt(man).id for man in form["move"].partition(":")[::2])
            with table().edit(game) as playing:
                seats.move(game, who, to)
                seated.swap_players(playing, who, to)
        else:
            raise Malformed("That is not a change to the seats.")
        return request.path

    return submit(act, lambda: page(game))


@lru_cache(maxsize=8)
def _qr(link: str) -> Markup:
    import segno

    # Dark on light in either theme, since some cameras read nothing else.
    drawn = segno.make(link, error="m", micro=False).svg_inline(dark="#151711", light="#fff", omitsize=True)
    return Markup(drawn.replace("<svg", '<svg role="img" aria-label="A QR code of the link to join"', 1))
