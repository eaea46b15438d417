"""Choosing the card that takes a thread one step further."""

from collections.abc import Iterable, Iterator
from itertools import islice

from companion.suggest.scenes.business import Business
from companion.suggest.scenes.cards import Card
from companion.suggest.scenes.favor import POINT, favor, strains
from companion.suggest.scenes.prompt import Prompt
from companion.suggest.scenes.reasons import behind
from companion.suggest.scenes.roles import IN_THREAD, LEAD
from companion.suggest.scenes.situation import Situation
from companion.suggest.scenes.takes import prompts


def follow_ups(game: Situation, business: Business, cards: Iterable[Card], leads: list[str]) -> Iterator[Prompt]:
    """One prompt for each card that can be cast, best first. `leads` are in order of preference."""
    game = game.about(business)
    leads = sorted(leads, key=lambda man: not business.facts.get(man))
    suited = (card for card in cards if suits(card, business) and _may_lead(card, business, game))
    ranked = sorted(suited, key=lambda card: -_fit(card, business, game))
    # A card that only a wounded man can play, and that needs him on his feet, goes behind the rest.
    behind_the_rest = []
    for card in ranked:
        fit_first = sorted(leads, key=lambda man: strains(card, [man], game))
        for prompt in islice((one for lead in fit_first for one in prompts(card, lead, game)), 1):
            if strains(card, prompt.parts, game):
                behind_the_rest.append(prompt)
            else:
                yield prompt
    yield from behind_the_rest


def leads_for(game: Situation, asked_for: str, beside: list[Prompt]) -> list[str]:
    leading = [prompt.lead for prompt in beside]
    in_turn = sorted(game.grunts, key=lambda man: (man in leading, -game.waited(man), game.luck(man, game.scenes)))
    return [asked_for] if asked_for else in_turn


def suits(card: Card, business: Business) -> bool:
    return (
        business.kind in card.thread
        and (not card.origins or business.thread.origin in card.origins)
        and (not card.topics or not business.topics.isdisjoint(card.topics))
        and card.is_cued_by(business.said)
        # A card's lieutenant knows nothing of the thread, so he cannot be the one who is in it.
        and (card.own or business.parts.isdisjoint(card.titles))
    )


def _may_lead(card: Card, business: Business, game: Situation) -> bool:
    """An onlooker leads only where no Grunt holds the thread."""
    held = any("holder" in business.facts.get(man, ()) for man in game.grunts)
    return card.own or not (held and business.thread.id) or not card.roles[LEAD].asks.isdisjoint(IN_THREAD)


def _fit(card: Card, business: Business, game: Situation) -> float:
    """Among cards of like favor: the next step, and then the one that uses most of what the thread holds."""
    step = 0 if card.kind == "final" else -3 * abs(card.step - business.step)
    its_own = [role for slot, role in card.roles.items() if slot != LEAD and role.asks & IN_THREAD]
    # The table came to meet its own people, and above all the family of its dead.
    met = sum(1 + 5 * role.demands("kin") for role in its_own if role.outsider and not (role.gone or role.absent))
    # With no words of the thread's to open the prompt, only the card can bring them in.
    met += 3 * (met and not business.thread.text)
    uses = 2 * bool(its_own) + POINT * met + 2 * bool(card.topics or card.cues) + 2 * bool(card.origins)
    fit = POINT * favor(card, game, business) + step + uses
    if card.kind == "action":
        fit += 4 if game.standing and (behind(game) or game.since_fight >= 2) else -9
        # Two rescues of the same person, one hand after the other, are one idea.
        fit -= 9 * any(business.thread.id in visit.dealt for visit in game.fiction.visits[-1:])
    return fit + 3 * game.luck(card.id, business.thread.id)
