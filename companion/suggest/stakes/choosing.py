"""Which twists fit a stake, and in what order they are offered.

A wrong twist is worse than a plain one, so each is worth its chance of fitting, and one written for a particular aim
leads only where that chance is good.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b

from companion.suggest.stakes.aims import NO_WORDS, SLOT, Twist, Words
from companion.suggest.stakes.library import Library
from companion.suggest.stakes.reading import Reading
from companion.suggest.stakes.slots import fill
from companion.suggest.stakes.stake import Stake
from companion.suggest.stakes.terms import kinds, stems

LIKELY_AIMS = 4
# The weight of a twist that gives none: one written for a single aim, for several, or for any stake.
ONE_AIM, SEVERAL_AIMS, ANY_STAKE = 0.88, 0.52, 0.25
# A wrong guess is often a near one, so a twist fits more often than its aim is the very one.
NEARNESS = 0.6
# The second from an aim is worth this much, and the rest its square: one wrong guess must not spoil all.
AGAIN = 0.86
# Once he has said what it is for, the act counts for this much.
ANSWERED = 0.95
# Twists within this of each other in weight take turns.
NEAR = 0.06
# Two twists with this many telling words in common, or the same start, are the same idea.
ALIKE = 2
_COMMONPLACE = frozenset(
    stems("that they from with what when squad everyone nobody only know about next time your have there them then")
    + stems("than into ever never every whole much still just thing something")
)
_EVERYDAY = frozenset(stems("you it the is now"))
_GAME_SLOTS = frozenset({"witness", "dead", "burden", "person", "place"})
_CONCRETE = frozenset({"DEATH", "DUTY", "KILL", "WOUND", "CHOPPER", "TRAP", "LETTER", "VILLAGE", "WATER", "CHILD"})
_CONSIDERED = 12


@dataclass(frozen=True, slots=True)
class Candidate:
    twist: Twist
    worth: float
    source: object  # twists with one source stand or fall together


def inversions(stake: Stake, reading: Reading, chances: dict[str, float], library: Library) -> list[Candidate]:
    """Every twist that fits, best first."""
    pool: list[Candidate] = []
    for id, chance in list(chances.items())[:LIKELY_AIMS]:
        aim = library.cases[id]
        for place, twist in enumerate(fitting(aim.twists + library.aim(aim.broad).twists, reading)):
            pool.append(Candidate(twist, _worth(twist, ONE_AIM, chance) * _closeness(twist, reading) * 0.97**place, id))
    for twist in fitting(library.general, reading):
        by_aim = _worth(twist, SEVERAL_AIMS, min(1, sum(chances.get(id, 0) for id in twist.serves)))
        # That it is the opponent who has to do it is plain, even where what he does is not.
        trust = reading.trust if twist.act and "other-opponent" not in twist.needs else 1
        by_act = weight(twist, ANY_STAKE) * trust * (ANSWERED if stake.aim else 1)
        worth = max(by_aim, by_act * (not twist.serves or not twist.act.isdisjoint(reading.act.kinds)))
        if worth > NEAR:
            pool.append(Candidate(twist, worth + turn(twist, stake), twist.idea or twist.entry))
    return ranked(pool)


def turn(twist: Twist, stake: Stake) -> float:
    """A little luck, drawn from the scene and not from the stake: drafts must hold still as he types."""
    seed = f"{stake.grunt} {stake.against} {stake.scene} {twist.text}"
    return NEAR * (blake2b(seed.encode(errors="replace")).digest()[0] / 255 - 0.5)


def weight(twist: Twist, usual: float) -> float:
    """The GM's own count for more: he wrote them to be used."""
    return (usual if twist.weight is None else twist.weight) * (3 if twist.own else 1)


def _worth(twist: Twist, usual: float, chance: float) -> float:
    """Finding the very words that a twist was written for is evidence too, and such a twist bites harder."""
    odds = 1 + 0.4 * (bool(twist.does) + len(twist.says)) + 0.2 * len(twist.when)
    fit: float = (chance * odds / (chance * odds + 1 - chance)) ** NEARNESS
    return weight(twist, usual) * fit * (1.1 if twist.pointed else 1)


def _closeness(twist: Twist, reading: Reading) -> float:
    """Twists that name someone, or speak of what the scene does, fit more often than those that bring in more."""
    topics = _topics(twist.text)
    shared = any(topic in reading.said or topic in reading.setting for topic in topics)
    return (1 if "{" in twist.text else 0.92) * (1.05 if shared else 0.88 if topics & _CONCRETE else 1)


@lru_cache(maxsize=1024)
def _topics(twist: str) -> Words:
    return frozenset(kinds(stems(SLOT.sub("", twist)))) or NO_WORDS


def fitting(twists: Iterable[Twist], reading: Reading) -> Iterator[Twist]:
    return (twist for twist in twists if fits(twist, reading) and fill(twist.text, reading))


def fits(twist: Twist, reading: Reading) -> bool:
    # A twist for an act and for an aim needs only one of the two, so its act is weighed with the aim's chance.
    parts = (
        (NO_WORDS if twist.serves else twist.act, reading.act.kinds),
        (twist.who, reading.who),
        (twist.to, reading.to),
    )
    if any(wanted and wanted.isdisjoint(found) for wanted, found in parts):
        return False
    if twist.does and (
        twist.does.isdisjoint(reading.does) or ("negated" in reading.facts) != ("negated" in twist.needs)
    ):
        return False
    return (
        all((need.removeprefix("not-") in reading.facts) != need.startswith("not-") for need in twist.needs)
        and all(group & reading.said for group in twist.says)
        and all(group & reading.said or group & reading.setting for group in twist.when)
        and all(group & reading.winner_said for group in twist.winner_says)
        and twist.unless.isdisjoint(reading.said)
        and twist.unless.isdisjoint(reading.winner_said)
        and not any(word in reading.setting for word in twist.unless if word.isupper())
    )


def ranked(pool: list[Candidate]) -> list[Candidate]:
    best: dict[str, Candidate] = {}
    for one in sorted(pool, key=lambda one: -one.worth):
        best.setdefault(one.twist.id, one)
    taken: Counter[object] = Counter()
    worths = {}
    for id, one in best.items():
        worths[id] = one.worth * AGAIN ** min(taken[one.source], 2)
        taken[one.source] += 1
    return [best[id] for id in sorted(worths, key=lambda id: -worths[id])]


def arranged(offered: list[Candidate]) -> list[Candidate]:
    """The first three say different things, and each later three has one that draws on this game."""
    first: list[Candidate] = []
    for one in offered[:_CONSIDERED]:
        if len(first) < 3 and not any(_alike(one.twist, earlier.twist) for earlier in first):
            first.append(one)
    taken = {one.twist.id for one in first}
    rest = [one for one in offered if one.twist.id not in taken]
    seen: Counter[frozenset[str]] = Counter()
    turns: dict[int, int] = {}
    for place, one in enumerate(rest):
        if not one.twist.serves and (slots := _GAME_SLOTS.intersection(r for r, _ in SLOT.findall(one.twist.text))):
            turns[place] = seen[slots]
            seen[slots] += 1
    later = [one for place, one in enumerate(rest) if place not in turns]
    for number, place in enumerate(sorted(turns, key=turns.__getitem__)):
        later.insert(2 + 3 * number, rest[place])
    return first + later


def _alike(one: Twist, other: Twist) -> bool:
    if one.idea and one.idea == other.idea:
        return True
    ours, theirs = (stems(SLOT.sub("", twist.text))[1:] for twist in (one, other))
    telling = {word for word in ours if len(word) > 3 and word in theirs} - _COMMONPLACE
    return len(telling) >= ALIKE or (ours[:2] == theirs[:2] and _EVERYDAY.isdisjoint(ours[:2]))
