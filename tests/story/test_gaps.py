"""The questions that catch the story."""

from companion.rules import moves as m
from companion.rules.state import Hit
from companion.simulate import simulate
from companion.story import gaps
from companion.story.view import Viewer
from companion.table import journal
from companion.table.sample import sample_game
from tests.story.telling import new_game, sample_after, scene_id


def quarrel():
    game = new_game()
    game.play(m.FrameScene())
    game.play(m.OpenConflict(("ram", "saint")))
    return game


def test_the_gm_and_the_men_concerned_are_asked_once_a_conflict_is_over():
    game = quarrel()
    assert gaps.just_now(game.view()) is None
    game.play(m.GiveIn("saint"))
    asked = {who: gap.question for who in ("gm", "ram", "saint", "jewel") if (gap := gaps.just_now(game.view(), who))}
    assert asked == {
        "gm": "What did Ram do, and how did it end for Saint?",
        "ram": "What did Ram do to get his way?",
        "saint": "How did Saint take it?",
    }


def test_a_man_who_pushed_with_his_burden_is_asked_which_part():
    (asked,) = gaps.called_on(sample_after(3).view())
    assert (asked.who, [id for id, _ in asked.entries]) == ("deadwood", [1, 2, 3])
    assert gaps.called_on(sample_after(4).view()) == []


def test_a_gap_closes_when_anyone_answers_it_and_a_struck_scene_has_none():
    game = quarrel()
    game.play(m.GiveIn("saint"))
    (gap,) = gaps.write_up(game.view(), "saint")
    journal.strike(game, gap.chapter.id)
    assert gaps.write_up(game.view()) == []
    journal.restore(game, gap.chapter.id)
    game.write(gap.key, "Saint shrugged.")
    assert gaps.write_up(game.view()) == []


def test_the_write_up_is_ten_questions_with_every_death_among_them():
    view = simulate(seed=7, words=False).view()
    asked = gaps.write_up(view)
    dead = {who for who, status in view.state.fodder.items() if status == "dead"}
    assert len(asked) == gaps.MOST
    assert {gap.fallen for gap in asked} >= dead > set()
    assert [gap.chapter.number for gap in asked] == sorted(gap.chapter.number for gap in asked)


def test_a_missing_epilogue_is_its_own_players_to_write():
    game = sample_game()
    key = f"s{scene_id(game, 12)}/epilogue/temple"
    game.write(key, "")
    assert key in [gap.key for gap in gaps.write_up(game.view(Viewer("seat", "temple")), "temple")]
    assert key not in [gap.key for gap in gaps.write_up(game.view(Viewer("seat", "locker")), "locker")]


def test_a_dead_man_is_shown_with_his_last_scene():
    game = new_game()
    scene = game.play(m.FrameScene())
    game.write(f"s{scene}/title", "Mail")
    game.write(f"s{scene}/text", "It rained. Bull asked Ram to read him a letter.")
    game.play(m.EndScene())
    game.play(m.AddScene("action", hits=(Hit("bull", "kill"),)))
    view = game.view()
    assert gaps.last_seen(view, view.story.current, "bull") == "“Mail”: Bull asked Ram to read him a letter."
