"""The story's people and places, and the page that holds them with its threads."""

from flask import Blueprint, render_template, request
from werkzeug.wrappers import Response

from companion.errors import NotFound
from companion.story.fiction import HOLDER, STATUSES
from companion.story.parts import PARTS
from companion.story.presumed import presumed_out
from companion.suggest import scenes
from companion.suggest.scenes.tables import burden_kinds, kind_of, listed_as
from companion.table import people
from companion.web import addresses, forms
from companion.web.forms import Form, InOrder
from companion.web.games import editing, view_of

blueprint = Blueprint("people", __name__, url_prefix="/games/<game>/prep")
# The choice of part that leaves it to be guessed from the name and the note.
GUESS = "guess"


class Named(Form):
    name: str = ""


class Tied(Form):
    how: str = ""
    to: str = ""


class Described(Named):
    note: str = ""
    known_as: str = ""
    part: str = GUESS
    status: str = ""
    pronoun: str = ""
    ties: InOrder[Tied] = ()


class Fate(Form):
    status: str


@blueprint.get("/people")
def page(game: str) -> str:
    fiction = (view := view_of(game)).fiction
    return render_template(
        "prep/people.html",
        view=view,
        fiction=fiction,
        person=fiction.person(request.args.get("person", "")),
        thread=fiction.thread(request.args.get("thread", "")),
        presumed=presumed_out(view),
        parts=PARTS,
        statuses=STATUSES,
        kinds=HOLDER,
        burden_kinds=list(burden_kinds()),
        guessed_kind=kind_of,
        slot_for_place=scenes.slot_for_place,
        groups=scenes.GROUPS,
        lists=scenes.name_lists(),
    )


@blueprint.post("/places")
def add_place(game: str) -> Response:
    with editing(game) as playing:
        people.add_place(playing, forms.read(Named).name)
    return addresses.back()


@blueprint.post("/places/remove")
def remove_place(game: str) -> Response:
    with editing(game) as playing:
        people.remove_place(playing, forms.read(Named).name)
    return addresses.back()


@blueprint.post("/people")
def add_person(game: str) -> Response:
    form = forms.read(Described)
    with editing(game) as playing:
        part = None if form.part == GUESS else form.part
        people.add_person(playing, form.name, part=part, note=form.note, known_as=form.known_as or None)
    return addresses.back()


@blueprint.post("/names")
def pick_name(game: str) -> Response:
    """A name from the lists takes the part that its list is for."""
    if not (slot := listed_as(name := forms.read(Named).name)):
        raise NotFound(f"“{name[:40]}” is not in the name lists.")
    with editing(game) as playing:
        if slot in PARTS:
            people.add_person(playing, name, part=slot)
        else:
            people.add_place(playing, name)
    return addresses.back()


@blueprint.post("/people/<person>")
def change_person(game: str, person: str) -> Response:
    form = forms.read(Described)
    ties = [(tie.how, tie.to) for tie in form.ties if tie.how.strip() or tie.to]
    with editing(game) as playing:
        people.change_person(
            playing,
            person,
            name=form.name,
            part=form.part,
            note=form.note,
            known_as=form.known_as,
            status=form.status,
            ties=ties,
            pronoun=form.pronoun,
        )
    return addresses.back(person=None)


@blueprint.post("/people/<person>/status")
def set_status(game: str, person: str) -> Response:
    with editing(game) as playing:
        people.change_person(playing, person, status=forms.read(Fate).status)
    return addresses.back()


@blueprint.post("/people/<person>/remove")
def remove_person(game: str, person: str) -> Response:
    with editing(game) as playing:
        people.remove_person(playing, person)
    return addresses.back(person=None)
