"""Scene prompts: a deck of cards, and a director who casts them from the game so far."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from companion.errors import Illegal, Malformed, NotFound
from companion.rules.squad import SQUAD, listed, name
from companion.story.view import View
from companion.suggest.scenes import director, takes
from companion.suggest.scenes.business import FOR_A_PERSON, Business, around, as_business, in_turn
from companion.suggest.scenes.cards import KINDS, Card
from companion.suggest.scenes.complications import Complication, complications
from companion.suggest.scenes.deck import Deck, load_deck
from companion.suggest.scenes.epilogues import EpilogueQuestion, epilogue_questions
from companion.suggest.scenes.fallout import fallout_reasons
from companion.suggest.scenes.files import MAX_TEXT, MAX_TITLE
from companion.suggest.scenes.following import suits
from companion.suggest.scenes.naming import slot_for_place
from companion.suggest.scenes.operation import kept_cards
from companion.suggest.scenes.prepared import as_card, minutes_left
from companion.suggest.scenes.prompt import Prompt
from companion.suggest.scenes.request import HAND, Request
from companion.suggest.scenes.situation import Situation
from companion.suggest.scenes.survey import survey
from companion.suggest.scenes.tables import GROUPS, NameList, hooks, name_lists

__all__ = [
    "GROUPS",
    "KINDS",
    "MAX_TEXT",
    "MAX_TITLE",
    "Card",
    "Complication",
    "Deck",
    "EpilogueQuestion",
    "NameList",
    "Prompt",
    "cards_for",
    "cast_card",
    "complications",
    "deal",
    "epilogue_questions",
    "fallout_reasons",
    "hooks",
    "load_deck",
    "minutes_left",
    "name_lists",
    "recastings",
    "slot_for_place",
]


def cards_for(view: View, deck: Deck) -> dict[str, Card]:
    """The deck and this game's own cards, by id. One of his own with the id of a deck card takes its place."""
    return {card.id: card for card in (*deck.cards, *kept_cards(view), *map(as_card, view.desk.cards))}


def deal(
    view: View,
    deck: Deck,
    *,
    count: int = HAND,
    kind: str = "",
    grunt: str = "",
    about: str = "",
    now: datetime | None = None,
) -> list[Prompt]:
    """Up to `count` prompts, the same for the same view.

    `about` is a thread's, a person's or a man's id. `now` matters only if the GM has a time to finish.
    """
    if kind not in ("", *KINDS):
        raise Malformed(f"There is no kind of scene called “{kind[:40]}”. Use {listed(KINDS, 'or')}.")
    _check_lead(view, grunt)
    cards, desk = cards_for(view, deck), view.desk
    game, room = survey(view, cards, now), _room_for_threads(view)
    asked = Request(count, kind, grunt, desk.starred, tuple(one.id for one in desk.cards), room)
    if about:
        threads, person = _business_of(view, game, about), view.fiction.person(about)
        return director.about(game, list(cards.values()), threads, asked, desk.deal, person.name if person else "")

    def hand(game: Situation) -> list[Prompt]:
        turns = in_turn(view, room, game.deal)
        queue = (replace(as_business(view, one, game.presumed_out), overdue=late) for one, late in turns)
        return director.hand(game, list(cards.values()), queue, asked)

    turned_down = frozenset(prompt.id for prompt in hand(game)) if desk.deal == 1 else frozenset()
    return hand(replace(game, deal=desk.deal, just_dealt=turned_down))


def cast_card(
    view: View,
    deck: Deck,
    card: str,
    *,
    lead: str = "",
    cast: Sequence[str] = (),
    about: str = "",
    take: int = 0,
    now: datetime | None = None,
) -> Prompt:
    """One card, with words and stakes to suit its men.

    With a dealt prompt's lead, take 0 is that prompt, and each later take recasts it. `cast` is everyone who is to be
    in the scene. A follow-up card is `about` a thread or a person: by default, the first that it suits.
    """
    cards = cards_for(view, deck)
    if card not in cards:
        raise NotFound(f"There is no scene card called “{card[:40]}”.")
    lead = lead or next((man for man in cast if man in view.state.grunts), "")
    if cast and not lead:
        raise Illegal("Choose at least one Grunt for the scene.")
    _check_lead(view, lead)
    game, chosen = survey(view, cards, now), cards[card]

    def cast_in(game: Situation) -> Prompt:
        return takes.with_cast(game, chosen, lead, cast) if cast else takes.take(game, chosen, lead, take)

    if not chosen.thread:
        return cast_in(game)
    if not (suited := [one for one in _business_of(view, game, about) if suits(chosen, one)]):
        kinds = listed(chosen.thread, "or")
        wanted = "a person to be about" if FOR_A_PERSON in chosen.thread else f"an open {kinds} that it suits"
        raise Illegal(f"“{chosen.title}” needs {wanted}.")
    for business in suited[:-1]:
        with suppress(Illegal):
            return cast_in(game.about(business))
    return cast_in(game.about(suited[-1]))


def recastings(view: View, deck: Deck, prompt: Prompt, about: str = "") -> list[dict[str, tuple[str, ...]]]:
    """For each of a prompt's parts: the men who could play it, and the cast to ask for if he does."""
    cards = cards_for(view, deck)
    game, card = survey(view, cards), cards[prompt.id]
    if card.thread:
        game = game.about(next(one for one in _business_of(view, game, prompt.thread or about) if suits(card, one)))
    return [dict(takes.in_his_place(game, card, prompt.parts, man)) for man in prompt.parts]


def _business_of(view: View, game: Situation, about: str) -> list[Business]:
    fiction, out = view.fiction, game.presumed_out
    if thread := fiction.thread(about):
        return [as_business(view, replace(thread, closed=False), out)]
    person = fiction.person(about)
    if about and not person and about not in SQUAD:
        raise NotFound(f"This game has no thread or person “{about[:40]}”.")
    his = [one for one, _ in in_turn(view, 1) if not about or about in (one.holder, *one.about)]
    found = [as_business(view, thread, out) for thread in his]
    return [*found, around(view, person, out)] if person else found


def _room_for_threads(view: View) -> int:
    """Two prompts of the three, or one while the GM has cards of his own choosing to play."""
    used = {scene.card for scene in view.story.scenes}
    prepared = (*view.desk.starred, *(card.id for card in view.desk.cards if card.kind != "final"))
    return 2 if used.issuperset(prepared) else 1


def _check_lead(view: View, grunt: str) -> None:
    if grunt and view.state.grunt(grunt).absent:
        raise Illegal(f"{name(grunt)}’s player is away, so he cannot lead a scene.")
