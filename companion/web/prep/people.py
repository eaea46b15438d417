"""The story's places and people."""

from flask import Blueprint, render_template
from werkzeug.wrappers import Response

from companion.table import people
from companion.web import addresses, forms
from companion.web.forms import Form
from companion.web.games import editing, view_of

blueprint = Blueprint("people", __name__, url_prefix="/games/<game>/prep")


class Named(Form):
    name: str = ""
    note: str = ""


@blueprint.get("/people")
def page(game: str) -> str:
    return render_template("prep/people.html", view=view_of(game))


@blueprint.post("/places")
def add_place(game: str) -> Response:
    with editing(game) as playing:
        people.add_place(playing, forms.read(Named).name)
    return addresses.back()


@blueprint.post("/people")
def add_person(game: str) -> Response:
    form = forms.read(Named)
    with editing(game) as playing:
        people.add_person(playing, form.name, note=form.note)
    return addresses.back()
