import re

import pytest

from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.rules.squad import name
from companion.simulate import simulate
from companion.story import texts
from companion.story.sentences import SUFFERED, Line, flowing, lines
from companion.story.timeline import told as passages_of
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
        (True, True, "Saint agreed, and obeyed."),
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


@pytest.fixture(scope="module")
def untyped():
    return simulate(seed=7, words=False)


def read(view, number):
    return " ".join(line.plain for run in passages_of(view, view.story.chapters[number]).passages for line in run)


def test_a_mans_pushes_run_on_into_the_outcome(untyped):
    assert read(untyped.view(), 7) == (
        "Ram came up against it. He held to what he believed, then tried calm, then force. "
        "He brought his Burden into it, and still lost."
    )


def test_an_outcome_read_alone_names_its_man(untyped):
    view = untyped.view()
    outcomes = [line.text for scene in view.story.scenes for line in lines(view, scene) if line.kind == "outcome"]
    assert len(outcomes) > 20
    assert not any(re.match(r"(He|They|Then) ", text) for text in outcomes)


@pytest.mark.parametrize(
    ("before", "line", "said"),
    [
        (Line(1, "story", "Trouble found Ram."), "Ram lost.", "He lost."),
        (Line(1, "story", "Ram and Saint ran."), "Then Ram and Saint lost.", "Then they lost."),
        (Line(1, "story", "Ram took on Saint."), "Ram lost.", "Ram lost."),
        (Line(1, "story", "Ram ran."), "Ram and Saint lost.", "Ram and Saint lost."),
        (Line(1, "stake", "Ram wanted:", "The captain listens."), "Ram lost.", "Ram lost."),
    ],
)
def test_a_pronoun_is_used_only_where_it_can_mean_nobody_else(before, line, said):
    assert flowing([before, Line(2, "story", line)])[1].text == said


def test_untyped_orders_are_told_man_by_man_with_refusals_first(untyped):
    assert read(untyped.view(), 6).startswith(
        "The orders were Ram’s to give. He gave two orders. "
        "Chameleon refused the first, and obeyed the second without agreeing. "
        "Temple thought the first wrong, and obeyed anyway. Saint went along willingly."
    )


def test_a_typed_order_has_the_rounds_told_one_by_one():
    game = simulate(seed=7, words=False, scenes=6)
    scene = game.view().story.chapters[6]
    game.write(texts.order_key(scene.id, min(scene.contests), 2), "Fall back.")
    told = story(game.view(), 6)
    assert "two orders" not in told
    assert told.index("Chameleon would not do it.") < told.index("Ram’s next order: “Fall back.”")


def test_framing_takes_the_place_of_a_lone_mans_opening_and_giving_in_is_told_once():
    game = new_game()
    scene = game.play(m.FrameScene())
    game.play(m.OpenConflict(("ram", "gm")))
    game.play(m.GiveIn("ram"))
    assert story(game.view()) == "Ram ran into trouble. Ram gave in."
    game.write(texts.scene_key(scene, "text"), "The well is dry.")
    assert story(game.view()) == "Ram gave in."


def test_the_gms_stakes_say_whose_they_are():
    game = new_game()
    scene, id = game.play(m.FrameScene()), game.play(m.OpenConflict(("ram", "gm")))
    game.write(texts.stake_key(scene, id, "gm", winning=True), "The well is fouled.")
    assert story(game.view()) == "The GM’s side wanted: “The well is fouled.”"
    game.play(m.GiveIn("ram"))
    assert "For the GM’s side, this came true: “The well is fouled.”" in story(game.view())


def test_a_locked_man_is_told_with_the_profile_that_he_keeps():
    view = simulate(seed=3, rules=Rules(edition="2005"), words=False).view()
    for who, grunt in view.state.grunts.items():
        assert re.search(rf"{name(who)} (would stay )?an? {grunt.profile.title()}[^.]* to the end", story(view))
