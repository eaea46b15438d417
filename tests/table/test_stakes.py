"""The drafter and the outcomes of the open conflict, and drafts for scripts."""

import re

import pytest

from companion.rules import moves as m
from companion.story import texts
from companion.story.desk import Offer
from companion.story.limits import Limits
from companion.story.outcomes import outcomes
from companion.suggest.stakes import Leaves, Stake, load_library, unrepeated
from companion.table import stakes, suggestions
from companion.table.drafting import Drafting
from tests.suggest.scenes.playing import started


def conflict(*sides, allies=(), **winning):
    game = started(("cowboy", "jewel", "raven"))
    scene = game.play(m.FrameScene())
    id = game.play(m.OpenConflict(sides, allies))
    for who, words in winning.items():
        game.write(texts.stake_key(scene, id, who, winning=True), words)
    return game


def drafter(game, who="jewel", **asked):
    return stakes.drafter(game.view(), load_library(), who, **asked)


def read(game):
    return {one.heading: [part.words for part in one.parts] for one in outcomes(game.view())}


def test_between_grunts_the_first_drafts_follow_the_winners_stake_until_both_can_happen():
    game = conflict("jewel", "raven", jewel="I keep the radio", raven="Bravo takes it")
    first, both = drafter(game), drafter(game, both=True)
    assert (first.follows, first.premise, first.can_both) == ("Bravo takes it", "Raven gets his way", True)
    assert [draft.grants for draft in first.drafts.drafts] == [False] * 3
    assert (both.follows, both.can_both) == ("I keep the radio", True)
    assert all(draft.grants and draft.text.startswith("You keep the radio, ") for draft in both.drafts.drafts)


def test_against_the_gm_inversions_come_first_unless_the_card_says_head_on():
    game = conflict("jewel", "gm", jewel="I spot the tripwire")
    assert (drafter(game).can_both, drafter(game).drafts.drafts[0].grants) == (False, True)
    game.set_desk(offers=(Offer(game.state.scene.id, ("jewel", "gm"), head_on=True),))
    assert (drafter(game).can_both, drafter(game).drafts.drafts[0].grants) == (True, False)


def test_an_outcome_is_the_winners_stake_running_on_into_the_losers():
    game = conflict("jewel", "raven", jewel="I keep the radio", raven="Bravo takes it")
    stakes.take(game, "jewel", "Raven gets his way, and it is your own word that settles it for him.")
    stakes.take(game, "raven", "Bravo takes it, but the batteries are dead.")
    assert read(game) == {
        "If Jewel wins": ["I keep the radio", "Bravo takes it, but the batteries are dead."],
        "If Raven wins": ["Bravo takes it", "…and it is your own word that settles it for Raven."],
    }


def test_allies_win_together_and_the_gm_loses_like_anyone():
    game = conflict("jewel", "cowboy", "gm", allies=(("jewel", "cowboy"),), jewel="We cross", cowboy="Dry", gm="Mud")
    assert read(game) == {"If Jewel and Cowboy win": ["We cross", "Dry", ""], "If the GM wins": ["Mud", "", ""]}


def test_with_three_sides_a_losing_stake_does_not_say_who_won():
    game = conflict("jewel", "raven", "cowboy", jewel="I get it", raven="It is mine", cowboy="Mine")
    assert list(read(game)) == ["If Jewel wins", "If Raven wins", "If Cowboy wins"]
    said = " ".join(draft.text for page in range(4) for draft in drafter(game, page=page).drafts.drafts)
    assert "Raven" not in said and "Cowboy" not in said


def test_a_taken_twist_is_not_offered_again_and_leaves_its_thread_if_he_loses():
    game = conflict("jewel", "raven", jewel="I keep the radio", raven="Bravo takes it")
    draft = drafter(game).drafts.drafts[0]
    stakes.take(game, "jewel", draft.text, twist=draft.twist, leaves=Leaves("debt", "Jewel’s debt", ("raven",)))
    offered = [one.twist for page in range(20) for one in drafter(game, "raven", page=page).drafts.drafts]
    assert draft.twist not in offered
    game.play(m.GiveIn("jewel"))
    assert [thread.name for thread in game.view().fiction.open] == ["Jewel’s debt"]


@pytest.mark.parametrize(
    ("asked", "grants"),
    [
        ({"against": "raven"}, True),
        ({"against": "raven", "head_on": True}, True),
        ({"against": "raven", "against_text": "Bravo takes it"}, False),
        ({"against": "raven", "against_text": "Bravo takes it", "head_on": False}, True),
        ({"against": "gm", "against_text": "Bravo takes it"}, True),
        ({"against": "gm", "against_text": "Bravo takes it", "head_on": True}, False),
        ({"against_text": "Bravo takes it"}, False),
    ],
)
def test_a_script_gets_three_whole_drafts_that_say_whether_they_grant(tmp_path, asked, grants):
    library = load_library()
    stake = suggestions.read_stake({"text": "I keep the radio", "grunt": "jewel", **asked}, library)
    drafts = suggestions.stakes(stake, library, Drafting(tmp_path)).drafts
    assert [(draft.grants, draft.text.startswith("You keep the radio, ")) for draft in drafts] == [(grants, grants)] * 3


def test_under_a_line_of_the_tables_own_a_script_is_given_none_of_the_typed_words(tmp_path):
    def given(limits):
        stake = Stake("he takes the wires off him NOW", "jewel", "skid", limits=limits)
        return [one.text for one in suggestions.stakes(unrepeated(stake), load_library(), Drafting(tmp_path)).drafts]

    assert all("wires" in text for text in given(Limits()))
    neutral = given(Limits(("racism",)))
    assert len(neutral) == 3 and not any("wires" in text for text in neutral)
    assert all(re.match(r"You get what you asked for, \w+ (?!he |his |him )", text) for text in neutral)
