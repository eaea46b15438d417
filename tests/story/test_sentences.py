import re

import pytest

from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.rules.squad import name
from companion.simulate import simulate
from companion.story import texts
from companion.story.sentences import SUFFERED, lines
from companion.table.sample import sample_game
from tests.story.telling import new_game, sample_after, story


def conflict(**stakes):
    game = new_game()
    scene, id = game.play(m.FrameScene()), game.play(m.OpenConflict(("ram", "saint")))
    for label, words in stakes.items():
        who, which = label.split("_")
        game.write(texts.stake_key(scene, id, who, winning=which == "wins"), words)
    return game


def test_only_the_stakes_that_came_true_are_outcomes():
    game = conflict(ram_wins="He obeys.", ram_loses="He sulks.", saint_wins="I sleep.", saint_loses="You sleep wet.")
    game.play(m.GiveIn("saint"))
    told = lines(game.view(), game.view().story.current)
    assert [line.words for line in told if line.kind == "outcome" and line.words] == ["He obeys.", "You sleep wet."]
    assert [line.plain for line in told if line.kind == "stake"] == ["Saint wanted: “I sleep.”"]


@pytest.mark.parametrize("typed", ["If I win, he obeys.", '"He obeys."', "“if I win: he obeys.”", "he obeys."])
def test_a_stake_is_quoted_once_and_without_its_condition(typed):
    assert "Ram wanted: “He obeys.”" in story(conflict(ram_wins=typed).view())


def test_braces_in_typed_words_are_only_words():
    assert "{who} {0}" in story(conflict(ram_wins="Say {who} {0}").view())


@pytest.mark.parametrize(
    ("obeys", "agrees", "said"),
    [
        (True, True, "Saint obeyed."),
        (True, False, "Saint obeyed, but did not agree."),
        (False, True, "Saint agreed, and still did not obey."),
        (False, False, "Saint refused."),
    ],
)
def test_obeying_and_agreeing_are_told_apart(obeys, agrees, said):
    game = new_game()
    game.play(m.FrameScene("action"))
    game.play(m.AnswerOrder("saint", obeys, agrees, 6))
    assert story(game.view()) == f"Ram had command. {said}"


def test_the_journal_says_who_fell_and_who_chose():
    view = sample_game().view()
    assert "Skid was killed. Ram was seriously wounded. Cowboy was wounded. Locker chose who paid." in story(view, 2)
    assert "Jewel was shell-shocked. The GM chose who paid." in story(view, 5)
    assert "Locker chose who paid, and did not spare himself." in story(view, 11)


def test_a_change_of_profile_follows_the_answer_that_caused_it():
    told = story(sample_game().view(), 10)
    assert told.index("Deadwood refused") < told.index("an Accuser")


def test_a_scene_keeps_its_wording_as_the_game_goes_on():
    assert story(sample_after(5).view(), 5) == story(sample_game().view(), 5)


def test_firefights_in_a_row_open_in_different_words():
    view = sample_game().view()
    openings = [lines(view, scene)[0].text for scene in view.story.scenes if scene.kind == "action"]
    assert len(set(openings)) == len(openings) == 5


@pytest.mark.parametrize("edition", ["third-printing", "2005"])
@pytest.mark.parametrize("seed", range(3))
def test_a_game_with_nothing_typed_is_told_in_whole_sentences(edition, seed):
    view = simulate(seed=seed, rules=Rules(edition=edition), words=False).view()
    for scene in view.story.scenes:
        told = lines(view, scene)
        for line in told:
            assert re.fullmatch(r"[A-Z][^{}]*\.", line.text)
            assert not re.search(r"  | [.,;]|\. [a-z]", line.text)
        fallen = " ".join(line.text for line in told if line.kind == "casualty")
        for hit in (hit for spent in scene.events(e.FalloutSpent) for hit in spent.hits):
            assert re.search(rf"{name(hit.who)}[^.]* (was|were) {SUFFERED[hit.effect]}\.", fallen)
