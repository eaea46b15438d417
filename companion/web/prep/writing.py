"""Writing, editing and deleting the GM's own cards."""

import secrets
from dataclasses import replace
from hashlib import blake2b
from typing import Any

from flask import Blueprint, g, request, url_for
from flask.typing import ResponseReturnValue

from companion.errors import Malformed
from companion.rules.squad import name
from companion.story.desk import OwnCard
from companion.story.limits import TAGS
from companion.story.view import View
from companion.suggest import scenes
from companion.table import prep
from companion.table.game import Game
from companion.web import forms
from companion.web.prep import shared


def install(blueprint: Blueprint) -> None:
    blueprint.get("/write", endpoint="write")(page)
    blueprint.post("/write", endpoint="write_tap")(tap)


def new_id() -> str:
    """The same for two clicks on one button."""
    nonce = forms.nonce("keep") or secrets.token_hex()
    return f"own-{blake2b(nonce.encode(errors='replace'), digest_size=5).hexdigest()}"


def page(game: str) -> str:
    def context(view: View) -> dict[str, Any]:
        resent = "refusal" in g and "keep" in request.form
        card = _typed(request.form.get("id", "")) if resent else _start(view)
        first = next((man for man in card.cast if man in view.state.grunts), "")
        return {
            "card": card,
            "lead": request.form.get("lead", "") if resent else first,
            "tags": TAGS,
            "most": scenes.MAX_TEXT,
            "most_title": scenes.MAX_TITLE,
            "slots": scenes.name_lists(),
        }

    return shared.draw(game, "write", context)


def _start(view: View) -> OwnCard:
    """A card of his own to edit, a copy of a deck card as it was cast, or a blank one."""
    args = shared.args()
    if not (id := args.get("card", "")):
        return OwnCard("", "", "")
    if own := next((card for card in view.desk.cards if card.id == id), None):
        return own
    take = max(args.get("take", 0, int), 0)
    return prep.card_from(scenes.cast_card(view, shared.deck(), id, lead=args.get("lead", ""), take=take))


def _typed(id: str) -> OwnCard:
    form = request.form
    title, text, kind, winning, losing = (form.get(key, "") for key in ("title", "text", "kind", "winning", "losing"))
    tags, cast = (tuple(dict.fromkeys(form.getlist(key))) for key in ("tags", "cast"))
    orders = tuple(form.get("orders", "").splitlines())
    against, wins, loses = (form.get(key, "") for key in ("against", "their_winning", "their_losing"))
    return OwnCard(id, title, text, kind, tags, cast, winning, losing, orders, against, wins, loses)  # type: ignore[arg-type]


def tap(game: str) -> ResponseReturnValue:
    return shared.answer(game, {"keep": _keep, "delete": _delete}, lambda: page(game))


def _keep(game: Game, _: str) -> str:
    id = request.form.get("id", "")
    card = _typed(id if any(own.id == id for own in game.desk.cards) else new_id())
    prep.keep_card(game, _led_by(request.form.get("lead", ""), card, game))
    return url_for(".card", game=game.id, card=card.id)


def _led_by(lead: str, card: OwnCard, game: Game) -> OwnCard:
    """A card keeps its lead as the first of its men."""
    if not lead:
        return card
    men = card.cast or tuple(game.state.at_table)
    if game.state.grunt(lead).id not in men:
        raise Malformed(f"{name(lead)} cannot lead a scene that he is not in. Tick him, or choose another lead.")
    return replace(card, cast=tuple(dict.fromkeys((lead, *men))))


def _delete(game: Game, card: str) -> str:
    prep.delete_card(game, card)
    return url_for(".deck", game=game.id, only="mine")
