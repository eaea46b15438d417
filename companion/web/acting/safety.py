"""The pause, lines and veils. No text is saved in the same breath, since it would show who asked."""

from typing import Literal

from flask import flash
from werkzeug.wrappers import Response

from companion.errors import Malformed
from companion.table import limits
from companion.web import access, addresses, forms
from companion.web.access import open_to
from companion.web.acting import either_side
from companion.web.forms import Form
from companion.web.services import services

blueprint = either_side("safety")


class Asked(Form):
    """A subject from the list, words of his own, or both."""

    how: Literal["line", "veil"]
    subjects: forms.Many[str] = ()
    words: str = ""


class Setting(Form):
    limit: str
    how: Literal["line", "veil", "allow"]


@blueprint.post("/pause")
@open_to("actor")
def pause(game: str) -> Response:
    with services().table.edit(game) as playing:
        playing.set_desk(paused=True)
    return addresses.back()


@blueprint.post("/resume")
def resume(game: str) -> Response:
    with services().table.edit(game) as playing:
        playing.set_desk(paused=False)
    return addresses.back()


@blueprint.post("/limits")
@open_to("actor")
def add(game: str) -> Response:
    form = forms.read(Asked)
    if not (typed := ", ".join(filter(None, (*form.subjects, form.words.strip())))):
        raise Malformed("Choose a subject or type one first, then make it a line or a veil.")
    with services().table.edit(game) as playing:
        flash(limits.add(playing, form.how, typed, tell_gm=access.at_a_seat()), "said")
    return addresses.back()


@blueprint.post("/limits/set")
def set_one(game: str) -> Response:
    form = forms.read(Setting)
    with services().table.edit(game) as playing:
        limits.choose(playing, form.limit, form.how)
    return addresses.back()


@blueprint.post("/limits/seen")
def seen(game: str) -> Response:
    with services().table.edit(game) as playing:
        playing.set_desk(unseen_limits=())
    return addresses.back()
