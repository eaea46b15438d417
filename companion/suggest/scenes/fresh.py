"""Choosing cards that start something new."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.story.accents import fold
from companion.story.parts import PARTS
from companion.suggest.scenes.cards import Card
from companion.suggest.scenes.casting import lacks, named_grunts
from companion.suggest.scenes.favor import LONG_LULL, MISFIT, POINT, favor, wants_a_fight
from companion.suggest.scenes.prompt import Prompt
from companion.suggest.scenes.reasons import behind, foreseen, of_the_man
from companion.suggest.scenes.situation import Situation
from companion.suggest.scenes.takes import prompts

OPENERS_UNTIL = 5
AFTERMATH_FOR = 1
# Enough to put any card behind any other.
RULED_OUT = 2 * MISFIT * POINT
JUST_LED = 8
_IN_THE_HAND = "in the hand"


@dataclass(slots=True)
class _Option:
    card: Card
    lead: str
    used: int  # Compared before the score: the last scene that the card framed.
    score: float
    reason: str


def choose(
    game: Situation, cards: Sequence[Card], count: int, grunt: str, owed: str, beside: Sequence[Prompt]
) -> list[Prompt]:
    """`beside` is the rest of the hand, and `owed` a Grunt who must lead something in it."""
    if count < 1:
        return []
    carried = fold("\n".join(words for entries in game.burdens.values() for _, words in entries))
    cued = (one for one in cards if (one.has_a_cue_in(carried) if one.addresses_burden else one.is_cued_by(game.said)))
    timely = [card for card in cued if _timely(card, game)]
    # Weighing every card for every man is slow, so those with no favor left wait until they are needed.
    favored = [card for card in timely if favor(card, game) > -MISFIT]
    found = _best(game, list(_options(favored, grunt, game)), count, owed, beside)
    return found if len(found) == count else _best(game, list(_options(timely, grunt, game)), count, owed, beside)


def _best(game: Situation, options: list[_Option], count: int, owed: str, beside: Sequence[Prompt]) -> list[Prompt]:
    chosen = [_Option(Card(one.id, "", one.kind, "", moment=_IN_THE_HAND), one.lead, 0, 0, "") for one in beside]
    found: list[Prompt] = []
    while options and len(found) < count:
        first = "" if any(one.lead == owed for one in chosen) else owed
        options.sort(key=lambda one: (first not in ("", one.lead), one.used, _stale(one, chosen, game) - one.score))
        cast = ((at, prompt) for at, one in enumerate(options) for prompt in prompts(one.card, one.lead, game))
        at, prompt = next(cast, (0, None))
        if not prompt:
            break
        chosen.append(options[at])
        found.append(prompt)
        # Whatever stood ahead of it could not be cast.
        options = [one for one in options[at:] if one.card.id != prompt.id]
    return found


def _timely(card: Card, game: Situation) -> bool:
    if card.moment == "opener":
        return game.scenes < OPENERS_UNTIL
    if card.moment == "mission":
        return bool(game.mission)
    return card.moment != "aftermath" or (bool(game.fights) and game.since_fight <= AFTERMATH_FOR)


def _options(cards: list[Card], grunt: str, game: Situation) -> Iterator[_Option]:
    # Most cards have the same things to say for a man, so those are worked out once.
    his: dict[tuple[object, ...], list[tuple[float, str]]] = {}
    for card in cards:
        used = game.used.get(card.id, 0)
        its, merit = [(reason.weight, reason.key) for reason in foreseen(card, game)], _merit(card, game)
        particular = (
            card.id if card.addresses_burden or "outcome" in card.slots or "wounded" in card.asks else card.kind
        )
        turn = game.luck(card.id, game.scenes, game.deal, "lead")
        leads = [grunt] if grunt else named_grunts(card, game)[:1] or game.grunts
        for place, lead in enumerate(leads):
            if lacks(card, lead, game):
                continue
            presses = game.profiles[lead] in card.profiles
            if (key := (lead, presses, particular)) not in his:
                his[key] = [(reason.weight, reason.key) for reason in of_the_man(card, lead, game)]
            (weight, reason), *rest = sorted(its + his[key], reverse=True)[:3]
            score = merit + weight + 0.4 * sum(other for other, _ in rest) + 2.5 * (presses or not card.profiles)
            if "injured" in game.facts[lead] and "wounded" not in card.asks:
                score -= 5 + MISFIT * POINT * card.strenuous
            score -= JUST_LED * (lead in game.last_led and not game.waited(lead))
            yield _Option(card, lead, used, score + (turn + place / len(leads)) % 1, reason)


def _merit(card: Card, game: Situation) -> float:
    """What counts for or against a card, whoever leads it."""
    merit = POINT * favor(card, game) + 0.3 * card.from_game
    # It has a part for one of the table's own people.
    merit += 1.5 * any(slot in game.names and slot not in card.strangers for slot in card.slots & PARTS.keys())
    # The table has played something like it without a card.
    played = not card.own and bool(card.subject & game.played)
    merit -= MISFIT * POINT * played
    if card.kind == "action" and not behind(game) and (not game.since_fight or not game.standing):
        merit -= 4
    # What has just happened is the one thing that is sure to be on everyone's mind.
    merit += 4 * (card.moment == "aftermath" and not game.since_fight)
    if card.moment and card.moment in game.lately:
        merit -= 3
    return merit + 4.5 * game.luck(card.id, game.scenes, game.deal)


def _stale(option: _Option, chosen: list[_Option], game: Situation) -> float:
    """How much of what is already on offer this would repeat."""
    stale = 0.0
    for other in chosen:
        stale += 7 * (other.lead == option.lead) + 2.5 * (other.reason == option.reason)
        stale += POINT * (other.card.addresses_burden and option.card.addresses_burden)
        if other.card.kind == option.card.kind:
            stale += RULED_OUT if option.card.kind == "action" else 2 + 3 * (other.card.moment == option.card.moment)
    # An overdue firefight is offered even if no favored card holds one.
    if option.card.kind == "action" and wants_a_fight(game, LONG_LULL):
        stale -= MISFIT * POINT * all(other.card.kind != "action" for other in chosen)
    just_fought = bool(game.fights) and not game.since_fight
    if len(chosen) == 2 and not just_fought and all(other.card.kind == option.card.kind for other in chosen):
        stale += 8
    return stale
