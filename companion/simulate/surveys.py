"""How long games run under given rules."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

from companion.errors import Illegal
from companion.rules import draft
from companion.rules import events as e
from companion.rules.editions import Rules
from companion.rules.evolve import evolve
from companion.rules.state import State
from companion.simulate.players import STALL, Players

MAX_GAMES = 1_000_000
MEASURES = ("Scenes", "Action scenes", "Conflicts", "Profile changes", "Fallout effects", "Moves")
_COUNTED = {e.FirefightBegan: "Action scenes", e.ConflictOpened: "Conflicts", e.ProfileChanged: "Profile changes"}


@dataclass(frozen=True, slots=True)
class Spread:
    """Eight games in ten fall between `low` and `high`."""

    low: int
    median: float
    high: int
    most: int


@dataclass(frozen=True, slots=True)
class Survey:
    games: int
    stalled: int
    measures: dict[str, Spread]

    def lines(self) -> list[str]:
        """The survey as a small table in plain text."""
        rows = [
            f"{name:<16}{spread.median:>7g}{f'{spread.low} to {spread.high}':>15}{spread.most:>7}"
            for name, spread in self.measures.items()
        ]
        stalled = f"{self.stalled:,} of {self.games:,} stalled for {STALL} scenes, and agreed to Endgame."
        return [f"{'':<16}{'Median':>7}{'8 games in 10':>15}{'Most':>7}", *rows, stalled]


def survey(
    games: int,
    rules: Rules = Rules(),  # noqa: B008 (frozen)
    players: int = 4,
    seed: int = 0,
    progress: Callable[[], object] | None = None,
) -> Survey:
    """Play the games of seeds `seed`, `seed + 1` and so on. `progress` is called once after each."""
    if not 1 <= games <= MAX_GAMES:
        raise Illegal(f"A survey plays from 1 to {MAX_GAMES:,} games, not {games}.")
    found: dict[str, list[int]] = {name: [] for name in MEASURES}
    stalled = 0
    for number in range(games):
        table = Players(seed + number)
        counts = _measure(table, evolve(State(), draft.start(rules, table.cast(rules, players))))
        for name, values in found.items():
            values.append(counts[name])
        stalled += table.stalled
        if progress:
            progress()
    return Survey(games, stalled, {name: spread_of(values) for name, values in found.items()})


def _measure(table: Players, start: State) -> Counter[str]:
    counts: Counter[str] = Counter()
    for _, events, state in table.play(start):
        counts["Moves"] += 1
        counts["Scenes"] = state.scenes
        counts.update(_COUNTED[type(event)] for event in events if type(event) in _COUNTED)
        counts["Fallout effects"] += sum(len(event.hits) for event in events if isinstance(event, e.FalloutSpent))
    return counts


def spread_of(values: list[int]) -> Spread:
    ordered, tenth = sorted(values), len(values) // 10
    return Spread(ordered[tenth], median(ordered), ordered[-1 - tenth], ordered[-1])
