"""How long games run to Endgame. `python -m companion.simulate.lengths` remakes prompts/tables/lengths.yaml."""

from statistics import mean

from companion.paths import PROMPTS
from companion.rules import draft
from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.rules.evolve import evolve
from companion.rules.squad import SQUAD
from companion.rules.state import State
from companion.simulate.players import Players

GAMES = 20
PLAYERS = (2, 3, 4, 5, 6)
FODDER = (3, 5, 7, 9, 11, 14)
FIGHT_EVERY = (3, 2)
_HEAD = f"""# Made by `python -m companion.simulate.lengths`.
# The means of {GAMES} seeded third-printing games a row, up to Endgame.
# Each row: players, Fodder, a firefight every so many scenes; then scenes, conflicts, firefights.
"""


class _Paced(Players):
    """A table that has its firefight whenever the GM's screen says that it is time."""

    def __init__(self, seed: int, every: int) -> None:
        super().__init__(seed)
        self.every = every

    def _frame(self, state: State, who: str) -> m.Move:
        if state.scenes % self.every == self.every - 1:
            return m.FrameScene("action", tuple(state.at_table))
        some = self.random.sample(state.at_table, min(len(state.at_table), self.random.randint(2, 3)))
        return m.FrameScene("squad", tuple(some), lead=some[0])


def played(players: int, fodder: int, every: int, seed: int) -> tuple[int, int, int]:
    """One game's scenes, conflicts and firefights before Endgame."""
    table = _Paced(seed, every)
    men = table.random.sample(list(SQUAD), len(SQUAD))
    start = evolve(State(), draft.start(Rules(left_out=tuple(men[players + fodder :])), men[:players]))
    scenes = conflicts = fights = 0
    for _, events, state in table.play(start):
        scenes = state.scenes
        conflicts += sum(isinstance(event, e.ConflictOpened) for event in events)
        fights += sum(isinstance(event, e.FirefightBegan) for event in events)
        if state.endgame:
            break
    return scenes, conflicts, fights


def row(players: int, fodder: int, every: int) -> str:
    games = [played(players, fodder, every, seed) for seed in range(GAMES)]
    means = ", ".join(f"{mean(counts):.1f}" for counts in zip(*games, strict=True))
    return f"- [{players}, {fodder}, {every}, {means}]\n"


if __name__ == "__main__":
    squads = dict.fromkeys((players, min(fodder, len(SQUAD) - players)) for players in PLAYERS for fodder in FODDER)
    rows = (row(players, fodder, every) for players, fodder in squads for every in FIGHT_EVERY)
    (PROMPTS / "tables" / "lengths.yaml").write_text(_HEAD + "".join(rows), encoding="utf-8")
