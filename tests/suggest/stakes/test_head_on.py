"""Where stakes meet head on, the winner's stands and the loser's own effort is turned against him."""

import re
from dataclasses import replace

import pytest

from companion.suggest.stakes import Stake, draft_stakes, load_library

RADIO = Stake("the radio goes with Charlie", "locker", "raven", opposing="Bravo takes the radio", head_on=True)


def drafts(stake, pages=1):
    return [one for page in range(pages) for one in draft_stakes(replace(stake, page=page), load_library()).drafts]


def test_no_draft_grants_the_losers_act():
    offered = drafts(RADIO, pages=10)
    assert all(one.text.startswith("Raven gets his way, and ") and not one.grants for one in offered)
    assert not any("Charlie" in one.text for one in offered)


def test_alone_a_twist_names_the_winner_before_it_calls_him_he():
    (draft,) = [one for one in drafts(RADIO, pages=10) if "meet you halfway" in one.text]
    assert draft.text.startswith("Raven gets his way, and he was ready")
    assert draft.alone.startswith("…and Raven was ready")


@pytest.mark.slow
def test_none_repeats_in_a_game_of_sixty_conflicts():
    used = frozenset()
    for _ in range(60):
        offered = {one.twist for one in drafts(replace(RADIO, used=used))}
        assert len(offered) == 3 and offered.isdisjoint(used)
        used |= {min(offered)}


def test_the_drafts_hold_still_while_he_types():
    assert drafts(replace(RADIO, text="I get the zorp")) == drafts(replace(RADIO, text="I get the zorple"))


@pytest.mark.parametrize(
    ("text", "opposing"),
    [("I get over the wall unhurt", "you are hit at the top"), ("the raft holds together", "it breaks up midstream")],
)
def test_a_conflict_with_nobody_to_argue_with_is_not_lost_by_arguing(text, opposing):
    said = " ".join(one.text for one in drafts(replace(RADIO, text=text, opposing=opposing, against="gm")))
    assert not re.search("argu|ultimatum|insisted|the lie", said)


@pytest.mark.slow
def test_nothing_is_made_public_when_the_winner_wins_silence():
    def public(opposing):
        return any("overheard" in one.text for one in drafts(replace(RADIO, opposing=opposing), pages=30))

    assert public("Bravo takes the radio") and not public("nobody ever hears about this")


def test_the_quarrel_is_guessed_from_both_stakes_and_can_be_chosen():
    library = load_library()
    stake = replace(RADIO, text="Marcy never finds out how Pete died", opposing="I write her the truth")
    assert draft_stakes(stake, library).ask.likely[0].id == "keeping-it-quiet"
    assert drafts(replace(stake, aim="face"))[0].twist in {twist.id for twist in library.quarrels["face"].twists}


@pytest.mark.parametrize("against", ["gm", ""])
def test_a_winner_who_is_no_one_man_is_not_named(against):
    assert all(one.text.startswith("It goes against you, and ") for one in drafts(replace(RADIO, against=against), 5))


def test_against_the_gm_the_man_who_had_to_be_talked_round_is_the_opponent():
    def named(text):
        facing = {twist.id for twist in load_library().quarrels["any"].twists if "{opponent" in twist.text}
        shown = drafts(replace(RADIO, text=text, against="gm"), 3)
        return any(one.twist in facing and "Jewel" in one.text for one in shown)

    assert named("I talk Jewel out of signing") and not named("Jewel lives")
