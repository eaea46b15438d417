"""Guessing what a stake is for, from the labelled examples and each aim's cues."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from companion.suggest.stakes.aims import Aim
from companion.suggest.stakes.terms import stems, terms

Vector = dict[str, float]

# Chosen by cross-validation on the examples.
NEAREST = 0.1
CUES = 0.25
SCENE = 0.25
SETTING = 0.05
WRONG_OPPONENT = 0.06
SHAPE = 0.04
SHARPNESS = 12.0
_RARE = -3.2
_FILLER = frozenset({"the", "a", "and", "to", "of", "be", "it", "that", "this", "at", "in", "on", "so", "just"})
_PERSONS = frozenset({"i", "he", "she", "they", "my", "his", "not", "nobody"})


def features(words: list[str]) -> Vector:
    """Words, their kinds, neighboring pairs, and who comes before and after each word, which gives the direction."""
    found = {term: 1.0 for term in terms(words) if term.isupper()}
    core = [word for word in words if word not in _FILLER]
    subject = "i" if core[:1] == ["i"] else "other"
    for index, word in enumerate(core):
        found[word] = 1.0
        if index:
            found[f"{core[index - 1]} {word}"] = 0.6
        if word not in _PERSONS:
            if index < 4:
                found[f"{subject}>{word}"] = 0.6
            if "not" in core[max(0, index - 3) : index] or core[0] in ("nobody", "no", "non"):
                found[f"not>{word}"] = 0.7
    return found


def shape(words: list[str]) -> tuple[str, ...]:
    """Who acts, whether it is done to the Grunt, and whether it is something not happening."""
    subject = words[0] if words[:1] in (["i"], ["he"]) else "other"
    negated = not {"not", "nobody", "no", "non"}.isdisjoint(words[:4])
    return subject, "to me" if {"i", "my"} & set(words[1:]) else "not to me", "negated" if negated else "affirmed"


class Guesser:
    """Each aim is the mean of its examples (TF-IDF); the single nearest example and the cues add to that."""

    def __init__(self, aims: Iterable[Aim]) -> None:
        self._aims = {aim.id: aim for aim in aims}
        stemmed = {id: [stems(text) for text in (*aim.examples, aim.winning)] for id, aim in self._aims.items()}
        self._shapes = {id: _shares(map(shape, texts)) for id, texts in stemmed.items()}
        examples = [(id, features(words)) for id, texts in stemmed.items() for words in texts]
        examples += [(id, features(stems(aim.label))) for id, aim in self._aims.items()]
        spread = Counter(feature for _, feature in {(id, f) for id, vector in examples for f in vector})
        self._rarity = {feature: math.log(1 + len(self._aims) / count) for feature, count in spread.items()}
        self._labels = [id for id, _ in examples]
        self._examples: dict[str, list[tuple[int, float]]] = defaultdict(list)
        sums: dict[str, Vector] = defaultdict(lambda: defaultdict(float))
        for number, (id, vector) in enumerate(examples):
            for feature, weight in self._weighted(vector).items():
                self._examples[feature].append((number, weight))
                sums[id][feature] += weight
        self._means: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for id, vector in sums.items():
            for feature, weight in _unit({feature: total**0.7 for feature, total in vector.items()}).items():
                self._means[feature].append((id, weight))
        self._cues = _index({id: aim.cues for id, aim in self._aims.items()})
        self._settings = _index({id: aim.setting for id, aim in self._aims.items()})

    def _weighted(self, vector: Vector) -> Vector:
        return _unit({f: weight * self._rarity[f] for f, weight in vector.items() if f in self._rarity})

    def scores(self, words: list[str], scene: frozenset[str], against: str) -> Vector:
        """`against` is "grunt", "gm" or unknown."""
        scores = dict.fromkeys(self._aims, 0.0)
        near: dict[int, float] = defaultdict(float)
        for feature, weight in self._weighted(features(words)).items():
            for id, mean in self._means[feature]:
                scores[id] += weight * mean
            for number, value in self._examples[feature]:
                near[number] += weight * value
        nearest: Vector = defaultdict(float)
        for number, value in near.items():
            nearest[self._labels[number]] = max(nearest[self._labels[number]], value)
        for feature, weight in self._weighted(dict.fromkeys(sorted(scene - _FILLER - _PERSONS), 1.0)).items():
            for id, mean in self._means[feature]:
                scores[id] += SCENE * weight * mean
        cued, staged = _hits(self._cues, terms(words)), _hits(self._settings, scene)
        form = shape(words) if len(words) > 1 else ()
        for id, aim in self._aims.items():
            scores[id] += SHAPE * sum(self._shapes[id].get(part, _RARE) for part in form)
            scores[id] += NEAREST * nearest[id] + CUES * cued[id] + SETTING * staged[id]
            scores[id] -= WRONG_OPPONENT * bool(against and aim.against and aim.against != against)
        return scores


def chances(scores: Vector) -> Vector:
    """Scores as shares of 1, likeliest first."""
    best = max(scores.values())
    odds = {id: math.exp(SHARPNESS * (score - best)) for id, score in scores.items()}
    total = sum(odds.values())
    return {id: odds[id] / total for id in sorted(odds, key=lambda id: -odds[id])}


def _shares(shapes: Iterable[tuple[str, ...]]) -> Vector:
    """The logarithm of how often each part of a shape occurs, held above _RARE."""
    counts = Counter(part for parts in shapes for part in parts)
    total = counts["negated"] + counts["affirmed"]
    return {part: max(_RARE, math.log(count / total)) for part, count in counts.items()}


def _unit(vector: Vector) -> Vector:
    length = math.sqrt(sum(weight * weight for weight in vector.values())) or 1.0
    return {feature: weight / length for feature, weight in vector.items()}


def _index(cues: dict[str, frozenset[str]]) -> dict[str, list[str]]:
    index: dict[str, list[str]] = defaultdict(list)
    for id, words in cues.items():
        for cue in words:
            index[cue].append(id)
    return dict(index)


def _hits(index: dict[str, list[str]], found: frozenset[str]) -> Vector:
    """A phrase says more than a word, a shared cue says less, and a second cue adds less than the first."""
    totals: Vector = defaultdict(float)
    for cue in sorted(found & index.keys()):
        for id in index[cue]:
            totals[id] += (1.0 if " " in cue else 0.6) / math.sqrt(len(index[cue]))
    return defaultdict(float, {id: 1.5 * math.tanh(total / 1.5) for id, total in totals.items()})
