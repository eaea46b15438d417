"""Editing one text of the journal: a preview, its earlier revisions, and a model's draft of it."""

from flask import Blueprint, render_template, request, url_for
from werkzeug.wrappers import Response

from companion.errors import Illegal, NotFound
from companion.story import keys, texts, timeline
from companion.story.chapters import Chapter
from companion.story.texts import Text
from companion.story.typed import tidy
from companion.story.view import View
from companion.suggest.model import Task, analysis_task, diary_task, recap_task
from companion.table import journal, offered
from companion.table.drafting import Progress
from companion.web import addresses, forms
from companion.web.forms import Form
from companion.web.games import check_not_hiding, editing, hiding, view_of
from companion.web.services import services

blueprint = Blueprint("editor", __name__, url_prefix="/games/<game>")
REVISIONS = 50
_DRAFTABLE = ("debrief", "recap", "diary")


class Words(Form):
    words: str = ""


class Saved(Form):
    back: str = ""


class Revision(Form):
    revision: int


@blueprint.before_request
def _keep_hidden_texts() -> None:
    """What he cannot see just now, he cannot remove or replace."""
    named = request.view_args or {}
    if request.method == "POST" and hiding() and view_of(named["game"]).hides(named["key"]):
        check_not_hiding()


def _chapter(view: View, key: str) -> Chapter | None:
    return next((chapter for chapter in view.story.chapters if chapter.id == texts.scene_of(key)), None)


def _history(view: View, key: str) -> list[Text]:
    """The revisions that may be shown, newest first, of a text that may be edited."""
    if not texts.is_key(key):
        raise NotFound(f"There is no place for text called “{key[:60]}”.")
    if texts.struck_with(key) in view.desk.struck:
        raise Illegal("That scene is struck. Restore it before writing in it.")
    with services().table.read(view.id) as read:
        history = list(read.revisions.get(key, ()))
    return [] if view.hides(key) else [text for text in reversed(history) if view.may_read(text)]


def _progress(view: View, key: str) -> Progress | None:
    progress = services().drafting.latest(f"{view.id}/{key}")
    return progress and progress.under(view.desk.limits)


def _way_back(view: View, key: str, back: str) -> str:
    if back == "play":
        return url_for("play.page", game=view.id)
    if back == "drafts":
        return url_for("scenes_told.drafts", game=view.id)
    if chapter := _chapter(view, key):
        return url_for("journal.page", game=view.id, scene=chapter.id, _anchor=f"scene-{chapter.id}")
    return url_for("journal.page", game=view.id, page=None if key == "debrief" else 1, _anchor=key.split("/")[0])


@blueprint.get("/text/<path:key>")
def page(game: str, key: str) -> str:
    history, kind = _history(view := view_of(game), key), keys.parse(key).kind
    if not ((chapter := _chapter(view, key)) or history or texts.scene_of(key) is None or view.hides(key)):
        raise NotFound("That scene is not in this game. It may have been undone.")
    return render_template(
        "journal/text.html",
        view=view,
        key=key,
        kind=kind,
        entry=view.entry(key),
        earlier=[text for text in history[1:REVISIONS] if text.body],
        chapter=chapter,
        told=timeline.told(view, chapter) if chapter and kind.entry else None,
        way_back=_way_back(view, key, request.args.get("back", "")),
        draftable=kind.name in _DRAFTABLE and services().has_model,
        progress=_progress(view, key),
    )


@blueprint.post("/preview/<path:key>")
def preview(game: str, key: str) -> str:
    """Words that are still being typed, as they would be shown. Nothing is saved."""
    return render_template("journal/_preview.html", key=key, words=tidy(forms.read(Words).words))


@blueprint.post("/text/<path:key>")
def save(game: str, key: str) -> Response:
    with editing(game) as edited:
        if (text := edited.latest(key)).starred and text.body:
            edited.write(key, text.body, starred=False)
        return addresses.go(_way_back(edited.view(), key, forms.read(Saved).back))


@blueprint.post("/remove/<path:key>")
def remove(game: str, key: str) -> Response:
    with editing(game) as edited:
        edited.write(key, "", starred=False)
        return addresses.go(_way_back(edited.view(), key, forms.read(Saved).back))


@blueprint.post("/restore/<path:key>")
def restore(game: str, key: str) -> Response:
    with editing(game) as edited:
        journal.restore_revision(edited, key, forms.read(Revision).revision)
    return addresses.back()


@blueprint.post("/draft/<path:key>")
def ask_model(game: str, key: str) -> Response:
    with editing(game):
        pass
    services().drafting.start(_task(view_of(game), key), topic=f"{game}/{key}")
    return addresses.back()


@blueprint.post("/stop-draft/<path:key>")
def stop_model(game: str, key: str) -> Response:
    services().drafting.dismiss(f"{game}/{key}")
    return addresses.back()


@blueprint.post("/take-draft/<path:key>")
def take_draft(game: str, key: str) -> Response:
    if not ((progress := _progress(view_of(game), key)) and progress.drafts):
        raise NotFound("That draft is no longer kept, so ask again.")
    with editing(game) as edited:
        offered.take(edited, key, progress.drafts[0].text)
    services().drafting.dismiss(f"{game}/{key}")
    return addresses.back()


def _task(view: View, key: str) -> Task:
    found, chapter = keys.parse(key), _chapter(view, key)
    if found.kind.name == "debrief":
        return analysis_task(view)
    if not (chapter and found.kind.name in _DRAFTABLE):
        raise Illegal("A model drafts only diary entries, recaps and the commander’s analysis.")
    if found.kind.name == "recap":
        return recap_task(view, before=chapter.number + 1)
    return diary_task(view, chapter.id, found.man)
