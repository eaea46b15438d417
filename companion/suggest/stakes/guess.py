"""Guessing what a stake is for, from the labelled examples and each aim's cues."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from companion.suggest.stakes.aims import Aim
from companion.suggest.stakes.terms import kinds, stems, terms

Vector = dict[str, float]

# What each kind of evidence is worth, in log-odds. Set from a fit on examples that were held out in turn.
WEIGHTS = {"stake": 38.0, "scene": 22.0, "cues": 0.9, "words": 1.3, "shape": 0.6, "common": 0.8}
WRONG_OPPONENT = 0.8
_RARE = -3.2
# Keeps a text with one known word from seeming certain.
_SLACK = 20
_FILLER = frozenset({"the", "a", "and", "to", "of", "be", "it", "that", "this", "at", "in", "on", "so", "just"})
_PERSONS = frozenset({"i", "he", "she", "they", "my", "his", "not", "nobody"})
_NEGATIVE = frozenset({"not", "nobody", "no", "non"})
_AGAINST = _NEGATIVE | {"stop", "quit", "without", "instead"}


def features(words: list[str]) -> Vector:
    """Words, their kinds, neighboring pairs, and who does each thing, which gives a stake its direction."""
    found = dict.fromkeys(kinds(words), 1.0)
    core = [word for word in words if word not in _FILLER]
    subject = "i" if core[:1] == ["i"] else "other"
    for index, word in enumerate(core):
        found[word] = 1.0
        if index:
            found[f"{core[index - 1]} {word}"] = 0.5
        if word not in _PERSONS:
            if not _AGAINST.isdisjoint(core[max(0, index - 3) : index]):
                found[f"not>{word}"] = 0.7
            elif index < 4:
                found[f"{subject}>{word}"] = 0.7
    return found


def topic(words: list[str]) -> Vector:
    """What a text is about, whoever does what."""
    return dict.fromkeys((*kinds(words), *(w for w in words if w not in _FILLER and w not in _PERSONS)), 1.0)


def shape(words: list[str]) -> tuple[str, ...]:
    """Who acts, whether it is done to the Grunt, and whether it is something not happening."""
    return (
        words[0] if words[:1] in (["i"], ["he"]) else "other",
        "not to me" if {"i", "my"}.isdisjoint(words[1:]) else "to me",
        "affirmed" if _NEGATIVE.isdisjoint(words[:4]) else "negated",
    )


class _Means:
    """Each aim as the mean of its texts, with rare features counting for more (TF-IDF)."""

    def __init__(self, texts: dict[str, list[Vector]]) -> None:
        spread = Counter(feature for vectors in texts.values() for feature in set().union(*vectors))
        self._rarity = {feature: math.log(1 + len(texts) / count) for feature, count in spread.items()}
        self._means: dict[str, list[tuple[str, float]]] = {feature: [] for feature in spread}
        for id, vectors in texts.items():
            totals: Vector = defaultdict(float)
            for vector in vectors:
                for feature, weight in vector.items():
                    totals[feature] += weight
            for feature, weight in self._weighted({f: math.sqrt(total) for f, total in totals.items()}).items():
                self._means[feature].append((id, weight))

    def _weighted(self, vector: Vector) -> Vector:
        weighted = {f: weight * self._rarity[f] for f, weight in vector.items() if f in self._rarity}
        length = math.sqrt(_SLACK + sum(weight * weight for weight in weighted.values()))
        return {feature: weight / length for feature, weight in weighted.items()}

    def likeness(self, vector: Vector) -> Vector:
        found: Vector = defaultdict(float)
        for feature, weight in self._weighted(vector).items():
            for id, mean in self._means[feature]:
                found[id] += weight * mean
        return found


class _Cues:
    def __init__(self, cues: dict[str, frozenset[str]]) -> None:
        self._aims: dict[str, list[str]] = {}
        for id, words in cues.items():
            for cue in words:
                self._aims.setdefault(cue, []).append(id)

    def hits(self, found: frozenset[str]) -> Vector:
        """A phrase says more than a word, a shared cue says less, and a second cue adds less than the first."""
        totals: Vector = defaultdict(float)
        for cue in sorted(found):
            for id in self._aims.get(cue, ()):
                totals[id] += (1.0 if " " in cue else 0.7) / math.sqrt(len(self._aims[cue]))
        return {id: 1.5 * math.tanh(total / 1.5) for id, total in totals.items()}


class Guesser:
    def __init__(self, aims: Iterable[Aim]) -> None:
        self._aims = {aim.id: aim for aim in aims}
        stakes, topics, self._shapes, self._common = {}, {}, {}, {}
        for id, aim in self._aims.items():
            examples = [example.partition(" | ") for example in (*aim.examples, aim.winning)]
            said = [stems(stake) for stake, _, _ in examples]
            scenes = [stems(scene) for _, _, scene in examples if scene]
            listed = dict.fromkeys(sorted(aim.cues | aim.words), 1.0)
            stakes[id] = [*map(features, said), features(stems(aim.label)), listed]
            topics[id] = [*map(topic, said + scenes), dict.fromkeys(sorted(aim.setting), 2.0), listed]
            self._shapes[id] = _shares(map(shape, said))
            # More scenes were written for the aims that come up more often.
            self._common[id] = math.log(2 + len(scenes))
        self._stakes, self._topics = _Means(stakes), _Means(topics)
        self._cues = _Cues({id: aim.cues for id, aim in self._aims.items()})
        self._words = _Cues({id: aim.words - aim.cues for id, aim in self._aims.items()})

    def evidence(self, words: list[str], scene: list[str]) -> dict[str, Vector]:
        form, said = shape(words) if len(words) > 1 else (), terms(words)
        return {
            "stake": self._stakes.likeness(features(words)),
            "scene": self._topics.likeness(topic(scene)),
            "cues": self._cues.hits(said),
            "words": self._words.hits(said),
            "shape": {id: sum(shares.get(part, _RARE) for part in form) for id, shares in self._shapes.items()},
            "common": self._common,
        }

    def scores(self, words: list[str], scene: list[str], against: str) -> Vector:
        """Log-odds for every aim. `against` is "grunt", "gm" or unknown."""
        scores = {
            id: -WRONG_OPPONENT if against and aim.against not in ("", against) else 0.0
            for id, aim in self._aims.items()
        }
        for kind, values in self.evidence(words, scene).items():
            for id, value in values.items():
                scores[id] += WEIGHTS[kind] * value
        return scores


def chances(scores: Vector) -> Vector:
    """Log-odds as shares of 1, likeliest first."""
    best = max(scores.values())
    odds = {id: math.exp(score - best) for id, score in scores.items()}
    total = sum(odds.values())
    return {id: odds[id] / total for id in sorted(odds, key=lambda id: -odds[id])}


def _shares(shapes: Iterable[tuple[str, ...]]) -> Vector:
    """The logarithm of how often each part of a shape occurs, held above _RARE."""
    counts = Counter(part for parts in shapes for part in parts)
    total = counts["negated"] + counts["affirmed"]
    return {part: max(_RARE, math.log(count / total)) for part, count in counts.items()}
