"""The introduction, the first night's lessons and the player's aid."""

import re
from collections import Counter
from itertools import groupby

import pytest

from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.simulate import simulate
from companion.story.now import Now
from companion.story.teaching.aid import aid
from companion.story.teaching.introduction import introduction
from companion.story.teaching.lessons import lesson
from tests.needs import need_pango
from tests.report.reading import Printed

EDITIONS = pytest.mark.parametrize("edition", ["third-printing", "2005"])


@EDITIONS
def test_the_introduction_takes_about_five_minutes_and_has_burdens_only_if_the_edition_does(edition):
    words = " ".join(text for part in introduction(Rules(edition).book) for text in part.paragraphs)
    assert 450 < len(words.split()) < 750 and ("Burden" in words) == (edition != "2005")


@pytest.mark.slow
def test_the_table_screen_shows_the_part_being_read_until_play_begins(house):
    game = house.game()
    gm, table = house.gm(f"/games/{game}").press("Read them the introduction"), house.gm(f"/table/{game}")
    for part in introduction(Rules().book):
        assert part.paragraphs[0] in gm.words and part.paragraphs[0] in table.go().words
        gm.press("Next" if gm.offers("Next") else "To the game")
    assert gm.at == f"/games/{game}" and part.title not in table.go().words
    assert not gm.offers("Read them the introduction")
    gm = house.gm(f"/games/{game}")
    gm.press("Read them the introduction").press("Play").press("Frame ", "#prompts")
    assert "Tonight we are" not in table.go().words


def test_the_introduction_can_be_read_before_there_is_a_game(house):
    gm = house.gm("/new").press("Read them the introduction").press("Next")
    assert "A line is a subject" in gm.words and gm.press("Choose the Grunts").at == "/new"


@pytest.mark.slow
@EDITIONS
def test_each_lesson_comes_in_one_contest_only_and_in_at_most_three_sentences(edition):
    game, shown = simulate(players=3, seed=5, rules=Rules(edition)), []
    for seq in list(game.log.moments):
        game.go_to(seq)
        if found := lesson(view := game.view(), Now(view).wait.kind):
            contest = view.state.conflict or view.state.firefight
            shown.append((found, contest and contest.id))
    times = Counter(found for found, _ in {key for key, _ in groupby(shown)})
    assert len(times) == 8 and set(times.values()) == {1}
    assert all(2 <= len(re.findall(r"[.?]", found.say)) <= 3 for found in times)


@pytest.mark.slow
def test_lessons_are_turned_off_where_they_stand_and_on_again_under_corrections(house):
    gm = house.gm(f"/games/{house.conflict()}")
    assert "choose one die in secret" in gm.within("#lesson")
    assert not gm.press("Stop explaining").page.find(id="lesson")
    assert gm.press("Corrections").press("Explain each new step").page.find(id="lesson")


def test_the_aid_follows_the_edition_and_the_house_rules():
    usual, old, changed = (str(aid(rules)) for rules in (Rules(), Rules("2005"), Rules(push_changes_approach=True)))
    assert "Burden" in usual and "Burden" not in old
    assert "outside the conflict" in old and "outside the conflict" not in usual
    assert "another Approach" in changed and "another Approach" not in usual


def test_the_aid_is_on_the_phone(house):
    assert "It arms him." in house.seat(house.game(m.FrameScene()), "jewel").within("#fold-aid")


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["letter", "a4", "a5"])
def test_the_aid_prints_on_one_page(house, paper):
    need_pango()
    first = Printed(house.gm().open(f"/games/{house.game()}/prep/handouts.pdf?paper={paper}").data).pages[0]
    assert "Say what you want" in first and "you are hit" in " ".join(first.split())
