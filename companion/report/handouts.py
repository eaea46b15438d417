"""What the handouts need beyond the game: the starred scenes, and how many real dice to bring."""

from typing import NamedTuple

from companion.rules.squad import SQUAD
from companion.rules.state import State


class Starred(NamedTuple):
    """A scene to run from paper. `stakes` are (side, winning, losing), and `cast` is names in a phrase."""

    title: str
    text: str
    stakes: tuple[tuple[str, str, str], ...] = ()
    orders: tuple[str, ...] = ()
    cast: str = ""
    veiled: bool = False


def opening_dice(state: State) -> int:
    """Each Grunt's Months In, and two a player for the GM."""
    return sum(SQUAD[who].months_in + 2 for who in state.grunts)


def dice_of_each_size(state: State) -> int:
    """Fitted to simulated games: about the most of one size that is ever on the table, the pile included."""
    return round(opening_dice(state) / 3) + 3
