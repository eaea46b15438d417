"""Fitting a game to an evening."""

from datetime import datetime, timedelta

import pytest

from companion.paths import PROMPTS
from companion.rules.editions import Rules
from companion.rules.squad import SQUAD
from companion.simulate import lengths
from companion.suggest.scenes import deal, load_deck
from companion.table import length
from tests.suggest.scenes.playing import THREE, idle, started

SEVEN = datetime(2025, 3, 7, 19)


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6, 9])
def test_more_time_is_never_a_shorter_game_and_three_hours_are_enough(players):
    made = [length.plan(players, minutes) for minutes in length.CHOICES]
    assert [one.minutes for one in made] == sorted(one.minutes for one in made)
    assert made[1].minutes <= 180 and made[0].fodder < made[-1].fodder


def test_no_grunt_nor_needed_man_is_left_out_and_his_own_choices_stay():
    rules = length.fitted(Rules(left_out=("saint",)), ("bull", "chameleon"), {"professor"}, 120)
    assert {"bull", "chameleon", "professor", "ram"} <= set(rules.squad) and "saint" in rules.left_out
    assert len(rules.squad) == 2 + length.plan(2, 120).fodder
    assert length.fitted(Rules(), THREE, set(SQUAD), 120) == Rules()


def test_it_is_time_for_a_firefight_at_the_chosen_pace_and_sooner_when_behind():
    game = started(THREE, length.fitted(Rules(), THREE, (), 240))
    length.set_length(game, 240, SEVEN)
    assert (game.desk.finish_at, game.desk.fight_every) == ("23:00", 3)
    late = SEVEN + timedelta(hours=3, minutes=30)
    assert not length.pace(game.view(), late)
    idle(game)
    assert not length.pace(game.view(), SEVEN)
    assert length.pace(game.view(), late).endswith("30 min left. The game is behind, so spend fallout toward Endgame.")
    idle(game)
    soon = SEVEN + timedelta(minutes=20)
    assert length.pace(game.view(), soon).endswith("Fodder standing and 3 h 40 min left.")
    assert deal(game.view(), load_deck(), now=soon)[0].kind == "action"


@pytest.mark.slow
def test_the_table_is_what_the_simulation_gives():
    assert lengths.row(4, 3, 2) in (PROMPTS / "tables" / "lengths.yaml").read_text(encoding="utf-8")
