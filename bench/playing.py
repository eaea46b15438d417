"""Saved games of the two sizes, and a GM who plays one of them over HTTP."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from bench.servers import Answer, Browser
from companion.rules import engine
from companion.rules.events import EVENTS
from companion.rules.evolve import evolve
from companion.rules.moves import Move, SpendFallout
from companion.simulate import Players, simulate
from companion.store import codec
from companion.store.database import FILE_NAME
from companion.table.game import Game, now
from companion.table.table import Table

USUAL, TENFOLD = 20, 200


@cache
def game_of(scenes: int) -> Game:
    return simulate(players=4, seed=1, scenes=scenes)


def saved(folder: Path, *games: Game) -> list[str]:
    """As if played just now, or every screen would open on a recap."""
    archives = [game.archive() for game in games]
    with closing(Table(folder)) as table:
        return [table.add(replace(one, records=[replace(r, at=now()) for r in one.records])) for one in archives]


class GM:
    """He follows the app's dice by reading each move back from the database, which also shows that none was lost."""

    def __init__(self, browser: Browser, folder: Path, id: str, game: Game, seed: int = 0) -> None:
        self.browser, self.id, self.page = browser, id, f"/games/{id}"
        self.state, self.seq = game.state, game.log.head.record.seq
        self._start, self._written = (self.state, self.seq), len(game.log.records)
        self._players = Players(seed)
        self._db = sqlite3.connect(f"{(folder / FILE_NAME).as_uri()}?mode=ro", uri=True, check_same_thread=False)
        browser.visit(self.page)

    def tap(self, move: Move | None = None) -> Answer:
        move = move or self._players.choose(self.state)
        question = engine.question_for(self.state, move)
        form = {"question": question.id if question else "", **_as_form(move)}
        if isinstance(move, SpendFallout):
            self.browser.ask(f"{self.page}/basket/suggest", {"pace": "spread"})
        answer = self._write("basket/commit" if isinstance(move, SpendFallout) else "moves", form)
        self.seq = self._written
        (events,) = self._db.execute(
            "SELECT events FROM move WHERE game = ? AND seq = ?", (self.id, self.seq)
        ).fetchone()
        for event in json.loads(events):
            self.state = evolve(self.state, codec.load_message(EVENTS, event, "event"))
        return answer

    def tap_before_endgame(self) -> Answer:
        """Goes back to where he began on reaching Endgame, so that he can play for as long as is needed."""
        if self.state.endgame:
            self.go_back()
        return self.tap()

    def go_back(self) -> None:
        self.state, self.seq = self._start
        self._write("history", {"move": self.seq})

    def undo_and_redo(self) -> Answer:
        undone = self._write("undo", {"move": self.seq})
        self._write("redo", {"move": self.seq})
        return undone

    def _write(self, path: str, form: dict[str, Any]) -> Answer:
        self._written += 1
        return self.browser.tap(f"{self.page}/{path}", form)


def _as_form(move: Move) -> dict[str, Any]:
    """What the move's button would send. Allies and a scene's cast are left to the app."""
    given = {name: value for name, value in codec.dump(move).items() if value is not None}
    counts = {f"counts.{size}": count for size, count in Counter(given.get("dice", ())).items()}
    plain = {name: value for name, value in given.items() if name not in ("dice", "allies", "cast", "hits")}
    return {"type": move.type, **plain, **counts}
