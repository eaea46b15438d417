import threading
from dataclasses import replace

import pytest

from companion.errors import NotFound
from companion.suggest.model import Outcome, stakes_task
from companion.suggest.stakes import Drafts, Stake
from companion.table import drafting as service
from tests.model_server import ModelServer, hangs, says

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
