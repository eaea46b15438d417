"""Putting fallout together, and committing it."""

from werkzeug.wrappers import Response

from companion.rules.editions import Effect
from companion.rules.spends import Pace
from companion.rules.state import Hit
from companion.table import baskets
from companion.web import access, addresses, forms
from companion.web.access import open_to
from companion.web.acting import either_side
from companion.web.forms import Form
from companion.web.games import editing

blueprint = either_side("basket")


class Paced(Form):
    pace: Pace


class OnAMan(Form):
    who: str
    effect: Effect


class LostDie(Form):
    at: int
    die: int


class Committed(Form):
    question: str = ""


@blueprint.post("/basket/suggest")
@open_to("actor")
def suggest(game: str) -> Response:
    with editing(game) as playing:
        baskets.suggest(playing, access.actor(game), forms.read(Paced).pace)
    return addresses.back()


@blueprint.post("/basket/add")
@open_to("actor")
def add(game: str) -> Response:
    form = forms.read(OnAMan)
    with editing(game) as playing:
        baskets.add(playing, access.actor(game), Hit(form.who, form.effect))
    return addresses.back()


@blueprint.post("/basket/spare")
@open_to("actor")
def spare(game: str) -> Response:
    form = forms.read(OnAMan)
    with editing(game) as playing:
        baskets.spare(playing, access.actor(game), Hit(form.who, form.effect))
    return addresses.back()


@blueprint.post("/basket/die")
@open_to("actor")
def choose_die(game: str) -> Response:
    form = forms.read(LostDie)
    with editing(game) as playing:
        baskets.choose_die(playing, access.actor(game), form.at, form.die)
    return addresses.back()


@blueprint.post("/basket/clear")
@open_to("actor")
def clear(game: str) -> Response:
    with editing(game) as playing:
        baskets.fill(playing, access.actor(game), [])
    return addresses.back()


@blueprint.post("/basket/commit")
@open_to("actor")
def commit(game: str) -> Response:
    form = forms.read(Committed)
    with editing(game) as playing:
        baskets.commit(playing, access.actor(game), question=form.question, nonce=form.once)
    return addresses.back_afresh()
