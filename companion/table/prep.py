"""Changes made on the prep board. Each reads the game's own desk, never a viewer's filtered copy."""

import re
from dataclasses import replace
from difflib import get_close_matches
from typing import TypeVar

from companion.errors import Illegal, Malformed, NotFound, TooLarge
from companion.rules.squad import GM, SQUAD, name
from companion.story import texts
from companion.story.accents import fold
from companion.story.desk import OwnCard
from companion.story.subjects import SUBJECTS
from companion.story.typed import tidy
from companion.suggest.scenes import KINDS, MAX_TEXT, MAX_TITLE, Deck, Prompt, cards_for, name_lists
from companion.suggest.scenes.cards import GAME_SLOTS, SLOT
from companion.suggest.scenes.roles import LEAD
from companion.table.game import Game

MAX_STARRED = 50
MAX_CARDS = 200
MAX_ORDERS = 6
MAX_NOTE = 500

_T = TypeVar("_T")


def star(game: Game, deck: Deck, card: str) -> None:
    if card not in cards_for(game.view(), deck):
        raise NotFound(f"There is no scene card called “{card[:40]}”.")
    game.set_desk(starred=_capped(tuple(dict.fromkeys((*game.desk.starred, card))), MAX_STARRED, "starred scenes"))


def unstar(game: Game, card: str) -> None:
    game.set_desk(starred=tuple(id for id in game.desk.starred if id != card))


def move_star(game: Game, card: str, to: int) -> None:
    """Naming the place, and not the direction, makes a double click one move."""
    if card not in game.desk.starred:
        raise NotFound("That scene is no longer starred.")
    others = [id for id in game.desk.starred if id != card]
    others.insert(max(to, 0), card)
    game.set_desk(starred=tuple(others))


def keep_card(game: Game, typed: OwnCard) -> None:
    """Add a card, or replace the one with its id."""
    if typed.kind not in KINDS:
        raise Malformed("A scene is a squad scene, an action scene or a final one.")
    if unknown := [
        *(tag for tag in typed.tags if tag not in SUBJECTS),
        *(man for man in typed.cast if man not in SQUAD),
    ]:
        raise Malformed(f"“{unknown[0][:40]}” is neither a tag nor one of the squad.")
    orders = tuple(filter(None, (_line(order, "An order", MAX_NOTE) for order in typed.orders)))
    if len(orders) > MAX_ORDERS:
        raise TooLarge(f"A card holds at most {MAX_ORDERS} orders.")
    card = replace(
        typed,
        title=_line(typed.title, "The title", MAX_TITLE),
        text=_within(tidy(typed.text), "The text", MAX_TEXT),
        winning=_line(typed.winning, "The winning stake", MAX_NOTE),
        losing=_line(typed.losing, "The losing stake", MAX_NOTE),
        their_winning=_line(typed.their_winning, "The opponent’s winning stake", MAX_NOTE),
        their_losing=_line(typed.their_losing, "The opponent’s losing stake", MAX_NOTE),
        orders=orders,
    )
    if not (card.title and card.text):
        raise Malformed("A card needs a title and something to read aloud.")
    _check_slots(card)
    others = [man for man in card.cast if man in game.state.grunts][1:]
    if not card.against and (card.their_winning or card.their_losing):
        card = replace(card, against=others[0] if len(others) == 1 else GM)
    if card.against not in ("", GM, *others):
        raise Malformed("The opponent is you or a Grunt who is there, other than the lead. Choose both men.")
    cards = {one.id: one for one in (*game.desk.cards, card)}
    game.set_desk(cards=_capped(tuple(cards.values()), MAX_CARDS, "cards of your own"))


def _check_slots(card: OwnCard) -> None:
    """A slot that nothing fills would be read aloud as it was typed."""
    if slot := SLOT.search(card.title):
        raise Malformed(f"Slots are not filled in a title. Take “{slot[0]}” out of it.")
    known = (LEAD, *GAME_SLOTS, *name_lists())
    stakes = (card.winning, card.losing, card.their_winning, card.their_losing)
    for where, texts_there in (("The text", (card.text,)), ("A stake", stakes), ("An order", card.orders)):
        for slot in SLOT.finditer(" ".join(texts_there)):
            if slot[1].lower() not in known:
                near = get_close_matches(slot[1].lower(), known, 1)
                advice = f"Did you mean ${near[0]}?" if near else "Use one of those listed, or drop the dollar sign."
                raise Malformed(f"{where} has “{slot[0][:40]}”, which is not a slot. {advice}")


def card_from(prompt: Prompt, id: str = "") -> OwnCard:
    """A prompt as a card of the GM's own, with these same men, the lead first, and both sides' stakes."""
    cast = tuple(sorted(prompt.cast, key=lambda man: man != prompt.lead))
    stakes = {who: (winning, losing) for who, winning, losing in prompt.stakes if prompt.lead in cast}
    others = (who for who in prompt.sides if who != prompt.lead and who in (GM, *cast))
    against = next(others, "") if stakes else ""
    his, theirs = (stakes.get(who, ("", "")) for who in (prompt.lead, against))
    return OwnCard(id, prompt.title, prompt.text, prompt.kind, prompt.tags, cast, *his, prompt.orders, against, *theirs)  # type: ignore[arg-type]


def delete_card(game: Game, card: str) -> None:
    game.set_desk(cards=tuple(one for one in game.desk.cards if one.id != card))
    unstar(game, card)


def set_finish(game: Game, typed: str) -> None:
    """A time of day, or nothing."""
    if (at := typed.strip()) and not re.fullmatch(r"(?:[01]?[0-9]|2[0-3]):[0-5][0-9]", at):
        raise Malformed("Give the time to finish as hours and minutes, such as 22:30.")
    game.set_desk(finish_at=at and at.zfill(5))


def use_idea(game: Game, who: str, idea: str) -> None:
    """Write an idea into a Grunt's first empty Burden entry. Nothing written is replaced."""
    entries = game.view().burdens(game.state.grunt(who).id)
    if any(fold(words) == fold(idea) for _, words, _ in entries):
        return
    empty = [id for id, words, resolved in entries if not (words or resolved)]
    if not empty:
        raise Illegal(f"{name(who)}’s Burden has no empty entry. Clear one first.")
    game.write(texts.burden_key(who, empty[0]), idea)


def _line(typed: str, what: str, most: int) -> str:
    return _within(" ".join(tidy(typed).split()), what, most)


def _within(words: str, what: str, most: int) -> str:
    if len(words) > most:
        raise TooLarge(f"{what} is {len(words):,} characters long, and the limit is {most:,}.")
    return words


def _capped(items: tuple[_T, ...], most: int, what: str) -> tuple[_T, ...]:
    if len(items) > most:
        raise TooLarge(f"A game keeps at most {most} {what}.")
    return items
