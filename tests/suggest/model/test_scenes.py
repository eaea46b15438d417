"""A model's drafts of untold scenes."""

import threading

import pytest

from companion.rules import moves as m
from companion.story import gaps
from companion.suggest.model.scenes import doubts, scene_task
from companion.table.drafting import Drafting
from tests.model_server import fails, says
from tests.story.telling import sample_after, scene_id


@pytest.fixture
def game():
    return sample_after(6)


def doubted(game, number, draft):
    view = game.view()
    chapter = view.story.chapters[number]
    return " ".join(doubts(view, chapter, draft, scene_task(view, chapter).prompt.facts))


@pytest.mark.parametrize(
    ("number", "draft", "warning"),
    [
        (3, "Deadwood signed it without a word. That night he wrote to Skid’s mother.", ""),
        (3, "Deadwood signed, and gave it to Captain Hollis.", "It brings in Captain Hollis."),
        (3, "Deadwood signed while Raven watched.", "It brings in Raven."),
        (3, "Deadwood signed. By morning Locker was dead.", "It kills Locker."),
        (3, "Deadwood signed, and a bullet hit Locker.", "It wounds Locker."),
        (3, "Locker finally backed down.", "It may reverse the outcome: Locker won."),
        (3, "Deadwood refused to sign.", "It may reverse the outcome: “Deadwood signed the report as it stood”."),
        (5, "Jesus was killed and Bull was hit, and the squad retreated.", ""),
        (5, "At dawn the enemy fled.", "It may reverse the outcome: the squad was beaten."),
    ],
)
def test_a_draft_that_departs_from_what_happened_is_flagged(game, number, draft, warning):
    assert doubted(game, number, draft) == warning


def test_nothing_private_is_sent(game):
    assert "mortar crew" not in scene_task(game.view(), game.view().story.chapters[5]).prompt.facts


def test_a_scene_is_untold_until_the_table_writes_of_it_and_the_open_one_is_left_alone(game):
    game.play(m.FrameScene())
    assert [scene.number for scene in gaps.untold(game.view().public)] == [2, 3, 4, 5, 6]
    game.write(f"s{scene_id(game, 3)}/happened", "He signed.")
    assert 3 not in [scene.number for scene in gaps.untold(game.view())]


def run(game, tmp_path):
    drafting, view = Drafting(tmp_path), game.view()
    return drafting, drafting.start_each([scene_task(view, scene) for scene in view.story.scenes[2:]], "scenes")


@pytest.mark.slow
def test_one_job_drafts_scene_after_scene_and_keeps_what_came_before_it_was_cancelled(game, model, server, tmp_path):
    held = threading.Event()
    server.answers(says("Deadwood signed it."), says("Coyote swam."), says(held, "Too late."))
    drafting, job = run(game, tmp_path)
    progress = drafting.poll(job, seen=1, wait=20)
    assert (progress.tried, progress.total, progress.done) == (2, 4, False)
    drafting.stop("scenes")
    held.set()
    drafting.discard("scenes", f"s{scene_id(game, 4)}/happened")
    assert [(one.key, one.text) for one in drafting.poll(job).drafts] == [
        (f"s{scene_id(game, 3)}/happened", "Deadwood signed it.")
    ]


@pytest.mark.slow
def test_a_server_that_keeps_failing_is_not_asked_for_every_scene(game, model, server, tmp_path):
    server.answers(*[fails(401)] * 4)
    drafting, job = run(game, tmp_path)
    progress = drafting.poll(job, wait=20)
    assert (progress.done, progress.tried, bool(progress.notice)) == (True, 2, True)
