"""In what order twists are offered: by how drafts like them were graded under stakes like this one."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b

from companion.suggest.stakes import weights
from companion.suggest.stakes.aims import SLOT, Twist
from companion.suggest.stakes.fitting import fits
from companion.suggest.stakes.guess import Odds
from companion.suggest.stakes.library import Library
from companion.suggest.stakes.reading import Reading
from companion.suggest.stakes.slots import fill
from companion.suggest.stakes.stake import Stake
from companion.suggest.stakes.terms import stems

# An aim with less chance than this brings no twists.
SLIGHT = 0.005
# A twist that nothing has been learned of has these weights unless it gives its own: for an aim, or for any stake.
FOR_AN_AIM, FOR_ANY = 0.8, 0.35
# The GM's own count for more: he wrote them to be used.
OWN = 3
# A wrong guess is often a near one, so a twist fits more often than its aim is the very one.
NEARNESS = 0.6
# The weights are surer of a guess than new stakes bear out, so an unproven twist gives up this much, in log-odds.
UNPROVEN = 1.0
# A wrong twist is worse than a plain one, so being right counts for this share, and being sharp for the rest.
# Head on, or once he has answered the question, there is less to get wrong.
SAFETY, SAFETY_WHEN_SURE = 0.8, 0.4
# Twists within this of each other in worth take turns.
NEAR = 0.02
# Two twists with this many telling words in common, or the same start, are the same idea.
ALIKE = 2
_COMMONPLACE = frozenset(
    stems("that they from with what when squad everyone nobody only know about next time your have there them then")
    + stems("than into ever never every whole much still just thing something")
)
_EVERYDAY = frozenset(stems("you it the is now"))
_GAME_SLOTS = frozenset({"witness", "dead", "burden", "person", "place"})
_CONSIDERED = 12
_ANSWERING = 2


@dataclass(frozen=True, slots=True)
class Candidate:
    twist: Twist
    good: float  # the chance that it can be read aloud as it stands
    useful: float  # the chance that it is at least a spark


def inversions(stake: Stake, reading: Reading, gist: list[float], aims: Odds, library: Library) -> list[Candidate]:
    """Every twist that fits, best first."""
    likely = [library.cases[id] for id, chance in aims.items() if chance >= SLIGHT]
    twists = [twist for aim in likely for twist in aim.twists + library.aim(aim.broad).twists]
    chances = Counter[str]()
    for aim in likely:
        chances.update(dict.fromkeys((aim.id, aim.broad), aims[aim.id]))
    served = ((twist, sum(chances[id] for id in twist.serves)) for twist in (*twists, *library.general))
    wanted = (
        (twist, chance if twist.serves else None) for twist, chance in served if _is_called_for(twist, chance, reading)
    )
    pool = ranked(stake, reading, wanting(gist, aims), wanted)
    return led_by(library.aim(stake.aim).twists, pool) if stake.aim else pool


def _is_called_for(twist: Twist, chance: float, reading: Reading) -> bool:
    """One for an act may suit a stake whose act was misread, but not one of which nothing is known."""
    if chance or twist.act & reading.act_kinds:
        return True
    return not twist.serves and (not twist.act or bool(reading.opening.tokens))


def wanting(gist: list[float], aims: Odds) -> list[float]:
    """The stake together with what it is likely to be for."""
    wishes = weights.summed((weights.row("wish", id), chance) for id, chance in aims.items() if chance >= SLIGHT)
    return [one + other for one, other in zip(gist, wishes, strict=True)]


def ranked(
    stake: Stake, reading: Reading, point: list[float], twists: Iterable[tuple[Twist, float | None]]
) -> list[Candidate]:
    """Each twist comes with the chance of what it was written for, unless it was written for any stake."""
    once = {twist.id: (twist, chance) for twist, chance in twists if fits(twist, reading)}
    safety = SAFETY_WHEN_SURE if stake.aim or stake.head_on else SAFETY
    pool = (_candidate(twist, chance, reading, point) for twist, chance in once.values())
    return sorted(
        (one for one in pool if one.useful and fill(one.twist.text, reading)),
        key=lambda one: -safety * one.useful - (1 - safety) * one.good - _turn(one.twist, stake),
    )


def led_by(twists: Iterable[Twist], pool: list[Candidate]) -> list[Candidate]:
    """An answer must show in the drafts, even where another twist is a little safer."""
    ids = {twist.id for twist in twists}
    first = [one for one in pool if one.twist.id in ids or one.twist.own][:_ANSWERING]
    return first + [one for one in pool if not any(one is leader for leader in first)]


def _candidate(twist: Twist, chance: float | None, reading: Reading, point: list[float]) -> Candidate:
    row = None if twist.own else weights.row("twist", twist.id)
    if not row:
        weight = (FOR_ANY if chance is None else FOR_AN_AIM) if twist.weight is None else twist.weight
        certain = chance is None or not twist.act.isdisjoint(reading.act_kinds)
        worth = weight * (OWN if twist.own else 1) * (1 if certain else (chance or 0) ** NEARNESS)
        return Candidate(twist, worth, worth)
    useful, good, *worths = row.terms
    evidence = (
        0 if chance is None else math.log(chance + SLIGHT),
        chance or 0,
        not twist.act.isdisjoint(reading.act.kinds),
        not twist.act.isdisjoint(reading.act_kinds),
    )
    odds = row.dot(point) + sum(worth * found for worth, found in zip(worths, evidence, strict=True))
    if (twist.serves or twist.act) and twist.act.isdisjoint(reading.act_kinds):
        odds -= UNPROVEN * (1 - (chance or 0))
    return Candidate(twist, _chance(odds + good), _chance(odds + useful))


def _chance(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def _turn(twist: Twist, stake: Stake) -> float:
    """A little luck, drawn from the scene and not from the stake, so that a new letter does not shuffle the drafts."""
    seed = f"{stake.grunt} {stake.against} {stake.scene} {twist.text}"
    return NEAR * (blake2b(seed.encode(errors="replace")).digest()[0] / 255 - 0.5)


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
