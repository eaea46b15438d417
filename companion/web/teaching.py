"""The introduction that the GM reads aloud, and the switch for the first night's lessons."""

from datetime import date

from flask import Blueprint, render_template, request, session, url_for
from werkzeug.wrappers import Response

from companion.rules.editions import Rules
from companion.story.teaching.aid import aid
from companion.story.teaching.introduction import introduction
from companion.story.teaching.lessons import lesson
from companion.web import addresses, forms
from companion.web.forms import Form
from companion.web.games import editing, view_of
from companion.web.play.tools import Switch

blueprint = Blueprint("teaching", __name__)
for _function in (aid, introduction, lesson):
    blueprint.add_app_template_global(_function)


class Reading(Form):
    """The number of the part, or 0 when he has finished."""

    part: int


@blueprint.get("/introduction")
def before_a_game() -> str:
    return render_template("teaching/page.html", parts=introduction(Rules().book), at=request.args.get("part", 1, int))


@blueprint.post("/introduction")
def read_before_a_game() -> Response:
    _note_as_read()
    return addresses.go("/new")


def _note_as_read() -> None:
    session["introduced"] = date.today().isoformat()


@blueprint.app_template_global()
def introduced_today() -> bool:
    return session.get("introduced") == date.today().isoformat()


@blueprint.get("/games/<game>/introduction")
def page(game: str) -> str:
    parts = introduction((view := view_of(game)).state.rules.book)
    return render_template("teaching/page.html", view=view, parts=parts, at=view.desk.introducing or 1)


@blueprint.post("/games/<game>/introduction")
def read(game: str) -> Response:
    """The table screen shows the part that he is on."""
    part = forms.read(Reading).part
    with editing(game) as playing:
        part = part if 0 < part <= len(introduction(playing.state.rules.book)) else 0
        playing.set_desk(introducing=part)
    if not part:
        _note_as_read()
    return addresses.go(url_for(".page" if part else "play.page", game=game))


@blueprint.post("/games/<game>/lessons")
def switch(game: str) -> Response:
    with editing(game) as playing:
        playing.set_desk(teaching=forms.read(Switch).on)
    return addresses.back()
