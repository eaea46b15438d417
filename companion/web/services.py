"""Everything that the routes share, made once for each app."""

from dataclasses import dataclass, field
from pathlib import Path

from flask import Flask, current_app

from companion.suggest.operations import Operations, load_operations
from companion.suggest.scenes import Deck, load_deck
from companion.suggest.stakes import Library, load_library
from companion.table.drafting import Drafting
from companion.table.hands import Hands
from companion.table.live import Live
from companion.table.seats import Seats
from companion.table.table import Table
from companion.web.guesses import Guesses
from companion.web.returned import ReturnedForms
from companion.web.sharing import Sharing


@dataclass(frozen=True)
class Services:
    table: Table
    live: Live
    drafting: Drafting
    sharing: Sharing
    hands: Hands = field(default_factory=Hands)
    guesses: Guesses = field(default_factory=Guesses)
    returned: ReturnedForms = field(default_factory=ReturnedForms)
    # The last page set of each PDF being made, by the ticket that its download was asked for with.
    pages_set: dict[str, int] = field(default_factory=dict)

    @classmethod
    def open(cls, folder: Path) -> "Services":
        table = Table(folder)
        return cls(table, Live(table), Drafting(folder), Sharing(folder))

    def close(self) -> None:
        self.drafting.forget()
        self.table.close()

    @property
    def seats(self) -> Seats:
        return self.live.seats

    @property
    def deck(self) -> Deck:
        return load_deck(self.table.folder)

    @property
    def operations(self) -> Operations:
        return load_operations(self.table.folder)

    @property
    def library(self) -> Library:
        return load_library(self.table.folder)

    @property
    def has_model(self) -> bool:
        settings = self.drafting.model.settings
        return bool(settings.model or settings.problem)


def services(app: Flask | None = None) -> Services:
    found: Services = (app or current_app).extensions["companion"]
    return found
