"""One card's possible prompts: as the director would cast it, recast, or with the men that the GM has chosen."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import permutations

from companion.errors import Illegal
from companion.rules.squad import name, names
from companion.story import gate
from companion.suggest.scenes.cards import Card
from companion.suggest.scenes.casting import Parts, castings, lacks, named_grunts
from companion.suggest.scenes.prompt import Prompt
from companion.suggest.scenes.roles import LEAD, Role
from companion.suggest.scenes.situation import Situation
from companion.suggest.scenes.wording import prompt_for


def prompts(card: Card, lead: str, game: Situation) -> Iterator[Prompt]:
    """Those that pass the gate, best first."""
    for parts in () if lacks(card, lead, game) else castings(card, lead, game):
        yield from gate.admit(game.limits, [prompt_for(card, parts, game)])


def leads_in_turn(card: Card, game: Situation) -> list[str]:
    """Who leads when nobody is asked for, so that a starred card is the same on paper and in play."""
    # A card about a person goes to the man who has business with him.
    bound = {thread.holder for thread in game.fiction.open if not set(card.people).isdisjoint(thread.about)}
    in_turn = sorted(game.grunts, key=lambda one: (one not in bound, -game.waited(one), game.luck(card.id, one)))
    return named_grunts(card, game) or in_turn


def take(game: Situation, card: Card, lead: str, number: int) -> Prompt:
    """Take 0 for a lead is what a hand offers him. Later takes change the lead, if he is open, and then the rest."""
    in_turn = leads_in_turn(card, game)
    leads = [lead] if lead else named_grunts(card, game)[:1] or in_turn
    if not (takes := _takes(card, leads, game)):
        raise Illegal(_why_not(card, leads, game))
    if number and len(card.roles) == 1:
        # With nobody else to recast, the lead passes on.
        takes += _takes(card, [one for one in in_turn if one not in leads], game)
    turn, whose = divmod(number, len(takes))
    return takes[whose][turn % len(takes[whose])]


def with_cast(game: Situation, card: Card, lead: str, cast: Sequence[str]) -> Prompt:
    """The GM's choice overrules a card's taste in rank and Profile, but not what has happened to whom."""
    men = list(dict.fromkeys((lead, *cast)))
    if missing := [man for man in men if man not in (*game.grunts, *game.standing) or man not in game.facts]:
        raise Illegal(f"{names(missing)} cannot be in a scene now.")
    card = _renamed(card, men, game)
    loose = replace(card, roles={slot: role.essentials() for slot, role in card.roles.items()})
    if lacking := lacks(loose, lead, game):
        raise Illegal(f"“{card.title}” needs {lacking}.")
    seen = game.seen_by(lead)
    slots = [slot for slot, role in card.roles.items() if slot != LEAD and role.on_stage_and_of_the_squad]
    ways = [dict(zip(slots, chosen, strict=True)) for chosen in permutations(men[1:], len(slots))]
    ways = [way for way in ways if all(loose.roles[slot].allows(seen[man]) for slot, man in way.items())]
    ways.sort(key=lambda way: -sum(card.roles[slot].allows(seen[man]) for slot, man in way.items()))
    if not (parts := next(filter(None, (_with_the_rest(card, lead, way, men, game) for way in ways)), None)):
        raise Illegal(_needs(loose, lead))
    prompt = prompt_for(card, parts, game)
    prompt = replace(prompt, cast=tuple(dict.fromkeys((*men, *prompt.cast))))
    if not (shown := gate.admit(game.limits, [prompt])):
        raise Illegal(_crosses(card))
    return shown[0]


def in_his_place(
    game: Situation, card: Card, parts: tuple[str, ...], man: str
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each man who could take this one's part, with the parts as they would then be. Two on the card change places."""
    for other in (*game.grunts, *(() if man == parts[0] else game.standing)):
        swapped = tuple({man: other, other: man}.get(one, one) for one in parts)
        if swapped[0] in game.grunts:
            with suppress(Illegal):
                yield other, with_cast(game, card, swapped[0], swapped).parts


def _with_the_rest(card: Card, lead: str, chosen: Parts, men: list[str], game: Situation) -> Parts | None:
    """The dead, the absent and people outside the squad are not his to tick."""
    pinned = {slot: Role((frozenset({man}),)) for slot, man in chosen.items()}
    roles = {slot: pinned.get(slot) or replace(role, never=role.never | {*men}) for slot, role in card.roles.items()}
    return next(castings(replace(card, roles=roles), lead, game), None)


def _renamed(card: Card, men: list[str], game: Situation) -> Card:
    """A card of the GM's own calls its men by name, so each newcomer takes the place of a man who has left it."""
    if not card.cast:
        return card
    was = next(iter(named_grunts(card, game)), "")
    swaps = {was: men[0]} if was else {}
    if men[0] in card.cast and was in men:
        swaps[men[0]] = was
    left = [man for man in card.cast if man not in swaps and (man not in men[1:])]
    come = [man for man in men[1:] if man not in card.cast]
    swaps |= dict(zip(left, come, strict=False))
    called = {name(old): name(new) for old, new in swaps.items()}
    wording = " ".join(card.wording())
    if stranded := [man for man in left[len(come) :] if re.search(rf"\b{name(man)}\b", wording)]:
        raise Illegal(f"“{card.title}” names {names(stranded)}. Choose a man to take his place.")

    def swapped(words: str) -> str:
        return re.sub(rf"\b(?:{'|'.join(called)})\b", lambda old: called[old[0]], words) if called else words

    return replace(
        card,
        text=swapped(card.text),
        orders=tuple(map(swapped, card.orders)),
        stakes=tuple((swaps.get(side, side), swapped(win), swapped(lose)) for side, win, lose in card.stakes),
        against=swaps.get(card.against, card.against),
        cast=tuple(men),
    )


def _takes(card: Card, leads: list[str], game: Situation) -> list[list[Prompt]]:
    return [found for one in leads if (found := list(prompts(card, one, game)))]


def _why_not(card: Card, leads: list[str], game: Situation) -> str:
    if not leads:
        return "No Grunt is at the table."
    if gate.withholds(game.limits, gate.Suggestion("", card.tags)):
        return _crosses(card)
    able = [lead for lead in leads if not lacks(card, lead, game)]
    if not able:
        return f"“{card.title}” needs {lacks(card, leads[0], game)}."
    return _crosses(card) if any(next(castings(card, lead, game), None) for lead in able) else _needs(card, able[0])


def _needs(card: Card, lead: str) -> str:
    wanted = "; and one who is ".join(role.described() for slot, role in card.roles.items() if slot != LEAD)
    return f"“{card.title}” needs, besides {name(lead)}, a man who is {wanted}."


def _crosses(card: Card) -> str:
    return f"“{card.title}” crosses one of this table’s lines."
