"""Writing, pinning, keeping and closing threads, from the prep board or the GM's screen."""

from flask import Blueprint, flash, url_for
from werkzeug.wrappers import Response

from companion.table import threads
from companion.web import addresses, forms
from companion.web.forms import Form, Many, Ticked
from companion.web.games import check_not_hiding, editing

blueprint = Blueprint("threads", __name__, url_prefix="/games/<game>/threads")


class NewThread(Form):
    name: str = ""
    text: str = ""
    kind: str = ""
    private: Ticked = False


class Sharpened(NewThread):
    holder: str = ""
    about: Many[str] = ()
    known_to: Many[str] = ()
    from_play: bool = False


class Pinned(Form):
    key: str


class Settled(Form):
    closed: bool


class BurdenKind(Form):
    who: str
    entry: int
    kind: str = ""


@blueprint.post("")
def add(game: str) -> Response:
    """It opens for sharpening, so that he sees what was guessed."""
    form = forms.read(NewThread)
    with editing(game) as playing:
        thread = threads.add_thread(playing, form.name, form.text, kind=form.kind or None, private=form.private)
    return addresses.back(thread=thread.id, person=None)


@blueprint.post("/pin")
def pin(game: str) -> Response:
    check_not_hiding()
    with editing(game) as playing:
        thread = threads.pin(playing, forms.read(Pinned).key)
    flash(f"Pinned as a {thread.kind}: {thread.name}.", "said")
    return addresses.back()


@blueprint.post("/burden-kind")
def set_burden_kind(game: str) -> Response:
    form = forms.read(BurdenKind)
    with editing(game) as playing:
        threads.set_burden_kind(playing, form.who, form.entry, form.kind)
    return addresses.back()


@blueprint.post("/<thread>")
def sharpen(game: str, thread: str) -> Response:
    form = forms.read(Sharpened)
    changes = form.model_dump(include={"name", "text", "kind", "holder", "about", "known_to", "private"})
    with editing(game) as playing:
        # Ticks come in the page's order, and whom it concerns first is the other side of it.
        was = threads.thread_of(playing, thread).about
        changes["about"] = sorted(form.about, key=lambda who: was.index(who) if who in was else len(was))
        threads.change_thread(playing, thread, **changes)
    return addresses.go(url_for("play.page", game=game)) if form.from_play else addresses.back(thread=None)


@blueprint.post("/<thread>/settle")
def settle(game: str, thread: str) -> Response:
    """Close it, or keep it open."""
    with editing(game) as playing:
        threads.change_thread(playing, thread, closed=forms.read(Settled).closed)
    return addresses.back()


@blueprint.post("/<thread>/remove")
def remove(game: str, thread: str) -> Response:
    with editing(game) as playing:
        threads.remove_thread(playing, thread)
    return addresses.back(thread=None, from_play=None)
