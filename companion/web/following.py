"""A tap and the page that it leads to, in one answer, which spares the script a second request.

The script names the page that it is on in `X-Page`. A tap that leads elsewhere gets its address as usual.
"""

from collections.abc import Iterable
from io import BytesIO
from urllib.parse import unquote, urlsplit
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from werkzeug.wrappers import Response


def install(app: Flask) -> None:
    plain = app.wsgi_app

    def following(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] != "POST" or "HTTP_X_PAGE" not in environ:
            return plain(environ, start_response)
        answer = Response.from_app(plain, dict(environ))
        address = answer.headers.get("Location", "")
        stays = answer.status_code == 204 and urlsplit(address).path == environ["HTTP_X_PAGE"]
        # A page must be drawn for the new cookie, which only the browser's own request would bring.
        if stays and "Set-Cookie" not in answer.headers:
            page = Response.from_app(plain, _asking_for(address, environ))
            if page.status_code == 200:
                answer, page.headers["Content-Location"] = page, address
        return answer(environ, start_response)

    app.wsgi_app = following  # type: ignore[method-assign]


def _asking_for(address: str, environ: WSGIEnvironment) -> WSGIEnvironment:
    """A request of its own from the same browser, so that it passes every guard."""
    parts = urlsplit(address)
    where = {"PATH_INFO": unquote(parts.path, "latin-1"), "QUERY_STRING": parts.query}
    return (
        environ | where | {"REQUEST_METHOD": "GET", "CONTENT_TYPE": "", "CONTENT_LENGTH": "", "wsgi.input": BytesIO()}
    )
