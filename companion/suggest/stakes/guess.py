"""Guessing what a stake is for, from the labelled examples and each aim's cues."""

import math
from array import array
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable
from zlib import crc32

from companion.suggest.stakes.aims import Aim
from companion.suggest.stakes.phrasing import frame, outline
from companion.suggest.stakes.terms import kinds, stems, terms

Vector = dict[str, float]

# What each kind of evidence is worth, in log-odds. Set from a fit on examples that were held out in turn.
WEIGHTS = {"stake": 31, "scene": 23, "cues": 2, "words": 1.5, "shape": 0.45, "frame": 9.5, "outline": 37, "common": 0.8}
WRONG_OPPONENT = 0.8
_RARE = -3.2
# Keeps a text with one known word from seeming certain.
_SLACK = 20
_SHELVES = 64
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
    """Each aim as the mean of its texts, with rare features counting for more (TF-IDF).

    A feature's weight in an aim is packed into one number, checksum first, and these are kept sorted in arrays.
    Dictionaries of the same thing take over ten times the memory.
    """

    def __init__(self, ids: list[str], texts: Iterable[Iterable[Vector]]) -> None:
        self._ids = ids
        self._shelves = [array("Q") for _ in range(_SHELVES)]
        for place, vectors in enumerate(texts):
            totals: Vector = defaultdict(float)
            for vector in vectors:
                for feature, weight in vector.items():
                    totals[feature] += weight
            for feature, total in totals.items():
                key = _key(feature)
                self._shelves[key % _SHELVES].append(key << 32 | place << 16 | min(round(total * 10), 0xFFFF))
        squares = [float(_SLACK)] * len(ids)
        for number, shelf in enumerate(self._shelves):
            self._shelves[number] = array("Q", sorted(shelf))
            spread = Counter(entry >> 32 for entry in shelf)
            for entry in shelf:
                squares[entry >> 16 & 0xFFFF] += (entry & 0xFFFF) / 10 * self._rarity(spread[entry >> 32]) ** 2
        self._lengths = [math.sqrt(square) for square in squares]

    def _rarity(self, aims: int) -> float:
        return math.log(1 + len(self._ids) / aims)

    def likeness(self, vector: Vector) -> Vector:
        sums, square = [0.0] * len(self._ids), float(_SLACK)
        for feature, weight in vector.items():
            key = _key(feature)
            shelf = self._shelves[key % _SHELVES]
            if found := shelf[bisect_left(shelf, key << 32) : bisect_left(shelf, key + 1 << 32)]:
                rarity = self._rarity(len(found))
                square += (weight * rarity) ** 2
                for entry in found:
                    sums[entry >> 16 & 0xFFFF] += weight * rarity**2 * math.sqrt((entry & 0xFFFF) / 10)
        rows = zip(self._ids, sums, self._lengths, strict=True)
        return {id: total / length / math.sqrt(square) for id, total, length in rows}


def _key(feature: str) -> int:
    return crc32(feature.encode(errors="replace"))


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
        self._stakes = _Means(list(self._aims), map(self._learn_stakes, self._aims.values()))
        self._frames = _Means(list(self._aims), (map(frame, _said(aim)) for aim in self._aims.values()))
        # One aim has too few examples to learn outlines from, so they are learned for each broad aim.
        broad = list(dict.fromkeys(aim.broad for aim in self._aims.values()))
        self._outlines = _Means(broad, map(self._learn_outlines, broad))
        self._topics = _Means(list(self._aims), map(_topics, self._aims.values()))
        self._cues = _Cues({id: aim.cues for id, aim in self._aims.items()})
        self._words = _Cues({id: aim.words - aim.cues for id, aim in self._aims.items()})

    def _learn_stakes(self, aim: Aim) -> list[Vector]:
        said = _said(aim)
        self._shapes[aim.id] = _shares(map(shape, said))
        return [*map(features, said), features(stems(aim.label)), dict.fromkeys(aim.cues | aim.words, 1.0)]

    def _learn_outlines(self, broad: str) -> Iterable[Vector]:
        return (outline(words) for aim in self._aims.values() if aim.broad == broad for words in _said(aim))

    def evidence(self, words: list[str], scene: list[str]) -> dict[str, Vector]:
        form, said = shape(words) if len(words) > 1 else (), terms(words)
        frames = self._frames.likeness(frame(words) if form else {})
        outlines = self._outlines.likeness(outline(words) if form else {})
        return {
            "stake": self._stakes.likeness(features(words)),
            "scene": self._topics.likeness(topic(scene)),
            "cues": self._cues.hits(said),
            "words": self._words.hits(said),
            "shape": {id: sum(shares.get(part, _RARE) for part in form) for id, shares in self._shapes.items()},
            "frame": frames,
            "outline": {id: outlines[aim.broad] for id, aim in self._aims.items()},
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


def _topics(aim: Aim) -> list[Vector]:
    texts = [text for example in (*aim.examples, aim.winning) for text in example.split(" | ", 1)]
    listed = [dict.fromkeys(aim.setting, 2.0), dict.fromkeys(aim.cues | aim.words, 1.0)]
    return [topic(stems(text)) for text in texts] + listed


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
