"""Saving typed words."""

from flask import jsonify
from flask.typing import ResponseReturnValue
from werkzeug.wrappers import Response

from companion.errors import Stale
from companion.rules.squad import GM
from companion.table import offered
from companion.web import access, addresses, forms, games
from companion.web.access import open_to
from companion.web.acting import either_side
from companion.web.games import Texts, editing
from companion.web.play import drafter
from companion.web.services import services

blueprint = either_side("texts")


class Keyed(Texts):
    key: str


class Offered(Keyed):
    words: str


@blueprint.post("/texts")
@open_to("actor")
def save(game: str) -> ResponseReturnValue:
    """The script is told how each text now stands, so that it can go on from that revision or show the clash."""
    sent, clash = forms.read(Texts).texts, None
    try:
        with editing(game):
            pass
    except Stale as refusal:
        if not addresses.scripted():
            raise
        clash = refusal
    if not clash and access.actor(game) == GM:
        drafter.ask_model_about(game, {key: text.revision for key, text in sent.items()})
    if not addresses.scripted():
        return addresses.back()
    with services().table.read(game) as playing:
        view = games.seen_by_asker(playing)
        texts = {key: {"revision": playing.latest(key).revision, "words": view.text(key)} for key in sent}
    if clash:
        return jsonify(error={"code": clash.code, "message": str(clash)}, texts=texts), clash.status
    return jsonify(texts=texts)


@blueprint.post("/texts/take")
def take(game: str) -> Response:
    """Words that the app offered, such as a card's order."""
    form = forms.read(Offered)
    with editing(game) as playing:
        offered.take(playing, form.key, form.words)
    return addresses.back()


@blueprint.post("/texts/put-back")
def put_back(game: str) -> Response:
    with editing(game) as playing:
        offered.put_back(playing, forms.read(Keyed).key)
    return addresses.back()
