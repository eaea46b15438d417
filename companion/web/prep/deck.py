"""Browsing and searching the deck."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from flask import Blueprint
from flask.typing import ResponseReturnValue

from companion.story.accents import fold
from companion.story.limits import Limits, label
from companion.story.view import View
from companion.suggest.scenes import Card, Deck, cards_for
from companion.web.prep import shared

# Where a summary stands in for words that only a game can supply.
BLANK = re.compile(r"\((his Burden)\)")


@dataclass(frozen=True)
class Entry:
    """A card, and what this game makes of it."""

    card: Card
    starred: bool
    played: int  # The last scene it framed.
    barred: tuple[str, ...]  # The lines it crosses.
    veiled: bool

    def told(self) -> tuple[list[str], list[str]]:
        """The whole situation and its closing question. In each, every second piece is a blank."""
        whole = self.card.summary
        if self.card.ask:
            cut = len(replace(self.card, ask="").summary)
        else:
            cut = max((stop.end() for stop in re.finditer(r"[.?!]”?\s", whole)), default=len(whole))
        return BLANK.split(whole[:cut].strip()), BLANK.split(whole[cut:].strip())

    def holds(self, words: list[str]) -> bool:
        card = self.card
        said = fold(" ".join((card.title, card.summary, *card.wording(), *card.profiles, *map(label, card.tags))))
        return all(word in said for word in words)


KINDS: dict[str, tuple[str, Callable[[Card], bool]]] = {
    "squad": ("Squad", lambda card: card.kind == "squad"),
    "action": ("Action", lambda card: card.kind == "action"),
    "opener": ("Openers", lambda card: card.moment == "opener"),
    "quiet": ("Quiet", lambda card: card.moment == "quiet"),
    "aftermath": ("Aftermath", lambda card: card.moment == "aftermath"),
    "burden": ("Burdens", lambda card: card.moment == "burden"),
    "grudge": ("Grudges", lambda card: card.moment == "grudge"),
    "final": ("Final", lambda card: card.kind == "final"),
}
ONLY: dict[str, tuple[str, Callable[[Entry], bool]]] = {
    "starred": ("Starred", lambda entry: entry.starred),
    "mine": ("My own", lambda entry: entry.card.own),
    "game": ("From the game", lambda entry: entry.card.from_game),
    "unplayed": ("Not yet played", lambda entry: not entry.played),
}


def install(blueprint: Blueprint) -> None:
    blueprint.get("/deck", endpoint="deck")(page)
    blueprint.post("/deck", endpoint="deck_tap")(tap)


def listing(view: View, deck: Deck) -> list[Entry]:
    """Every card: the GM's own first, and those that cross a line last."""
    played, limits = {chapter.card: chapter.number for chapter in view.story.scenes}, view.desk.limits
    entries = []
    for card in cards_for(view, deck).values():
        # A line for one Profile is left out: it bars the card only for a lead with that Profile.
        stakes = (words for _, *pair in card.stakes for words in pair)
        words = "\n".join((card.title, card.text, card.ask, card.place, *card.orders, *stakes))
        lines = limits.lines if limits.crosses_line(words, card.tags) else ()
        barred = tuple(line for line in lines if Limits((line,)).crosses_line(words, card.tags))
        starred, veiled = card.id in view.desk.starred, limits.veiled(words, card.tags)
        entries.append(Entry(card, starred, played.get(card.id, 0), barred, veiled))
    return sorted(entries, key=lambda entry: (bool(entry.barred), not entry.card.own, fold(entry.card.title)))


def removed(entries: list[Entry]) -> Counter[str]:
    """How many cards cross each line."""
    return Counter(line for entry in entries for line in entry.barred)


def page(game: str) -> str:
    def context(view: View) -> dict[str, Any]:
        args, deck = shared.args(), shared.deck()
        found = every = listing(view, deck)
        if kind := KINDS.get(args.get("kind", "")):
            found = [entry for entry in found if kind[1](entry.card)]
        if only := ONLY.get(args.get("only", "")):
            found = [entry for entry in found if only[1](entry)]
        if words := fold(args.get("q", "")[:200]).split():
            found = [entry for entry in found if entry.holds(words)]
        if line := args.get("line", ""):
            found = [entry for entry in found if line in entry.barred]
        counts = {"found": len(found), "every": len(every), "barred": sum(bool(entry.barred) for entry in found)}
        return {"entries": found, "kinds": KINDS, "only": ONLY, "problems": deck.problems, **counts}

    return shared.draw(game, "deck", context)


def tap(game: str) -> ResponseReturnValue:
    return shared.answer(game, shared.STARS, lambda: page(game))
