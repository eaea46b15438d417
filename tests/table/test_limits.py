import json
from pathlib import Path

import pytest

from companion.errors import Malformed, TooLarge
from companion.rules.editions import Rules
from companion.story.limits import MAX_LIMITS, Limits
from companion.table import files, limits
from companion.table.game import Game

FIRST_RELEASE = Path(__file__).parents[1] / "fixtures" / "file-1-database-1" / "third.json"


@pytest.fixture
def game():
    return Game.start(Rules(), ("anaconda", "cowboy", "jewel"))


def test_the_person_is_told_what_was_understood(game):
    said = limits.add(game, "line", "No kids please; Spiders")
    assert said == "Kept out of the game: Harm to children; any mention of “Spiders”."
    assert game.desk.limits == Limits(("Spiders", "harm-to-children", "sexual-violence"))
    assert limits.add(game, "veil", "booze") == "Kept off screen: Drugs and drink."


def test_a_phrase_in_which_no_subject_was_found_points_to_the_list(game):
    assert limits.add(game, "line", "the ending of that film").endswith(f"“ending of that film”. {limits.UNPLACED}")


def test_a_line_replaces_a_veil_and_a_veil_never_weakens_a_line(game):
    limits.add(game, "veil", "snakes")
    limits.add(game, "line", "Snake")
    said = limits.add(game, "veil", "snakes, gore")
    assert (
        said == "Already a line, and still one: any mention of “snakes”. Kept off screen: Graphic wounds and the dead."
    )
    assert (game.desk.limits.lines, game.desk.limits.veils) == (("Snake", "sexual-violence"), ("gore",))


def test_lifting_a_veil_never_lifts_a_line(game):
    limits.add(game, "veil", "snakes, rats")
    limits.add(game, "line", "snakes")
    limits.lift(game, "veil", "snakes")
    limits.lift(game, "veil", "rats")
    assert game.desk.limits == Limits(("sexual-violence", "snakes"))
    limits.lift(game, "line", "snakes")
    assert game.desk.limits == Limits()


def test_the_gm_changes_one_limit_and_the_rest_stand(game):
    limits.choose(game, "torture", "line")
    limits.choose(game, "sexual-violence", "veil")
    assert game.desk.limits == Limits(("torture",), ("sexual-violence",))
    limits.choose(game, "sexual-violence", "allow")
    assert game.desk.limits == Limits(("torture",))
    with pytest.raises(Malformed):
        limits.choose(game, "snakes", "line")


def test_replacing_all_reads_each_entry_as_if_typed(game):
    limits.replace_all(game, ["Torture; spiders", " "], ["torture", "Alcohol"])
    assert (game.desk.limits.lines, game.desk.limits.veils) == (("spiders", "torture"), ("drugs",))


def test_the_gm_is_told_only_of_what_is_new_and_still_stands(game):
    limits.add(game, "veil", "rats, gore, snakes", tell_gm=True)
    limits.add(game, "line", "SA, rat", tell_gm=True)
    limits.lift(game, "veil", "snakes")
    assert limits.unseen(game.desk) == Limits(("rat",), ("gore",))


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("", Malformed),
        ("no, please", Malformed),
        ("x" * 101, TooLarge),
        ("gore, " * 1000, TooLarge),
        (",".join(f"w{n}" for n in range(MAX_LIMITS)), TooLarge),
    ],
    ids=["empty", "only filler", "one long word", "an essay", "too many"],
)
def test_what_cannot_be_kept_is_refused_and_changes_nothing(game, typed, refusal):
    with pytest.raises(refusal):
        limits.add(game, "line", typed)
    assert game.desk.limits == Limits()


def test_own_words_stored_by_the_first_release_now_hold_their_subject():
    stored = json.loads(FIRST_RELEASE.read_bytes())
    stored["desk"]["limits"] = {"lines": ["Harm to children", "Racism", "rắn", "it"], "veils": ["racism", "Drugs"]}
    held = files.open_game(json.dumps(stored).encode()).desk.limits
    assert (held.lines, held.veils) == (("harm-to-children", "racism", "rắn", "it"), ("drugs",))
