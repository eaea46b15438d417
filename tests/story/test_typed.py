import unicodedata

import pytest

from companion.errors import TooLarge
from companion.story.accents import fold
from companion.story.texts import MAX_TEXT
from companion.story.typed import tidy


@pytest.mark.parametrize(
    ("pasted", "meant"),
    [
        *((f"Dear Ma{end}It rains", "Dear Ma\nIt rains") for end in ("\r\n", "\r", "\v", "\f", "\x85", "\u2028")),
        ("\uf0b7\tRope\r\n\uf0b7\tFlares", "- Rope\n- Flares"),
        ("Kit\v\uf0d8 Rope\v  \uf0a7\xa0\xa0Long", "Kit\n- Rope\n  - Long"),
        ("Rope \uf0b7 Flares", "Rope • Flares"),
        (" Be\u0302\u0301n\0 Sa\u0323\u0302y\ud800 ", "Bến Sậy"),
    ],
)
def test_pasted_text_comes_out_as_it_was_meant(pasted, meant):
    assert tidy(pasted) == tidy(meant) == meant


def test_a_full_text_fits_however_its_accents_were_typed():
    assert tidy(unicodedata.normalize("NFD", "ậ" * MAX_TEXT)) == "ậ" * MAX_TEXT


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("a" + "\u0301" * 160_000 + "\u0316" * 160_000, "320,001 characters long, and the limit here is 20,000"),
        ("a" + "\u0301" * 9000 + "\u0316" * 9000, "accents on one letter"),
        ("a" + "\u0301\0\u0316" * 9000, "accents on one letter"),
        ("a" + "\u0f73" * 9000, "accents on one letter"),
    ],
    ids=["long", "piled", "piled between controls", "piled once decomposed"],
)
def test_text_that_would_take_minutes_to_compose_is_refused(typed, cause):
    with pytest.raises(TooLarge, match=cause):
        tidy(typed)


def test_words_that_are_only_compared_may_have_any_number_of_accents():
    assert fold("Đa" + "\u0301" * 80_000 + "\u0316" * 80_000 + " Nẵng") == "da nang"
