"""Guessing what a stake is for, from the labelled examples and each aim's cues."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from companion.suggest.stakes.aims import Aim
from companion.suggest.stakes.phrasing import frame
from companion.suggest.stakes.terms import kinds, stems, terms

Vector = dict[str, float]

# What each kind of evidence is worth, in log-odds. Set from a fit on examples that were held out in turn.
WEIGHTS = {"stake": 31, "scene": 27, "cues": 2, "words": 1.5, "shape": 0.45, "frame": 11.5, "common": 0.8}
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

    def __init__(self, texts: dict[str, Iterable[Vector]], once: float = 0) -> None:
        self._ids = list(texts)
        # Most features occur in one aim, with one of a few counts, so equal pairs are shared.
        self._counts: dict[str, tuple[tuple[str, float], ...]] = {}
        for id, vectors in texts.items():
            totals: Vector = defaultdict(float)
            for vector in vectors:
                for feature, weight in vector.items():
                    totals[feature] += weight
            pairs = {total: ((id, total),) for total in totals.values()}
            for feature, total in totals.items():
                self._counts[feature] = self._counts.get(feature, ()) + pairs[total]
        # A run of words seen only once tells little, and such runs take half the memory.
        self._counts = {
            feature: counts
            for feature, counts in self._counts.items()
            if " " not in feature or counts[1:] or counts[0][1] > once
        }
        squares = dict.fromkeys(self._ids, float(_SLACK))
        for counts in self._counts.values():
            for id, count in counts:
                squares[id] += count * self._rarity(len(counts)) ** 2
        self._lengths = {id: math.sqrt(square) for id, square in squares.items()}

    def _rarity(self, aims: int) -> float:
        return math.log(1 + len(self._ids) / aims)

    def likeness(self, vector: Vector) -> Vector:
        sums, square = dict.fromkeys(self._ids, 0.0), float(_SLACK)
        for feature, weight in vector.items():
            if counts := self._counts.get(feature):
                rarity = self._rarity(len(counts))
                square += (weight * rarity) ** 2
                for id, count in counts:
                    sums[id] += weight * rarity**2 * math.sqrt(count)
        return {id: total / self._lengths[id] / math.sqrt(square) for id, total in sums.items()}


class _Cues:
    def __init__(self, cues: dict[str, frozenset[str]]) -> None:
        self._aims: dict[str, tuple[str, ...]] = {}
        for id, words in cues.items():
            alone = (id,)
            for cue in words:
                self._aims[cue] = self._aims.get(cue, ()) + alone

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
        self._shapes: dict[str, Vector] = {}
        # More scenes were written for the aims that come up more often.
        self._common = {id: math.log(2 + sum(" | " in e for e in aim.examples)) for id, aim in self._aims.items()}
        self._stakes = _Means({id: self._learn_stakes(aim) for id, aim in self._aims.items()}, once=0.5)
        self._frames = _Means({id: _frames(aim) for id, aim in self._aims.items()}, once=1)
        self._topics = _Means({id: _topics(aim) for id, aim in self._aims.items()})
        self._cues = _Cues({id: aim.cues for id, aim in self._aims.items()})
        self._words = _Cues({id: aim.words - aim.cues for id, aim in self._aims.items()})

    def _learn_stakes(self, aim: Aim) -> Iterator[Vector]:
        said = _said(aim)
        self._shapes[aim.id] = _shares(map(shape, said))
        yield from (*map(features, said), features(stems(aim.label)), dict.fromkeys(aim.cues | aim.words, 1.0))

    def evidence(self, words: list[str], scene: list[str]) -> dict[str, Vector]:
        form, said = shape(words) if len(words) > 1 else (), terms(words)
        frames = self._frames.likeness(frame(words) if form else {})
        return {
            "stake": self._stakes.likeness(features(words)),
            "scene": self._topics.likeness(topic(scene)),
            "cues": self._cues.hits(said),
            "words": self._words.hits(said),
            "shape": {id: sum(shares.get(part, _RARE) for part in form) for id, shares in self._shapes.items()},
            "frame": frames,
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


def _said(aim: Aim) -> list[list[str]]:
    """Stemmed afresh for each kind of evidence, so that every aim's stems are never in memory at once."""
    return [stems(example.partition(" | ")[0]) for example in (*aim.examples, aim.winning)]


def _frames(aim: Aim) -> Iterator[Vector]:
    yield from map(frame, _said(aim))


def _topics(aim: Aim) -> Iterator[Vector]:
    texts = [text for example in (*aim.examples, aim.winning) for text in example.split(" | ", 1)]
    listed = [dict.fromkeys(aim.setting, 2.0), dict.fromkeys(aim.cues | aim.words, 1.0)]
    yield from [topic(stems(text)) for text in texts] + listed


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
