"""The rules page: for a game's own edition and house rules, or for an edition as it stands."""

from flask import Blueprint, render_template, request

from companion.rules.editions import EDITIONS, Rules
from companion.rules.rulebook import STANDINGS, house_rules, rulebook
from companion.web.games import view_of

blueprint = Blueprint("rulebook", __name__)
blueprint.context_processor(lambda: {"standings": STANDINGS})


@blueprint.get("/rules")
def page() -> str:
    rules = next((Rules(edition) for edition in EDITIONS if edition == request.args.get("edition")), Rules())
    return render_template("rules.html", rules=rules, sections=rulebook(rules), changed=[])


@blueprint.get("/games/<game>/rules")
def of_game(game: str) -> str:
    view = view_of(game)
    rules = view.state.rules
    return render_template("rules.html", view=view, rules=rules, sections=rulebook(rules), changed=house_rules(rules))
