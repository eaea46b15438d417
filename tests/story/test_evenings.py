"""Evenings end with the lid closed, wherever the game stands."""

from datetime import UTC, datetime, timedelta

import pytest

from companion.errors import Malformed
from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.story.evenings import held, needs_recap, tonight
from companion.story.recap import recap
from companion.table import evenings, files, journal
from companion.table.game import Game


class Sitting:
    def __init__(self):
        self.now = datetime(2025, 12, 25, 12).astimezone(UTC)
        self.game = Game.start(Rules(), ["ram", "saint", "jewel"], self.clock)
        self.play(m.DealForUs())

    def clock(self):
        self.now += timedelta(minutes=1)
        return self.now.isoformat(timespec="milliseconds")

    def play(self, *moves):
        return [self.game.play(move) for move in moves][-1]

    def wait(self, days):
        self.now += timedelta(days=days)

    @property
    def due(self):
        return needs_recap(self.game.view(), self.now)

    @property
    def dates(self):
        return [(evening.first_scene, evening.date) for evening in held(self.game.view())]


@pytest.fixture
def table():
    return Sitting()


@pytest.mark.parametrize("last", [(), (m.OpenConflict(("ram", "saint")),), (m.EndScene(),)])
def test_the_recap_is_due_after_a_break_wherever_the_table_left_off(table, last):
    table.play(m.FrameScene(), *last)
    assert not table.due
    table.wait(7)
    assert table.due


def test_the_recap_outlasts_settling_in_and_goes_when_a_scene_is_framed(table):
    table.play(m.FrameScene())
    table.wait(7)
    table.play(m.EndScene(), m.SetAbsent("jewel", True))
    assert table.due
    evenings.start(table.game, "2026-01-01")
    assert table.due
    table.play(m.FrameScene())
    assert not table.due


def test_an_evening_started_in_an_open_scene_has_its_recap_until_play_goes_on_and_again_next_week(table):
    table.play(m.FrameScene())
    table.wait(7)
    evenings.start(table.game, "2026-01-01")
    assert table.due
    table.play(m.OpenConflict(("ram", "saint")))
    assert not table.due
    table.wait(7)
    assert table.due
    assert tonight(table.game.view(), table.now) is None


def test_evenings_are_dated_by_their_first_scenes_unless_the_gm_says_otherwise(table):
    table.wait(3)
    table.play(m.FrameScene())
    table.wait(7)
    table.play(m.EndScene(), m.FrameScene())
    assert table.dates == [(1, "2025-12-28"), (2, "2026-01-04")]
    evenings.start(table.game, "2026-01-03", 2)
    assert table.dates == [(1, "2025-12-28"), (2, "2026-01-03")]


def test_an_evenings_mark_goes_with_the_scenes_that_were_taken_back(table):
    back = table.play(m.FrameScene(), m.EndScene())
    table.play(m.FrameScene(), m.EndScene())
    evenings.start(table.game, "2026-01-01")
    table.game.go_to(back)
    assert not table.due
    table.play(m.FrameScene(), m.EndScene())
    assert (table.due, table.dates) == (False, [(1, "2025-12-25")])


def test_the_gms_recap_survives_striking_and_erasing_the_scene_before_it(table):
    scene = table.play(m.FrameScene())
    table.game.write(f"s{scene}/text", "Gone.")
    table.game.write(recap(table.game.view()).key, "It rained.")
    journal.strike(table.game, scene)
    journal.erase(table.game, scene)
    view = files.open_game(files.export(table.game)).view()
    assert (recap(view).words, view.text(f"s{scene}/text")) == ("It rained.", "")
    assert journal.struck_as(table.game, scene) == "erased"


def test_an_evening_needs_a_real_date(table):
    with pytest.raises(Malformed, match="year, month and day"):
        evenings.start(table.game, "2025-02-30")
