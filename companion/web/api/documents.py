"""Stakes, the game file and the report."""

from typing import Literal

from flask import Blueprint, Response, request
from pydantic import Field

from companion.report import FORMATS, Format, Options, Paper
from companion.store import gamefile
from companion.story.recap import to_send
from companion.story.view import EVERYONE, THE_GM
from companion.suggest.stakes import unrepeated
from companion.table import files, printing, suggestions
from companion.table.snapshot import GameNow
from companion.table.stakes import in_game
from companion.table.suggestions import StakeAsked, StakesDrafted
from companion.web import downloads
from companion.web.api.games import created
from companion.web.api.typed import Exact, typed
from companion.web.services import services

blueprint = Blueprint("documents", __name__)


class Printing(Exact):
    format: Format = "pdf"
    paper: Paper = "letter"
    whose: Literal["players", "gm"] = Field("players", alias="copy")
    diary: bool = True
    ledger: bool = False
    grunt: str = Field("", description="A Grunt’s id, for his own pages alone.")


class RecapToSend(Exact):
    text: str = Field(description="Plain text, with nothing private in it.")


@blueprint.post("/stakes")
@typed
def stakes(body: StakeAsked) -> StakesDrafted:
    """Draft losing stakes from a winning one. If a model is set, this waits for it."""
    library = services().library
    return suggestions.stakes(suggestions.read_stake(body, library), library, services().drafting)


@blueprint.post("/games/<game>/stakes")
@typed
def stakes_in_game(game: str, body: StakeAsked) -> StakesDrafted:
    """Draft losing stakes that fit this game's men, and its lines and veils."""
    library = services().library
    stake = in_game(suggestions.read_stake(body, library), services().table.view(game))
    return suggestions.stakes(unrepeated(stake), library, services().drafting)


@blueprint.get("/games/<game>/export")
@typed
def export(game: str) -> Response:
    """Get the game file."""
    return downloads.game_file(game)


@blueprint.post("/import")
@typed
def import_game() -> GameNow:
    """Save the game file in the request's body as a new game."""
    request.max_content_length = gamefile.MAX_BYTES + 1
    return created(files.open_game(request.get_data(cache=False)))


@blueprint.get("/games/<game>/report")
@typed
def report(game: str, query: Printing) -> Response:
    """Get the after-action report."""
    view = services().table.view(game, THE_GM if query.whose == "gm" else EVERYONE)
    content = printing.render(view, Options(query.paper, query.diary, query.ledger, query.grunt), query.format)
    return downloads.attachment(content, printing.file_name(view, query.format, query.grunt), FORMATS[query.format])


@blueprint.get("/games/<game>/recap")
@typed
def recap(game: str) -> RecapToSend:
    """Get a recap of the last evening, to send to the players."""
    return RecapToSend(text=to_send(services().table.view(game, EVERYONE)))
