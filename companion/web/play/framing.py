"""Framing a scene on the GM's screen: the hand of prompts, his own scenes, and what a prompt leaves ready."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from flask import Blueprint, request, url_for
from pydantic import Json
from werkzeug.wrappers import Response

from companion.errors import Malformed, Refusal
from companion.store import codec
from companion.story import texts
from companion.story.desk import Offer
from companion.story.now import Now
from companion.suggest import scenes
from companion.suggest.scenes import Prompt
from companion.table import framing
from companion.web import addresses, forms
from companion.web.forms import Form, Many
from companion.web.games import editing
from companion.web.services import services

blueprint = Blueprint("framing", __name__, url_prefix="/games/<game>")
BLANK = Prompt("", "", "squad", "", (), "", "", (), False, False, "", "", (), (), (), 0)


@dataclass(frozen=True, slots=True)
class Dealt:
    """`take` counts its recasts. `stuck` says that recasting changed nothing."""

    prompt: Prompt
    take: int = 0
    stuck: bool = False


@dataclass(frozen=True, slots=True)
class Hand:
    dealt: list[Dealt]
    editing: Dealt | None
    has_model: bool
    has_problems: bool


@dataclass(frozen=True, slots=True)
class Prepared:
    """What the framed prompt left ready: its line about the lead, its conflict, and the orders not yet given."""

    hook: str = ""
    conflict: Offer | None = None
    orders: tuple[str, ...] = ()


class Framed(Form):
    """The form carries the prompt, so that what is framed is exactly what was read."""

    prompt: Json[Prompt] = BLANK
    question: str = ""


class OwnScene(Framed):
    kind: Literal["squad", "action", "final"]
    title: str = ""
    text: str = ""
    cast: Many[str] = ()


@blueprint.app_template_filter()
def as_field(prompt: Prompt) -> str:
    return json.dumps(codec.dump(prompt), ensure_ascii=False, separators=(",", ":"))


def hand(now: Now) -> Hand:
    view, args, deck = now.view, request.args, services().deck
    grunt = args.get("grunt", "") if args.get("grunt") in view.state.at_table else ""
    kind = args.get("kind", "") if args.get("kind") in ("squad", "action") and now.wait.kind == "frame" else ""

    def cast(card: str, lead: str, take: int) -> Dealt | None:
        with suppress(Refusal):
            this, last = (
                scenes.cast_card(view, deck, card, lead=lead, take=number, now=datetime.now().astimezone())
                for number in (take, max(take - 1, 0))
            )
            return Dealt(this, take, bool(take) and this == last)
        return None

    dealt = [
        ((take := args.getlist("recast").count(prompt.id)) and cast(prompt.id, prompt.lead, take)) or Dealt(prompt)
        for prompt in services().hands.of(view, deck, kind=kind, grunt=grunt)
    ]
    # Cast from the address, so that it stays under his typing whatever is dealt meanwhile.
    edited = cast(args["edit"], args.get("lead", ""), max(args.get("take", 0, int), 0)) if "edit" in args else None
    return Hand(dealt, edited, services().has_model, bool(deck.problems))


def prepared(now: Now) -> Prepared:
    if not (offer := framing.offer_for(now.view)):
        return Prepared()
    rounds = range(1, now.firefight.round) if now.firefight else ()
    given = {now.view.text(texts.order_key(offer.scene, now.firefight.id, n)) for n in rounds if now.firefight}
    return Prepared(offer.hook, framing.offered_conflict(now.view), tuple(o for o in offer.orders if o not in given))


@blueprint.post("/frame")
def frame(game: str) -> Response:
    form = forms.read(Framed)
    with editing(game) as playing:
        framing.frame(playing, form.prompt, nonce=form.once, question=form.question)
    return addresses.go(url_for("play.page", game=game))


@blueprint.post("/frame/own")
def frame_own(game: str) -> Response:
    """A scene that he wrote, or a prompt that he edited."""
    form = forms.read(OwnScene)
    if not form.cast:
        raise Malformed("Choose at least one Grunt for the scene.")
    own = replace(form.prompt, kind=form.kind, cast=form.cast, title=form.title, text=form.text)
    with editing(game) as playing:
        framing.frame(playing, own, nonce=form.once, question=form.question)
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
