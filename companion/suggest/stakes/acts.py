"""What kind of act a stake is, by its subject and its verb.

Those can mislead ("she calls off the divorce" cancels no patrol), and so can the words that the aim is guessed from.
They seldom mislead in the same way, so each is checked against the other.
"""

from collections.abc import Iterable
from dataclasses import replace

from companion.suggest.stakes.aims import Act
from companion.suggest.stakes.choosing import fits
from companion.suggest.stakes.reading import Reading

# What it adds to an aim's log-odds that the act is one usually done for it, and that the act is also sure.
USUAL_AIM, SURE_AIM = 1.2, 4.0
# How far an act is trusted, by the least chance that its usual aims must have between them.
TRUST = ((0.5, 1.0), (0.25, 0.82), (0.08, 0.74), (0.02, 0.62), (0.0, 0.45))
SURE_TRUST = 0.85
# A later act displaces the first only if it is trusted this much more.
DISPLACES = 0.2


def with_act(reading: Reading, acts: Iterable[Act], chances: dict[str, float]) -> Reading:
    """The first act that it can be read as, unless its aim bears out a later one far better."""
    denied = "negated" in reading.facts
    possible = [
        replace(reading, act=act, trust=_trust(act, chances))
        for act in acts
        if any(denied == ("negated" in one.needs) and fits(one, reading) for one in act.readings)
    ]
    borne_out = (one for one in possible if one.act.aims and one.trust > possible[0].trust + DISPLACES)
    return next(borne_out, possible[0] if possible else reading)


def _trust(act: Act, chances: dict[str, float]) -> float:
    chance = sum(chances.get(id, 0) for id in act.aims) if act.aims else 1
    trust = next(trust for least, trust in TRUST if chance >= least)
    return max(trust, SURE_TRUST) if act.sure else trust


def favoring(scores: dict[str, float], act: Act) -> dict[str, float]:
    favor = SURE_AIM if act.sure else USUAL_AIM
    return {id: score + favor * (id in act.aims) for id, score in scores.items()}
