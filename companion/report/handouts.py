"""How many real dice a table needs."""

from companion.rules.squad import SQUAD
from companion.rules.state import State


def opening_dice(state: State) -> int:
    """Each Grunt's Months In, and two a player for the GM."""
    return sum(SQUAD[who].months_in + 2 for who in state.grunts)


def dice_of_each_size(state: State) -> int:
    """Fitted to simulated games: about the most of one size that is ever on the table, the pile included."""
    return round(opening_dice(state) / 3) + 3
