"""A player's seat."""

from collections.abc import Callable

from flask import Blueprint, abort, g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from companion.errors import Malformed, NotAllowed, Stale, Unavailable
from companion.report import FORMATS, Options
from companion.rules.squad import name
from companion.story.limits import Limits
from companion.story.view import EVERYONE, Viewer
from companion.table import printing, seated
from companion.table.game import Game
from companion.web import access, forms, houseform
from companion.web.access import open_to
from companion.web.downloads import attachment
from companion.web.pages import submit, table
from companion.web.play import basket
from companion.web.play.actions import address, shown
from companion.web.seats import news
from companion.web.seats.screen import Phone

blueprint = Blueprint("seat", __name__, url_prefix="/seat/<game>")


def _seat(game: str) -> str:
    if not (who := access.seat_in(game)):  # freed since the guards looked
        raise NotAllowed("The GM has freed your seat.")
    return who


@blueprint.get("")
@open_to("seat")
def page(game: str) -> ResponseReturnValue:
    if _seat(game) not in table().view(game, EVERYONE).state.grunts:
        return redirect(url_for("join.choose", game=game), 303)
    return _drawn(game)


def _drawn(game: str) -> str:
    view = table().view(game, Viewer("seat", who := _seat(game)))
    view.state.grunt(who)
    args = forms.query(g.address.partition("?")[2]) if "address" in g else request.args
    return render_template("seats/phone.html", view=view, screen=Phone(view, args))


@blueprint.post("")
@open_to("seat")
def tap(game: str) -> ResponseReturnValue:
    def act() -> str:
        form, who = request.form, _seat(game)
        if form.get("seat", who) != who:
            raise Stale(f"You are {name(who)} now, so that was not sent.")
        if "noted" in form or (forms.pressed() and news.moved(game)):
            news.note(game, who)
        if "leave" in form:
            access.seats().free(game, who)
            news.note(game, None)
            return url_for("join.choose", game=game)
        if form.get("theme") in ("auto", "light", "dark"):
            session["theme"] = form["theme"]
        with table().edit(game) as playing:
            return _perform(playing, playing.state.grunt(who).id)

    return submit(act, lambda: _drawn(game))


def _perform(game: Game, who: str) -> str:
    """Do what the button says, and give the next address."""
    form = request.form
    # These two come first and alone: nothing with his name on it may be saved in the same breath.
    if "pause" in form:
        game.set_desk(paused=True)
    elif "limit" in form:
        old = game.desk.limits
        new = _with_limit(old, form["limit"], form.get("limit.text", ""))
        added = set(new.lines) - set(old.lines) | set(new.veils) - set(old.veils)
        game.set_desk(limits=new, unseen_limits=tuple(sorted({*game.desk.unseen_limits, *added})))
    else:
        forms.save_texts(game, who, lambda key: seated.check_writer(game, who, key))
        if pressed := forms.pressed():
            question, move = pressed
            if (group := forms.query(move).get("with", "")).startswith("stance-") and group not in form:
                raise Malformed("First tap whether you obey and agree, then the die you give.")
            seated.play(game, who, forms.read_move(move), question=question, nonce=forms.nonce(question + move))
            return request.path
        if "basket" in form:
            return address(basket.changed(game.view(Viewer("seat", who)), request.args, form["basket"]))
        if "finished" in form:
            return address(shown("finish="))
        for button in _BUTTONS.keys() & form.keys():
            _BUTTONS[button](game, who, form[button] == "on")
    return address(request.args)


def _with_limit(limits: Limits, kind: str, words: str) -> Limits:
    if kind not in ("lines", "veils") or not words.strip():
        raise Malformed("Name the subject first, then choose line or veil.")
    return houseform.with_own_words(limits, {kind: words})


_BUTTONS: dict[str, Callable[[Game, str, bool], None]] = {
    "ask": lambda game, who, on: game.set_desk(asking=seated.switched(game.desk.asking, who, on)),
    "vote": lambda game, who, on: game.set_desk(votes=seated.switched(game.desk.votes, who, on)),
    "by-hand": lambda game, who, on: game.set_desk(by_hand=seated.switched(game.desk.by_hand, who, on)),
    "letter": lambda game, who, on: seated.send_letter(game, who, request.form.get("letter.text", "")),
}


@blueprint.get("/report.<format>")
@open_to("seat")
def report(game: str, format: str) -> ResponseReturnValue:
    if format not in FORMATS:
        abort(404)
    view = table().view(game, EVERYONE)
    try:
        made = printing.render(view, Options(), format)
    except Unavailable:  # its sentence is about the GM's computer, and for him
        raise Unavailable("The GM’s computer cannot make a PDF just now. Take the web page instead.") from None
    return attachment(made, printing.file_name(view, format), FORMATS[format])
