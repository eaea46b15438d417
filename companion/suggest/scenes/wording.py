"""Putting a cast into a card's words and stakes."""

import re
from dataclasses import replace

from companion.rules.squad import GM, SQUAD, listed, name, names, sentence
from companion.story import gate
from companion.story.fiction import Thread
from companion.story.numbers import in_words
from companion.story.parts import PARTS
from companion.story.place_names import with_a_preposition
from companion.suggest.scenes.business import Business
from companion.suggest.scenes.cards import GAME_SLOTS, SLOT, Card, fill, quoted
from companion.suggest.scenes.casting import Parts, named_grunts
from companion.suggest.scenes.naming import name_for, part_of, placed
from companion.suggest.scenes.phrasing import adds_something, among, as_an_opening, as_said, proper, worded
from companion.suggest.scenes.prompt import Prompt
from companion.suggest.scenes.reasons import why_now
from companion.suggest.scenes.roles import IN_THREAD, LEAD, LIGHTLY_HURT, PERSON
from companion.suggest.scenes.situation import Situation
from companion.suggest.scenes.tables import hooks, name_lists

_BLOWS = {
    "hurt-him": "the day {}’s orders got {} hurt",
    "defied-him": "the day {} disobeyed {} under fire",
    "beat-him": "the day {} got the better of {}",
}
_PRONOUNS = {"he": "she", "him": "her", "his": "her", "himself": "herself"}
_RANK = re.compile(r"(?:Lieutenant|Lt|Captain|Capt|Major|Gunny|Sergeant|Sgt|Ssgt|Corporal|Chaplain)\.?", re.IGNORECASE)
UNDER_FIRE = "harm-to-civilians"
MAX_QUOTE = 300


def prompt_for(card: Card, parts: Parts, game: Situation) -> Prompt:
    """It has not passed the gate yet."""
    lead, business, values = parts[LEAD], game.business, _values(card, parts, game)
    lines = {profile: placed(line, game) for profile, line in card.profiles.items()}
    card = replace(card, text=placed(card.text, game), place=placed(card.place, game), profiles=lines)
    opening = as_an_opening(business.thread, game.fiction) if business else ""
    if business:
        # A framed scene is public, so a private thread's name stays out of it.
        private, cast = business.thread.private, game.fiction.names(who for who in parts.values() if who in SQUAD)
        named = not private and adds_something(business.phrase, business.kind, cast)
        # After the thread's own words, only a question needs naming again.
        named &= not opening or business.kind == "question" or card.kind == "final"
        card = replace(card, text=worded(card.text, named), ask=worded(card.ask, named))
        values["thread"] = "a private matter" if private else among(business.phrase, cast) if named else business.phrase
    on_stage = [who for slot, who in parts.items() if not (card.roles[slot].gone or card.roles[slot].absent)]
    everyone = card.everyone or card.kind == "final" or (card.kind == "action" and not card.cast)
    others = [man for man in (game.grunts if everyone else card.cast) if man not in parts.values()]
    contest, parties = _contest(card, parts, game)
    sides, written = sides_of(contest, parties, game), _by_side(contest, parties, game)
    told, entry = card.told_for(game.profiles[lead]), game.burden_for(card, lead)[0]
    # Someone who is only in another Profile's line is not in this scene.
    said = " ".join((told, *card.orders, *(words for _, *pair in card.stakes for words in pair)))
    slots = [slot for slot in dict.fromkeys(map(str.lower, SLOT.findall(said))) if _is_a_person(slot, card)]
    burden = quoted(sentence(game.burden_for(card, lead)[1])) if entry and "burden" not in card.slots else ""
    hook = hooks()[lead][game.led.get(lead, 0) % len(hooks()[lead])]
    thread = business.thread if business else Thread("", "")
    people = (*(game.fiction.name(who) for who in on_stage if who not in SQUAD), *(values[slot] for slot in slots))
    called = [one for one in game.fiction.names(card.people) if one in said]
    present = [game.witness] if game.witness and "witness" in card.slots else []
    printed = tuple(proper(game.fiction.name(who)) for who in parts.values() if who not in SQUAD) + people
    situation, _, ask = _shortened(
        fill(f"{card.text}\n{card.profiles.get(game.profiles[lead], card.ask)}", values), printed
    ).rpartition("\n")
    brief = {slot: _short(called) if called in printed else called for slot, called in values.items()}
    worse = ((fill(what, values), fill(order, values)) for what, order in card.worse)
    return Prompt(
        id=card.id,
        title=card.title,
        kind=card.kind,
        text=f"{opening} {situation} {ask}".strip(),
        cast=tuple(who for who in (*on_stage, *others) if who in SQUAD),
        lead=lead,
        why=why_now(card, parts, sides, game),
        tags=tuple(
            dict.fromkeys((*card.tags, *thread.tags, *_child_in(parts, slots, game), *[UNDER_FIRE] * len(present)))
        ),
        implies=card.implies,
        from_game=card.from_game,
        place=fill(card.place, values),
        hook="" if gate.withholds(game.limits, gate.Suggestion(hook)) else hook,
        sides=sides,
        stakes=tuple((who, fill(win, brief), fill(lose, brief)) for who, (_, win, lose) in written.items()),
        orders=tuple(order for one in card.orders if not _names_the_officer(order := fill(one, values), game)),
        entry=entry,
        ask=ask,
        parts=tuple(dict.fromkeys(who for who in (*on_stage, *card.cast) if who in SQUAD)),
        gm_plays=_gm_plays(written[GM], values, parts, called) if GM in written else "",
        recastable=_recastable(card, game),
        head_on=card.head_on,
        thread=thread.id or None,
        quote=quoted(as_said(thread, game.fiction), MAX_QUOTE) if thread.text and not opening else burden,
        private=thread.private or (lead, entry) in game.private_entries,
        people=(*people, *called, *present),
        brings=tuple((values[slot], slot) for slot in slots if values[slot] not in game.names.get(slot, ())),
        leaves=tuple(
            (who, _left(card, slot, parts, values, called))
            for who, (slot, _, _) in written.items()
            if slot in card.leaves
        ),
        worse=tuple(pair for pair in worse if not _names_the_officer(pair[1], game)),
        recall=card.recall,
        step=card.step,
        learned=tuple(parts[slot] for slot in card.learns),
    )


def _names_the_officer(order: str, game: Situation) -> bool:
    """He gives the orders, and cannot give one to himself."""
    return any(re.search(rf"\b{name(man)}\b", order) for man in game.grunts if "officer" in game.facts[man])


def _child_in(parts: Parts, slots: list[str], game: Situation) -> tuple[str, ...]:
    """The words may give only a name, so the gate is told when it is a child's."""
    cast = (part_of(person) for who in parts.values() if (person := game.fiction.person(who)))
    there = {*slots, *cast, *(game.business.parts if game.business else ())}
    return ("harm-to-children",) if there & {"boy", "girl"} else ()


def _recastable(card: Card, game: Situation) -> bool:
    """Whether any part is open to another man. With no other part, it is the lead that changes."""
    if len(card.roles) == 1:
        return len(named_grunts(card, game) or game.grunts) > 1 and card.roles[LEAD].asks.isdisjoint(IN_THREAD)
    others = (role for slot, role in card.roles.items() if slot != LEAD)
    return any(role.on_stage_and_of_the_squad and not role.essentials().needs for role in others)


def _short(called: str) -> str:
    """ "Lieutenant Ames" is "Ames", and "Trần Văn Lộc" is "Lộc". "Bà Sáu" stays as she is."""
    *before, last = called.split() or [""]
    a_name = called[:1].isupper() and last[:1].isupper() and "’" not in called and "'" not in called
    a_name &= len(last) > 1  # Madame Nhu Y is not "Y".
    return last if a_name and (len(before) > 1 or (before and _RANK.fullmatch(before[0]))) else called


def _shortened(words: str, people: tuple[str, ...]) -> str:
    """Each is named in full only once."""
    for called in dict.fromkeys(people):
        first, named, rest = words.partition(called)
        words = first + named + rest.replace(called, _short(called))
    return words


def _gm_plays(stakes: tuple[str, str, str], values: dict[str, str], parts: Parts, called: list[str]) -> str:
    """The Fodder whose stakes they are, or the person whom the GM's winning stake opens with."""
    slot, winning, _ = stakes
    if slot == GM and (person := next(filter(winning.startswith, called), "")):
        return person
    first = SLOT.match(winning)
    who = first[1].lower() if slot == GM and first else slot
    return values.get(who, "") if who != LEAD and (who in parts or who in PARTS) else ""


def _is_a_person(slot: str, card: Card) -> bool:
    stock = name_lists().get(slot)
    return bool(stock and stock.group != "places" and slot not in ("stranger", *card.roles))


def _values(card: Card, parts: Parts, game: Situation) -> dict[str, str]:
    lead = parts[LEAD]
    values = {slot: name_for(slot, card, game) for slot in card.slots & name_lists().keys()}
    values |= {"grunts": names(game.grunts), "here": game.here, "burden": quoted(game.burden_for(card, lead)[1])}
    values["near"] = (game.here != GAME_SLOTS["here"] and with_a_preposition(game.here)) or GAME_SLOTS["near"]
    values["witness"] = proper(game.witness) or GAME_SLOTS["witness"]
    if "outcome" in card.slots:
        scene = game.outcomes[lead].scene
        values["outcome"] = f"{name(lead)}’s part in {game.recalls.get(scene) or 'that business the other day'}"
    if "clash" in card.slots:
        values["clash"] = _clash(card, parts, game)
    if game.business:
        she = "she" in game.facts.get(parts.get(PERSON, ""), ())
        values |= {his: hers if she else his for his, hers in _PRONOUNS.items()}
        for slot, fact in (("lost", "out"), ("killed", "dead")):
            those = [who for who in game.business.thread.about if fact in game.facts.get(who, ())]
            called = game.fiction.names([who for who in those if LIGHTLY_HURT not in game.facts[who]] or those)
            values[slot] = listed(map(proper, called)) if len(called) < 5 else f"{in_words(len(called))} men"
        values |= {"place": game.business.thread.place, "bond": _bond(game.business, game)}
    return values | {slot: proper(game.fiction.name(who)) for slot, who in parts.items()}


def _bond(business: Business, game: Situation) -> str:
    """ "promise to Lien"."""
    to = [who for who, facts in business.facts.items() if "counterpart" in facts]
    kind = business.thread.kind
    return f"{kind} to {proper(game.fiction.name(to[0]))}" if to and not business.thread.owed else kind


def _left(card: Card, side: str, parts: Parts, values: dict[str, str], people: list[str]) -> Thread:
    left = card.leaves[side]
    about = tuple(parts.get(slot) or values[slot] for slot in left.about)
    about += tuple(person for person in people if person in left.name)
    called, holder = fill(left.name, values, opens=False), parts.get(left.whose, "")
    # It is the man who lost that bears the grudge.
    if left.kind == "grudge" and left.whose == side and about and about[0] in SQUAD:
        holder, about = about[0], (holder, *about[1:])
    known_to = tuple(parts[slot] for slot in left.known_to)
    return Thread("", called, "", left.kind, holder, about, known_to, tags=card.tags, origin="stake")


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


def _by_side(card: Card, parts: Parts, game: Situation) -> dict[str, tuple[str, str, str]]:
    """The GM plays all Fodder as one side, so he takes the first stakes written for any of them."""
    by_side: dict[str, tuple[str, str, str]] = {}
    for stakes in card.stakes:
        slot = stakes[0]
        by_side.setdefault(slot if slot == card.against and slot in game.grunts else _side(slot, parts, game), stakes)
    return by_side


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
