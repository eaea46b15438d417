"""The board's first page: starred scenes, notes, the evening, lines and veils, and ideas for Burdens."""

from typing import Literal

from flask import Blueprint, render_template, request
from werkzeug.wrappers import Response

from companion.report import PAPERS
from companion.report.figures import tension_map, tension_rows
from companion.story import tension
from companion.story.now import Now
from companion.suggest import scenes
from companion.suggest.ideas import burden_ideas
from companion.table import limits, listing, prep, printing
from companion.web import addresses, forms, games
from companion.web.downloads import attachment
from companion.web.forms import Form
from companion.web.games import editing, view_of
from companion.web.printing import Wanted
from companion.web.services import services

blueprint = Blueprint("prep", __name__, url_prefix="/games/<game>/prep")


class Starred(Form):
    card: str
    to: int = 0


class Finish(Form):
    at: str = ""


class Idea(Form):
    who: str
    idea: str


class Lifted(Form):
    kind: Literal["line", "veil"]
    limit: str


@blueprint.get("")
def page(game: str) -> str:
    view, deck = view_of(game), services().deck
    entries, grunts = listing.of(view, deck), Now(view).squad.grunts
    return render_template(
        "prep/board.html",
        view=view,
        starred=listing.starred(view, deck, entries),
        minutes=scenes.minutes_left(view.desk.finish_at, None),
        problems=(*deck.problems, *services().library.problems),
        papers=PAPERS,
        removed=listing.removed(entries),
        bearer=grunts.get(request.args.get("for", "")) or next(iter(grunts.values())),
        taken={entry.words: who for who, man in grunts.items() for entry in man.burden},
        ideas=burden_ideas(view.desk.limits, view.desk.briefing.burdens),
    )


@blueprint.get("/tension")
def tensions(game: str) -> str:
    view = view_of(game)
    drawn, rows, targets = tension_map(view, narrow=True), tension_rows(view), tension.likely_targets(view.story)
    return render_template("prep/tension.html", view=view, map=drawn, rows=rows, targets=targets, cause=tension.cause)


@blueprint.get("/handouts.pdf")
def handouts(game: str) -> Response:
    games.check_not_hiding()
    view = view_of(game)
    made = printing.handouts(view, listing.for_handouts(view, services().deck), forms.read(Wanted).paper)
    return attachment(made, printing.file_name(view, "pdf").replace("-report-gm.", "-handouts."), "application/pdf")


@blueprint.post("/star")
def star(game: str) -> Response:
    with editing(game) as playing:
        prep.star(playing, services().deck, forms.read(Starred).card)
    return addresses.back()


@blueprint.post("/unstar")
def unstar(game: str) -> Response:
    with editing(game) as playing:
        prep.unstar(playing, forms.read(Starred).card)
    return addresses.back()


@blueprint.post("/move-star")
def move_star(game: str) -> Response:
    form = forms.read(Starred)
    with editing(game) as playing:
        prep.move_star(playing, form.card, min(form.to, prep.MAX_STARRED))
    return addresses.back()


@blueprint.post("/finish")
def finish(game: str) -> Response:
    with editing(game) as playing:
        prep.set_finish(playing, forms.read(Finish).at)
    return addresses.back()


@blueprint.post("/idea")
def use_idea(game: str) -> Response:
    form = forms.read(Idea)
    with editing(game) as playing:
        prep.use_idea(playing, form.who, form.idea)
    return addresses.back()


@blueprint.post("/lift")
def lift(game: str) -> Response:
    form = forms.read(Lifted)
    with editing(game) as playing:
        limits.lift(playing, form.kind, form.limit)
    return addresses.back()
