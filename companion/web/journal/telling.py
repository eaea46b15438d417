"""A scene's casualties, a model's drafts of untold scenes, and the recap to send."""

from flask import Blueprint, Response, render_template
from flask.typing import ResponseReturnValue

from companion.errors import Illegal, NotFound
from companion.story import gaps, texts
from companion.story.recap import to_send
from companion.story.view import View
from companion.suggest.model.scenes import scene_task
from companion.table import catching, offered
from companion.table.drafting import Progress
from companion.web import addresses, forms
from companion.web.forms import Form
from companion.web.games import editing, view_of
from companion.web.services import services

blueprint = Blueprint("scenes_told", __name__, url_prefix="/games/<game>")
blueprint.add_app_template_global(to_send)


class OfAScene(Form):
    scene: int


class Drafted(Form):
    key: str
    edit: bool = False


@blueprint.get("/casualties")
def casualties(game: str) -> str:
    view, scene = view_of(game), forms.read(OfAScene).scene
    if not (chapter := next((one for one in view.story.chapters if one.id == scene), None)):
        raise NotFound("That scene is not in this game. It may have been undone.")
    return render_template("telling/casualties.html", view=view, chapter=chapter)


@blueprint.post("/casualties/take")
def take_for_all(game: str) -> ResponseReturnValue:
    with editing(game) as playing:
        catching.take_for_all(playing, forms.read(OfAScene).scene)
    return addresses.back()


@blueprint.get("/recap.txt")
def recap(game: str) -> Response:
    return Response(to_send(view_of(game)), mimetype="text/plain")


def _topic(game: str) -> str:
    return f"{game}/untold"


def _progress(view: View) -> Progress | None:
    progress = services().drafting.latest(_topic(view.id))
    return progress and progress.under(view.desk.limits)


@blueprint.get("/drafts")
def drafts(game: str) -> str:
    progress, untold = _progress(view := view_of(game)), {scene.id: scene for scene in gaps.untold(view.public)}
    # A scene that has been told, struck or undone since its draft was asked for no longer needs it.
    paired = ((untold.get(texts.scene_of(draft.key) or 0), draft) for draft in (progress.drafts if progress else ()))
    waiting = [(scene, draft) for scene, draft in paired if scene]
    return render_template(
        "telling/drafts.html",
        view=view,
        progress=progress,
        untold=untold,
        waiting=waiting,
        has_model=services().has_model,
    )


@blueprint.post("/drafts")
def ask_model(game: str) -> ResponseReturnValue:
    with editing(game) as playing:
        view = playing.view().public
    if not (untold := gaps.untold(view)):
        raise Illegal("Every scene has been told already.")
    services().drafting.start_each([scene_task(view, scene) for scene in untold], _topic(game))
    return addresses.go(addresses.to("scenes_told.drafts"))


@blueprint.post("/drafts/stop")
def stop_model(game: str) -> ResponseReturnValue:
    services().drafting.stop(_topic(game))
    return addresses.back()


@blueprint.post("/drafts/take")
def take_draft(game: str) -> ResponseReturnValue:
    form, progress = forms.read(Drafted), _progress(view_of(game))
    if not (draft := next((one for one in (progress.drafts if progress else ()) if one.key == form.key), None)):
        raise NotFound("That draft is no longer kept, so ask again.")
    with editing(game) as playing:
        offered.take(playing, draft.key, draft.text)
    return addresses.go(addresses.to("editor.page", key=draft.key, back="drafts")) if form.edit else addresses.back()


@blueprint.post("/drafts/drop")
def drop_draft(game: str) -> ResponseReturnValue:
    services().drafting.discard(_topic(game), forms.read(Drafted).key)
    return addresses.back()
