"""Guessing what a stake is for, from the learned weights and each aim's cues."""

import math
from collections import Counter
from collections.abc import Iterable

from companion.rules.squad import GM, SQUAD
from companion.suggest.stakes import weights
from companion.suggest.stakes.aims import Aim
from companion.suggest.stakes.reading import Reading
from companion.suggest.stakes.terms import stems

Odds = dict[str, float]

# What each kind of hint is worth, in log-odds.
CUE, WORD, SETTING, EXAMPLE, WRONG_OPPONENT = 1.2, 0.5, 0.2, 5.0, -0.3
# A GM's own aim has only its hints. It starts this far behind the likeliest, and they count this many times.
BEHIND, OWN_HINTS = 4.0, 6.0
# Once he has answered, the guess still counts for this much, since no button may have been quite right.
DOUBT = 0.15


class Guesser:
    def __init__(self, aims: Iterable[Aim]) -> None:
        self._aims = tuple(aims)
        self._sharing = Counter(cue for aim in self._aims for cue in aim.cues | aim.words | aim.setting)

    def scores(self, reading: Reading, gist: list[float], against: str) -> Odds:
        """Log-odds for every aim."""
        hints = self.hints(reading, against)
        rows = ((id, weights.row("aim", id)) for id in hints)
        learned = {id: row.dot(gist) + row.terms[0] + hints[id] for id, row in rows if row}
        behind = max(learned.values()) - BEHIND
        return {id: learned.get(id, behind + OWN_HINTS * hint) for id, hint in hints.items()}

    def hints(self, reading: Reading, against: str) -> Odds:
        """What the twist files themselves say points to each aim."""
        side = "grunt" if against in SQUAD else GM if against == GM else ""
        return {
            aim.id: CUE * self._hits(aim.cues & reading.said)
            + WORD * self._hits((aim.words & reading.said) - aim.cues)
            + SETTING * self._hits(aim.setting & reading.setting)
            + EXAMPLE * max((_overlap(example, reading) for example in aim.examples), default=0)
            + WRONG_OPPONENT * bool(side and aim.against not in ("", side))
            for aim in self._aims
        }

    def _hits(self, cues: frozenset[str]) -> float:
        """A phrase says more than a word, a shared cue says less, and a second cue adds less than the first."""
        total = sum((1.0 if " " in cue else 0.7) / math.sqrt(self._sharing[cue]) for cue in sorted(cues))
        return 1.5 * math.tanh(total / 1.5)


def _overlap(example: str, reading: Reading) -> float:
    """Squared, so that a shared "I" or "the" counts for next to nothing."""
    theirs, ours = set(stems(example.partition(" | ")[0])), set(reading.stems)
    return (len(theirs & ours) / max(len(theirs | ours), 1)) ** 2


def chances(scores: Odds) -> Odds:
    """Log-odds as shares of 1, likeliest first."""
    best = max(scores.values())
    odds = {id: math.exp(score - best) for id, score in scores.items()}
    total = sum(odds.values())
    return {id: odds[id] / total for id in sorted(odds, key=lambda id: -odds[id])}


def answered(scores: Odds, chosen: Aim) -> Odds:
    """The chances once he has tapped an answer. The stake's words decide among the aims under it."""
    given = chances({id: scores[id] for aim in chosen.aims or (chosen,) for id in aim.cases})
    mixed = {id: DOUBT * chance + (1 - DOUBT) * given.get(id, 0) for id, chance in chances(scores).items()}
    return dict(sorted(mixed.items(), key=lambda pair: (pair[0] not in given, -pair[1])))
