"""The model settings page. Looking at it contacts nothing: only "List" and "Test" do."""

import re

from flask import Blueprint, g, make_response, render_template, request, session
from flask.typing import ResponseReturnValue

from companion.errors import Refusal
from companion.suggest.model import PRESETS, WHAT_IS_SENT, ModelFault, Verdict, forget_settings, save_settings
from companion.web.pages import drafting, table, typed

blueprint = Blueprint("settings", __name__)


@blueprint.get("/settings")
def page() -> str:
    model = drafting().model
    settings, asked = model.settings, request.args.get("preset", "")
    saved = settings.preset if settings.address else ""
    preset = asked if asked in PRESETS and (request.method == "GET" or "refusal" in g) else saved
    same = preset == saved
    address = typed("address", settings.address if same else PRESETS[preset].address)
    return render_template(
        "settings/page.html",
        settings=settings,
        presets=PRESETS,
        preset=preset,
        same=same,
        # A refused address may have a password or a key in it.
        address=re.sub(r"[^/]*@|[?#].*", "", address),
        what_is_sent=WHAT_IS_SENT,
        sent=None if session.get("hide_private") else model.last_request,
        verdict=g.get("verdict"),
        models=g.get("models", ()),
    )


@blueprint.post("/settings")
def tap() -> ResponseReturnValue:
    """Answered in place, and not by a redirect, since a list or a verdict is not kept."""
    try:
        _change()
        _contact()
    except ModelFault as fault:
        g.verdict = Verdict(False, str(fault))
    except Refusal as refusal:
        g.refusal = refusal
        return page(), refusal.status
    return make_response(page(), {"X-Address": request.path})


def _change() -> None:
    form, folder, before = request.form, table().folder, drafting().model.settings
    if "forget" in form:
        forget_settings(folder)
        drafting().forget()
    elif "off" in form:
        save_settings(folder, before.address, timeout=str(before.timeout))
        drafting().forget()
    elif "address" in form:
        # Saved before listing or testing, because the key cannot be handed back in the page.
        model = form.get("use") or form.get("model", "")
        key, timeout = form.get("key", ""), form.get("timeout", "").strip()
        save_settings(folder, form["address"], model, key, timeout, forget_key="forget-key" in form)
        g.verdict = Verdict(True, "Saved." if model.strip() else "Saved. Drafting stays off until you name a model.")


def _contact() -> None:
    if "list" in request.form:
        g.models = drafting().model.list_models()
        g.verdict = Verdict(True, f"The server lists {len(g.models)} model{'s' * (len(g.models) > 1)}. Choose one.")
    elif "test" in request.form:
        g.verdict = drafting().model.test()
