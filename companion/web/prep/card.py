"""One card as it would be cast now, and a model's drafts: that card made ours, or something new."""

from dataclasses import replace
from datetime import datetime
from typing import Any, Literal

from flask import Blueprint, render_template, request, url_for
from werkzeug.wrappers import Response

from companion.errors import Illegal, NotFound, Refusal
from companion.story.view import View
from companion.suggest import scenes
from companion.suggest.model import Task, make_it_ours_task, something_new_task
from companion.suggest.scenes import Prompt
from companion.table import framing, listing, prep
from companion.web import addresses, forms
from companion.web.forms import Form, Many
from companion.web.games import editing, view_of
from companion.web.play.framing import BLANK, Framed
from companion.web.services import services

blueprint = Blueprint("card", __name__, url_prefix="/games/<game>/prep")


class Wanted(Form):
    kind: Literal["squad", "action", "final"] = "squad"
    about: Many[str] = ()
    thread: str = ""


class Kept(Framed):
    edit: bool = False


class Stopped(Form):
    card: str = ""


@blueprint.get("/card/<path:card>")
def page(game: str, card: str) -> str:
    view = view_of(game)
    entry = next(
        (
            one
            for one in listing.of(services().table.view(game), services().deck, follow_ups=True)
            if one.card.id == card
        ),
        None,
    )
    if not entry:
        raise NotFound(f"There is no scene card called “{card[:40]}”.")
    take = max(request.args.get("take", 0, int), 0)
    try:
        prompt, why_not = _cast(view, card, request.args.get("lead", ""), take), ""
    except Refusal as refusal:
        prompt, why_not = None, str(refusal)
    return render_template(
        "prep/card.html",
        view=view,
        entry=entry,
        prompt=prompt,
        why_not=why_not,
        mine=any(own.id == card for own in view.desk.cards),
        take=take,
        stuck=prompt and take and prompt == _cast(view, card, prompt.lead, take - 1),
        **_drafting(view, prompt or replace(BLANK, id=card, kind=entry.card.kind)),
    )


@blueprint.get("/new")
def new(game: str) -> str:
    view, kind = view_of(game), request.args.get("kind", "")
    usual = "final" if any(asked.kind == "final" for asked in view.questions) else "squad"
    start = replace(BLANK, kind=kind if kind in scenes.KINDS else usual)
    public = [thread for thread in view.fiction.open if not thread.private]
    if any(thread.id == request.args.get("thread") for thread in public):
        start = framing.continuing(view, start, request.args["thread"])
    return render_template("prep/new.html", view=view, start=start, threads=public, **_drafting(view, start))


def _cast(view: View, card: str, lead: str, take: int) -> Prompt:
    return scenes.cast_card(
        view,
        services().deck,
        card,
        lead=lead,
        about=request.args.get("on", ""),
        take=min(take, 999),
        now=datetime.now().astimezone(),
    )


def _topic(game: str, card: str) -> str:
    return f"{game}/card/{card}"


def _drafting(view: View, start: Prompt) -> dict[str, Any]:
    """How the model's request stands, and its draft as a prompt that keeps the card's conflict or orders."""
    progress = services().drafting.latest(_topic(view.id, start.id))
    draft = next(iter(progress.under(view.desk.limits).drafts), None) if progress else None
    asked = next((question for question in view.questions if question.kind in ("frame", "final")), None)
    return {
        "has_model": services().has_model,
        "card_id": start.id,
        "progress": progress,
        "draft": draft,
        "drafted": draft and replace(start, title=draft.title, text=draft.text, cast=draft.cast, veiled=draft.veiled),
        "question": asked.id if asked else "",
        "waiting": _why_wait(view, start.kind, asked.kind if asked else ""),
    }


def _why_wait(view: View, kind: str, asked: str) -> str:
    """Why a scene of this kind cannot be framed just now."""
    state = view.state
    if state.finished:
        return "The game is over."
    if kind == "final" and asked != "final":
        return "A final scene waits for Endgame."
    if asked:
        return ""
    return (
        "The dice come first." if state.draft else "A scene is being played." if state.scene else "Play is under way."
    )


def _seen(topic: str) -> list[str]:
    progress = services().drafting.latest(topic)
    return [draft.text for draft in progress.drafts] if progress else []


def _start(task: Task, topic: str) -> None:
    if not services().has_model:
        raise Illegal("No model is named yet. Choose one on the Language model page.")
    services().drafting.start(task, topic)


@blueprint.post("/make-it-ours")
def make_it_ours(game: str) -> Response:
    topic = _topic(game, (prompt := forms.read(Framed).prompt).id)
    _start(
        make_it_ours_task(
            view_of(game), prompt.title, prompt.text, prompt.cast, prompt.kind, _seen(topic), prompt.thread or ""
        ),
        topic,
    )
    return addresses.back(lead=prompt.lead)


@blueprint.post("/something-new")
def something_new(game: str) -> Response:
    form, view, topic = forms.read(Wanted), view_of(game), _topic(game, "")
    about = [man for man in form.about if man in view.state.at_table]
    _start(something_new_task(view, about, form.kind, _seen(topic), form.thread), topic)
    return addresses.back(kind=form.kind, about=about, thread=form.thread)


@blueprint.post("/stop-draft")
def stop_model(game: str) -> Response:
    services().drafting.dismiss(_topic(game, forms.read(Stopped).card))
    return addresses.back()


@blueprint.post("/keep-draft")
def keep(game: str) -> Response:
    form = forms.read(Kept)
    with editing(game) as playing:
        prep.keep_card(playing, card := prep.card_from(form.prompt, f"own-{form.once[:10]}"))
    services().drafting.dismiss(_topic(game, form.prompt.id))
    return addresses.go(url_for("writing.page" if form.edit else ".page", game=game, card=card.id))
