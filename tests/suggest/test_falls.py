"""The ways a man falls."""

import pytest

from companion.rules import moves as m
from companion.rules.squad import SQUAD, name
from companion.rules.state import Hit
from companion.simulate import simulate
from companion.story import harm, sentences
from companion.story.limits import Limits
from companion.story.sentences.stock import unnamed
from companion.story.subjects import SUBJECTS
from companion.suggest import falls
from tests.story.telling import new_game, story


def fight(framing, *hits, victory=False):
    game = new_game()
    game.play(m.AddScene("action", victory=victory, hits=tuple(Hit(*hit) for hit in hits)))
    game.write(f"s{game.view().story.current.id}/text", framing)
    return game


def offered(game):
    return falls.ways_to_fall(game.view(), game.view().story.current)


def test_the_first_way_suits_the_fight_and_nothing_is_told_until_it_is_taken():
    game = fight("A sniper had the trailhead.", ("bull", "kill"))
    ways = [way.words for way in offered(game)["bull"]]
    assert "sniper" in ways[0]
    assert not any("mine" in words.split() for words in ways)
    assert ways[0] not in story(game.view())


def test_a_death_outside_any_fight_is_given_no_enemy():
    ways = offered(fight("", ("bull", "kill"), victory=None))["bull"]
    assert ways
    assert not any(word in way.words for way in ways for word in ("shot", "bullet", "grenade"))


def test_every_death_that_is_taken_is_told_in_those_words_alone():
    game = fight(" ".join(falls._file()["settings"].values()), ("bull", "kill"))
    key = f"s{game.view().story.current.id}/fell/bull"
    for way in offered(game)["bull"]:
        game.write(key, way.words)
        assert [line.plain for line in sentences.story(game.view(), game.view().story.current)][1:] == [way.words]


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_of_first_offers_has_no_repeat(seed):
    game, taken = simulate(seed=seed, words=False), []
    for scene in game.view().story.scenes:
        for who, ways in falls.ways_to_fall(game.view(), scene).items():
            assert name(who) in ways[0].words
            game.write(f"s{scene.id}/fell/{who}", ways[0].words)
            taken.append(unnamed(ways[0].words))
    assert len(set(taken)) == len(taken) >= len(harm.gone(game.view()))


def test_a_line_withdraws_what_touches_it_and_under_every_line_something_is_left():
    game = fight(
        "They crossed the river.", ("bull", "kill"), ("skid", "serious"), ("raven", "wound"), ("temple", "shock")
    )
    assert any("downstream" in way.words for way in offered(game)["bull"])
    game.set_desk(limits=Limits(lines=tuple(SUBJECTS)))
    assert not any("downstream" in way.words for way in offered(game)["bull"])
    assert all(offered(game).values())
    assert all(falls.pockets(game.view(), who) for who in SQUAD)
