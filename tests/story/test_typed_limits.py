import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.story.limits import Limits
from companion.story.subjects import SUBJECTS
from companion.story.typed_limits import read


@pytest.mark.parametrize("subject", SUBJECTS)
def test_a_subject_is_found_by_its_id_and_its_label_in_any_case(subject):
    label = SUBJECTS[subject]
    for typed in (subject, label, label.upper(), label.lower().replace("’", "'"), f" No {label}, please! "):
        assert read(typed) == (subject,)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("kids", ["harm-to-children"]),
        ("kids being hurt or killed", ["harm-to-children"]),
        ("no torture please", ["torture"]),
        ("Torture; spiders", ["torture", "spiders"]),
        ("torture spiders", ["torture", "spiders"]),
        ("snakes and torture", ["snakes", "torture"]),
        ("alcohol", ["drugs"]),
        ("SA", ["sexual-violence"]),
        ("S.A.", ["sexual-violence"]),
        ("nothing bad happens to the dog", ["harm-to-animals"]),
        ("my dad died recently", ["bereavement"]),
        ("rascism", ["racism"]),
        ("graphic descriptions of torture", ["torture"]),
        ("blood is fine but no torture", ["torture"]),
        ("I'd skip interrogations if that's ok", ["torture"]),
        ("pls dont shoot the water buffalo", ["harm-to-animals"]),
        ("animla death", ["harm-to-animals"]),
        ("lost my mum in march, go easy on that", ["bereavement"]),
        ("torture is not ok", ["torture"]),
        ("I’d rather not have spiders, thanks", ["spiders"]),
        ("no spiders no snakes", ["spiders", "snakes"]),
        ("letters from home", ["letters from home"]),
        ("please no kids dying, my nephew is sick", ["harm-to-children"]),
        ("no needles because my little sister is diabetic", ["needles"]),
        ("my sister is diabetic", ["sister is diabetic"]),
        ("torture, my phobia is spiders", ["torture", "spiders"]),
        ("people being burned alive", ["burned alive"]),
        ("dogs", ["dogs"]),
        ("dog tags", ["dog tags"]),
        ("🕷", ["🕷"]),
        ("please", []),
    ],
)
def test_everyday_wording_finds_its_subject_and_the_rest_loses_its_filler(typed, meant):
    assert list(read(typed)) == meant


def test_nothing_is_held_twice_and_a_line_beats_a_veil():
    limits = Limits(("snakes", "Snake", "SNAKES", "Racism", "racism"), ("snake", "racist", "gore"))
    assert (limits.lines, limits.veils) == (("snakes", "racism"), ("gore",))


WORDS = "no kids and the dog hurt graphic spiders torture of , ; or is fine dead wounds S . a Đà 🕷 / tags tortue race"


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=7).map(" ".join) | st.text(max_size=20))
@pytest.mark.slow
def test_limits_that_are_stored_and_read_again_stay_the_same(typed):
    once = Limits((typed,))
    assert Limits(once.lines) == once
