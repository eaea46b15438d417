"""Whatever the app exports, it imports. COMPANION_SITTINGS=200 makes it a long run."""

import os
from contextlib import suppress
from dataclasses import replace

import pytest

from companion.errors import Refusal
from companion.store.unrevealed import without_unrevealed
from companion.table import files
from companion.web.services import services
from tests.store.doings import DOINGS, Sitting
from tests.store.games import edited

SITTINGS = int(os.environ.get("COMPANION_SITTINGS", 2))


@pytest.fixture
def table(app):
    return services(app).table


def sit(sitting, steps):
    """The names of the doings that changed the game."""
    changed, weights = set(), [weight for _, weight in DOINGS.values()]
    for name in sitting.luck.choices(list(DOINGS), weights, k=steps):
        before = sitting.game.stamp
        with suppress(Refusal):
            DOINGS[name][0](sitting)
        changed |= {name} if sitting.game.stamp != before else set()
    return changed


def check_round_trip(sitting):
    saved, raw = sitting.game.archive(), sitting.client.get(f"/api/games/{sitting.id}/export").data
    expected = replace(saved, records=without_unrevealed(saved.records))
    # With no checksum, as version 1 wrote them, the file meets every check.
    assert files.open_game(edited(raw)).archive() == expected
    imported = sitting.client.post("/api/import", data=raw, content_type="application/json")
    assert imported.status_code == 201, imported.json
    assert sitting.client.get(f"{imported.location}/export").data == raw


@pytest.mark.slow
def test_a_short_sitting_can_be_imported(table, client):
    sitting = Sitting(table, client, 0)
    assert "play_on" in sit(sitting, 30)
    check_round_trip(sitting)


@pytest.mark.slow
def test_whatever_is_done_to_a_game_it_can_be_imported(table, client):
    changed = set()
    for seed in range(SITTINGS):
        print(f"seed {seed}")
        sitting = Sitting(table, client, seed)
        for _ in range(3):
            changed |= sit(sitting, 150)
            check_round_trip(sitting)
    print("Never changed a game:", *sorted(DOINGS.keys() - changed))
    assert len(changed) > len(DOINGS) / 2
