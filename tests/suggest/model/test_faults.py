"""Whatever the server does, the GM gets one sentence and keeps the drafts that were whole."""

import itertools
import re
import socket
import threading
import time

import pytest

from companion.suggest.model import ModelFault, Signals, settings
from tests.model_server import DONE, ModelServer, Reply, delta, event, fails, hangs, says, whole

pytestmark = pytest.mark.slow

GOOD = "You spot the tripwire, but you were meant to."
KEY = "sk-secret-0123456789"


def completion(**message):
    return whole({"choices": [{"message": message, "finish_reason": "stop"}]})


FAULTS = {
    "a plain string": (whole("hello"), "is not a model’s"),
    "a web page": (Reply([b"<html>Sign in</html>"], headers=(("Content-Type", "text/html"),)), "is not a model’s"),
    "broken JSON": (whole(b'{"choices": ['), "is not a model’s"),
    "bottomless JSON": (whole(b"[" * 100_000), "is not a model’s"),
    "no body": (whole(b""), "empty reply"),
    "no choices": (whole({"choices": None}), "empty reply"),
    "odd choices": (whole({"choices": [7]}), "empty reply"),
    "no content": (completion(content=None), "empty reply"),
    "blank content": (says(" \n\n"), "empty reply"),
    "a refusal field": (completion(content=None, refusal="No."), "declined"),
    "a refusal in words": (says("I’m sorry, but I can’t help with that request."), "declined"),
    "a content filter": (says("You", finish="content_filter"), "declined"),
    "only chatter": (says("Sure! Here are three losing stakes:\n"), "no draft"),
    "endless thinking": (says("<think>He could", finish="length"), "reasoning"),
    "lines of thinking": (says("<think>\nHe could\nor", finish="length"), "reasoning"),
    "a reasoning field": (Reply([delta(reasoning_content="Hm"), delta("length"), DONE]), "reasoning"),
    "hidden reasoning": (Reply([delta("length"), DONE]), "reasoning"),
    "a cut sentence": (says("You spot the tripwire, but the", finish="length"), "length limit"),
    "an endless reply": (Reply(itertools.repeat(delta(content="and on " * 100))), "length limit"),
    "a stream that stops": (Reply([delta(content="You spot the tripwire, but the")]), "broke off"),
    "a torn event": (Reply([delta(content="You"), b'data: {"cho']), "broke off"),
    "a short body": (Reply([b"{"], headers=(("Content-Length", "99"),)), "broke off"),
    "no answer at all": (Reply([]), "broke off"),
    "an error in a 200": (fails(200, "Provider is down. Sorry.", code=502), "(status 502: Provider is down)"),
    "an error in a stream": (Reply([event({"error": {"message": "Slow down", "code": 429}})]), "limiting"),
    "moderation": (fails(403, "Your input was flagged for violence"), "content filter"),
    "forbidden": (fails(403, "Region not supported"), "Region not supported"),
    "a wrong key": (fails(401, f"Incorrect API key provided: {KEY}"), "did not accept the API key"),
    "an echoed key": (fails(400, f"Bad header Bearer {KEY} or sk-sec***6789"), "turned the request down"),
    "no credit": (fails(429, "Quota", code="insufficient_quota"), "out of credit"),
    "a rate limit": (fails(429), "limiting"),
    "no such model": (fails(404, "model 'x' not found, try pulling it first"), "no model named “test-model”"),
    "a wrong path": (whole(b"404 page not found", 404), "check the address"),
    "a small context": (fails(400, "request exceeds the available context size"), "too long for this model"),
    "still loading": (fails(503, "Loading model"), "still loading"),
    "a crash": (whole(b"<h1>Oops</h1>", 500), "error of its own (status 500)"),
    "a filter with its reason": (says("You spot it, and see his", finish="content_filter: OTHER"), "declined"),
    "an unknown finish": (says("You spot the tripwire, and next you see his", finish="OTHER"), "broke off"),
    "a data policy": (fails(404, "No endpoints found matching your data policy. See settings."), "your data policy"),
    "a retired model": (fails(404, "The model test-model has been retired"), "has been retired"),
    "another API": (fails(404, "This model is only supported in v1/responses", param="model"), "v1/responses"),
    "an array for a bad key": (whole([{"error": {"message": "API key not valid."}}], 400), "not accept the API key"),
    "an error in an array": (whole([{"error": {"message": "Region not served."}}], 403), "Region not served"),
    "an array in a 200": (whole([{"error": {"message": "Busy", "code": 429}}]), "limiting"),
}
# Only a refusal that another wording might mend is tried again.
TRIES = {"an echoed key": 3, "a small context": 2}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_ends_in_one_sentence_that_names_it(model, server, task, monkeypatch, caplog, fault):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    caplog.set_level("DEBUG")
    reply, cause = FAULTS[fault]
    server.answers(reply)
    outcome = model.draft(task)
    assert outcome.drafts == ()
    assert cause in outcome.notice
    assert re.fullmatch(r"(?:(?![.!?] ).)+\.", outcome.notice)
    assert "sk-sec" not in outcome.notice + caplog.text + repr(model.last_request) + repr(model.settings)
    assert len(server.requests) == TRIES.get(fault, 1)


@pytest.mark.parametrize(
    "reply",
    [
        completion(content=GOOD),
        completion(content=[{"type": "text", "text": GOOD}]),
        Reply([b": PROCESSING\r\n\r\n", event({"choices": []}), event({}), delta(content=GOOD), DONE]),
        Reply([delta(content=GOOD), delta("stop")], headers=(("Content-Type", "text/plain"),)),
        says(f"<think>You spot the tripwire, and I should think.\nMore.</think>{GOOD}"),
        says(f"Okay, the user wants a twist.\nYou spot the tripwire, and maybe rain falls.\n</think>\n{GOOD}"),
    ],
)
def test_an_odd_but_usable_reply_is_read(model, server, task, reply):
    server.answers(reply)
    outcome = model.draft(task)
    assert ([draft.text for draft in outcome.drafts], outcome.notice) == ([GOOD], "")


def test_whole_drafts_survive_a_later_fault(model, server, task):
    server.answers(Reply([delta(content=f"1. {GOOD}\n2. You spot the tripwire, and then the")]))
    outcome = model.draft(task)
    assert [draft.text for draft in outcome.drafts] == [GOOD]
    assert "broke off" in outcome.notice


@pytest.mark.parametrize("reply", [hangs(), Reply(itertools.repeat(b": still here\n"))], ids=["silence", "a trickle"])
def test_the_deadline_covers_the_whole_request(model, server, task, monkeypatch, reply):
    monkeypatch.setenv("COMPANION_MODEL_TIMEOUT", "0.3")
    server.answers(reply)
    assert model.draft(task).notice == "The model did not finish within the deadline of 0.3 seconds."


def test_a_draft_is_shown_before_the_reply_ends_and_cancel_hangs_up(model, server, task):
    server.answers(says(f"{GOOD}\n", threading.Event()))
    cancel = threading.Event()
    outcome = model.draft(task, lambda so_far: cancel.set(), Signals(cancel))
    assert [draft.text for draft in outcome.drafts] == [GOOD]
    assert "canceled" in outcome.notice
    assert server.hung_up.wait(20)


def test_a_local_model_has_time_to_load_but_not_to_stall_once_it_writes(model, server, task, monkeypatch):
    monkeypatch.setattr(settings, "DEFAULT_TIMEOUT", 0.1)
    monkeypatch.setenv("COMPANION_MODEL_TIMEOUT", "0.1")
    loaded = threading.Event()
    threading.Thread(target=lambda: (server.waiting.wait(20), time.sleep(0.25), loaded.set())).start()
    server.answers(Reply([delta(role="assistant"), loaded, delta(content=f"{GOOD}\n"), threading.Event()]))
    outcome = model.draft(task)
    assert [draft.text for draft in outcome.drafts] == [GOOD]
    assert "deadline of 0.1 seconds" in outcome.notice


@pytest.mark.parametrize(
    ("host", "seconds"),
    [("127.0.0.1", 140), ("192.168.1.9", 140), ("100.90.1.2", 140), ("attic", 140), ("models.test", 20)],
)
def test_only_a_local_server_is_given_longer(host, seconds):
    assert settings.Settings("any", f"http://{host}/v1").longest_wait == seconds


@pytest.mark.parametrize(
    ("key", "echo", "shown"), [(KEY, KEY, "…"), (KEY, f"({KEY[3:].upper()})", "…"), ("nothing", "nothing", "nothing")]
)
def test_a_key_is_kept_out_of_a_draft(model, server, task, monkeypatch, key, echo, shown):
    monkeypatch.setenv("OPENAI_API_KEY", key)
    server.answers(says(f"You spot the tripwire, and {echo} is written on the mine."))
    assert model.draft(task).drafts[0].text == f"You spot the tripwire, and {shown} is written on the mine."


def test_the_list_has_only_models_that_chat(model, server):
    names = ["gpt-4o", "tts-1", "text-embedding-3-small", "gpt-image-1", "whisper-1", "Qwen3:8b", "nomic-embed-text"]
    server.listing = whole({"data": [{"id": name} for name in names]})
    assert model.list_models() == ["gpt-4o", "Qwen3:8b"]


def test_a_redirect_is_not_followed(model, server, task):
    with ModelServer() as other:
        server.answers(Reply([b""], 307, (("Location", f"{other.address}/chat/completions"),)))
        assert "redirects" in model.draft(task).notice
        assert other.requests == []


def test_the_connection_test_names_the_cause(model, server, monkeypatch):
    assert model.test().ok
    server.answers(fails(401))
    assert model.test().sentence.endswith("needs an API key.")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("OPENAI_BASE_URL", f"127.0.0.1:{deaf.getsockname()[1]}")
        verdict = model.test()
    assert not verdict.ok
    assert "server is running" in verdict.sentence


def test_https_to_a_plain_server_is_named(model, server, monkeypatch):
    server.finish_request = lambda request, _: (request.recv(65536), request.sendall(b"HTTP/1.1 400 Bad\r\n\r\n"))
    monkeypatch.setenv("OPENAI_BASE_URL", server.address.replace("http", "https"))
    assert "try http://" in model.test().sentence


@pytest.mark.parametrize(
    ("listing", "cause"),
    [(whole({"data": None}), "no models yet"), (whole(b"Ollama is running"), "not a model’s"), (fails(404), "address")],
)
def test_a_list_that_cannot_be_had_says_why(model, server, listing, cause):
    server.listing = listing
    with pytest.raises(ModelFault, match=cause):
        model.list_models()
