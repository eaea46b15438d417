"""Prompts and stakes as plain data, for the command line and the API."""

from dataclasses import replace
from typing import Any, Literal

from pydantic import BaseModel, Field

from companion.errors import Malformed, TooLarge
from companion.rules.squad import GM, SQUAD
from companion.store import codec
from companion.story.texts import MAX_TEXT
from companion.story.typed import tidy
from companion.story.view import View
from companion.suggest.model import Outcome
from companion.suggest.model.stakes import as_offered, stakes_task
from companion.suggest.scenes import Deck, deal
from companion.suggest.stakes import Library, Stake, draft_stakes
from companion.table.drafting import Drafting


class StakeAsked(BaseModel, frozen=True):
    """A winning stake, and what is known of its conflict."""

    text: str | None = Field(None, description="The winning stake.")
    grunt: str | None = Field(None, description="Whose it is.")
    against: str | None = Field(None, description="His opponent: a man, or gm.")
    against_text: str | None = Field(None, description="The opponent’s winning stake.")
    head_on: bool | None = Field(
        None, description="With against_text: true if both cannot happen. Left out, it is true unless against is gm."
    )
    scene: str | None = Field(None, description="The scene, in a sentence.")
    aim: str | None = Field(None, description="What he wants it for or, head on, what the quarrel is over.")


class LosingStake(BaseModel, frozen=True):
    text: str
    source: Literal["built-in", "model"]
    veiled: bool
    grants: bool = Field(description="True if the loser’s act still happens.")


class StakesDrafted(BaseModel, frozen=True):
    drafts: list[LosingStake]
    aims: list[str] = Field(description="What he may want it for, likeliest first.")
    winning: str = Field(description="A winning stake, if only an aim was given.")
    notice: str


def prompts(view: View, deck: Deck, count: int) -> list[dict[str, Any]]:
    return [codec.dump(prompt) for prompt in deal(view, deck, count=count)]


def read_stake(data: object, library: Library) -> Stake:
    asked = codec.load(StakeAsked, data)
    text, opposing, scene, aim = (tidy(w or "") for w in (asked.text, asked.against_text, asked.scene, asked.aim))
    if max(len(text), len(opposing), len(scene)) > MAX_TEXT:
        raise TooLarge(f"A stake or a scene is at most {MAX_TEXT:,} characters long.")
    if not text and not aim:
        raise Malformed("Give the winning stake, or an aim to draft one from.")
    grunt, against = _man(asked.grunt), _man(asked.against)
    profile = SQUAD[grunt].profile if grunt in SQUAD else ""
    head_on = bool(opposing) and (against != GM if asked.head_on is None else asked.head_on)
    if aim and not (head_on and aim in library.quarrels):
        aim = library.aim(aim).id
    return Stake(text, grunt, against, scene, profile=profile, opposing=opposing, head_on=head_on, aim=aim)


def _man(typed: str | None) -> str:
    who = "-".join((typed or "").lower().split())
    if who not in ("", GM, *SQUAD):
        raise Malformed(f"There is no man called “{who[:40]}”. Use gm or one of: {', '.join(SQUAD)}.")
    return who


def stakes(stake: Stake, library: Library, drafting: Drafting) -> StakesDrafted:
    """The built-in drafts, then the model's if one is named. This waits for the model."""
    built_in = draft_stakes(stake, library)
    outcome = Outcome() if stake.near_lines else drafting.run(stakes_task(stake, built_in))
    written = as_offered(outcome.drafts, stake, built_in)
    if not stake.repeats:
        written = [replace(one, text=f"{built_in.lead}, {one.alone[1:]}") for one in written if one.alone[0] == "…"]
    drafts = (*built_in.drafts, *written)
    guessed = "The aim is a guess. Choose one for closer drafts." * (built_in.ask.unsure and not stake.head_on)
    return StakesDrafted(
        drafts=[LosingStake.model_validate(draft, from_attributes=True) for draft in drafts],
        aims=list(built_in.aims),
        winning=built_in.winning,
        notice=" ".join(filter(None, (built_in.notice or guessed, outcome.notice))),
    )
