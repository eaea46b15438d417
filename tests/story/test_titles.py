import pytest

from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.simulate import simulate
from tests.story.telling import new_game


def headings(game):
    view = game.view()
    return [view.heading(scene) for scene in view.story.scenes]


@pytest.mark.parametrize(
    ("seed", "edition", "scenes"), [(7, "third-printing", None), (3, "2005", None), (1, "2005", 80)]
)
def test_no_two_untitled_scenes_have_the_same_name(seed, edition, scenes):
    named = headings(simulate(seed=seed, rules=Rules(edition=edition), scenes=scenes, words=False))[:-1]
    assert len(set(named)) == len(named) > 15


def test_a_scene_is_named_once_something_comes_of_it_and_keeps_that_name():
    game = new_game()
    for _ in range(2):
        game.play(m.FrameScene())
        game.play(m.OpenConflict(("ram", "saint")))
        assert headings(game)[-1] == "With the squad"
        game.play(m.GiveIn("saint"))
        while question := next((q for q in game.view().questions if q.kind == "pay"), None):
            game.play(game.view().options(question)[0].move)
        game.play(m.EndScene())
    assert headings(game) == ["Ram against Saint", "Saint loses to Ram"]


def test_a_death_entered_by_hand_names_its_scene_unless_it_is_taken_back():
    game = new_game()
    game.play(m.FrameScene())
    game.play(m.SetStatus("coyote", "dead"))
    assert headings(game) == ["Coyote is killed"]
    game.play(m.SetStatus("coyote", "fit"))
    assert headings(game) == ["With the squad"]
