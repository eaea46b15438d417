"""A spoiled game file is refused in a sentence, or gives a game that can be saved, shown, printed and played.

COMPANION_FUZZ=20000 makes it a long run.
"""

import json
import os
from collections import Counter
from contextlib import closing
from functools import cache
from random import Random

import pytest

from companion.errors import Refusal
from companion.report import Options
from companion.rules import engine
from companion.rules.events import EVENTS
from companion.rules.squad import SQUAD
from companion.suggest.scenes import deal, load_deck
from companion.table import files, printing
from companion.table.snapshot import snapshot
from companion.table.table import Table
from tests.store.games import rough

RUNS = int(os.environ.get("COMPANION_FUZZ", 150))
ODD = (None, True, -1, 0, 7, 10**9, 10**30, 1.5, "", "nobody", "\0", "\ud800", "x" * 300, [], [[]], {}, {"a": 1})
LIKELY = {str: (*SQUAD, "gm", "pile", "officer", "undo", "final", *EVENTS), int: (0, 1, 2, 4, 6, 8, 12), bool: (0, 1)}


@cache
def sound(seed: int) -> bytes:
    return files.export(rough(seed, 120))


def places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def spoiled(seed: int) -> bytes:
    luck = Random(seed)
    raw = sound(seed % max(4, RUNS // 200))
    if luck.random() < 0.05:
        at = luck.randrange(len(raw))
        return raw[:at] + luck.randbytes(2) + raw[at + luck.randint(0, 9) :]
    data = json.loads(raw)
    everywhere = list(places(data))
    if luck.random() < 0.7:
        # With no later move to contradict it, only the checks stand between a fault and the table.
        data["moves"], data["texts"] = data["moves"][: luck.randint(1, len(data["moves"]))], []
        holder, key = luck.choice([(data["moves"][-1], "events"), *places(data["moves"][-1]["events"])])
    else:
        holder, key = luck.choice(list(places(data[luck.choice(("moves", "texts", "desk"))])))
    how, value = luck.random(), holder[key]
    if how < 0.15:
        del holder[key]
    elif how < 0.3:
        holder[key] = luck.choice(ODD)
    elif how < 0.45 and isinstance(value, list):
        events = [event for move in json.loads(raw)["moves"] for event in move["events"]]
        value.insert(luck.randint(0, len(value)), luck.choice(events if key == "events" else value or [6]))
    elif how < 0.6 and type(value) in LIKELY:
        holder[key] = type(value)(luck.choice(LIKELY[type(value)]))
    else:
        holder[key] = json.loads(json.dumps(luck.choice([h[k] for h, k in everywhere if k == key] or ODD)))
    return json.dumps(data).encode()


def use(table: Table, raw: bytes, luck: Random) -> None:
    game = files.open_game(raw)
    try:
        assert table.view(table.add(game.archive())).state == game.view().state
        snapshot(game.view()).model_dump_json()
        deal(game.view(), load_deck(), count=1)
        game.set_desk(paused=False)
        for _ in range(12):
            if not game.state.finished:
                moves = [move for q in engine.questions(game.state) for move in engine.legal_moves(game.state, q)]
                game.play(luck.choice(moves))
        printing.render(game.view(), Options(ledger=True), "md")
    except Refusal as refusal:
        raise AssertionError(f"Imported, and then refused: {refusal}") from refusal


@pytest.mark.slow
def test_a_spoiled_file_is_refused_or_safe_to_play(tmp_path):
    outcomes = Counter()
    with closing(Table(tmp_path)) as table:
        for seed in range(RUNS):
            try:
                use(table, spoiled(seed), Random(seed))
                outcomes["opened"] += 1
            except Refusal as refusal:
                assert str(refusal).endswith(".") and "\n" not in str(refusal) and len(str(refusal)) < 600
                outcomes["refused"] += 1
            except Exception as error:
                error.add_note(f"seed {seed}")
                raise
    assert min(outcomes["opened"], outcomes["refused"]) > RUNS // 10
