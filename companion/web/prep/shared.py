"""What the board's pages share: their arguments, their forms, and staying hidden while private things are."""

from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import urlencode

from flask import g, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from companion.errors import NotAllowed
from companion.story import limits
from companion.story.view import View
from companion.suggest.scenes import Deck, load_deck
from companion.table import prep
from companion.table.game import Game
from companion.web import forms
from companion.web.pages import gm_view, submit, table

# A button's work, given its value. It may give the address to show next.
Buttons = Mapping[str, Callable[[Game, str], str | None]]

STARS: Buttons = {"star": lambda game, card: prep.star(game, deck(), card), "unstar": prep.unstar}


def deck() -> Deck:
    return load_deck(table().folder)


def args() -> MultiDict[str, str]:
    return forms.query(g.address.partition("?")[2]) if "address" in g else request.args


def here(**changes: Any) -> str:
    """This page's address with some arguments changed. An empty value removes one."""
    query = urlencode({key: value for key, value in (dict(args().lists()) | changes).items() if value}, doseq=True)
    path = url_for(request.endpoint or "", **request.view_args or {})
    return f"{path}?{query}" if query else path


def draw(game: str, page: str, context: Callable[[View], dict[str, Any]]) -> str:
    """A page that is the GM's alone."""
    view = gm_view(game)
    if view.viewer.role != "gm":
        return render_template("prep/hidden.html", view=view)
    common = {"args": args(), "address": here, "prep": prep, "limits": limits}
    return render_template(f"prep/{page}.html", view=view, **common, **context(view))


def require_gm(game: str) -> View:
    if (view := gm_view(game)).viewer.role != "gm":
        raise NotAllowed("That part of the prep board is hidden while private things are.")
    return view


def answer(game: str, buttons: Buttons, page: Callable[[], str], public: tuple[str, ...] = ()) -> ResponseReturnValue:
    """Do what the pressed button says. Only the `public` ones work while private things are hidden."""
    pressed = next((button for button in buttons if button in request.form), "")
    if pressed not in public:
        require_gm(game)

    def act() -> str:
        with table().edit(game) as playing:
            return (buttons[pressed](playing, request.form[pressed]) if pressed else None) or here()

    return submit(act, page)
