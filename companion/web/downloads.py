"""Answers that the browser saves as files."""

from io import BytesIO

from flask import Response, send_file

from companion.table import files
from companion.web.services import services


def attachment(content: bytes, name: str, media_type: str) -> Response:
    answer = send_file(BytesIO(content), media_type, as_attachment=True, download_name=name)
    answer.headers["Cache-Control"] = "no-store"
    return answer


def game_file(id: str) -> Response:
    with services().table.read(id) as game:
        content, title = files.export(game), game.view().title
    return attachment(content, files.file_name(title), "application/json")
