"""Dice are their sizes; a pool is a sorted tuple of them."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Annotated

from companion.errors import Malformed, TooLarge

SIZES = (4, 6, 8, 10, 12)
MAX_POOL = 100
Die = Annotated[int, "one of SIZES"]
Pool = tuple[Die, ...]


@dataclass(frozen=True, slots=True)
class Dice:
    """The source of rolls. Those named in `by_hand` roll real dice, and the game waits for their faces."""

    roll: Callable[[int], int]
    by_hand: Collection[str] = ()


def pool_of(dice: Iterable[int]) -> Pool:
    """A pool from outside the rules, checked."""
    pool = tuple(sorted(dice))
    if len(pool) > MAX_POOL:
        raise TooLarge(f"A pool holds at most {MAX_POOL} dice.")
    for die in pool:
        if die not in SIZES:
            raise Malformed(f"Carry has no d{die}: its dice are the d4, d6, d8, d10 and d12.")
    return pool


def plus(pool: Pool, *dice: int) -> Pool:
    return tuple(sorted(pool + dice))


def minus(pool: Pool, *dice: int) -> Pool:
    left = list(pool)
    for die in dice:
        left.remove(die)
    return tuple(left)


def sizes_in(pool: Iterable[int]) -> list[int]:
    return sorted(set(pool))


def written(pool: Iterable[int]) -> str:
    """As people write it: "2d6 + d10"."""
    return " + ".join(f"{n if n > 1 else ''}d{die}" for die, n in sorted(Counter(pool).items())) or "no dice"


def counted(number: int) -> str:
    return "1 die" if number == 1 else f"{number} dice"
