"""The GM's page for inviting players and tending their seats."""

from flask import Blueprint, render_template, url_for
from markupsafe import Markup
from werkzeug.wrappers import Response

from companion.table import seated
from companion.web import access, addresses, forms
from companion.web.forms import Form
from companion.web.games import editing, view_of
from companion.web.services import services

blueprint = Blueprint("invite", __name__, url_prefix="/games/<game>/seats")


class Shared(Form):
    address: str = ""


class Locked(Form):
    locked: bool


class Seat(Form):
    who: str
    to: str = ""


@blueprint.get("")
def page(game: str) -> str:
    sharing, invitation = services().sharing, services().seats.of(game)
    link = link_to_join(game)
    others = [one for one in sharing.addresses() if f"//{one}:" not in link] if link and not sharing.fixed else []
    context = {"sharing": sharing, "invitation": invitation, "link": link, "others": others}
    return render_template("seats/invite.html", view=view_of(game), **context)


def link_to_join(game: str) -> str:
    url, code = services().sharing.url, services().seats.of(game).code
    return f"{url}/join?code={code}" if url and code else ""


@blueprint.app_template_global()
def qr(link: str) -> Markup:
    import segno

    # Dark on light in either theme, since some cameras read nothing else.
    drawn = segno.make(link, error="m", micro=False).svg_inline(dark="#151711", light="#fff", omitsize=True)
    return Markup(drawn.replace("<svg", '<svg role="img" aria-label="A QR code of the link to join"', 1))


@blueprint.post("/share")
def share(game: str) -> Response:
    with editing(game):
        access.become_gm()
    services().sharing.start(forms.read(Shared).address)
    services().seats.invite(game)
    return addresses.go(url_for(".page", game=game))


@blueprint.post("/stop")
def stop(game: str) -> Response:
    services().sharing.stop()
    services().seats.invite(game)  # counts as a change, so that the GM's other screens hear of it
    return addresses.back()


@blueprint.post("/code")
def replace_code(game: str) -> Response:
    services().seats.invite(game, afresh=True)
    return addresses.back()


@blueprint.post("/lock")
def lock(game: str) -> Response:
    services().seats.lock(game, forms.read(Locked).locked)
    return addresses.back()


@blueprint.post("/free")
def free(game: str) -> Response:
    services().seats.free(game, forms.read(Seat).who)
    return addresses.back()


@blueprint.post("/move")
def move(game: str) -> Response:
    form = forms.read(Seat)
    with editing(game) as playing:
        seated.swap(playing, services().seats, form.who, form.to)
    return addresses.back()
