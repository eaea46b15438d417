"""The deck as one game sees it: what is starred, played and barred, and what goes in the handouts."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from companion.errors import Refusal
from companion.report.handouts import Starred
from companion.rules.squad import name, names, sentence
from companion.story import gate
from companion.story.accents import fold
from companion.story.limits import label
from companion.story.view import View
from companion.suggest.scenes import Card, Deck, cards_for, cast_card

# Where a summary stands in for words that only a game can supply.
BLANK = re.compile(r"\((his Burden)\)")


@dataclass(frozen=True)
class Listed:
    """`played` is the last scene that it framed, and `barred` the lines that it crosses."""

    card: Card
    starred: bool
    played: int
    barred: tuple[str, ...]
    off_screen: bool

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


def of(view: View, deck: Deck, follow_ups: bool = False) -> list[Listed]:
    """Every card: the GM's own first, and those that cross a line last."""
    played, limits = {chapter.card: chapter.number for chapter in view.story.scenes}, view.desk.limits
    entries = []
    # A follow-up has no words of its own until it is given a thread.
    for card in (card for card in cards_for(view, deck).values() if follow_ups or not card.thread):
        # A line for one Profile is left out: it bars the card only for a lead with that Profile.
        stakes = (words for _, *pair in card.stakes for words in pair)
        offer = gate.Suggestion(
            "\n".join((card.title, card.text, card.ask, card.place, *card.orders, *stakes, *card.implies)), card.tags
        )
        barred, veiled = gate.lines_crossed(limits, offer), gate.check(limits, offer) is gate.Verdict.VEILED
        entries.append(Listed(card, card.id in view.desk.starred, played.get(card.id, 0), barred, veiled))
    return sorted(entries, key=lambda entry: (bool(entry.barred), not entry.card.own, fold(entry.card.title)))


def removed(entries: list[Listed]) -> Counter[str]:
    """How many cards cross each line."""
    return Counter(line for entry in entries for line in entry.barred)


def starred(view: View, deck: Deck, entries: list[Listed]) -> list[tuple[str, Listed | None, str]]:
    """Each starred card's id, its entry if it is still in the deck, and why it is not being offered."""
    cards = {entry.card.id: entry for entry in entries}
    return [(id, cards.get(id), _waits_for(view, deck, id)) for id in view.desk.starred]


def _waits_for(view: View, deck: Deck, card: str) -> str:
    try:
        cast_card(view, deck, card)
    except Refusal as refusal:
        return str(refusal)
    return ""


def for_handouts(view: View, deck: Deck) -> list[Starred]:
    """Each starred card as it would be cast now or, if it cannot be yet, with nobody cast."""
    allowed = {entry.card.id: entry for entry in of(view, deck) if not entry.barred}
    found = []
    for entry in (allowed[id] for id in view.desk.starred if id in allowed):
        try:
            prompt = cast_card(view, deck, entry.card.id)
        except Refusal:
            found.append(_uncast(entry.card)._replace(veiled=entry.off_screen))
            continue
        stakes = tuple((sentence(name(who)), winning, losing) for who, winning, losing in prompt.stakes)
        found.append(Starred(prompt.title, prompt.text, stakes, prompt.orders, names(prompt.cast), prompt.veiled))
    return found


def _uncast(card: Card) -> Starred:
    def plain(words: str) -> str:
        return BLANK.sub(r"(words from \1)", replace(card, text=words, ask="").summary)

    sides = {slot: plain(f"${slot}") if slot in card.roles else sentence(name(slot)) for slot, _, _ in card.stakes}
    stakes = tuple((sides[slot], plain(winning), plain(losing)) for slot, winning, losing in card.stakes)
    return Starred(card.title, plain(f"{card.text} {card.ask}"), stakes, tuple(map(plain, card.orders)))
