"""The GM's tools that are not moves of play: undo, the table's preferences, and a scene played away from the app."""

from typing import Literal

from flask import Blueprint
from werkzeug.wrappers import Response

from companion.rules import events as e
from companion.rules.editions import Effect
from companion.rules.moves import AddScene
from companion.rules.squad import GM
from companion.rules.state import Hit
from companion.story import texts
from companion.table import seated
from companion.web import addresses, forms
from companion.web.forms import Form, Many
from companion.web.games import editing

blueprint = Blueprint("tools", __name__, url_prefix="/games/<game>")


class Named(Form):
    """The move that he means, so that one made since is not undone in its place."""

    move: int


class Switch(Form):
    on: bool
    who: str = GM


class PlayedAway(Form):
    title: str = ""
    text: str = ""
    was: Literal["squad", "won", "lost"] = "squad"
    cast: Many[str] = ()
    hurt: dict[str, Effect | Literal[""]] = {}


@blueprint.post("/undo")
def undo(game: str) -> Response:
    form = forms.read(Named)
    with editing(game) as playing:
        playing.undo(form.move, nonce=form.once)
        copied = any(isinstance(event, e.PoolsSet) for event in playing.view().undone)
    return addresses.back(pools="on-table" if copied else None, pool=None)


@blueprint.post("/redo")
def redo(game: str) -> Response:
    form = forms.read(Named)
    with editing(game) as playing:
        playing.redo(form.move, nonce=form.once)
    return addresses.back(pools=None, pool=None)


@blueprint.post("/real-dice")
def real_dice(game: str) -> Response:
    form = forms.read(Switch)
    with editing(game) as playing:
        who = GM if form.who == GM else playing.state.grunt(form.who).id
        playing.set_desk(by_hand=seated.switched(playing.desk.by_hand, who, form.on))
    return addresses.back()


@blueprint.post("/odds")
def odds(game: str) -> Response:
    with editing(game) as playing:
        playing.set_desk(odds=forms.read(Switch).on)
    return addresses.back()


@blueprint.post("/played-away")
def played_away(game: str) -> Response:
    form = forms.read(PlayedAway)
    hits = tuple(Hit(who, effect) for who, effect in form.hurt.items() if effect)
    move = AddScene("squad", form.cast, None, hits)
    if form.was != "squad":
        move = AddScene("action", form.cast, form.was == "won", hits)
    with editing(game) as playing:
        typed = {"title": form.title, "text": form.text}
        words = {part: playing.checked_text(texts.scene_key(0, part), typed[part]) for part in typed}
        scene = playing.play(move, nonce=form.once)
        for part in words:
            playing.write(texts.scene_key(scene, part), words[part])
    return addresses.back(pool=None)
