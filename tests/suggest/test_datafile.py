"""A GM's YAML is read whole, or its fault is named with the line."""

import pytest
from pydantic import BaseModel

from companion.suggest import datafile


class Card(BaseModel, extra="forbid"):
    title: str
    lines: list[str] = []


def loaded(tmp_path, content):
    path = tmp_path / "ours.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return [entry if isinstance(entry, dict) else str(entry) for entry in datafile.entries(path, "not a card.")]


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("Bunker #3", "Bunker #3"),
        ("Mỹ Lộc calls him #1 GI, not #10.", "Mỹ Lộc calls him #1 GI, not #10."),
        ("#1 with a bullet", "#1 with a bullet"),
        ("Bunker # 3", "Bunker # 3"),
        ("Bunker #3   # the wet one", "Bunker #3"),
        ("The wet bunker  # 2 men", "The wet bunker"),
        ("'The # of dead' # quoted", "The # of dead"),
        ("any # an id", "any"),
    ],
)
def test_a_number_sign_stays_and_a_plain_comment_goes(tmp_path, typed, title):
    assert loaded(tmp_path, f"- title: {typed}\r\n") == [{"title": title}]


@pytest.mark.parametrize("typed", ["The # of dead\n", "Bunker #A\n", "You are now\n    #1 here"])
def test_words_that_may_have_been_cut_are_pointed_out_and_the_entry_loads(tmp_path, typed):
    card, doubt = loaded(tmp_path, f"# ours\n- title: {typed}")
    assert card["title"] == typed.split("#")[0].strip()
    assert doubt.startswith(f"line {3 if '#1' in typed else 2}: the words after # were read as a comment.")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_read_however_it_was_saved(tmp_path, encoding):
    assert loaded(tmp_path, "- title: Mỹ Lộc".encode(encoding)) == [{"title": "Mỹ Lộc"}]


def test_another_encoding_is_named(tmp_path):
    assert loaded(tmp_path, "\n- title: café au lait".encode("cp1252")) == [
        "line 2: this is not UTF-8 text. Save the file as UTF-8 and try again."
    ]


def test_one_slip_costs_one_entry(tmp_path):
    first, slip, stray, last = loaded(tmp_path, "- title: A\n- title: B: C\n- words\n- title: D\n")
    assert (first, last, last.line) == ({"title": "A"}, {"title": "D"}, 4)
    assert slip.startswith("line 2: ") and stray == "line 3: not a card."


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("- lines: [a]", "line 1: “title” is missing."),
        ("- lines: [a]\n  titel: A", "line 2: “titel” is not a key"),
        ("- title: A\n  lines:\n    - a\n    - b: c", "line 4: “lines” takes plain text."),
    ],
)
def test_a_fault_that_the_model_finds_is_given_its_own_line(tmp_path, typed, fault):
    with pytest.raises(datafile.BadData, match=fault):
        datafile.checked(Card, loaded(tmp_path, typed)[0])
