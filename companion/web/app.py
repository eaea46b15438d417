"""The app factory."""

from importlib import import_module
from pathlib import Path

from flask import Flask
from jinja2 import StrictUndefined

from companion.paths import TEMPLATES
from companion.web import assets, following, guards, keeping, layout, refusals, widgets
from companion.web.services import Services

# Modules of companion.web, each with a `blueprint`.
ROUTES = [
    *("home", "files", "settings", "rulebook", "history", "printing", "teaching", "operations", "api"),
    *("acting.moves", "acting.texts", "acting.basket", "acting.safety", "acting.telling"),
    *("play.page", "play.framing", "play.drafter", "play.tools"),
    *("journal.page", "journal.editor", "journal.telling"),
    *("prep.board", "prep.deck", "prep.card", "prep.writing", "prep.people", "prep.threads"),
    *("seats.invite", "seats.choosing", "seats.join", "seats.phone", "seats.board"),
]


def create_app(folder: Path) -> Flask:
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    app.extensions["companion"] = Services.open(folder)
    for part in (guards, assets, refusals, layout, widgets, keeping, following):
        part.install(app)
    for routes in ROUTES:
        app.register_blueprint(import_module(f"companion.web.{routes}").blueprint)
    return app
