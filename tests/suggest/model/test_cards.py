"""What a model is told of the story when it is asked for a scene."""

import pytest

from companion.errors import Illegal
from companion.suggest.model import make_it_ours_task, something_new_task
from companion.table import people, threads
from tests.suggest.scenes.playing import started


@pytest.fixture
def game():
    game = started()
    people.add_person(game, "Minh", part="boy", status="dead")
    people.change_person(game, people.add_person(game, "Bà Sáu", note="an informer").id, ties=[("mother of", "Minh")])
    return game


def test_a_model_is_given_the_people_and_threads_and_the_one_to_continue_but_nothing_private(game):
    well = threads.add_thread(game, "the well", "Jewel lied about Minh", kind="secret")
    threads.add_thread(game, "the radio")
    hidden = threads.add_thread(game, "the tunnel", private=True)
    for task in (
        something_new_task(game.view(), thread=well.id),
        make_it_ours_task(game.view(), "A", "b", thread=well.id),
    ):
        sent = task.prompt.facts
        assert "Minh, boy, dead" in sent and "Bà Sáu, old woman, mother of Minh" in sent and "the radio" in sent
        assert "make it worse:\n- the well (secret). Whose: Jewel. Concerns: Minh. Jewel lied about Minh" in sent
        assert "tunnel" not in sent and "informer" not in sent
    with pytest.raises(Illegal, match="nothing private"):
        something_new_task(game.view(), thread=hidden.id)


def test_a_draft_may_remember_a_dead_person_and_may_not_bring_him_back(game):
    read = something_new_task(game.view()).read
    (remembered,) = read(iter(["Bà Sáu asks about Minh. Jewel, what do you say?"]))
    (back,) = read(iter(["Minh sells sodas at the gate. Jewel, do you buy?"]))
    assert remembered.text.startswith("Bà Sáu") and "dead or gone" in str(back)
