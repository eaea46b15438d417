"""Choosing what to offer the GM next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.errors import Illegal
from companion.rules.squad import name
from companion.suggest.scenes.cards import Card, Prompt
from companion.suggest.scenes.casting import castings, crosses_line, lacks, named_grunts, prompt_for
from companion.suggest.scenes.reasons import behind, foreseen, of_the_man
from companion.suggest.scenes.roles import LEAD
from companion.suggest.scenes.situation import Situation

OPENERS_UNTIL = 5
AFTERMATH_FOR = 1
CUTS = 3
PASSED_OVER = 20
FAVOR = 1.5
JUST_LED = 4


@dataclass(slots=True)
class _Option:
    card: Card
    lead: str
    # Compared before the score: unused before used, then starred in the GM's order.
    rank: tuple[int, int]
    score: float
    reason: str


def choose(
    game: Situation, cards: Sequence[Card], count: int, kind: str, grunt: str, starred: Sequence[str], deal: int
) -> list[Prompt]:
    kinds = ("final",) if game.final else (kind,) if kind else ("squad", "action")
    stars = {id: place for place, id in enumerate(starred)}
    fitting = [
        card
        for card in cards
        if card.kind in kinds and (card.id in stars or _timely(card, game))
        if not game.limits.crosses_line("", card.tags)
    ]
    options = list(_options(fitting, grunt, game, stars, deal))
    if deal == 1:
        first_deal = {prompt.id for prompt in choose(game, cards, count, kind, grunt, starred, 0)}
        for option in options:
            option.score -= 2 * PASSED_OVER * (option.card.id in first_deal)
    chosen: list[_Option] = []
    prompts: list[Prompt] = []
    while options and len(prompts) < count:
        owed = "" if prompts else _owed_the_lead(game)
        options.sort(key=lambda one: (owed not in ("", one.lead), one.rank, _stale(one, chosen) - one.score))
        found = ((at, prompt) for at, one in enumerate(options) for prompt in _prompts(one.card, one.lead, game))
        at, prompt = next(found, (0, None))
        if not prompt:
            break
        chosen.append(options[at])
        prompts.append(prompt)
        # Whatever stood ahead of it could not be cast.
        options = [one for one in options[at:] if one.card.id != prompt.id]
    return prompts


def cast(game: Situation, card: Card, lead: str, take: int) -> Prompt:
    """Take 0 for a lead is what `choose` offers him. Later takes change the lead, if he is open, and then the rest."""
    if game.limits.crosses_line("", card.tags):
        raise Illegal(f"“{card.title}” crosses one of this table’s lines.")
    named = named_grunts(card, game)
    in_turn = named or sorted(game.grunts, key=lambda one: (-game.waited(one), game.luck(card.id, one)))
    leads = [lead] if lead else named[:1] or in_turn
    if not (takes := _takes(card, leads, game)):
        raise Illegal(_why_not(card, leads, game))
    if take and len(card.roles) == 1:
        # With nobody else to recast, the lead passes on.
        takes += _takes(card, [one for one in in_turn if one not in leads], game)
    turn, whose = divmod(take, len(takes))
    return takes[whose][turn % len(takes[whose])]


def _takes(card: Card, leads: list[str], game: Situation) -> list[list[Prompt]]:
    return [prompts for one in leads if (prompts := list(_prompts(card, one, game)))]


def _prompts(card: Card, lead: str, game: Situation) -> Iterator[Prompt]:
    if not lacks(card, lead, game):
        prompts = (prompt_for(card, parts, game) for parts in castings(card, lead, game))
        yield from (prompt for prompt in prompts if not crosses_line(prompt, game))


def _why_not(card: Card, leads: list[str], game: Situation) -> str:
    if not leads:
        return "No Grunt is at the table."
    able = [lead for lead in leads if not lacks(card, lead, game)]
    if not able:
        return f"“{card.title}” needs {lacks(card, leads[0], game)}."
    if any(next(castings(card, lead, game), None) for lead in able):
        return f"“{card.title}” crosses one of this table’s lines."
    wanted = "; and one who is ".join(role.described() for slot, role in card.roles.items() if slot != LEAD)
    return f"“{card.title}” needs, besides {name(able[0])}, a man who is {wanted}."


def _owed_the_lead(game: Situation) -> str:
    """Once a man has waited a scene for each player, at most the others can be ahead of him, one scene each.

    So a GM who takes the first prompt never leaves anyone out for twice as many scenes as there are players.
    """
    longest = max(game.grunts, key=game.waited)
    return longest if game.waited(longest) >= len(game.grunts) else ""


def _timely(card: Card, game: Situation) -> bool:
    if card.moment == "opener":
        return game.scenes < OPENERS_UNTIL
    return card.moment != "aftermath" or (bool(game.fights) and game.since_fight <= AFTERMATH_FOR)


def _options(cards: list[Card], grunt: str, game: Situation, stars: dict[str, int], deal: int) -> Iterator[_Option]:
    # Most cards have the same things to say for a man, so those are worked out once.
    his: dict[tuple[object, ...], list[tuple[float, str]]] = {}
    for card in cards:
        used = game.used.get(card.id, 0)
        rank = (used, len(stars) if used else stars.get(card.id, len(stars)))
        its, merit = [(reason.weight, reason.key) for reason in foreseen(card, game)], _merit(card, game, deal)
        particular = (
            card.id if card.addresses_burden or "outcome" in card.slots or "wounded" in card.asks else card.kind
        )
        turn = game.luck(card.id, game.scenes, deal, "lead")
        leads = [grunt] if grunt else named_grunts(card, game)[:1] or game.grunts
        for place, lead in enumerate(leads):
            if lacks(card, lead, game):
                continue
            presses = game.profiles[lead] in card.profiles
            if (key := (lead, presses, particular)) not in his:
                his[key] = [(reason.weight, reason.key) for reason in of_the_man(card, lead, game)]
            (weight, reason), *rest = sorted(its + his[key], reverse=True)[:3]
            score = merit + weight + 0.4 * sum(other for other, _ in rest) + 2.5 * (presses or not card.profiles)
            score -= JUST_LED * (lead in game.last_led and not game.waited(lead))
            yield _Option(card, lead, rank, score + (turn + place / len(leads)) % 1, reason)


def _merit(card: Card, game: Situation, deal: int) -> float:
    """What counts for or against a card, whoever leads it."""
    merit = 1.5 * card.own + 0.3 * card.from_game + FAVOR * (card.favored or card.own)
    # The table has played something like it without a card.
    if not card.own and card.subject & game.played:
        merit -= PASSED_OVER / 2
    if card.kind == "action" and not behind(game) and (not game.since_fight or not game.standing):
        merit -= 4
    if card.moment and card.moment in game.lately:
        merit -= 3
    # Redeals go through the deck a third at a time, or the best-founded cards would come back at once.
    if deal and int(CUTS * game.luck(card.id, game.scenes, "cut")) != deal % CUTS:
        merit -= PASSED_OVER
    return merit + 4.5 * game.luck(card.id, game.scenes, deal)


def _stale(option: _Option, chosen: list[_Option]) -> float:
    """How much of what is already on offer this would repeat."""
    stale = 0.0
    for other in chosen:
        stale += 7 * (other.lead == option.lead) + 2.5 * (other.reason == option.reason)
        stale += 4 * PASSED_OVER * (other.card.addresses_burden and option.card.addresses_burden)
        if other.card.kind == option.card.kind:
            stale += 8 if option.card.kind == "action" else 2 + 3 * (other.card.moment == option.card.moment)
    if len(chosen) == 2 and all(other.card.kind == option.card.kind for other in chosen):
        stale += 8
    return stale
