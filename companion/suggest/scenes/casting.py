"""Putting men, names and places into a card."""

import re
from collections.abc import Iterator
from dataclasses import replace

from companion.rules.squad import GM, listed, name, names
from companion.suggest.scenes.cards import ANY_BURDEN, Card, Prompt, fill, quoted
from companion.suggest.scenes.reasons import why_now
from companion.suggest.scenes.roles import LEAD, Role
from companion.suggest.scenes.situation import Situation
from companion.suggest.scenes.tables import hooks, name_lists

_PREPOSITIONS = ("at", "in", "on", "near", "outside", "inside", "by", "above", "below", "behind", "under", "along")
_BLOWS = {
    "hurt-him": "the day {}’s orders got {} hurt",
    "defied-him": "the day {} disobeyed {} under fire",
    "beat-him": "the day {} got the better of {}",
}
Parts = dict[str, str]  # The man in each role.


def named_grunts(card: Card, game: Situation) -> list[str]:
    """The Grunts on a card of the GM's own. Any of them can lead, and the first does unless another is asked for."""
    return [man for man in card.cast if man in game.grunts]


def lacks(card: Card, lead: str, game: Situation) -> str:
    """What keeps this Grunt from leading this card, whoever else is cast; empty if nothing does."""
    if not card.roles[LEAD].allows(game.facts[lead]):
        return f"a lead who is {card.roles[LEAD].described()}"
    if card.addresses_burden and not game.burden_for(card, lead)[1]:
        kinds = () if ANY_BURDEN in card.burden else card.burden
        about = f"is about {listed(kinds, 'or')}" if kinds else "has been written"
        return f"a lead with an unresolved Burden entry that {about}"
    if "outcome" in card.slots and lead not in game.outcomes:
        return "a lead whose written stakes came true in the last few scenes"
    if card.cast and (missing := [man for man in card.cast if man not in game.grunts and man not in game.standing]):
        return f"{names(missing)}, who cannot be in a scene now"
    if (named := named_grunts(card, game)) and lead not in named:
        return f"{listed(map(name, named), 'or')} as its lead"
    if card.men > len(game.grunts) + len(game.standing):
        return f"at least {card.men} men standing"
    return ""


def castings(card: Card, lead: str, game: Situation) -> Iterator[Parts]:
    """Ways to fill the other roles, best first. Each starts from a different man in the first of them."""
    others = [slot for slot in card.roles if slot != LEAD]
    if not others:
        return iter([{LEAD: lead}])
    ranked = {slot: candidates(card, slot, lead, game) for slot in others}
    found = (_complete({LEAD: lead, others[0]: man}, others[1:], ranked) for man in ranked[others[0]])
    return filter(None, found)


def _complete(parts: Parts, slots: list[str], ranked: dict[str, list[str]]) -> Parts | None:
    if not slots:
        return parts
    free = (man for man in ranked[slots[0]] if man not in parts.values())
    return next(filter(None, (_complete(parts | {slots[0]: man}, slots[1:], ranked) for man in free)), None)


def candidates(card: Card, slot: str, lead: str, game: Situation) -> list[str]:
    role, seen = card.roles[slot], game.seen_by(lead)
    able = [man for man, facts in seen.items() if role.allows(facts)]
    if card.kind == "final":
        return sorted(
            able, key=lambda man: (man != game.targets.get(lead), -game.heat(man, lead), game.luck(card.id, lead, man))
        )
    return sorted(able, key=lambda man: -_suits(role, man, seen[man], game) - 2 * game.luck(card.id, lead, man))


def _suits(role: Role, man: str, facts: frozenset[str], game: Situation) -> float:
    """Players come first, but Fodder who suit the part get scenes too, so that losing them costs something."""
    score = 3.0 * bool(role.like & facts) + 1.0 * ("rival" in facts) + 3.0 * ("recent" in facts)
    score += 2.0 * ("his-loss" in facts)
    if "grunt" in facts:
        score += 4 if game.gm_short else 2.5
    elif "fodder" in facts and man in game.just_cast:
        score -= 5
    # The Sergeant and the shell-shocked are wrong for most parts that do not ask for them.
    return score - 3 * (man == "ram" and man not in role.like) - 3 * ("shaken" in facts)


def prompt_for(card: Card, parts: Parts, game: Situation) -> Prompt:
    lead = parts[LEAD]
    entry, burden = game.burden_for(card, lead)
    values = {slot: _named(slot, card, game) for slot in card.slots & name_lists().keys()}
    values |= {slot: name(man) for slot, man in parts.items()}
    values |= {"grunts": names(game.grunts), "burden": quoted(burden)}
    if "outcome" in card.slots:
        values["outcome"] = _outcome(lead, game)
    if "clash" in card.slots:
        values["clash"] = _clash(card, parts, game)
    present = [man for slot, man in parts.items() if not (card.roles[slot].gone or card.roles[slot].absent)]
    everyone = card.everyone or card.kind == "final" or (card.kind == "action" and not card.cast)
    present += [man for man in (game.grunts if everyone else card.cast) if man not in parts.values()]
    contest, parties = _contest(card, parts, game)
    stakes = _stakes(contest, parties, values, game)
    sides = sides_of(contest, parties, game)
    text, place = fill(card.told_for(game.profiles[lead]), values), fill(card.place, values)
    orders = tuple(fill(order, values) for order in card.orders)
    his_hooks = hooks()[lead]
    hook = his_hooks[game.led.get(lead, 0) % len(his_hooks)]
    return Prompt(
        id=card.id,
        title=card.title,
        kind=card.kind,
        text=text,
        cast=tuple(present),
        lead=lead,
        why=why_now(card, parts, sides, game),
        tags=card.tags,
        veiled=game.limits.veiled(_words(card.title, text, place, orders, stakes), card.tags),
        from_game=card.from_game,
        place=place,
        hook="" if game.limits.crosses_line(hook) else hook,
        sides=sides,
        stakes=stakes,
        orders=orders,
        entry=entry,
    )


def crosses_line(prompt: Prompt, game: Situation) -> bool:
    words = _words(prompt.title, prompt.text, prompt.place, prompt.orders, prompt.stakes)
    return game.limits.crosses_line(f"{words}\n{prompt.why}", prompt.tags)


def _words(title: str, text: str, place: str, orders: tuple[str, ...], stakes: tuple[tuple[str, str, str], ...]) -> str:
    return "\n".join((title, text, place, *orders, *(words for _, *pair in stakes for words in pair)))


def _contest(card: Card, parts: Parts, game: Situation) -> tuple[Card, Parts]:
    """The card and parts that give the conflict, which change when a card's first Grunt does not lead."""
    lead, first = parts[LEAD], next(iter(named_grunts(card, game)), parts[LEAD])
    if lead == first:
        return card, parts
    # Where the men are called by name, as in a copy of a deck card, one's stakes would be nonsense as another's.
    if LEAD not in card.slots and re.search(rf"\b(?:{name(first)}|{name(lead)})\b", " ".join(card.wording())):
        return card, {LEAD: first}
    if card.against != lead:
        return card, parts
    stakes = tuple((first if slot == lead else slot, winning, losing) for slot, winning, losing in card.stakes)
    return replace(card, against=first, stakes=stakes), parts


def sides_of(card: Card, parts: Parts, game: Situation) -> tuple[str, ...]:
    """A Grunt who alone has stakes is up against the GM, unless the card names just one other Grunt."""
    if card.against and card.against in (GM, *game.grunts) and card.against != parts[LEAD]:
        return parts[LEAD], card.against
    if card.stakes and len(pair := named_grunts(card, game)) == 2:
        return tuple(sorted(pair, key=lambda man: man != parts[LEAD]))
    sides = dict.fromkeys(_side(slot, parts, game) for slot, _, _ in card.stakes)
    if len(sides) == 1:
        sides = dict.fromkeys((parts[LEAD], GM if parts[LEAD] in sides else next(iter(sides))))
    return tuple(sides)


def _side(slot: str, parts: Parts, game: Situation) -> str:
    return parts[slot] if parts.get(slot) in game.grunts else GM


def _stakes(card: Card, parts: Parts, values: dict[str, str], game: Situation) -> tuple[tuple[str, str, str], ...]:
    """The GM plays all Fodder as one side, so he takes the first stakes written for any of them."""
    by_side: dict[str, tuple[str, str, str]] = {}
    for slot, winning, losing in card.stakes:
        who = slot if slot == card.against and slot in game.grunts else _side(slot, parts, game)
        by_side.setdefault(who, (who, fill(winning, values), fill(losing, values)))
    return tuple(by_side.values())


def _outcome(lead: str, game: Situation) -> str:
    scene = game.outcomes[lead].scene
    business = game.recalls.get(scene) or f"that business {_back_at(game.places.get(scene, ''))}"
    return f"{name(lead)}’s part in {business}"


def _clash(card: Card, parts: Parts, game: Situation) -> str:
    """The last blow between the lead and another of these men, or the last of the kind that the card asks for."""
    lead = parts[LEAD]
    pairs = [pair for man in parts.values() for pair in ((man, lead), (lead, man))]
    blows = [
        (whom == lead and tie.fact in card.asks, tie.scene, tie.fact, who, whom)
        for who, whom in pairs
        for tie in game.ties.get((who, whom), ())
        if tie.fact in _BLOWS
    ]
    if not blows:
        return "their last quarrel"
    _, scene, fact, who, whom = max(blows)
    return game.recalls.get(scene) or _BLOWS[fact].format(name(who), name(whom))


def _back_at(place: str) -> str:
    first, _, rest = place.rstrip(".").partition(" ")
    if first.lower() in _PREPOSITIONS:
        return f"{first.lower()} {rest}".strip()
    if first in ("A", "An", "The") and rest[:1].islower():
        first = first.lower()
    return f"back at {first} {rest}".strip() if first else "the other day"


def _named(slot: str, card: Card, game: Situation) -> str:
    table = name_lists()[slot]
    # The GM did not write his characters to be put through this.
    stock = ("sexual-violence" not in card.tags and game.names.get(slot)) or table.names
    allowed = [one for one in stock if not game.limits.crosses_line(one)] or stock
    return allowed[int(game.luck(slot, "" if table.steady else card.id) * len(allowed))]
