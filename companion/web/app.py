"""The app factory."""

from importlib import import_module
from pathlib import Path

from flask import Flask

from companion.paths import TEMPLATES
from companion.table.drafting import Drafting
from companion.table.table import Table
from companion.web import assets, guards, pages, widgets
from companion.web.templating import Templates

# Modules of companion.web, each with a `blueprint`.
SCREENS = [
    "home",
    "journal",
    "play",
    "history",
    "rulebook",
    "files",
    "api",
    "printing",
    "prep",
    "settings",
    "seats.invite",
    "seats.join",
    "seats.phone",
    "seats.board",
]


def create_app(folder: Path) -> Flask:
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
    app.jinja_environment = Templates
    app.extensions["table"] = Table(folder)
    app.extensions["drafting"] = Drafting(folder)
    for part in (guards, assets, pages, widgets):
        part.install(app)
    for screen in SCREENS:
        app.register_blueprint(import_module(f"companion.web.{screen}").blueprint)
    return app
