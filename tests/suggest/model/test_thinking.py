"""Models that reason give drafts, and their reasoning is never shown as one."""

import threading
from dataclasses import replace

import pytest

from companion.suggest.model import ModelDraft, Signals
from tests.model_server import DONE, Reply, delta, fails, says, whole

pytestmark = pytest.mark.slow

GOOD = "You spot the tripwire, but you were meant to."
# Each would pass as a draft.
TRIED = (
    "You spot the tripwire, and the rain washes out the trail.\n"
    "You spot the tripwire, but your boot is already on a second one.\n"
    "You spot the tripwire, and the lieutenant takes the credit.\n"
)
OPENINGS = [
    "We need to produce three lines about the tripwire for the player.",
    "Thinking Process:",
    "1.  **Analyze the Request:**",
    "The tripwire is the thing here, and seeing it has to go sour.",
    "Maybe you spot the tripwire and it is a decoy.",
    'Something like "You spot the tripwire, but too late" is flat.',
    "好的，用户想要三个结果。",
]


def watched(model, task):
    shown = []
    outcome = model.draft(task, lambda so_far: shown.append([draft.text for draft in so_far]))
    return shown, outcome


@pytest.mark.parametrize("opening", OPENINGS)
def test_reasoning_with_only_a_closing_tag_is_never_shown(model, server, task, opening):
    server.answers(says(f"\n{opening}\n{TRIED}Those are weak.</think>{GOOD}"))
    shown, outcome = watched(model, task)
    assert (shown, outcome.notice) == ([[GOOD]], "")


@pytest.mark.parametrize(
    ("opens", "closes"),
    [
        ("<think>", "</think>"),
        ("[THINK]", "[/THINK]"),
        ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
        ("<|channel>thought\n", "<channel|>"),
    ],
)
def test_tagged_reasoning_is_never_shown(model, server, task, opens, closes):
    server.answers(says(f"{opens}{TRIED}{closes}{GOOD}"))
    assert watched(model, task)[0] == [[GOOD]]


def test_a_thought_that_read_as_a_draft_is_withdrawn(model, server, task):
    first = TRIED.splitlines()[0]
    server.answers(says(f"{first}\nNo, too plain.\n{TRIED}</think>\n{GOOD}"))
    assert watched(model, task)[0] == [[first], [], [GOOD]]


@pytest.mark.parametrize("finish", ["length", "stop"])
@pytest.mark.parametrize("opening", OPENINGS[:3])
def test_reasoning_that_never_ends_gives_no_draft(model, server, task, opening, finish):
    server.answers(says(f"{opening}\n{TRIED}", finish=finish))
    shown, outcome = watched(model, task)
    assert shown == []
    assert "reasoning" in outcome.notice


@pytest.mark.parametrize(("end", "finish", "expected"), [(f"</think>{GOOD}", "stop", [[GOOD]]), ("", "length", [])])
def test_a_long_thought_in_any_words_is_never_shown(model, server, task, end, finish, expected):
    server.answers(Reply([delta(content=f"{OPENINGS[-1]}\n{TRIED * 40}{end}"), delta(finish), DONE]))
    assert watched(model, task)[0] == expected


def test_an_answer_that_only_begins_like_a_thought_is_kept(model, server, task):
    entry = "We need to get off this hill, and nobody will say so."
    server.answers(says(entry))
    diary = replace(task, read=lambda lines: map(ModelDraft, lines))
    assert watched(model, diary)[0] == [[entry]]


def test_drafts_that_follow_the_reasoning_are_shown_as_they_come(model, server, task):
    server.answers(says("Hmm.\n</think>\nThe tripwire shows, and the rain hides the next.\n", threading.Event()))
    signals = Signals()
    assert len(model.draft(task, lambda so_far: signals.cancel.set(), signals).drafts) == 1


def thinking(body):
    """1,500 tokens of reasoning count against the limit, unless it is turned off."""
    if body.get("reasoning_effort") != "none" and body.get("max_tokens", body.get("max_completion_tokens")) < 1600:
        return Reply([delta(reasoning="Hm"), delta("length"), DONE])
    return says(GOOD) if body["stream"] else whole({"choices": [{"message": {"content": GOOD}}]})


def deaf_to_effort(body):
    return thinking(body | {"reasoning_effort": "high"})


def always_reasoning(body):
    return fails(400, "Reasoning cannot be disabled.") if body.get("reasoning_effort") == "none" else thinking(body)


def strict(body):
    return fails(422, "Extra inputs are not permitted") if "reasoning_effort" in body else thinking(body)


def unverified(body):
    if "max_tokens" in body:
        return fails(400, "Use 'max_completion_tokens' instead.", param="max_tokens")
    return fails(400, "Get verified first.", param="stream") if body["stream"] else always_reasoning(body)


def small(body):
    return fails(400, "Past the maximum context length.") if body["max_tokens"] > 1000 else thinking(body)


@pytest.mark.parametrize(
    ("serve", "requests"),
    [(thinking, 1), (deaf_to_effort, 1), (always_reasoning, 2), (strict, 3), (unverified, 4), (small, 2)],
)
def test_each_kind_of_server_gives_drafts_and_is_asked_only_once_thereafter(model, server, task, serve, requests):
    server.answers(serve)
    for sent in (requests, requests + 1):
        assert [draft.text for draft in model.draft(task).drafts] == [GOOD]
        assert len(server.requests) == sent
