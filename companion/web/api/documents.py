"""Prompts, stakes, the game file, the report, and the API's own description."""

from typing import Any

from flask import Response, request
from flask.typing import ResponseReturnValue

from companion.report import FORMATS, Options
from companion.store import gamefile
from companion.story.view import EVERYONE, THE_GM
from companion.suggest.scenes import load_deck
from companion.suggest.stakes import load_library
from companion.table import files, printing, suggestions
from companion.table.stakes import in_game
from companion.table.suggestions import StakeAsked
from companion.web import downloads
from companion.web.api import openapi
from companion.web.api.games import created
from companion.web.api.routing import blueprint, read_query, route, sent
from companion.web.api.shapes import Dealing, Printing
from companion.web.pages import drafting, table


@route("GET", "/games/<game>/prompts", "Prompts", query=Dealing)
def prompts(game: str) -> dict[str, Any]:
    """Deal scene prompts. Asking changes nothing."""
    return {"prompts": suggestions.prompts(table().view(game), load_deck(table().folder), read_query(Dealing).count)}


@route("POST", "/stakes", "Drafts", body=StakeAsked)
def stakes() -> dict[str, Any]:
    """Draft losing stakes from a winning one. If a model is set, this waits for it."""
    library = load_library(table().folder)
    return suggestions.stakes(suggestions.read_stake(sent(), library), library, drafting()).model_dump()


@route("POST", "/games/<game>/stakes", "Drafts", body=StakeAsked)
def stakes_in_game(game: str) -> dict[str, Any]:
    """Draft losing stakes that fit this game's men, and its lines and veils."""
    library = load_library(table().folder)
    stake = in_game(suggestions.read_stake(sent(), library), table().view(game))
    return suggestions.stakes(stake, library, drafting()).model_dump()


@route("GET", "/games/<game>/export", "GameFile")
def export(game: str) -> Response:
    """Get the game file."""
    return downloads.game_file(game)


@route("POST", "/import", "Game", body=dict, status=201)
def import_game() -> ResponseReturnValue:
    """Save a game file as a new game."""
    request.max_content_length = gamefile.MAX_BYTES + 1
    return created(files.open_game(request.get_data(cache=False)))


@route("GET", "/games/<game>/report", tuple(FORMATS.values()), query=Printing)
def report(game: str) -> Response:
    """Get the after-action report."""
    asked = read_query(Printing)
    view = table().view(game, THE_GM if asked.copy == "gm" else EVERYONE)
    content = printing.render(view, Options(asked.paper, asked.diary, asked.ledger), asked.format)
    return downloads.attachment(content, printing.file_name(view, asked.format), FORMATS[asked.format])


@blueprint.get("/openapi.json")
def description() -> dict[str, Any]:
    return openapi.document()
