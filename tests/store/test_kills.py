"""The server is killed at random moments in play. COMPANION_KILLS=200 makes it the long run."""

import os
import threading
from contextlib import closing, suppress
from http.client import HTTPException
from itertools import count
from random import Random
from urllib.error import HTTPError

import pytest

from companion.rules import engine
from companion.rules.dice import Dice
from companion.rules.moves import MOVES
from companion.store import codec
from companion.table.table import Table
from tests.cli.serving import forked

KILLS = int(os.environ.get("COMPANION_KILLS", 5))
MEN = ["anaconda", "cowboy", "jewel"]


class Evening:
    """Plays by the API, remembering what it sent and what was acknowledged."""

    def __init__(self) -> None:
        self.luck, self.numbers = Random(8), count()
        self.game = ""
        self.sent: dict[str, dict] = {}
        self.moves: dict[str, list[str]] = {}
        self.words: dict[str, list[str]] = {}

    def play_until_killed(self, server) -> None:
        now = self.game and server.api(f"/games/{self.game}")
        for _ in range(self.luck.randrange(8)):
            now = self.step(server, now)
        killer = threading.Timer(self.luck.uniform(0, 0.05), server.process.kill)
        killer.start()
        with suppress(OSError, HTTPException):
            while True:
                try:
                    now = self.step(server, now)
                except HTTPError as refusal:
                    raise AssertionError(refusal.read()) from None
        killer.join()

    def step(self, server, now):
        if not now or now["finished"]:
            # With real dice, a move's events follow from the move alone, and can be worked out again.
            now = server.api("/games", {"grunts": MEN, "by_hand": [*MEN, "gm"]})
            self.game = now["id"]
            self.moves[self.game], self.words[self.game] = [], []
            return now
        id, chance, at = f"n{next(self.numbers)}", self.luck.random(), f"/games/{self.game}"
        if chance < 0.15:
            server.api(f"{at}/texts/debrief", {"text": f"{id} " * 500 + "end"}, "PUT")
            self.words[self.game].append(f"{id} " * 500 + "end")
            return now
        if chance < 0.2 and now["undo"]:
            now = server.api(f"{at}/undo", {"id": id})
        else:
            options = [move for question in now["waiting_for"] for move in question["options"]]
            self.sent[id] = self.luck.choice([move for move in options if move.get("total", 0) is not None])
            now = server.api(f"{at}/moves", self.sent[id] | {"id": id})
        self.moves[self.game].append(id)
        return now

    def check(self, table: Table, id: str) -> None:
        with table.read(id) as game:
            assert [nonce for nonce in self.moves[id] if not game.made(nonce)] == []
            assert set(self.words[id]) <= {text.body for text in game.revisions.get("debrief", ())}
            assert game.summary() in table.summaries()
            for record in (moment.record for moment in list(game.log.moments.values())[1:]):
                move = codec.load_message(MOVES, self.sent[record.id], "move")
                before = game.log.moments[record.parent].state
                assert list(record.events) == engine.decide(before, move, Dice(int, (*MEN, "gm")), record.seq)


@pytest.mark.slow
def test_a_killed_server_keeps_every_acknowledged_move_and_no_half_move(tmp_path):
    evening = Evening()
    for _ in range(KILLS):
        with forked(tmp_path) as server:
            evening.play_until_killed(server)
    with closing(Table(tmp_path)) as table:
        table.database.check()
        for id in evening.moves:
            evening.check(table, id)
    moves, texts = (sum(map(len, kept.values())) for kept in (evening.moves, evening.words))
    print(f"{KILLS} kills; {moves} moves and {texts} texts acknowledged in {len(evening.moves)} games")
    assert moves
