"""Scene prompts: a deck of cards, and a director who casts them from the game so far."""

from datetime import datetime

from companion.errors import Illegal, Malformed, NotFound
from companion.rules.squad import listed, name
from companion.story.view import View
from companion.suggest.scenes import director
from companion.suggest.scenes.cards import KINDS, Card, Prompt
from companion.suggest.scenes.deck import Deck, load_deck
from companion.suggest.scenes.files import MAX_TEXT, MAX_TITLE
from companion.suggest.scenes.prepared import as_card, minutes_left, slot_for_character, slot_for_place
from companion.suggest.scenes.survey import survey
from companion.suggest.scenes.tables import GROUPS, NameList, hooks, name_lists

__all__ = [
    "GROUPS",
    "KINDS",
    "MAX_TEXT",
    "MAX_TITLE",
    "Card",
    "Deck",
    "NameList",
    "Prompt",
    "cards_for",
    "cast_card",
    "deal",
    "hooks",
    "load_deck",
    "minutes_left",
    "name_lists",
    "slot_for_character",
    "slot_for_place",
]


def cards_for(view: View, deck: Deck) -> dict[str, Card]:
    """The deck and this game's own cards, by id. One of his own with the id of a deck card takes its place."""
    return {card.id: card for card in (*deck.cards, *map(as_card, view.desk.cards))}


def deal(
    view: View, deck: Deck, *, count: int = 3, kind: str = "", grunt: str = "", now: datetime | None = None
) -> list[Prompt]:
    """Up to `count` prompts, the same for the same view. `now` matters only if the GM has a time to finish."""
    if kind not in ("", *KINDS):
        raise Malformed(f"There is no kind of scene called “{kind[:40]}”. Use {listed(KINDS, 'or')}.")
    _check_lead(view, grunt)
    cards = cards_for(view, deck)
    game = survey(view, cards, now)
    return director.choose(game, list(cards.values()), count, kind, grunt, view.desk.starred, view.desk.deal)


def cast_card(
    view: View, deck: Deck, card: str, *, lead: str = "", take: int = 0, now: datetime | None = None
) -> Prompt:
    """One card. With a dealt prompt's lead, take 0 is that prompt, and each later take recasts it."""
    cards = cards_for(view, deck)
    if card not in cards:
        raise NotFound(f"There is no scene card called “{card[:40]}”.")
    _check_lead(view, lead)
    return director.cast(survey(view, cards, now), cards[card], lead, take)


def _check_lead(view: View, grunt: str) -> None:
    if grunt and view.state.grunt(grunt).absent:
        raise Illegal(f"{name(grunt)}’s player is away, so he cannot lead a scene.")
