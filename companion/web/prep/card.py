"""One card as it would be cast now, and a model's drafts: that card made ours, or something new."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from companion.errors import Illegal, Malformed, NotFound, Refusal
from companion.store import codec
from companion.story.view import View
from companion.suggest import scenes
from companion.suggest.model import Task, make_it_ours_task, something_new_task
from companion.suggest.scenes import Prompt
from companion.table import framing, prep
from companion.table.drafting import Progress
from companion.table.game import Game
from companion.web import forms
from companion.web.pages import drafting
from companion.web.prep import shared
from companion.web.prep.deck import listing
from companion.web.prep.writing import new_id

_NEW = Prompt("", "", "squad", "", (), "", "", (), False, False, "", "", (), (), (), 0)


def install(blueprint: Blueprint) -> None:
    blueprint.get("/card/<path:card>", endpoint="card")(page)
    blueprint.post("/card/<path:card>", endpoint="card_tap")(tap)
    blueprint.get("/new")(new)
    blueprint.post("/new")(new_tap)
    blueprint.add_app_template_global(has_one_casting)


def page(game: str, card: str) -> str:
    def context(view: View) -> dict[str, Any]:
        entry = next((one for one in listing(view, shared.deck()) if one.card.id == card), None)
        if not entry:
            raise NotFound(f"There is no scene card called “{card[:40]}”.")
        try:
            prompt, why_not = _cast(view, card), ""
        except Refusal as refusal:
            prompt, why_not = None, str(refusal)
        mine = any(own.id == card for own in view.desk.cards)
        shown = {"entry": entry, "prompt": prompt, "why_not": why_not, "mine": mine, "take": _take(view, card)}
        return shown | _drafts(view, prompt or replace(_NEW, id=card, kind=entry.card.kind))

    return shared.draw(game, "card", context)


def tap(game: str, card: str) -> ResponseReturnValue:
    def ask(playing: Game, _: str) -> str:
        view = playing.view()
        prompt = _cast(view, card)
        task = make_it_ours_task(view, prompt.title, prompt.text, prompt.cast, prompt.kind, _seen())
        return shared.here(lead=prompt.lead, draft=_start(task, f"{game}/card/{card}"))

    return shared.answer(game, {**shared.STARS, **_BUTTONS, "ask": ask}, lambda: page(game, card))


def new(game: str) -> str:
    def context(view: View) -> dict[str, Any]:
        kind = shared.args().get("kind", "")
        usual = "final" if any(asked.kind == "final" for asked in view.questions) else "squad"
        return _drafts(view, replace(_NEW, kind=kind if kind in scenes.KINDS else usual))

    return shared.draw(game, "new", context)


def new_tap(game: str) -> ResponseReturnValue:
    def ask(playing: Game, how: str) -> str:
        view, sent = playing.view(), request.args if how == "again" else request.form
        kind, about = sent.get("kind", "squad"), [man for man in sent.getlist("about") if man in view.state.at_table]
        task = something_new_task(view, about, kind, _seen())
        return shared.here(kind=kind, about=about, draft=_start(task, f"{game}/new"))

    return shared.answer(game, {**_BUTTONS, "ask": ask}, lambda: new(game))


def has_one_casting(view: View, prompt: Prompt) -> bool:
    """Whether a recast can change nothing. The play screen asks too."""
    with suppress(Refusal):
        first, second = (scenes.cast_card(view, shared.deck(), prompt.id, lead=prompt.lead, take=n) for n in (0, 1))
        return first == second
    return True


def _take(view: View, id: str) -> int:
    """A card with one part has no others to recast, and on this page its lead is chosen by name."""
    card = scenes.cards_for(view, shared.deck()).get(id)
    return min(max(shared.args().get("take", 0, int), 0), 999) if card and len(card.roles) > 1 else 0


def _cast(view: View, card: str) -> Prompt:
    lead, now = shared.args().get("lead", ""), datetime.now().astimezone()
    return scenes.cast_card(view, shared.deck(), card, lead=lead, take=_take(view, card), now=now)


def _drafts(view: View, start: Prompt) -> dict[str, Any]:
    """Looking at a page only reads how a request stands. It never starts one."""
    settings, job = drafting().model.settings, shared.args().get("draft", "")
    try:
        progress = drafting().poll(job) if job else None
    except NotFound as gone:
        progress = Progress(done=True, notice=str(gone))
    asked = next((question for question in view.questions if question.kind in ("frame", "final")), None)
    return {
        "model": bool(settings.model or settings.problem),
        "job": job,
        "progress": progress,
        "start": start,
        # The form carries the prompt, so that what is framed is exactly what was read.
        "written": json.dumps(codec.dump(start), ensure_ascii=False),
        "asked": asked.id if asked else "",
        "waiting": _why_wait(view, start.kind, asked.kind if asked else ""),
    }


def _why_wait(view: View, kind: str, asked: str) -> str:
    """Why a scene of this kind cannot be framed just now."""
    state = view.state
    if state.finished:
        return "The game is over."
    if view.desk.paused:
        return "The game is paused."
    if kind == "final" and asked != "final":
        return "A final scene waits for Endgame."
    if asked:
        return ""
    return (
        "The dice come first." if state.draft else "A scene is being played." if state.scene else "Play is under way."
    )


def _start(task: Task, topic: str) -> str:
    settings = drafting().model.settings
    if not (settings.model or settings.problem):
        raise Illegal("No model is named yet. Choose one on the Language model page.")
    return drafting().start(task, topic)


def _seen() -> list[str]:
    with suppress(NotFound):
        return [draft.text for draft in drafting().poll(request.args.get("draft", "")).drafts]
    return []


def _cancel(game: Game, job: str) -> None:
    with suppress(NotFound):
        drafting().cancel(job)


def _sent() -> Prompt:
    """The prompt that the form carries, with the GM's changes if it is a draft."""
    form = request.form
    try:
        prompt = codec.load(Prompt, json.loads(form.get("prompt", "")))
    except (ValueError, RecursionError):
        raise Malformed("That card could not be read. Reload the page and try again.") from None
    if "text" not in form:
        return prompt
    return replace(prompt, title=form.get("title", ""), text=form["text"], cast=tuple(form.getlist("cast")))


def _frame(game: Game, question: str) -> str:
    framing.frame(game, _sent(), nonce=forms.nonce("frame"), question=question)
    return url_for("play.page", game=game.id)


def _keep(game: Game, _: str) -> str:
    card = prep.card_from(_sent(), new_id())
    prep.keep_card(game, card)
    return url_for(".card", game=game.id, card=card.id)


_BUTTONS: shared.Buttons = {"frame": _frame, "keep": _keep, "cancel": _cancel}
