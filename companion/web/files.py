"""Game files, the bin and backups."""

from collections.abc import Callable

from flask import Blueprint, Response, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.errors import Malformed
from companion.store import backups, gamefile
from companion.table import bin as the_bin
from companion.table import files, restoring
from companion.web import downloads
from companion.web.home import namesakes
from companion.web.pages import submit, table

blueprint = Blueprint("files", __name__)


@blueprint.url_value_preprocessor
def _allow_a_whole_game(endpoint: str | None, _: object) -> None:
    # This runs before the guards, which read the form to find its token.
    if endpoint == "files.import_game":
        request.max_content_length = gamefile.MAX_BYTES + 2**20


@blueprint.get("/files")
def page() -> str:
    games = table().summaries()
    return render_template(
        "files/page.html",
        games=games,
        marks=namesakes(games),
        binned=table().summaries(binned=True),
        backups=backups.listing(table().folder),
        folder=table().folder,
    )


def _then_say(act: Callable[[], str]) -> ResponseReturnValue:
    def done() -> str:
        flash(act(), "files")
        return url_for(".page")

    return submit(done, page)


@blueprint.get("/games/<game>/export")
def export(game: str) -> Response:
    return downloads.game_file(game)


@blueprint.post("/files")
def import_game() -> ResponseReturnValue:
    def act() -> str:
        if not (upload := request.files.get("file")):
            raise Malformed("Choose a game file first.")
        return url_for(".page", added=table().add(files.open_game(upload.read()).archive()))

    return submit(act, page)


@blueprint.post("/games/<game>/bin")
def bin(game: str) -> ResponseReturnValue:
    def act() -> str:
        the_bin.put_in(table(), game)
        return url_for(".page", binned=game)

    return submit(act, page)


@blueprint.post("/files/bin/<game>/restore")
def take_out(game: str) -> ResponseReturnValue:
    def act() -> str:
        the_bin.take_out(table(), game)
        return "The game is back among your games."

    return _then_say(act)


@blueprint.post("/files/bin/<game>/delete")
def delete(game: str) -> ResponseReturnValue:
    def act() -> str:
        the_bin.delete_for_good(table(), game)
        return "The game is deleted. Earlier backups still hold it."

    return _then_say(act)


@blueprint.post("/files/backups")
def back_up() -> ResponseReturnValue:
    def act() -> str:
        made = backups.take(table().database.path, "request")
        return "The latest backup holds every game as it stands now." if made else "There is no game to back up yet."

    return _then_say(act)


@blueprint.post("/files/backups/<name>/restore")
def restore(name: str) -> ResponseReturnValue:
    return _then_say(lambda: restoring.restore_into(table(), backups.named(table().folder, name).path))
