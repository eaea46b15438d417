"""Saving a game's prep as an operation, and adding one that a friend has sent."""

from flask import Blueprint, flash, request, url_for
from werkzeug.wrappers import Response

from companion.errors import Malformed, NotFound
from companion.suggest.operations import FOLDER
from companion.table import operation_files
from companion.web import addresses, forms, games
from companion.web.downloads import attachment
from companion.web.forms import Form, Ticked
from companion.web.services import services

blueprint = Blueprint("operations", __name__)


class Saving(Form):
    title: str = ""
    with_private: Ticked = False


@blueprint.post("/games/<game>/prep/operation")
def save(game: str) -> Response:
    games.check_not_hiding()
    form, data = forms.read(Saving), services().table.folder
    with games.editing(game) as playing:
        content = operation_files.from_prep(playing.view(), form.title, private=form.with_private)
    id = operation_files.keep(data, content, "This prep cannot be saved as it stands")
    flash("Saved. It is on New game now.", "said")
    return addresses.back(saved=id)


@blueprint.get("/operations/<id>.yaml")
def download(id: str) -> Response:
    games.check_not_hiding()
    if not (file := services().operations.files.get(id)):
        raise NotFound(f"You have no operation of your own called “{id[:40]}”.")
    return attachment((services().table.folder / FOLDER / file).read_bytes(), f"{id}.yaml", "application/yaml")


@blueprint.post("/operations")
def add() -> Response:
    if not (upload := request.files.get("file")):
        raise Malformed("Choose an operation’s file first.")
    id = operation_files.keep(services().table.folder, upload.read(), upload.filename or "That file")
    return addresses.go(url_for("home.new", operation=id, phones=request.args.get("phones")))
