"""The fallout basket being put together. It lives in the page's address until it is committed."""

from werkzeug.datastructures import MultiDict

from companion.errors import Illegal, Malformed, Refusal
from companion.rules import fallout, spends
from companion.rules.fallout import Basket
from companion.rules.state import Hit, State
from companion.story.view import View
from companion.web.forms import number, read_hit, written_hit


def _undone(view: View) -> list[Hit]:
    return [hit for event in view.undone for hit in getattr(event, "hits", ())]


def current(view: View, args: MultiDict[str, str]) -> Basket:
    """Undone fallout is back in the basket on every screen, until that screen changes it."""
    state = view.state
    try:
        if _undone(view) and args.get("undone") != str(view.redo_seq):
            return fallout.price(state, _undone(view))
        return fallout.price(state, [read_hit(hit) for hit in args.getlist("hit")])
    except Refusal:
        return fallout.price(state, [])  # the game has changed under an old address


def changed(view: View, args: MultiDict[str, str], change: str) -> MultiDict[str, str]:
    """`change` is pace:NAME, add:HIT, drop:INDEX, die:INDEX:SIZE or clear."""
    state = view.state
    if not (state.firefight and state.firefight.stage == "fallout"):
        raise Illegal("There is no fallout to spend now.")
    hits = list(current(view, args).hits)
    match change.split(":"):
        case ["pace", "grave" | "spread" | "endgame" as pace]:
            hits = list(spends.suggest(state, pace).hits)
        case ["add", written]:
            hits = _with(state, hits, read_hit(written))
        case ["drop", at]:
            hits = [hit for n, hit in enumerate(hits) if n != number(at, "The hit")]
        case ["die", at, size]:
            chosen = number(at, "The hit"), number(size, "The die")
            hits = [Hit(hit.who, hit.effect, chosen[1]) if n == chosen[0] else hit for n, hit in enumerate(hits)]
        case ["clear"]:
            hits = []
        case _:
            raise Malformed("That is not a change to the basket.")
    undone = [("undone", str(view.redo_seq))] if _undone(view) else []
    return MultiDict([*(("hit", written_hit(hit)) for hit in fallout.checked(state, hits)), *undone])


def _with(state: State, hits: list[Hit], new: Hit) -> list[Hit]:
    """Add a hit. Where the man may take only one, it replaces his other, or takes back the same."""
    try:
        return list(fallout.checked(state, [*hits, new]))
    except Illegal:
        others = [hit for hit in hits if hit.who != new.who]
        return others if any((hit.who, hit.effect) == (new.who, new.effect) for hit in hits) else [*others, new]
