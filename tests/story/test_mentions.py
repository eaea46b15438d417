"""Names in typed words, and the guess at a person's part."""

import pytest

from companion.story.fiction import Person
from companion.story.mentions import Names, noted_as_dead
from companion.story.parts import guess_part, guess_place
from companion.story.topics import guess_kind

NAMES = Names(Person(name, name) for name in ("Bà Sáu", "Minh", "Sơn", "Lt. Harlan", "Nguyễn Thị Hạnh"))


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("ba sau asks about MINH", ("Bà Sáu", "Minh")),
        ("Sau’s roof, and harlan's map", ("Bà Sáu", "Lt. Harlan")),
        ("big white sees Hanh", ("big-white", "Nguyễn Thị Hạnh")),
        ("her son is at the temple", ()),
        ("Son and sơn, with Temple", ("Sơn", "temple")),
        ("Minhs and Sausages", ()),
    ],
)
def test_a_known_name_is_found_whatever_its_case_or_accents(typed, found):
    assert NAMES.found_in(typed) == found


@pytest.mark.parametrize(
    ("typed", "new"),
    [
        ("Later Jewel lies to Ông Tư and Minh.", ("Ông Tư",)),
        ("Captain Reyes wants a count. Nobody answers Doc.", ("Captain Reyes",)),
        ("The VC took Lan's brother at Hill 52, near Phú Lạc", ("Lan",)),
        ("He said, Here, take it to the President by May.", ()),
        ("Rain all night. God help the Marines.", ()),
    ],
)
def test_a_new_name_is_told_from_other_capitals(typed, new):
    assert NAMES.new_in(typed) == new


@pytest.mark.parametrize(
    ("typed", "dead"),
    [
        ("I killed Minh at the well", {"Minh"}),
        ("Lt. Harlan is killed by a mine; Sau weeps at Minh's grave", {"Lt. Harlan", "Minh"}),
        ("Harlan killed the prisoner", set()),
        ("They killed Minh's buffalo", set()),
        ("If Minh dies it is my fault", set()),
    ],
)
def test_words_that_kill_a_person_are_noticed(typed, dead):
    assert NAMES.fates_in(typed) == dict.fromkeys(dead, "dead")


def test_words_that_take_a_person_away_are_noticed():
    assert NAMES.fates_in("Hanh has gone missing. The police arrested Sau") == {
        "Nguyễn Thị Hạnh": "gone",
        "Bà Sáu": "gone",
    }


def test_a_note_says_that_its_own_person_is_dead_and_not_a_relative():
    assert noted_as_dead("boy killed at the well") and noted_as_dead("ten years old, dead")
    assert not noted_as_dead("the dead boy’s mother") and not noted_as_dead("her son was killed at the well")
    assert not noted_as_dead("dead man if we leave him") and not noted_as_dead("dead weight on the march")


@pytest.mark.parametrize(
    ("name", "note", "part"),
    [
        ("Minh", "farmer whose boy was taken by the VC", "farmer"),
        ("Tuan", "child, 9 years old", "boy"),
        ("Old Duc", "ferryman; his wife is sick and he nurses her", "elder"),
        ("Mai", "a widow with a little girl", "woman"),
        ("Lan", "the dead boy's mother", "woman"),
        ("Lt. Col. Ames", "", "major"),
        ("Ông Tư", "VC tax collector", "soldier"),
        ("Carol", "Jewel's wife back home", "home"),
        ("Pruitt", "", ""),
    ],
)
def test_a_part_is_guessed_from_who_he_is_and_not_from_his_relatives(name, note, part):
    assert guess_part(name, note) == part


def test_only_a_named_place_fills_a_slot():
    places = ("Sông Bé", "Khe Sanh", "Xóm Cát", "the old well", "the river")
    assert list(map(guess_place, places)) == ["river", "base", "village", "", ""]


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("Saint has been selling the platoon’s morphine", "secret"),
        ("Someone is stealing morphine", "question"),
        ("Bull fell asleep and Eddie died", "secret"),
        ("Eddie died on the listening post", "loss"),
        ("Raven owes Saint for the morphine", "debt"),
        ("Jewel swore to get Minh out", "promise"),
    ],
)
def test_a_threads_kind_is_guessed_from_its_words(words, kind):
    assert guess_kind(words) == kind
