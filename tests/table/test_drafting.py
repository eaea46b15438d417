import threading
from dataclasses import replace

import pytest

from companion.errors import NotFound
from companion.story.limits import Limits
from companion.suggest.model import Outcome, stakes_task
from companion.suggest.stakes import Drafts, Stake
from companion.table import drafting as service
from tests.model_server import MODEL, ModelServer, fails, hangs, says

FIRST = "You spot the tripwire, but you were meant to."
SECOND = "You spot the tripwire, and now they always put you on point."
TASK = stakes_task(Stake("I spot the tripwire"), Drafts(()))


@pytest.fixture
def server(monkeypatch):
    with ModelServer() as server:
        server.export(monkeypatch)
        yield server


@pytest.fixture
def drafting(server, tmp_path):
    drafting = service.Drafting(tmp_path)
    yield drafting
    drafting.forget()


def test_drafts_can_be_polled_while_the_model_is_still_writing(drafting, server):
    go_on = threading.Event()
    server.answers(says(f"{FIRST}\n", go_on, SECOND))
    id = drafting.start(TASK)
    so_far = drafting.poll(id, wait=20)
    assert ([draft.text for draft in so_far.drafts], so_far.done) == ([FIRST], False)
    go_on.set()
    end = drafting.poll(id, seen=9, wait=20)
    assert ([draft.text for draft in end.drafts], end.done, end.notice) == ([FIRST, SECOND], True, "")


def test_cancel_ends_the_job_at_once_and_hangs_up_on_a_silent_server(drafting, server):
    server.answers(hangs())
    id = drafting.start(TASK)
    assert server.waiting.wait(20)
    assert drafting.cancel(id).done
    assert server.hung_up.wait(20)
    assert "canceled" in drafting.poll(id).notice


def test_a_new_job_replaces_only_the_one_on_its_topic(drafting, server):
    server.answers(hangs())
    ids = [drafting.start(TASK, topic) for topic in ("cowboy", "jewel", "cowboy")]
    assert [drafting.poll(id).done for id in ids] == [True, False, False]


def test_retyping_leaves_one_request_open_until_the_model_has_loaded(drafting, server):
    loaded = threading.Event()
    server.answers(says(loaded, "You", threading.Event()), says(SECOND))
    first = drafting.start(TASK, "cowboy")
    assert server.waiting.wait(20)
    drafting.poll(drafting.start(TASK, "cowboy"), seen=9, wait=20)
    assert drafting.poll(first).done
    assert not server.hung_up.wait(0.2)
    loaded.set()
    assert server.hung_up.wait(20)
    assert [draft.text for draft in drafting.latest("cowboy").drafts] == [SECOND]
    assert drafting.latest("jewel") is None


def test_a_line_added_later_withdraws_a_draft_and_a_veil_marks_it(drafting, server):
    server.answers(says(f"{FIRST}\nYou spot the tripwire, and the radio goes silent."))
    kept = drafting.poll(drafting.start(TASK), seen=9, wait=20)
    assert [draft.text for draft in kept.under(Limits(lines=("radio",))).drafts] == [FIRST]
    assert [draft.veiled for draft in kept.under(Limits(veils=("radio",))).drafts] == [False, True]


def test_the_connection_is_tested_and_its_models_listed_in_the_background(drafting, server):
    assert drafting.poll(drafting.start_test(), wait=20).verdict.ok
    drafting.poll(drafting.start_listing(), wait=20)
    assert drafting.latest(service.CONNECTION).models == (MODEL,)
    server.listing = fails(401)
    assert drafting.poll(drafting.start_listing(), wait=20).verdict.sentence.endswith("needs an API key.")


@pytest.mark.parametrize("start", [service.Drafting.start_test, service.Drafting.start_listing])
def test_a_hung_test_or_listing_can_be_stopped(drafting, server, start):
    server.answers(hangs())
    server.listing = hangs()
    start(drafting)
    assert server.waiting.wait(20)
    assert not drafting.latest(service.CONNECTION).done
    drafting.stop(service.CONNECTION)
    assert server.hung_up.wait(20)
    assert drafting.latest(service.CONNECTION) == service.Progress(done=True, notice=service.CANCELED)


def test_few_jobs_run_and_few_are_kept(drafting, server, monkeypatch):
    monkeypatch.setattr(service, "KEPT", 3)
    monkeypatch.setattr(service, "RUNNING", 2)
    server.answers(hangs())
    oldest, *kept = [drafting.start(TASK) for _ in range(4)]
    assert [drafting.poll(id).done for id in kept] == [True, False, False]
    with pytest.raises(NotFound):
        drafting.poll(oldest)


def test_a_job_ends_even_if_its_task_breaks(drafting):
    progress = drafting.poll(drafting.start(replace(TASK, read=None)), wait=20)
    assert progress.done
    assert "went wrong" in progress.notice


def test_the_command_line_waits_and_is_quiet_without_a_model(drafting, server, monkeypatch):
    server.answers(says(FIRST))
    assert drafting.run(TASK).drafts[0].text == FIRST
    monkeypatch.delenv("COMPANION_MODEL")
    assert drafting.run(TASK) == Outcome()
    drafting.forget()
    assert drafting.model.last_request is None
