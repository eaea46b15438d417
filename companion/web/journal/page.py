"""The journal: the story so far, and everything that can be added to it."""

from typing import Literal

from flask import Blueprint, render_template, request
from werkzeug.wrappers import Response

from companion.story import places, timeline, tray
from companion.story.brief import brief
from companion.story.evenings import needs_recap, tonight
from companion.story.recap import recap
from companion.story.search import search
from companion.story.sentences import CLOSING_WORDS
from companion.story.view import View
from companion.table import evenings, journal
from companion.web import addresses, forms
from companion.web.forms import Form, Number, Ticked
from companion.web.games import editing, view_of
from companion.web.services import services

blueprint = Blueprint("journal", __name__, url_prefix="/games/<game>")
for _function in (needs_recap, tonight, recap, brief):
    blueprint.add_app_template_global(_function)
RESULTS = 200


class OfAScene(Form):
    scene: int


class Note(Form):
    """With no scene it goes in the one being played."""

    scene: Number = None
    words: str = ""
    kind: Literal["note", "last-words", "letter"] = "note"
    speaker: str = ""
    after: Number = None
    private: Ticked = False
    starred: Ticked = False


class InTheTray(Form):
    key: str


class Taken(InTheTray, OfAScene):
    pass


class Dated(Form):
    """`first` is the number of the scene that the evening opens with. No date takes the GM's mark away."""

    date: str = ""
    first: Number = None


def _page_number(view: View) -> int:
    """Asked for by number or by a scene on it. A game in play opens at its end, and a finished one at its start."""
    args, pages = request.args, {str(chapter.id): timeline.page_of(chapter) for chapter in view.story.chapters}
    by_scene = (pages[args[name]] for name in ("write", "details", "scene") if args.get(name) in pages)
    by_number = (number for number in pages.values() if str(number) == args.get("page"))
    return next(by_number, 0) or next(by_scene, 1 if view.state.finished else max(pages.values()))


@blueprint.get("/journal")
def page(game: str) -> str:
    view, query = view_of(game), request.args.get("q", "").strip()
    number, found = _page_number(view), search(view, query)
    shown = [] if query else [chapter for chapter in view.story.chapters if timeline.page_of(chapter) == number]
    with services().table.read(game) as read:
        struck_as = {scene: journal.struck_as(read, scene) for scene in view.desk.struck}
    return render_template(
        "journal/page.html",
        view=view,
        reading=request.args.get("show") == "story",
        number=number,
        pages=timeline.page_of(view.story.current),
        page_of=timeline.page_of,
        scenes=[timeline.told(view, chapter) for chapter in shown],
        evenings=timeline.evenings(view),
        starred=timeline.starred(view),
        tray=tray.bundles(view),
        query=query,
        found=found[:RESULTS],
        matches=len(found),
        struck_as=struck_as,
        spoken=places.spoken,
        closing_words=CLOSING_WORDS,
    )


@blueprint.post("/notes")
def add_note(game: str) -> Response:
    form = forms.read(Note)
    marks = form.model_dump(include={"kind", "speaker", "after", "private", "starred"})
    with editing(game) as edited:
        scene = edited.log.head.story.current.id if form.scene is None else form.scene
        journal.add_note(edited, scene, form.once, form.words, **marks)
    return addresses.back(write=None)


@blueprint.post("/journal/done")
def done(game: str) -> Response:
    """Save the texts being edited, and close their form."""
    with editing(game):
        return addresses.back(details=None)


@blueprint.post("/scenes/strike")
def strike(game: str) -> Response:
    with editing(game) as edited:
        journal.strike(edited, forms.read(OfAScene).scene)
    services().drafting.forget()
    return addresses.back(details=None)


@blueprint.post("/scenes/restore")
def restore(game: str) -> Response:
    with editing(game) as edited:
        journal.restore(edited, forms.read(OfAScene).scene)
    return addresses.back(erase=None)


@blueprint.post("/scenes/erase")
def erase(game: str) -> Response:
    with editing(game) as edited:
        journal.erase(edited, forms.read(OfAScene).scene)
    services().drafting.forget()
    return addresses.back(erase=None)


@blueprint.post("/tray/take")
def take(game: str) -> Response:
    form = forms.read(Taken)
    with editing(game) as edited:
        journal.take_from_tray(edited, form.key, form.scene)
    return addresses.back()


@blueprint.post("/tray/drop")
def drop(game: str) -> Response:
    with editing(game) as edited:
        journal.drop_from_tray(edited, forms.read(InTheTray).key)
    return addresses.back(drop=None)


@blueprint.post("/evening")
def evening(game: str) -> Response:
    form = forms.read(Dated)
    with editing(game) as edited:
        if form.first is not None and not form.date:
            evenings.drop(edited, form.first)
        else:
            evenings.start(edited, form.date, form.first)
    return addresses.back()
