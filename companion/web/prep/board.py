"""The board's first page: starred scenes, notes, the evening, lines and veils, and ideas for Burdens."""

from dataclasses import replace
from typing import Any, cast

from flask import Blueprint, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.errors import Refusal, Unavailable
from companion.report import PAPERS, Paper
from companion.report.figures import tension_map, tension_rows
from companion.report.handouts import Starred
from companion.rules.squad import name, names, sentence
from companion.story import limits, tension
from companion.story.view import View
from companion.suggest import scenes
from companion.suggest.ideas import burden_ideas
from companion.suggest.stakes import load_library
from companion.table import prep, printing
from companion.table.game import Game
from companion.web import forms, houseform
from companion.web.downloads import attachment
from companion.web.pages import gm_view, table
from companion.web.prep import shared
from companion.web.prep.deck import BLANK, Entry, listing, removed


def install(blueprint: Blueprint) -> None:
    blueprint.get("")(page)
    blueprint.post("")(tap)
    blueprint.get("/tension")(tensions)
    blueprint.get("/handouts.pdf")(handouts)


def page(game: str) -> str:
    view = gm_view(game)
    deck = shared.deck()
    entries = listing(view, deck)
    private = _private(view, deck, entries) if view.viewer.role == "gm" else {}
    public = {"prep": prep, "limits": limits, "removed": removed(entries), **_burdens(view)}
    return render_template("prep/board.html", view=view, **public, **private)


def _private(view: View, deck: scenes.Deck, entries: list[Entry]) -> dict[str, Any]:
    cards = {entry.card.id: entry for entry in entries}
    return {
        "starred": [(id, cards.get(id), _waits_for(view, deck, id)) for id in view.desk.starred],
        "minutes": scenes.minutes_left(view.desk.finish_at, None),
        "problems": (*deck.problems, *load_library(table().folder).problems),
        "papers": PAPERS,
    }


def _waits_for(view: View, deck: scenes.Deck, card: str) -> str:
    """Why a starred scene is not being offered."""
    try:
        scenes.cast_card(view, deck, card)
    except Refusal as refusal:
        return str(refusal)
    return ""


def _burdens(view: View) -> dict[str, Any]:
    grunts = view.state.grunts
    asked = shared.args().get("for", "")
    wanting = (who for who in grunts if not all(words for _, words, _ in view.burdens(who)))
    return {
        "bearer": asked if asked in grunts else next(wanting, next(iter(grunts))),
        "taken": {words: who for who in grunts for _, words, _ in view.burdens(who)},
        "ideas": burden_ideas(view.desk.limits),
    }


def tap(game: str) -> ResponseReturnValue:
    def save(playing: Game, _: str) -> None:
        forms.save_texts(playing, allowed=lambda key: key.startswith("burden/") or (key == prep.NOTES and private))

    def use_idea(playing: Game, idea: str) -> None:
        save(playing, "")
        prep.use_idea(playing, request.form.get("who", ""), idea)

    def turn_to(playing: Game, who: str) -> str:
        save(playing, "")
        return shared.here(**{"for": who})

    private = gm_view(game).viewer.role == "gm"
    buttons: shared.Buttons = {
        **shared.STARS,
        "move": _move,
        "finish": lambda playing, how: prep.set_finish(playing, request.form.get("at", "") if how == "set" else ""),
        "limit": _limit,
        "words": lambda playing, _: playing.set_desk(
            limits=houseform.with_own_words(playing.desk.limits, request.form)
        ),
        "idea": use_idea,
        "bearer": turn_to,
        "save": save,
    }
    return shared.answer(game, buttons, lambda: page(game), public=("limit", "words", "idea", "bearer", "save"))


def _move(game: Game, written: str) -> None:
    to, _, card = written.partition(":")
    prep.move_star(game, card, min(forms.number(to, "A scene’s place"), prep.MAX_STARRED))


def _limit(game: Game, written: str) -> None:
    how, _, limit = written.partition(":")
    prep.set_limit(game, limit, how)


def tensions(game: str) -> str:
    def context(view: View) -> dict[str, Any]:
        targets = tension.likely_targets(view.story)
        drawn, rows = tension_map(view, narrow=True), tension_rows(view)
        return {"map": drawn, "rows": rows, "targets": targets, "cause": tension.cause}

    return shared.draw(game, "tension", context)


def handouts(game: str) -> ResponseReturnValue:
    view, paper = shared.require_gm(game), cast(Paper, request.args.get("paper", "letter").lower())
    try:
        made = printing.handouts(view, starred_scenes(view), paper)
    except Unavailable as refusal:
        g.refusal, g.address = refusal, url_for(".page", game=game)
        return page(game), refusal.status
    return attachment(made, printing.file_name(view, "pdf").replace("-report-gm.", "-handouts."), "application/pdf")


def starred_scenes(view: View) -> list[Starred]:
    """Each as it would be cast now or, if it cannot be yet, with nobody cast."""
    deck = shared.deck()
    allowed = {entry.card.id: entry for entry in listing(view, deck) if not entry.barred}
    found = []
    for entry in (allowed[id] for id in view.desk.starred if id in allowed):
        card = entry.card
        try:
            prompt = scenes.cast_card(view, deck, card.id)
        except Refusal:
            found.append(_uncast(card)._replace(veiled=entry.veiled))
            continue
        stakes = tuple((sentence(name(who)), winning, losing) for who, winning, losing in prompt.stakes)
        found.append(Starred(card.title, prompt.text, stakes, prompt.orders, names(prompt.cast), prompt.veiled))
    return found


def _uncast(card: scenes.Card) -> Starred:
    def plain(words: str) -> str:
        return BLANK.sub(r"(words from \1)", replace(card, text=words, ask="").summary)

    sides = {slot: plain(f"${slot}") if slot in card.roles else sentence(name(slot)) for slot, _, _ in card.stakes}
    stakes = tuple((sides[slot], plain(winning), plain(losing)) for slot, winning, losing in card.stakes)
    return Starred(card.title, plain(f"{card.text} {card.ask}"), stakes, tuple(map(plain, card.orders)))
