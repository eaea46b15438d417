"""Replies of SmolLM2-1.7B-Instruct served by llama.cpp: .sse and .json byte for byte, .txt the text alone."""

from pathlib import Path

from companion.suggest.model import stakes_task
from companion.suggest.stakes import Drafts, Stake
from tests.model_server import Reply, says, whole

REPLIES = Path(__file__).parent / "replies"


def stream(name):
    raw = (REPLIES / name).read_bytes()
    return Reply([raw[at : at + 97] for at in range(0, len(raw), 97)])


def test_a_real_servers_list_and_test_reply_are_read(model, server):
    server.listing = whole((REPLIES / "models.json").read_bytes())
    server.answers(stream("test.sse"))
    assert model.list_models() == ["smollm2"]
    assert model.test().ok


def test_a_real_stream_gives_three_drafts(model, server):
    server.answers(stream("stakes.sse"))
    outcome = model.draft(stakes_task(Stake("baby and mother both make it"), Drafts(())))
    assert (len(outcome.drafts), outcome.notice) == (3, "")
    assert outcome.drafts[2].text == "The baby and mother both make it, and they're the only ones left standing."


def test_a_real_model_that_loses_the_thread_is_caught(model, server):
    server.answers(*(says((REPLIES / f"stakes-{how}.txt").read_text(encoding="utf-8")) for how in ("copied", "astray")))
    copied = model.draft(stakes_task(Stake("If I win, it's just a scratch and I stay in the field"), Drafts(())))
    astray = model.draft(stakes_task(Stake("Temple never sees how bad it is"), Drafts(())))
    assert (copied.drafts, "copied the examples" in copied.notice) == ((), True)
    assert {draft.warning for draft in astray.drafts} == {"This may not be about the stake."}
