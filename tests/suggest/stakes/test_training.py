"""The labelled stakes can be read as the drafter reads its own."""

from companion.suggest.stakes import load_library
from training.cases import case, rows


def test_every_labelled_stake_has_an_aim_that_exists():
    assert {row["aim"] for row in rows("stakes.tsv")} == load_library().cases.keys()


def test_a_conflict_is_read_from_both_sides_with_its_grades():
    row = {"grunt": "jewel", "against": "skid", "text": "I keep the radio", "scene": "", "grades": "0a:2 0b:x"}
    read = case(row | {"against_text": "I burn it"}, load_library())
    assert "word: radio" in read.loser.features and "word: burn" in read.winner.features
    assert read.grades == {"0a": "2", "0b": "x"}
