"""A stake's subject and verb say what kind of act it is, and its twists follow from that."""

import pytest

from companion.suggest.stakes import Stake, draft_stakes, load_library
from companion.suggest.stakes.drafter import reading_of


def reading(text):
    return reading_of(Stake(text, "jewel", "gm"), load_library())


def texts(stake):
    return " ".join(draft.text for draft in draft_stakes(stake, load_library()).drafts)


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("I get the piano up the hill", "hauled"),
        ("I get the generator running", "fixed"),
        ("I get my watch back", "regained"),
        ("I get the sniper", "killed"),
        ("I get the peaches", "treat"),
        ("Top believes the rats ate it", "believed"),
        ("the Navy coxswain lends us his boat", "given"),
        ("the projector holds out", "working"),
        ("I cry", "wept"),
        ("I don't cry", "composed"),
    ],
)
def test_one_verb_makes_different_acts_by_what_follows_it_and_whether_it_is_denied(text, act):
    assert reading(text).act.id == act


@pytest.mark.parametrize(
    ("text", "thing"),
    [
        ("my tomato plant survives the move", "the tomato plant"),
        ("I keep the radio dry", "the radio"),
        ("I fix the old lady's pump", "the pump"),
        ("Raven lets me keep the accordion", "the accordion"),
        ("I get the last word", None),
        ("I carry the prisoner", None),
    ],
)
def test_the_thing_is_the_subject_or_the_object_whatever_it_is_called(text, thing):
    found = reading(text).roles.get("thing")
    assert (found and found.name) == thing


def test_a_misread_act_does_not_bring_its_twists():
    assert reading("Linda calls off the divorce").act.id == "called-off"
    assert "enemy" not in texts(Stake("Linda calls off the divorce", "jewel", "gm"))


def test_dog_tags_are_not_a_dog():
    assert reading("the dog tags aren't Coyote's").act.id != "creature"


def test_what_the_stake_says_is_done_willingly_is_not_forced():
    forced = {twist.id for twist in load_library().general if "not-willing" in twist.needs}

    def shown(text):
        return {draft.twist for draft in draft_stakes(Stake(text, "jewel", "skid"), load_library()).drafts}

    assert shown("Skid zorps") & forced and not shown("Skid zorps and doesn't argue") & forced


def test_two_twists_with_one_idea_are_not_shown_together():
    ideas = {twist.id: twist.idea for twist in load_library().general if twist.idea}
    for day in range(5):
        drafts = draft_stakes(Stake("Skid zorps", "jewel", "skid", f"Day {day}."), load_library()).drafts
        assert len({ideas.get(draft.twist, draft.twist) for draft in drafts}) == 3


def test_a_race_is_not_lost_by_arguing():
    race = Stake("I beat him to the top", "jewel", "skid", "A race up the tower.", opposing="I win", head_on=True)
    twists = {twist.id: twist for twist in load_library().quarrels["any"].twists}
    shown = [twists.get(draft.twist) for draft in draft_stakes(race, load_library()).drafts]
    assert any(twist and "bodily" in twist.needs for twist in shown)
    assert not any(twist and "not-bodily" in twist.needs for twist in shown)


def test_every_act_that_an_act_names_exists():
    acts = load_library().acts
    assert {id for act in acts for id in act.kinds} == {act.id for act in acts}


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("Bull never figures out who put the lizard in his canteen", "find-culprit"),
        ("Bull stops saying sorry", "admit"),
    ],
)
def test_a_denied_or_stopped_act_is_not_taken_for_its_opposite(text, wrong):
    assert draft_stakes(Stake(text, "jewel", "bull"), load_library()).aims[0] != wrong


@pytest.mark.parametrize(
    "text", ["I want Pruitt to sign the release for Lan's brother", "I get a fair price on the black market"]
)
def test_a_word_with_an_everyday_sense_does_not_bring_race_into_the_story(text):
    for page in range(4):
        drafts = draft_stakes(Stake(text, "temple", "gm", page=page), load_library()).drafts
        assert drafts
        assert not any("white Marines" in draft.text for draft in drafts)
