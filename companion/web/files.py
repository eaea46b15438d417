"""Game files, the bin and backups."""

from flask import Blueprint, flash, render_template, request, url_for
from werkzeug.wrappers import Response

from companion.errors import Malformed
from companion.store import backups, gamefile
from companion.table import bin as the_bin
from companion.table import files, namesakes, restoring
from companion.web import addresses, downloads
from companion.web.services import services

blueprint = Blueprint("files", __name__)


@blueprint.url_value_preprocessor
def _allow_a_whole_game(endpoint: str | None, _: object) -> None:
    # This runs before the guards, which read the form to find its token.
    if endpoint == "files.import_game":
        request.max_content_length = gamefile.MAX_BYTES + 2**20


@blueprint.get("/files")
def page() -> str:
    table = services().table
    games = table.summaries()
    return render_template(
        "files/page.html",
        games=games,
        marks=namesakes.marks(table, games),
        binned=[(game, the_bin.warning(table, game.id)) for game in table.summaries(binned=True)],
        when=backups.when,
        backups=backups.listing(table.folder),
        folder=table.folder,
    )


def _say(sentence: str) -> Response:
    flash(sentence, "said")
    return addresses.go(url_for(".page"))


@blueprint.get("/games/<game>/export")
def export(game: str) -> Response:
    return downloads.game_file(game)


@blueprint.post("/files")
def import_game() -> Response:
    if not (upload := request.files.get("file")):
        raise Malformed("Choose a game file first.")
    return addresses.go(url_for(".page", added=services().table.add(files.open_game(upload.read()).archive())))


@blueprint.post("/games/<game>/bin")
def bin(game: str) -> Response:
    the_bin.put_in(services().table, game)
    return addresses.go(url_for(".page", binned=game))


@blueprint.post("/files/bin/<game>/restore")
def take_out(game: str) -> Response:
    the_bin.take_out(services().table, game)
    return _say("The game is back among your games.")


@blueprint.post("/files/bin/<game>/delete")
def delete(game: str) -> Response:
    return _say(the_bin.delete_for_good(services().table, game))


@blueprint.post("/files/backups")
def back_up() -> Response:
    return _say(restoring.back_up_now(services().table))


@blueprint.post("/files/backups/<name>/restore")
def restore(name: str) -> Response:
    table = services().table
    return _say(restoring.restore_into(table, backups.named(table.folder, name).path))
