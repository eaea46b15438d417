"""What a hand is asked to hold."""

from dataclasses import dataclass

HAND = 3


@dataclass(frozen=True)
class Request:
    count: int = HAND
    kind: str = ""
    grunt: str = ""
    starred: tuple[str, ...] = ()
    written: tuple[str, ...] = ()  # The cards written for this game.
    threads: int = 2  # How many threads may be forced on it. With 1, it continues no other.
