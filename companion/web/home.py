"""The home page, a new game, and the switches that follow the GM from page to page."""

from collections import defaultdict

from flask import Blueprint, current_app, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from companion.rules.editions import Rules
from companion.rules.moves import DealForUs
from companion.rules.squad import GM, SQUAD
from companion.store import games as stored
from companion.store.archive import Summary
from companion.story import texts
from companion.story.limits import TAGS, Limits
from companion.table import house
from companion.table.game import Game
from companion.web import houseform
from companion.web.pages import submit, table

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> str:
    games = table().summaries()
    return render_template("home/page.html", games=games, marks=namesakes(games))


def namesakes(games: list[Summary]) -> dict[str, str]:
    """By id, words to tell apart games with the same title and men, such as an import and its original."""
    looks = {game.id: (game.title, game.grunts) for game in games if not game.damaged}
    if len(set(looks.values())) == len(looks):
        return {}
    alike = defaultdict(list)
    with table().database.transaction(write=False) as db:
        # A copy has every date of its original. Only the order of the rows says which came first.
        for id in filter(looks.__contains__, stored.summaries(db)):
            alike[looks[id]].append(id)
    return {id: f"added {_ordinal(n)}" for ids in alike.values() if ids[1:] for n, id in enumerate(ids, 1)}


def _ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def _add_once(game: Game) -> str:
    """The second half of a double click finds the game that the first half made."""
    sent = request.form.copy()
    with table().database.lock:
        last = current_app.extensions.get("last-made")
        if not (last and last[0] == sent and sent.get("nonce")):
            last = current_app.extensions["last-made"] = sent, table().add(game.archive())
        return str(last[1])


@blueprint.post("/sample")
def sample() -> ResponseReturnValue:
    from companion.table.sample import sample_game

    return redirect(url_for("journal.page", game=_add_once(sample_game())), 303)


@blueprint.get("/new")
def new() -> str:
    last = house.last_used(table().folder)
    reusing = last if "reuse" in request.args else None
    values = request.form if request.method == "POST" else houseform.fields(reusing or Rules())
    return render_template("home/new.html", values=values, last=last, reusing=reusing, tags=TAGS)


@blueprint.post("/new")
def create() -> ResponseReturnValue:
    def act() -> str:
        form, rules = request.form, houseform.read(request.form)
        grunts = form.getlist("grunt")
        game = Game.start(rules, grunts)
        game.write(texts.TITLE, form.get("title", ""))
        for who in (who for who in grunts if who in SQUAD):
            game.write(texts.player_key(who), form.get(f"player.{who}", ""))
        rollers = {"real": (*grunts, GM), "players": tuple(grunts)}.get(form.get("dice", ""), ())
        limits = [tuple(tag for tag in sorted(TAGS) if form.get(f"limit.{tag}") == how) for how in ("line", "veil")]
        game.set_desk(by_hand=rollers, limits=houseform.with_own_words(Limits(*limits), form))
        if form.get("start") == "deal":
            game.play(DealForUs())
        id = _add_once(game)
        house.remember(table().folder, rules)
        return url_for("play.page", game=id, pools="on-table" if form.get("start") == "copy" else None)

    return submit(act, new)


@blueprint.post("/switch")
def switch() -> ResponseReturnValue:
    session.permanent = True
    if "private" in request.form:
        session["hide_private"] = request.form["private"] == "hide"
    if request.form.get("theme") in ("dark", "light", "auto"):
        session["theme"] = request.form["theme"]
    back = request.form.get("back", "")
    return redirect(back if back.startswith("/games/") and back.isprintable() else "/", 303)
