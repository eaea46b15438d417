"""How likely a card is to be framed as it stands just now. A hand holds the likeliest that its duties allow."""

from collections.abc import Iterable

from companion.story.fiction import HEAD
from companion.suggest.scenes.business import Business
from companion.suggest.scenes.cards import Card
from companion.suggest.scenes.reasons import fight_is_due
from companion.suggest.scenes.situation import Situation

LULL, LONG_LULL = 2, 3
# All in points of favor. What counts against a card that was passed over: in the last hand, the one before, and so on.
PASSED_OVER = (8, 6, 3, 1, 1, 1, 1, 1, 1, 1)
MISFIT = 7
CUTS = 3
# What a point of favor is worth beside the other reasons for a card.
POINT = 8
# For each scene by which the table's own story has left a card behind: a new episode, a Burden, a refused order
# and any other thread.
_EPISODE, _BURDEN, _REFUSAL, _THREAD = 0.6, 0.3, 1.2, 0.2
_OLD_LOSS = 2
# With no story of the GM's to contradict, every card is drawn most of the way to this favor.
_WITH_NO_STORY, _DRAWN = 7, 0.8
_STORY_BEGUN, _MOST_BEHIND = 2, 4


def favor(card: Card, game: Situation, business: Business | None = None) -> float:
    """`business` is the thread that it would continue."""
    ago = game.scenes - game.offered.get(card.id, -len(PASSED_OVER))
    against = float(sum(PASSED_OVER[ago : ago + 1]))
    against += MISFIT * ((card.id in game.used) + game.is_out_of_place(card) + too_soon(card, game))
    against += 2 * MISFIT * _is_set_aside(card, game)
    return card.favor - against - (_in_its_thread(card, game, business) if business else _as_a_new_start(card, game))


def favor_as_cast(card: Card, men: Iterable[str], game: Situation, business: Business | None = None) -> float:
    return favor(card, game, business) - MISFIT * strains(card, men, game)


def _is_set_aside(card: Card, game: Situation) -> bool:
    """Redeals go through the deck a third at a time, or the favored cards would come back at once."""
    in_another_cut = game.deal and int(CUTS * game.luck(card.id, game.scenes, "cut")) != game.deal % CUTS
    return bool(in_another_cut) or card.id in game.just_dealt


def _as_a_new_start(card: Card, game: Situation) -> float:
    if not (game.told or game.has_own_threads or card.own):
        return (card.favor - _WITH_NO_STORY) * _DRAWN
    if card.own or not game.has_own_threads:
        return 0
    return (_BURDEN if card.addresses_burden else _EPISODE) * min(game.scenes - _STORY_BEGUN, _MOST_BEHIND)


def _in_its_thread(card: Card, game: Situation, business: Business) -> float:
    """It should neither take the thread back a step nor end it early."""
    thread = business.thread
    returns = game.fiction.returns(thread.id)
    backward, early = bool(returns) and card.step <= returns[-1].step, card.step == HEAD > business.step + 1
    age = min(game.scenes - thread.touched, _MOST_BEHIND)
    stale = (_REFUSAL if thread.origin == "defiance" else _THREAD) * age
    stale += _OLD_LOSS * (thread.origin == "casualty" and age > 1)
    # A scene has been played on it since its words were written, so they may no longer be true.
    stale += business.last_seen > thread.touched
    return stale + (0 if card.kind == "final" else 2 * MISFIT * backward + MISFIT * early)


def too_soon(card: Card, game: Situation) -> bool:
    """The scene after a firefight belongs to what it cost, unless the clock says otherwise."""
    return card.kind == "action" and bool(game.fights) and not game.since_fight and not fight_is_due(game)


def wants_a_fight(game: Situation, lull: int) -> bool:
    return bool(game.standing) and (game.since_fight >= lull or fight_is_due(game))


def strains(card: Card, men: Iterable[str], game: Situation) -> bool:
    """Whether it would have a wounded man stand watch, run or carry."""
    return any("injured" in game.facts.get(man, ()) for man in men) and card.strenuous
