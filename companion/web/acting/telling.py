"""The write-up, and the one-tap questions that follow a conflict."""

from flask import render_template
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, Field
from werkzeug.wrappers import Response

from companion.story import gaps
from companion.table import catching
from companion.web import access, addresses, forms
from companion.web.access import open_to
from companion.web.acting import either_side
from companion.web.forms import Form
from companion.web.games import editing, view_of
from companion.web.services import services

blueprint = either_side("telling")
blueprint.add_app_template_global(gaps, "gaps")  # type: ignore[arg-type]
blueprint.add_app_template_global(catching, "catching")  # type: ignore[arg-type]


class Place(BaseModel):
    """The questions are kept in the address, so that answering one does not bring in an eleventh."""

    asked: str = Field("", max_length=1000)
    at: int = 0


class Step(Form):
    at: int


class Entry(Form):
    who: str
    entry: int


@blueprint.get("/write-up")
@open_to("actor")
def write_up(game: str) -> ResponseReturnValue:
    view, who, place = view_of(game), access.actor(game), forms.read(Place)
    if not place.asked and (fresh := gaps.write_up(view, who)):
        return addresses.go(addresses.here(asked=",".join(gap.key for gap in fresh), at=None))
    asked = gaps.among(view, who, place.asked.split(","))
    gap = asked[place.at] if 0 <= place.at < len(asked) else None
    return render_template(
        "telling/write-up.html",
        view=view,
        asked=asked,
        at=place.at,
        gap=gap,
        known=gaps.known_of(view.without([gap.key]), gap.chapter) if gap else [],
        left=0 if gap else len(gaps.write_up(view, who)),
        draftable=not view.me and services().has_model and gaps.untold(view.public),
    )


@blueprint.post("/write-up")
@open_to("actor")
def step(game: str) -> Response:
    with editing(game):
        return addresses.back(at=forms.read(Step).at, offer=None)


@blueprint.post("/called-on")
@open_to("actor")
def call_on(game: str) -> Response:
    form = forms.read(Entry)
    with editing(game) as playing:
        catching.call_on(playing, access.actor(game), form.who, form.entry)
    return addresses.back()
