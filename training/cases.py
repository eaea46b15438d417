"""Reading the labelled stakes as the drafter would."""

import csv
from dataclasses import dataclass
from pathlib import Path

from companion.suggest.stakes import Library, Stake, head_on
from companion.suggest.stakes.drafter import reading_of
from companion.suggest.stakes.features import features

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Side:
    features: list[str]
    hints: dict[str, float]
    first_act: frozenset[str]
    any_act: frozenset[str]


@dataclass(frozen=True)
class Case:
    loser: Side
    winner: Side | None  # head on
    aim: str  # empty if head on
    grades: dict[str, str]  # by twist: 2, 1, 0, or x for a contradiction


def rows(name: str) -> list[dict[str, str]]:
    with (FOLDER / name).open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def case(row: dict[str, str], library: Library) -> Case:
    stake = Stake(row["text"], row["grunt"], row["against"], row["scene"], opposing=row.get("against_text", ""))
    winner = _side(head_on.winners(stake), library) if stake.opposing else None
    return Case(_side(stake, library), winner, row.get("aim", ""), dict(g.split(":") for g in row["grades"].split()))


def _side(stake: Stake, library: Library) -> Side:
    reading = reading_of(stake, library)
    hints = {id: hint for id, hint in library.guesser.hints(reading, stake.against).items() if hint}
    return Side(features(reading), hints, reading.act.kinds, reading.act_kinds)
