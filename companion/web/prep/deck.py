"""Browsing and searching the deck."""

from collections.abc import Callable

from flask import Blueprint, render_template, request

from companion.story.accents import fold
from companion.table import listing
from companion.table.listing import Listed
from companion.web.games import view_of
from companion.web.services import services

blueprint = Blueprint("deck", __name__, url_prefix="/games/<game>/prep")

Filters = dict[str, tuple[str, Callable[[Listed], bool]]]
KINDS: Filters = {
    "squad": ("Squad", lambda one: one.card.kind == "squad"),
    "action": ("Action", lambda one: one.card.kind == "action"),
    "opener": ("Openers", lambda one: one.card.moment == "opener"),
    "quiet": ("Quiet", lambda one: one.card.moment == "quiet"),
    "aftermath": ("Aftermath", lambda one: one.card.moment == "aftermath"),
    "burden": ("Burdens", lambda one: one.card.moment == "burden"),
    "grudge": ("Grudges", lambda one: one.card.moment == "grudge"),
    "final": ("Final", lambda one: one.card.kind == "final"),
}
ONLY: Filters = {
    "starred": ("Starred", lambda one: one.starred),
    "mine": ("My own", lambda one: one.card.own),
    "game": ("From the game", lambda one: one.card.from_game),
    "unplayed": ("Not yet played", lambda one: not one.played),
}


@blueprint.get("/deck")
def page(game: str) -> str:
    view, args, deck = view_of(game), request.args, services().deck
    found = every = listing.of(view, deck)
    for chosen in filter(None, (KINDS.get(args.get("kind", "")), ONLY.get(args.get("only", "")))):
        found = list(filter(chosen[1], found))
    if words := fold(args.get("q", "")[:200]).split():
        found = [entry for entry in found if entry.holds(words)]
    if line := args.get("line", ""):
        found = [entry for entry in found if line in entry.barred]
    return render_template(
        "prep/deck.html", view=view, entries=found, every=len(every), kinds=KINDS, only=ONLY, problems=deck.problems
    )
