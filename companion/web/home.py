"""The home page, a new game, and the switches that follow a browser from page to page."""

from datetime import datetime
from typing import Literal

from flask import Blueprint, flash, render_template, request, session, url_for
from werkzeug.wrappers import Response

from companion.rules.dice import SIZES
from companion.rules.editions import Rules
from companion.rules.moves import DealForUs
from companion.rules.profiles import RING
from companion.rules.squad import GM
from companion.story import texts
from companion.story.limits import Limits
from companion.table import house, length, limits, namesakes, operations
from companion.table.game import Game
from companion.web import addresses, forms
from companion.web.access import open_to
from companion.web.forms import Form, Many, Number, Ticked
from companion.web.games import editing
from companion.web.houseform import HouseRules
from companion.web.seats import choosing
from companion.web.seats.invite import link_to_join
from companion.web.services import services

blueprint = Blueprint("home", __name__)


class NewGame(Form, HouseRules):
    grunt: Many[str] = ()
    player: dict[str, str] = {}
    title: str = ""
    operation: str = ""
    minutes: Number = None  # How long the table has.
    fit: Ticked = False  # Whether to leave out men to suit that.
    dice: Literal["app", "real", "players"] = "app"
    limit: dict[str, Literal["allow", "veil", "line"]] = {}
    lines: str = ""
    veils: str = ""
    start: Literal["deal", "draft", "copy"] = "draft"
    phones: str = ""  # The id under which the players have been choosing their men.


class Theme(Form):
    theme: Literal["auto", "light", "dark"]


class Hiding(Form):
    hide: bool


@blueprint.get("/")
def page() -> str:
    games = services().table.summaries()
    return render_template("home/page.html", games=games, marks=namesakes.marks(services().table, games))


def _add_once(game: Game, form: Form, id: str = "") -> str:
    """The game's id comes from the tap, so a double click or a retry finds the game that it made."""
    table, id = services().table, id or form.once[:10]
    with table.database.lock:
        return id if any(saved.id == id for saved in table.summaries()) else table.add(game.archive(), id)


@blueprint.post("/sample")
def sample() -> Response:
    from companion.table.sample import sample_game

    return addresses.go(url_for("journal.page", game=_add_once(sample_game(), forms.read(Form))))


@blueprint.get("/new")
def new() -> str:
    last = house.last_used(services().table.folder)
    reusing = last if "reuse" in request.args else None
    invitation = services().seats.of(phones := choosing.under_way())
    return render_template(
        "home/new.html",
        phones=phones,
        invitation=invitation,
        link=link_to_join(phones),
        rules=reusing or Rules(),
        last=last,
        reusing=reusing,
        usual=Limits(),
        operations=services().operations,
        lengths=length.CHOICES,
        plans=length.plans(),
        dice_sizes=[(size, f"d{size}") for size in SIZES],
        ring_choices=[(profile, profile.title()) for profile in RING],
    )


@blueprint.post("/new")
def create() -> Response:
    form = forms.read(NewGame)
    rules, operation = form.rules(), services().operations.get(form.operation) if form.operation else None
    needed = operation.men if operation else frozenset()
    fitted = length.fitted(rules, form.grunt, needed, form.minutes) if form.fit and form.minutes else rules
    game = Game.start(fitted, form.grunt)
    game.write(texts.TITLE, form.title)
    for who in game.state.grunts:
        game.write(texts.player_key(who), form.player.get(who, ""))
    game.set_desk(by_hand={"real": (*form.grunt, GM), "players": form.grunt, "app": ()}[form.dice])
    for subject, how in form.limit.items():
        limits.choose(game, subject, how)
    own_words: dict[limits.Kind, str] = {"veil": form.veils, "line": form.lines}
    for kind, typed in own_words.items():
        if typed.strip():
            flash(limits.add(game, kind, typed), "said")
    if operation:
        operations.begin(game, form.operation, operation)
    if form.minutes:
        length.set_length(game, form.minutes, datetime.now())
    if form.start == "deal":
        game.play(DealForUs())
    id = _add_once(game, form, form.phones if services().seats.of(form.phones).code else "")
    if services().seats.of(id).choosing:
        services().seats.let_choose(id, False)
    house.remember(services().table.folder, rules)
    return addresses.go(url_for("play.page", game=id, pools="on-table" if form.start == "copy" else None))


@blueprint.post("/theme")
@open_to("anyone")
def theme() -> Response:
    session.permanent = True
    session["theme"] = forms.read(Theme).theme
    return addresses.back()


@blueprint.post("/games/<game>/hide-private")
def hide_private(game: str) -> Response:
    with editing(game):
        session.permanent = True
        session["hide_private"] = forms.read(Hiding).hide
    return addresses.back()
