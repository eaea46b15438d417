"""Framing a scene on the GM's screen, and taking up what its prompt leaves ready."""

import json
from dataclasses import replace
from typing import Literal

from flask import Blueprint, url_for
from pydantic import BaseModel, Json
from werkzeug.wrappers import Response

from companion.errors import Malformed
from companion.rules.squad import name
from companion.store import codec
from companion.suggest.scenes import Prompt
from companion.table import framing
from companion.web import addresses, forms
from companion.web.acting.moves import MoveForm
from companion.web.forms import Form, Many
from companion.web.games import editing
from companion.web.services import services

blueprint = Blueprint("framing", __name__, url_prefix="/games/<game>")
BLANK = Prompt("", "", "squad", "", ())


class Framed(Form):
    """The form carries the prompt, so that what is framed is exactly what was read."""

    prompt: Json[Prompt] = BLANK
    question: str = ""


class Stakes(BaseModel):
    win: str = ""
    lose: str = ""


class OwnScene(Framed):
    kind: Literal["squad", "action", "final"]
    title: str = ""
    text: str = ""
    cast: Many[str] = ()
    stakes: dict[str, Stakes] = {}  # By the side's place on the card, so that they outlast a change of cast.
    continues: str = ""


class Sides(MoveForm):
    gm_plays: str = ""


class Worse(Form):
    what: str
    order: str
    round: int


@blueprint.app_template_filter()
def as_field(prompt: Prompt) -> str:
    return json.dumps(codec.dump(prompt), ensure_ascii=False, separators=(",", ":"))


@blueprint.app_template_global()
def renames(parts: tuple[str, ...], recast: tuple[str, ...]) -> dict[str, str]:
    return {name(was): name(now) for was, now in zip(parts, recast, strict=False)}


@blueprint.post("/frame")
def frame(game: str) -> Response:
    form = forms.read(Framed)
    with editing(game) as playing:
        framing.frame(playing, form.prompt, nonce=form.once, question=form.question, deck=services().deck)
    return addresses.go(url_for("play.page", game=game))


@blueprint.post("/frame/own")
def frame_own(game: str) -> Response:
    """A scene that he wrote, or a prompt that he edited."""
    form = forms.read(OwnScene)
    if not form.cast:
        raise Malformed("Choose at least one Grunt for the scene.")
    own = replace(form.prompt, kind=form.kind, cast=form.cast, title=form.title, text=form.text)
    typed = ((who, form.stakes.get(str(at))) for at, (who, *_) in enumerate(own.stakes))
    own = own.with_stakes({who: (one.win, one.lose) for who, one in typed if one})
    with editing(game) as playing:
        if form.continues:
            own = framing.continuing(playing.view(), own, form.continues)
        framing.frame(playing, own, nonce=form.once, question=form.question, deck=services().deck)
    return addresses.back_afresh()


@blueprint.post("/redeal")
def redeal(game: str) -> Response:
    with editing(game) as playing:
        playing.set_desk(deal=playing.desk.deal + 1)
    return addresses.back(recast=None)


@blueprint.post("/likely-conflict")
def open_likely(game: str) -> Response:
    form = forms.read(Framed)
    with editing(game) as playing:
        framing.open_offered(playing, nonce=form.once, question=form.question)
    return addresses.back_afresh()


@blueprint.post("/own-conflict")
def open_own(game: str) -> Response:
    """Naming a person puts the GM in it, as that person."""
    form = forms.read(Sides)
    with editing(game) as playing:
        sided = form.model_copy(update={"sides": (*form.sides, "gm")}) if form.gm_plays else form
        conflict = playing.play(sided.move(), question=form.question, nonce=form.once)
        framing.name_the_gms_side(playing, conflict, form.gm_plays)
    return addresses.back_afresh()


@blueprint.post("/complication")
def complicate(game: str) -> Response:
    form = forms.read(Worse)
    with editing(game) as playing:
        framing.complicate(playing, form.round, form.what, form.order)
    return addresses.back()
