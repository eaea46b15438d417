"""The diary says a thing once, and says nothing of a person rather than something untrue."""

import pytest

from companion.story import grammar, sentences
from companion.story.view import EVERYONE
from companion.suggest.scenes import Prompt
from companion.table import framing, people
from tests.story.telling import new_game


def opening(game, words, card=""):
    framing.frame(game, Prompt(card, "", "squad", words, ("ram", "saint")))
    view = game.view(EVERYONE)
    return sentences.framing(view, view.story.current).words


def test_a_prompts_closing_question_is_not_printed():
    words = "Ram can stop him, but only by leaving the gun. Does Ram keep firing, or leave the gun?"
    assert opening(new_game(), words, "a-clean-breast").endswith("but only by leaving the gun.")


def test_a_quotation_that_ends_in_a_comma_gets_no_second_one():
    assert ",," not in grammar.retold("Ram says “not yet,” and hears what he has agreed to.", "ram")


@pytest.mark.parametrize(("who", "part", "note"), [("Khanh", "soldier", "ARVN clerk"), ("Sister Agnes", "woman", "")])
def test_a_part_that_the_title_or_the_note_belies_is_left_unsaid(who, part, note):
    game = new_game()
    people.add_person(game, who, part=part, note=note)
    assert opening(game, f"Ram found {who} in the cellar.") == f"Ram found {who} in the cellar."
