"""The journal: the story so far, and everything that can be added to it."""

import secrets
from collections.abc import Callable
from datetime import date
from functools import partial
from urllib.parse import urlsplit

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.errors import Malformed
from companion.story import places, timeline
from companion.story.brief import brief
from companion.story.evenings import needs_recap, new_evening
from companion.story.recap import recap
from companion.story.search import search
from companion.story.sentences import CLOSING_WORDS
from companion.story.tray import bundles as piles
from companion.story.view import View
from companion.table import evenings, journal
from companion.table.game import Game
from companion.web import editor, forms
from companion.web.pages import drafting, gm_view, submit, table

blueprint = Blueprint("journal", __name__)
blueprint.add_url_rule("/games/<game>/text/<path:key>", "text", editor.page)
blueprint.add_url_rule("/games/<game>/text/<path:key>", "edit", editor.edit, methods=["POST"])
for function in (needs_recap, new_evening, recap, brief):
    blueprint.add_app_template_global(function)
blueprint.add_app_template_global(places.describe, "describe_text")

RESULTS = 200


@blueprint.app_template_global()
def today() -> str:
    return date.today().isoformat()


@blueprint.app_template_filter()
def evening_date(day: str) -> str:
    try:
        parsed = date.fromisoformat(day)
    except ValueError:
        return day
    return f"{parsed:%A} {parsed.day} {parsed:%B %Y}"


def _page_number(view: View, args: dict[str, str]) -> int:
    """Asked for by number or by a scene on it. A game in play opens at its end, and a finished one at its start."""
    pages = {str(chapter.id): timeline.page_of(chapter) for chapter in view.story.chapters}
    by_scene = (pages[args[name]] for name in ("scene", "write", "details") if args.get(name) in pages)
    by_number = (number for number in pages.values() if str(number) == args.get("page"))
    return next(by_scene, 0) or next(by_number, 1 if view.state.finished else max(pages.values()))


@blueprint.get("/games/<game>/journal")
def page(game: str) -> str:
    view = gm_view(game)
    args = (forms.query(urlsplit(g.address).query) if "address" in g else request.args).to_dict()
    number, pages, query = _page_number(view, args), timeline.page_of(view.story.current), args.get("q", "").strip()
    found = search(view, query)
    shown = [] if query else [chapter for chapter in view.story.chapters if timeline.page_of(chapter) == number]
    with table().read(game) as read:
        struck_as = {scene: journal.struck_as(read, scene) for scene in view.desk.struck}
    return render_template(
        "journal/page.html",
        view=view,
        args=args,
        link=partial(url_for, "journal.page", game=game, page=number if pages > 1 else None, show=args.get("show")),
        reading=args.get("show") == "story",
        number=number,
        pages=pages,
        scenes=[timeline.told(view, chapter) for chapter in shown],
        query=query,
        found=found[:RESULTS],
        matches=len(found),
        timeline=timeline,
        piles=piles,
        struck_as=struck_as,
        spoken=places.spoken,
        closing_words=CLOSING_WORDS,
    )


@blueprint.post("/games/<game>/journal")
def change(game: str) -> ResponseReturnValue:
    def act() -> str:
        what = request.form.get("act", "")
        if what not in _ACTS:
            raise Malformed("That form did not say what to do.")
        with table().edit(game) as edited:
            _ACTS[what](edited)
        if what in ("strike", "erase"):
            drafting().forget()
        # The script keeps the reader's place by itself.
        scene = None if "X-Background" in request.headers else request.form.get("scene")
        number, show = request.args.get("page"), request.args.get("show")
        return url_for("journal.page", game=game, page=number, show=show, _anchor=f"scene-{scene}" if scene else None)

    return submit(act, lambda: page(game))


@blueprint.post("/games/<game>/evening")
def evening(game: str) -> ResponseReturnValue:
    """From "Previously" on the GM's screen."""
    with table().edit(game) as edited:
        evenings.start(edited, request.form.get("evening.date") or today())
    return redirect(f"/games/{game}", 303)


def _number(field: str) -> int:
    return forms.number(request.form.get(field, ""), f"The {field}")


def _optional(field: str) -> int | None:
    return _number(field) if request.form.get(field) else None


def _note(game: Game) -> None:
    form = request.form
    journal.add_note(
        game,
        _number("scene"),
        forms.nonce("note") or secrets.token_hex(8),
        form.get("words", ""),
        kind=form.get("kind", "note"),
        speaker=form.get("speaker", ""),
        after=_optional("moment"),
        private="private" in form,
        starred="starred" in form,
    )


def _details(game: Game) -> None:
    forms.save_texts(game)
    day, was = request.form.get("date", "").strip(), request.form.get("was", "")
    if day and day != was:
        evenings.start(game, day, _number("first"))
    elif was and not day:
        evenings.drop(game, _number("first"))


_ACTS: dict[str, Callable[[Game], None]] = {
    "note": _note,
    "details": _details,
    "strike": lambda game: journal.strike(game, _number("scene")),
    "restore": lambda game: journal.restore(game, _number("scene")),
    "erase": lambda game: journal.erase(game, _number("scene")),
    "take": lambda game: journal.take_from_tray(game, request.form.get("key", ""), _number("scene")),
    "drop": lambda game: journal.drop_from_tray(game, request.form.get("key", "")),
    "evening": lambda game: evenings.start(game, request.form.get("date", "")),
}
