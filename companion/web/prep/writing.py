"""Writing, editing and deleting the GM's own cards."""

from dataclasses import replace
from typing import Literal

from flask import Blueprint, render_template, request, url_for
from werkzeug.wrappers import Response

from companion.errors import Malformed
from companion.rules.squad import name
from companion.story.desk import OwnCard
from companion.story.view import View
from companion.suggest import scenes
from companion.table import prep
from companion.table.game import Game
from companion.web import addresses, forms
from companion.web.forms import Form, Many
from companion.web.games import editing, view_of
from companion.web.services import services

blueprint = Blueprint("writing", __name__, url_prefix="/games/<game>/prep")


class Named(Form):
    id: str = ""


class Written(Named):
    title: str = ""
    text: str = ""
    kind: Literal["squad", "action", "final"] = "squad"
    tags: Many[str] = ()
    cast: Many[str] = ()
    lead: str = ""
    winning: str = ""
    losing: str = ""
    against: str = ""
    their_winning: str = ""
    their_losing: str = ""
    orders: str = ""


@blueprint.get("/write")
def page(game: str) -> str:
    card = _start(view := view_of(game))
    return render_template(
        "prep/write.html",
        view=view,
        card=card,
        lead=next((man for man in card.cast if man in view.state.grunts), ""),
        grunts=[(who, name(who)) for who in view.state.grunts],
        slots=scenes.name_lists(),
    )


def _start(view: View) -> OwnCard:
    """A card of his own to edit, a copy of a deck card as it was cast, or a blank one."""
    args = request.args
    if not (id := args.get("card", "")) or view.viewer.role != "gm":
        return OwnCard("", "", "")
    if own := next((card for card in view.desk.cards if card.id == id), None):
        return own
    take = max(args.get("take", 0, int), 0)
    return prep.card_from(scenes.cast_card(view, services().deck, id, lead=args.get("lead", ""), take=take))


@blueprint.post("/write")
def keep(game: str) -> Response:
    form = forms.read(Written)
    with editing(game) as playing:
        id = form.id if any(own.id == form.id for own in playing.desk.cards) else f"own-{form.once[:10]}"
        typed = form.model_dump(exclude={*Named.model_fields, "lead", "orders"})
        card = OwnCard(id, orders=tuple(form.orders.splitlines()), **typed)
        prep.keep_card(playing, _led_by(form.lead, card, playing))
    return addresses.go(url_for("card.page", game=game, card=id))


def _led_by(lead: str, card: OwnCard, game: Game) -> OwnCard:
    """A card keeps its lead as the first of its men."""
    if not lead:
        return card
    men = card.cast or tuple(game.state.at_table)
    if game.state.grunt(lead).id not in men:
        raise Malformed(f"{name(lead)} cannot lead a scene that he is not in. Tick him, or choose another lead.")
    return replace(card, cast=tuple(dict.fromkeys((lead, *men))))


@blueprint.post("/delete-card")
def delete(game: str) -> Response:
    with editing(game) as playing:
        prep.delete_card(playing, forms.read(Named).id)
    return addresses.go(url_for("deck.page", game=game, only="mine"))
