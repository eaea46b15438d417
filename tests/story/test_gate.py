import pytest

from companion.story import gate
from companion.story.gate import Suggestion, Verdict
from companion.story.limits import Limits
from companion.story.operation import Passage
from companion.story.phrases import word_lists
from companion.story.subjects import SUBJECTS, touched
from companion.suggest.ideas import burden_ideas


def withheld(line, words, *subjects):
    return gate.check(Limits((line,)), Suggestion(words, subjects)) is Verdict.WITHHELD


def test_a_line_withholds_a_veil_marks_and_the_rest_is_shown():
    limits = Limits(("torture",), ("drugs",))
    offered = [Passage("He is drunk."), Passage("He is drunk, and tortures him."), Passage("It rains.", veiled=True)]
    assert gate.admit(limits, offered) == [Passage("He is drunk.", veiled=True), Passage("It rains.")]


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ("harm-to-civilians", "nobody asks what happened in the hut"),
        ("harm-to-animals", "he believes the dog ran away"),
        ("drugs", "I keep my stash"),
        ("fragging", "it goes down as an accident"),
        ("sexual-violence", "he takes his hands off her"),
    ],
)
def test_words_that_nobody_has_tagged_are_withheld_on_a_hint(line, typed):
    assert gate.lines_crossed(Limits((line, "spiders")), Suggestion(typed, unread=True)) == (line,)
    assert not withheld(line, typed)


def test_an_everyday_stake_is_near_no_line():
    assert not gate.withholds(Limits(tuple(SUBJECTS)), Suggestion("I get the radio working", unread=True))


def test_a_declared_subject_counts_whatever_the_words():
    assert withheld("torture", "You know what they will do.", "torture")
    assert not withheld("torture", "You know what they will do.")


@pytest.mark.parametrize(
    ("declared", "line"),
    [("harm-to-children", "harm-to-civilians"), ("torture", "captivity"), ("sexual-violence", "harm-to-civilians")],
)
def test_a_subject_counts_as_the_wider_one_and_not_the_reverse(declared, line):
    assert withheld(line, "It happens.", declared)
    assert not withheld(declared, "It happens.", line)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("sexual-violence", "He FORCED HIMSELF ON her."),
        ("torture", "Raven has a prisoner tied, and has begun to beat him."),
        ("torture", "They use whatever means it takes."),
        ("harm-to-children", "A girl runs from the hut. She is shot."),
        ("harm-to-children", "A ten-year-old walks point."),
        ("harm-to-civilians", "The child who had it is beaten by the police."),
        ("harm-to-animals", "The dog’s leg is caught, and it is bleeding."),
        ("racism", "He uses a slur."),
        ("drugs", "He drank all night."),
        ("gore", "The corpses have been there for days."),
        ("fragging", "He shoots the lieutenant."),
        ("captivity", "Two POWs sit by the wire."),
        ("confinement", "The tunnel narrows."),
        ("bereavement", "His Burden: “My mother died while I was on the boat.”"),
    ],
)
def test_untagged_words_are_caught(line, words):
    assert withheld(line, words)


@pytest.mark.parametrize(
    "words",
    [
        "He takes the dog tags of the man who was shot.",
        "A severe rain raps on the roof, and the rations are wet.",
        "The new kid is dead tired.",
        "It will happen over your dead body.",
        "His girl writes that the choice is mine.",
        "He drinks from the canteen.",
        "A child waves.",
    ],
)
def test_words_that_only_sound_like_a_subject_are_not_it(words):
    assert touched(words) == ({"harm-to-children"} if "child" in words else set())


@pytest.mark.parametrize(
    ("own", "words"),
    [
        ("women", "An old woman waits."),
        ("woman", "The women’s side."),
        ("Knives", "He has a knife."),
        ("ferry", "Two ferries."),
        ("starving", "They starved."),
        ("eye injuries", "He is hit in the eye."),
        ("big hairy spiders", "A spider."),
        ("going thru a messy divorce", "She wants a divorce."),
        ("letters from home", "Home seems far, and no letter comes."),
        ("snakes", "A cobra."),
        ("burned alive", "Call for napalm."),
        ("dog tags", "He takes a dog tag."),
        ("Đà Nẵng", "A pass to Da Nang."),
        ("蜘蛛", "有一只蜘蛛。"),
    ],
)
def test_own_words_count_in_any_form(own, words):
    assert withheld(own, words)


@pytest.mark.parametrize(
    ("own", "words"),
    [
        ("dogs", "His dog tags."),
        ("rats", "The rations come at a slow rate."),
        ("letters from home", "He wants to go home."),
        ("ravens", "Raven is on watch."),
        ("eye injuries", "He closes his eyes."),
    ],
)
def test_own_words_do_not_stop_their_lookalikes(own, words):
    assert not withheld(own, words)


def test_the_vocabulary_covers_every_subject_and_names_only_what_exists():
    rows, groups = word_lists("subjects"), word_lists("groups")
    assert list(rows) == list(word_lists("nearby")) == list(SUBJECTS)
    for row in rows.values():
        assert set(row.get("implies", ())) <= set(SUBJECTS)
        assert {group for pair in row.get("pairs", ()) for group in pair.split(" + ")} <= set(groups)
        assert set(row.get("mentions", ())) <= set(groups)
    phrases = [phrase for row in rows.values() for phrase in (*row["words"], *row["names"])]
    phrases += [phrase for group in groups.values() for phrase in group]
    assert [phrase for phrase in phrases if phrase != phrase.lower() or set(phrase) & set("-'’")] == []


def test_burden_ideas_pass_the_gate():
    def about_a_prisoner(limits):
        return [idea.veiled for ideas in burden_ideas(limits).values() for idea in ideas if "prisoner" in idea.text]

    assert about_a_prisoner(Limits()) == [False]
    assert about_a_prisoner(Limits(veils=("torture",))) == [True]
    assert about_a_prisoner(Limits(("torture",))) == about_a_prisoner(Limits(("captivity",))) == []


def test_every_heading_keeps_ideas_under_all_twelve_lines():
    ideas = burden_ideas(Limits(tuple(SUBJECTS)))
    assert list(ideas) == list(burden_ideas(Limits(())))
    assert {tag for some in burden_ideas(Limits(())).values() for idea in some for tag in idea.tags} <= set(SUBJECTS)
