"""Styles, scripts and the fonts, compressed and cached by the browser until they change."""

import gzip
from functools import cache
from importlib.resources import files
from pathlib import Path
from zlib import crc32

from flask import Flask, Response, abort, request

_STATIC = Path(__file__).with_name("static")
_FONTS = {
    "mono.ttf": ("mono", "IBMPlexMono-Regular"),
    "mono-bold.ttf": ("mono", "IBMPlexMono-SemiBold"),
    "serif.ttf": ("serif", "IBMPlexSerif-Regular"),
    "serif-bold.ttf": ("serif", "IBMPlexSerif-SemiBold"),
    "serif-italic.ttf": ("serif", "IBMPlexSerif-Italic"),
}
# Not from `mimetypes`, which on Windows reads whatever the registry says.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


def install(app: Flask) -> None:
    app.add_url_rule("/static/<version>/<filename>", "static", _serve)
    app.jinja_env.globals["asset"] = address
    app.jinja_env.globals["SCRIPTS"] = sorted(path.name for path in _STATIC.glob("*.js"))
    app.after_request(_compress)


@cache
def _read(filename: str) -> bytes:
    if filename in _FONTS:
        family, face = _FONTS[filename]
        return (files(f"fontpkg_ibm_plex_{family}") / "files" / f"{face}.ttf").read_bytes()
    if filename not in {path.name for path in _STATIC.iterdir()}:
        abort(404)
    return (_STATIC / filename).read_bytes()


@cache
def _packed(filename: str) -> bytes:
    return gzip.compress(_read(filename))


@cache
def _version() -> str:
    return f"{crc32(b''.join(path.read_bytes() for path in sorted(_STATIC.iterdir()))):x}"


def address(filename: str) -> str:
    """The version is a folder, so that modules and styles find each other by name and all change together."""
    return f"/static/{_version()}/{filename}"


def _takes_gzip() -> bool:
    return "gzip" in request.headers.get("Accept-Encoding", "")


def _serve(version: str, filename: str) -> Response:
    body = _packed(filename) if _takes_gzip() else _read(filename)
    headers = {"Cache-Control": "max-age=2592000", "Vary": "Accept-Encoding"}
    packing = {"Content-Encoding": "gzip"} if _takes_gzip() else {}
    return Response(body, mimetype=_TYPES[Path(filename).suffix], headers=headers | packing)


def _compress(response: Response) -> Response:
    if response.mimetype == "text/html" and response.is_sequence and _takes_gzip():
        response.set_data(gzip.compress(response.get_data(), compresslevel=1, mtime=0))
        response.headers["Content-Encoding"] = "gzip"
    return response
