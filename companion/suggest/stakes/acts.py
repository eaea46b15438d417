"""What kind of act a stake is. Its subject and verb show that far more surely than its words show its aim."""

from collections.abc import Iterable
from dataclasses import replace

from companion.suggest.stakes.aims import Act
from companion.suggest.stakes.choosing import fits
from companion.suggest.stakes.reading import Reading

# What it adds to an aim's log-odds that the act is one usually done for it.
USUAL_AIM = 1.5


def with_act(reading: Reading, acts: Iterable[Act]) -> Reading:
    """The first act that it can be read as. They are listed with the particular before the general."""
    denied = "negated" in reading.facts
    for act in acts:
        if any(denied == ("negated" in one.needs) and fits(one, reading) for one in act.readings):
            return replace(reading, act=act)
    return reading


def favoring(scores: dict[str, float], act: Act) -> dict[str, float]:
    return {id: score + USUAL_AIM * (id in act.aims) for id, score in scores.items()}
