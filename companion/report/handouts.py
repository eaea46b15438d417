"""What the handouts work out."""

from companion.rules.editions import Rules
from companion.rules.squad import SQUAD
from companion.rules.state import State


def house_rules(rules: Rules) -> list[str]:
    return []


def opening_dice(state: State) -> int:
    """Each Grunt's Months In, and two a player for the GM."""
    return sum(SQUAD[who].months_in + 2 for who in state.grunts)


def dice_of_each_size(state: State) -> int:
    return round(opening_dice(state) / 3) + 3
