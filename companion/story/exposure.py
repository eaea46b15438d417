"""Whom suggested fallout falls on: the Fodder whom the story has already made something of."""

from dataclasses import replace

from companion.rules import fallout, spends
from companion.rules.editions import LEAVES
from companion.story.fiction import Thread
from companion.story.view import View


def suggested_fallout(view: View, pace: spends.Pace) -> fallout.Basket:
    """The rules' suggestion, on those in the scene first and then on those in a thread."""
    state = view.state
    assert state.scene
    basket, cast = spends.suggest(state, pace), state.scene.cast
    drawn = [*(hit.who for hit in basket.hits), *state.standing]
    free = sorted(state.standing, key=lambda man: (man not in cast, not thread_of(view, man), drawn.index(man)))
    hits = []
    for hit in basket.hits:
        if hit.who in state.fodder:
            # Shell shock is no news to a man who has it already.
            hit = replace(hit, who=next((man for man in free if state.fodder[man] != LEAVES[hit.effect]), free[0]))
            free.remove(hit.who)
        hits.append(hit)
    return fallout.price(state, hits)


def thread_of(view: View, man: str) -> Thread | None:
    """Only a public one, since a player may be the one who spends."""
    earlier = (one for one in view.fiction.open if not one.private and one.scene != view.story.current.id)
    return next((one for one in earlier if man in (one.holder, *one.about)), None)
