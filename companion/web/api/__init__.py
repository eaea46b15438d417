"""The JSON API, for bots and scripts. It uses the same services and checks as the pages."""

from flask import Blueprint

from companion.web.api import documents, games, openapi, operations, story, table

blueprint = Blueprint("api", __name__, url_prefix="/api")
for _part in (games, operations, table, story, documents, openapi):
    blueprint.register_blueprint(_part.blueprint)
