"""Whether a stake meets the conditions of a twist, or of an act."""

from collections.abc import Iterable
from dataclasses import replace

from companion.suggest.stakes.aims import NO_WORDS, Act, Twist
from companion.suggest.stakes.reading import Reading


def with_acts(reading: Reading, acts: Iterable[Act]) -> Reading:
    denied = "negated" in reading.facts
    possible = [
        act for act in acts if any(denied == ("negated" in one.needs) and fits(one, reading) for one in act.readings)
    ]
    if not (possible and reading.opening.tokens):
        return reading
    return replace(reading, act=possible[0], act_kinds=NO_WORDS.union(*(act.kinds for act in possible)))


def fits(twist: Twist, reading: Reading) -> bool:
    # An act is often misread, so for our twists it is evidence and no condition. With `serves`, either is enough.
    parts = (
        (twist.act if twist.own and not twist.serves else NO_WORDS, reading.act_kinds),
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
