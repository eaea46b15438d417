"""`simulate` and `survey`."""

from statistics import median

import pytest

from companion.errors import Illegal
from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.editions import FODDER_COSTS, GRUNT_COSTS, Rules
from companion.simulate import Players, simulate, survey
from companion.store import gamefile
from companion.story import texts


def test_one_seed_gives_one_game_down_to_its_ids_and_times():
    first, again, other = (gamefile.dumps(simulate(seed=seed).archive()) for seed in (3, 3, 4))
    assert first == again != other


def test_words_do_not_change_the_play():
    spoken, silent = simulate(seed=1), simulate(seed=1, words=False)
    assert (silent.state, silent.revisions) == (spoken.state, {})


@pytest.mark.slow
def test_a_game_is_about_the_usual_size():
    games = [simulate(seed=seed) for seed in range(7)]
    assert 17 <= median(game.state.scenes for game in games) <= 23
    assert 330 <= median(len(game.log.records) for game in games) <= 470
    assert 4200 <= median(sum(len(text.body.split()) for text in g.archive().texts) for g in games) <= 5800


@pytest.mark.parametrize(("edition", "players"), [("third-printing", 2), ("third-printing", 15), ("2005", 5)])
def test_a_finished_game_has_its_titles_stakes_endings_and_fates(edition, players):
    view = simulate(players=players, rules=Rules(edition)).view()
    final = view.story.current
    assert view.state.finished
    assert all(grunt.fate and view.player(grunt.id) for grunt in view.state.grunts.values())
    assert all(view.text(texts.telling_key(final.id, telling)) for telling in view.state.endgame.tellings)
    assert all(view.text(texts.scene_key(scene.id, part)) for scene in view.story.scenes for part in ("title", "text"))
    for scene, opened in view.story.events(e.ConflictOpened):
        assert all(view.text(texts.stake_key(scene.id, opened.conflict, c[0], winning=False)) for c in opened.camps)
    assert not any("{" in text.body for scene in view.story.scenes for text in view.entries(scene.id))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scenes", "players", "edition"), [(0, 4, "2005"), (30, 15, "2005"), (200, 4, "third-printing")]
)
def test_a_game_can_stop_between_scenes_with_endgame_held_off_by_legal_moves_alone(scenes, players, edition):
    game = simulate(scenes=scenes, players=players, rules=Rules(edition), words=False)
    view = game.view()
    assert (view.state.scenes, [q.kind for q in view.questions], view.state.endgame) == (scenes, ["frame"], None)
    assert {record.kind for record in game.log.records} == {"move"}
    assert not [*view.story.events(e.StatusSet), *view.story.events(e.Recounted), *view.story.events(e.Cancelled)]
    assert len(list(view.story.events(e.FalloutSpent))) >= (40 if scenes == 200 else 0)


def test_other_players_can_take_over_a_stopped_game():
    game, players = simulate(scenes=3), Players(9)
    game.roll = players.roll
    while not game.state.finished:
        game.play(move := players.choose(game.state))
    assert move == m.EndGame()
    with pytest.raises(Illegal, match="The game is over"):
        players.choose(game.state)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [({"players": 1}, "2 to 15 players, not 1"), ({"players": 16}, "not 16"), ({"scenes": -1}, "0 to 1,000 scenes")],
)
def test_an_impossible_table_is_refused(asked, cause):
    with pytest.raises(Illegal, match=cause):
        simulate(**asked)


@pytest.mark.slow
def test_a_survey_reports_progress_and_shows_that_light_wounds_staying_makes_a_longer_game():
    ticks = []
    usual, longer = survey(12, progress=lambda: ticks.append(1)), survey(12, Rules(out_by="serious"))
    assert (len(ticks), usual.stalled) == (12, 0)
    assert longer.measures["Action scenes"].median > usual.measures["Action scenes"].median
    assert usual.lines()[-1] == "0 of 12 stalled for 40 scenes, and agreed to Endgame."


def test_a_survey_counts_the_games_that_stall():
    dear = Rules(fodder_costs=dict.fromkeys(FODDER_COSTS, 30), grunt_costs=dict.fromkeys(GRUNT_COSTS, 30))
    assert survey(2, dear, players=2).stalled == 2
