"""Choosing what to offer the GM next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.errors import Illegal
from companion.rules.squad import name
from companion.suggest.scenes.cards import Card, Prompt
from companion.suggest.scenes.casting import Parts, castings, crosses_line, lacks, prompt_for, sides_of
from companion.suggest.scenes.reasons import behind, reasons
from companion.suggest.scenes.roles import LEAD
from companion.suggest.scenes.situation import Situation

OPENERS_UNTIL = 5
AFTERMATH_FOR = 1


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
    options = [
        option
        for card in cards
        if card.kind in kinds and (card.id in stars or _timely(card, game))
        if not game.limits.crosses_line("", card.tags)
        for lead in game.grunts
        if grunt in ("", lead) and (option := _option(card, lead, game, stars, deal))
    ]
    chosen: list[_Option] = []
    prompts: list[Prompt] = []
    while options and len(prompts) < count:
        owed = "" if prompts else _owed_the_lead(game)
        best = min(
            options, key=lambda one: (bool(owed) and one.lead != owed, one.rank, _stale(one, chosen) - one.score)
        )
        if prompt := next(_prompts(best.card, best.lead, game), None):
            chosen.append(best)
            prompts.append(prompt)
        options = [one for one in options if (one.card is not best.card if prompt else one is not best)]
    return prompts


def cast(game: Situation, card: Card, lead: str, take: int) -> Prompt:
    """Take 0 for a lead is what `choose` offers him. Later takes change the lead, if he is open, and then the rest."""
    if game.limits.crosses_line("", card.tags):
        raise Illegal(f"“{card.title}” crosses one of this table’s lines.")
    leads = [lead] if lead else sorted(game.grunts, key=lambda one: (-game.waited(one), game.luck(card.id, one)))
    takes = [prompts for one in leads if (prompts := list(_prompts(card, one, game)))]
    if not takes:
        raise Illegal(_why_not(card, leads, game))
    turn, whose = divmod(take, len(takes))
    return takes[whose][turn % len(takes[whose])]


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


def _option(card: Card, lead: str, game: Situation, stars: dict[str, int], deal: int) -> _Option | None:
    parts: Parts | None = None if lacks(card, lead, game) else next(castings(card, lead, game), None)
    if not parts:
        return None
    first, *rest = reasons(card, parts, sides_of(card, parts, game), game)
    score = first.weight + 0.4 * sum(reason.weight for reason in rest[:2]) + 1.5 * card.own + 0.4 * card.from_game
    score += 2.5 * (game.profiles[lead] in card.profiles or not card.profiles)
    if card.kind == "action" and not behind(game) and (not game.since_fight or not game.standing):
        score -= 4
    if card.moment and card.moment in game.lately:
        score -= 3
    # A redeal shuffles harder, or the best-founded card would come back every time.
    score += (8 if deal else 2) * game.luck(card.id, game.scenes, deal) + game.luck(card.id, lead, game.scenes, deal)
    star = stars.get(card.id, len(stars)) if card.id not in game.used else len(stars)
    return _Option(card, lead, (game.used.get(card.id, 0), star), score, first.key)


def _stale(option: _Option, chosen: list[_Option]) -> float:
    """How much of what is already on offer this would repeat."""
    stale = 0.0
    for other in chosen:
        stale += 4 * (other.lead == option.lead) + 2.5 * (other.reason == option.reason)
        if other.card.kind == option.card.kind:
            stale += 8 if option.card.kind == "action" else 2 + 3 * (other.card.moment == option.card.moment)
    if len(chosen) == 2 and all(other.card.kind == option.card.kind for other in chosen):
        stale += 8
    return stale
