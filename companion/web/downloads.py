"""Answers that the browser saves as files."""

from flask import Response

from companion.table import files
from companion.web.pages import table


def attachment(content: bytes, name: str, media_type: str) -> Response:
    return Response(content, mimetype=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'})


def game_file(id: str) -> Response:
    with table().read(id) as game:
        content, title = files.export(game), game.view().title
    return attachment(content, files.file_name(title), "application/json")
