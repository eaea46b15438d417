"""Who can play each part on a card, and who suits it best."""

from collections.abc import Iterator

from companion.rules.squad import listed, name, names
from companion.suggest.scenes.cards import ANY_BURDEN, Card
from companion.suggest.scenes.favor import strains
from companion.suggest.scenes.roles import IN_THREAD, LEAD, LIGHTLY_HURT, Role
from companion.suggest.scenes.situation import Situation

Parts = dict[str, str]  # The man or person in each role.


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
        about = f"has words such as “{card.cues[0].replace('*', '')}”" if card.cues else about
        return f"a lead with an unresolved Burden entry that {about}"
    if "outcome" in card.slots and lead not in game.outcomes:
        return "a lead whose written stakes came true in the last few scenes"
    if card.cast and (missing := [man for man in card.cast if man not in game.grunts and man not in game.standing]):
        return f"{names(missing)}, who cannot be in a scene now"
    if (named := named_grunts(card, game)) and lead not in named:
        return f"{listed(map(name, named), 'or')} as its lead"
    for person in map(game.fiction.person, card.people):
        if not person or person.status != "alive" or person.id in game.presumed_out:
            return f"{person.name}, who is dead or gone" if person else "someone who is not in the story"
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
    # Our cards mourn the man who is out, and share out his gear.
    if role.gone and not card.own:
        able = [man for man in able if LIGHTLY_HURT not in seen[man]]
    if card.kind == "final" and not card.thread:
        return sorted(
            able, key=lambda man: (man != game.targets.get(lead), -game.heat(man, lead), game.luck(card.id, lead, man))
        )
    able.sort(key=lambda man: -_suits(role, man, seen[man], game) - 2 * game.luck(card.id, lead, man))
    # A wounded man is spared the legwork, unless the thread is his business.
    return sorted(able, key=lambda man: strains(card, [man], game) and seen[man].isdisjoint(IN_THREAD))


def _suits(role: Role, man: str, facts: frozenset[str], game: Situation) -> float:
    """Players come first, but Fodder who suit the part get scenes too, so that losing them costs something."""
    score = 3.0 * bool(role.like & facts) + 1.0 * ("rival" in facts) + 3.0 * ({"recent", "out"} <= facts)
    score += (
        2.0 * ("his-loss" in facts)
        + 6.0 * ("counterpart" in facts)
        + 3.0 * ("dead" in facts)
        + 4.0 * ("named" in facts)
    )
    if "grunt" in facts:
        score += 4 if game.gm_short else 2.5
    elif "fodder" in facts and man in game.just_cast:
        score -= 5
    # A part for just anybody would ignore what has been written of him.
    score -= 4 * ("fodder" in facts and man in game.storied and facts.isdisjoint(IN_THREAD))
    # The Sergeant and the shell-shocked are wrong for most parts that do not ask for them.
    return score - 3 * (man == "ram" and man not in role.like) - 3 * ("shaken" in facts)
