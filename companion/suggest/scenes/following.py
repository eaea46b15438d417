"""Choosing the card that takes a thread one step further."""

from collections.abc import Iterable, Iterator
from itertools import islice

from companion.story.fiction import HEAD
from companion.suggest.scenes.business import Business
from companion.suggest.scenes.cards import Card
from companion.suggest.scenes.favor import is_sure, strains
from companion.suggest.scenes.prompt import Prompt
from companion.suggest.scenes.reasons import behind
from companion.suggest.scenes.roles import IN_THREAD, LEAD
from companion.suggest.scenes.situation import Situation
from companion.suggest.scenes.takes import prompts

# A redeal turns to another card, if that one suits the thread nearly as well.
NEARLY = 5
# For how many hands it counts against a card that the GM passed it over.
REMEMBERED = 12
# More than anything else can count for or against a card that has not been played.
SURE = 150


def follow_ups(
    game: Situation, business: Business, cards: Iterable[Card], leads: list[str], turn: int = 0
) -> Iterator[Prompt]:
    """One prompt for each card that can be cast, best first. `leads` are in order of preference."""
    game = game.about(business)
    leads = sorted(leads, key=lambda man: not business.facts.get(man))
    ranked = sorted(((_fit(card, business, game), card) for card in cards if suits(card, business)), key=_best)
    ranked = [(fit, card) for fit, card in ranked if _may_lead(card, business, game)]
    cast = _cast(ranked, leads, game)
    first = list(islice(cast, 3 if turn else 1))
    near = [prompt for fit, prompt in first if fit >= first[0][0] - NEARLY]
    at = turn % max(len(near), 1)
    yield from (*near[at:], *near[:at], *(prompt for _, prompt in first[len(near) :]))
    yield from (prompt for _, prompt in cast)


def suits(card: Card, business: Business) -> bool:
    return (
        business.kind in card.thread
        and (not card.origins or business.thread.origin in card.origins)
        and (not card.topics or not business.topics.isdisjoint(card.topics))
        # A card's lieutenant knows nothing of the thread, so he cannot be the one who is in it.
        and (card.own or business.parts.isdisjoint(card.titles))
    )


def sure_for(card: Card, business: Business, game: Situation) -> bool:
    """A sure card that neither takes the thread back a step nor ends it early."""
    if not is_sure(card, game):
        return False
    returns = game.fiction.returns(business.thread.id)
    backward, early = bool(returns) and card.step <= returns[-1].step, card.step == HEAD > business.step + 1
    return card.kind == "final" or not (backward or early)


def _may_lead(card: Card, business: Business, game: Situation) -> bool:
    """An onlooker leads only where no Grunt holds the thread."""
    held = any("holder" in business.facts.get(man, ()) for man in game.grunts)
    return card.own or not (held and business.thread.id) or not card.roles[LEAD].asks.isdisjoint(IN_THREAD)


def _best(scored: tuple[float, Card]) -> float:
    return -scored[0]


def _cast(ranked: list[tuple[float, Card]], leads: list[str], game: Situation) -> Iterator[tuple[float, Prompt]]:
    """A card that only a wounded man can play, and that needs him on his feet, goes behind the rest."""
    behind_the_rest: list[tuple[float, Prompt]] = []
    for fit, card in ranked:
        fit_first = sorted(leads, key=lambda man: strains(card, [man], game))
        for prompt in islice((one for lead in fit_first for one in prompts(card, lead, game)), 1):
            if strains(card, prompt.parts, game):
                behind_the_rest.append((fit - 2 * SURE, prompt))
            else:
                yield fit, prompt
    yield from behind_the_rest


def _fit(card: Card, business: Business, game: Situation) -> float:
    """The next step before any other, and then the card that uses most of what the thread holds."""
    returns = game.fiction.returns(business.thread.id)
    ahead, backward = card.step - business.step, bool(returns) and card.step <= returns[-1].step
    step = 0 if card.kind == "final" else -3 * abs(ahead) - 18 * backward - 6 * (card.step == HEAD and ahead > 1)
    its_own = [role for slot, role in card.roles.items() if slot != LEAD and role.asks & IN_THREAD]
    uses = 4 * bool(its_own) + 2 * len(its_own[1:])
    fit = step + uses + 3 * bool(card.topics) + 3 * bool(card.origins) + 1.5 * card.own + 6 * card.favored
    fit += SURE * sure_for(card, business, game)
    passed_over = [card.id in visit.cards for visit in game.fiction.visits[-REMEMBERED:]]
    fit -= game.out_of_place(card) + 20 * sum(passed_over) + 60 * sum(passed_over[-1:])
    if card.kind == "action":
        fit += 4 if game.standing and (behind(game) or game.since_fight >= 2) else -9
        # Two rescues of the same person, one hand after the other, are one idea.
        fit -= 9 * any(business.thread.id in visit.dealt for visit in game.fiction.visits[-1:])
    return fit - 40 * (card.id in game.used) + 3 * game.luck(card.id, business.thread.id)
