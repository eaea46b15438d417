"""Our cards and the GM's, as one deck."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from companion.errors import Malformed
from companion.paths import PROMPTS
from companion.suggest.datafile import fault_in, files_in, stamp_of
from companion.suggest.scenes.cards import Card
from companion.suggest.scenes.files import read_cards


@dataclass(frozen=True)
class Deck:
    cards: tuple[Card, ...]
    problems: tuple[str, ...] = ()  # One sentence each, naming the file and the line.

    def get(self, id: str) -> Card | None:
        return next((card for card in self.cards if card.id == id), None)


def load_deck(data: Path | None = None) -> Deck:
    """The GM's files are those in the scenes folder of `data`. They are read again whenever one changes."""
    try:
        paths = files_in(data, "scenes") if data else []
    except OSError as error:
        return Deck(_ours().cards, (f"The scenes folder cannot be read ({error.strerror}).",))
    return _with(tuple((path, stamp_of(path)) for path in paths)) if paths else _ours()


@cache
def _ours() -> Deck:
    return _read(files_in(PROMPTS, "scenes"), own=False)


@lru_cache(maxsize=4)
def _with(stamped: tuple[tuple[Path, tuple[int, int] | None], ...]) -> Deck:
    ours, his = _ours(), _read([path for path, _ in stamped], own=True)
    # A GM's card with the id of one of ours takes its place.
    cards = {card.id: card for card in (*ours.cards, *his.cards)}
    return Deck(tuple(cards.values()), ours.problems + his.problems)


def _read(paths: list[Path], own: bool) -> Deck:
    cards: dict[str, Card] = {}
    problems = []
    for path in paths:
        for found in read_cards(path, own):
            if isinstance(found, Malformed):
                problems.append(fault_in(path.name, found))
                continue
            line, card = found
            if cards.setdefault(card.id, card) is not card:
                problems.append(f"{path.name}, line {line}: another card already has the id “{card.id}”.")
    return Deck(tuple(cards.values()), tuple(problems))
