"""The prep board: the GM's own side of the table, before and during play."""

from flask import Blueprint

from companion.web.prep import board, card, deck, people, writing

blueprint = Blueprint("prep", __name__, url_prefix="/games/<game>/prep")

for _part in (board, deck, card, writing, people):
    _part.install(blueprint)
