"""The model settings page. Looking at it contacts nothing: only "List" and "Test" do."""

from typing import Literal

from flask import Blueprint, flash, g, render_template, request, url_for
from werkzeug.wrappers import Response

from companion.suggest.model import PRESETS, WHAT_IS_SENT, forget_settings, save_settings
from companion.table.drafting import CONNECTION
from companion.web import addresses, forms
from companion.web.forms import Form
from companion.web.games import hiding
from companion.web.services import services

blueprint = Blueprint("settings", __name__, url_prefix="/settings")


class Server(Form):
    """`use` is a model chosen from the server's list."""

    address: str
    model: str = ""
    use: str = ""
    key: str = ""
    timeout: str = ""
    forget_key: bool = False
    then: Literal["", "test", "list"] = ""


@blueprint.get("")
def page() -> str:
    drafting, asked = services().drafting, request.args.get("preset", "")
    settings = drafting.model.settings
    saved = settings.preset if settings.address else ""
    preset = asked if asked in PRESETS else saved
    return render_template(
        "settings/page.html",
        settings=settings,
        presets=PRESETS,
        preset=preset,
        same=preset == saved,
        what_is_sent=WHAT_IS_SENT,
        sent=None if hiding() else drafting.model.last_request,
        contact=drafting.latest(CONNECTION),
    )


@blueprint.post("")
def save() -> Response:
    """Saved before listing or testing, because the key cannot be handed back in the page."""
    form, drafting = forms.read(Server), services().drafting
    model = form.use or form.model
    if {"@", "?"} & set(form.address):  # it is refused, and may hold a key, so it is not handed back
        g.secret = "address"
    save_settings(
        services().table.folder, form.address, model, form.key, form.timeout.strip(), forget_key=form.forget_key
    )
    drafting.dismiss(CONNECTION)
    if form.then:
        (drafting.start_test if form.then == "test" else drafting.start_listing)()
    else:
        flash("Saved." if model.strip() else "Saved. Drafting stays off until you name a model.", "said")
    return addresses.go(url_for(".page"))


@blueprint.post("/test")
def test() -> Response:
    services().drafting.start_test()
    return addresses.back()


@blueprint.post("/stop")
def stop() -> Response:
    services().drafting.dismiss(CONNECTION)
    return addresses.back()


@blueprint.post("/off")
def turn_off() -> Response:
    before = services().drafting.model.settings
    save_settings(services().table.folder, before.address, timeout=str(before.timeout))
    services().drafting.forget()
    return addresses.go(url_for(".page"))


@blueprint.post("/forget")
def forget() -> Response:
    forget_settings(services().table.folder)
    services().drafting.forget()
    return addresses.go(url_for(".page"))
