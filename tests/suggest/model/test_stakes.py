from dataclasses import replace

import pytest

from companion.story.limits import Limits
from companion.suggest.model import stakes_task
from companion.suggest.model.prompt import tokens
from companion.suggest.model.stakes import as_offered, is_negation
from companion.suggest.model.task import ModelDraft
from companion.suggest.stakes import Draft, Drafts, Stake
from tests.model_server import says

GOOD = "You spot the tripwire, but you were meant to."
OTHER = "You spot the tripwire, and now they always put you on point."


def drafted(model, server, reply, stake=None, built_in=None, shown=()):
    server.answers(says(reply))
    return model.draft(stakes_task(stake or Stake("I spot the tripwire"), built_in or Drafts(()), shown))


@pytest.mark.parametrize(
    "reply",
    [
        f"Sure! Here are three:\n\n1. {GOOD}\n2) {OTHER}\n\nLet me know if you want more.",
        f"- **{GOOD}**\r\n* “{OTHER}”",
        f'```json\n[\n  "{GOOD}",\n  "{OTHER}"\n]\n```',
        f"### Losing stakes\n**Option 1:** If you lose, y{GOOD[1:]}\nLosing stake 2: {OTHER[:-1]}<|im_end|>",
    ],
)
def test_a_reply_is_cleaned_down_to_its_sentences(model, server, reply):
    outcome = drafted(model, server, reply)
    assert [(draft.text, draft.source) for draft in outcome.drafts] == [(GOOD, "model"), (OTHER, "model")]


@pytest.mark.parametrize(
    ("reply", "because"),
    [
        ("You don't spot the tripwire.", "only said no"),
        ("You spot the tripwire.", "had no twist"),
        ("You spot the tripwire, but you lose a d8 from your pool.", "spoke of the rules"),
        ("You spot the tripwire, " + "and it goes on " * 40, "too long"),
        ("You spot the tripwire, and a snake is coiled on it.", "lines"),
        ("You spot the tripwire, and it leads you to a rape.", "lines"),
        ("You spot the tripwire, and it leads to a child who was shot.", "lines"),
        ("You spot the tripwire, and later you think of suicide.", "suicide"),
        ("The Sergeant turns command over to you, and the radio is dead.", "copied the examples"),
    ],
)
def test_an_unfit_draft_is_dropped_and_the_notice_says_why(model, server, reply, because):
    stake = Stake("I spot the tripwire", limits=Limits(("sexual-violence", "harm-to-children", "Snakes")))
    outcome = drafted(model, server, reply, stake)
    assert outcome.drafts == ()
    assert because in outcome.notice


def test_nothing_the_gm_has_seen_comes_again(model, server):
    third = "You spot the tripwire, and the man behind you walks into your back."
    reply = "\n".join([GOOD.upper(), OTHER, third, third.replace("walks", "stumbles")])
    outcome = drafted(model, server, reply, built_in=Drafts((Draft(GOOD),)), shown=[OTHER])
    assert ([draft.text for draft in outcome.drafts], outcome.notice) == ([third], "")
    assert OTHER in server.requests[0].text


def test_veils_dead_men_and_stray_drafts_are_marked(model, server):
    reply = f"{GOOD}\nYou spot the tripwire, and Ram shoves you into a tunnel.\nIt rains, and the mail is late."
    stake = Stake("I spot the tripwire", dead=("ram",), limits=Limits(veils=("confinement",)))
    assert [(draft.veiled, draft.warning[:12]) for draft in drafted(model, server, reply, stake).drafts] == [
        (False, ""),
        (True, "Ram is out o"),
        (False, "This may not"),
    ]


@pytest.mark.parametrize(
    ("winning", "draft", "negation"),
    [
        ("he turns command over to me", "He refuses.", True),
        ("he turns command over to me", "He won’t turn command over, and the men laugh.", True),
        ("he turns command over to me", "He turns command over, but he never turns over command.", True),
        ("he turns command over to me", "He turns command over to you, but no one follows you.", False),
        ("he turns command over to me", "Nobody argues: you get command, and the blame.", False),
        ("I save the boy", "You try to save the boy, but he slips away.", True),
        ("I don't freeze this time", "You freeze, and they all see it.", True),
        ("I don't freeze this time", "You don't freeze, and you run the wrong way.", False),
        ("I don't freeze this time", "This time you move, straight into the open.", False),
        ("nobody finds out", "Ram finds out, and tells the rest.", True),
        ("I keep him from falling", "He doesn't fall, and he never forgives the debt.", False),
    ],
)
def test_a_plain_no_is_told_from_an_inversion(winning, draft, negation):
    assert is_negation(draft, winning) == negation


def test_the_prompt_carries_the_conflict_after_a_fixed_part(task):
    stake = Stake(
        "{stake} he talks", "cowboy", "ram", "A dry well", "violent", "brawler", ("jewel",), ("My brother’s debt",),
        ("skid",), "he holds his tongue", limits=Limits(("torture",), ("spiders",)),
    )  # fmt: skip
    prompt = stakes_task(stake, Drafts((), examples=(GOOD,))).prompt
    assert prompt.fixed == task.prompt.fixed
    facts = [
        "Cowboy",
        "Ram",
        "dry well",
        "by force",
        "Brawler",
        "Jewel",
        "debt",
        "Skid",
        "tongue",
        "Torture",
        "spiders",
    ]
    assert [fact for fact in [*facts, GOOD] if fact not in prompt.facts] == []
    assert prompt.facts.endswith("Winning stake: {stake} he talks")


@pytest.mark.parametrize("long", ["word " * 4000, "Đà Nẵng " * 2500, "😀" * 20_000, "7" * 20_000])
def test_the_prompt_fits_whatever_was_typed(long):
    stake = Stake(long, scene=long, burdens=(long,) * 50, opposing=long, limits=Limits((long,) * 9, (long,)))
    prompt = stakes_task(stake, Drafts((), examples=(long,) * 9), [long] * 9).prompt
    assert tokens(prompt.fixed + prompt.facts) < 3000


RADIO = Stake(
    "the radio goes with Charlie", "locker", "raven", "Two ambushes.", opposing="Bravo takes it", head_on=True
)
TURNED = "Raven gets his way, and you are the one who has to hand over the spare batteries."


def test_head_on_the_model_is_told_both_stakes_and_may_not_grant_the_losers(model, server):
    reply = f"{TURNED}\nThe radio goes with Charlie, and it is dead.\nand your shouting has woken the lieutenant."
    outcome = drafted(model, server, reply, RADIO, Drafts((), lead="Raven gets his way"))
    assert [draft.text for draft in outcome.drafts] == [
        TURNED,
        "Raven gets his way, and your shouting has woken the lieutenant.",
    ]
    assert all(words in server.requests[0].text for words in ("Bravo takes it", "with Charlie", "Two ambushes"))


def test_a_line_added_later_withdraws_a_models_draft():
    written, built_in = [ModelDraft(TURNED)], Drafts((), lead="Raven gets his way")
    (draft,) = as_offered(written, RADIO, built_in)
    assert (draft.alone, draft.grants) == ("…and you are the one who has to hand over the spare batteries.", False)
    assert as_offered(written, replace(RADIO, limits=Limits(("batteries",))), built_in) == []
