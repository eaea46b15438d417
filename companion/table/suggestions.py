"""Prompts and stakes as plain data, for the command line and the API."""

from dataclasses import dataclass
from typing import Any, ClassVar

from companion.errors import Malformed, TooLarge
from companion.rules.squad import GM, SQUAD
from companion.store import codec
from companion.story.texts import MAX_TEXT
from companion.story.typed import tidy
from companion.story.view import View
from companion.suggest.model import stakes_task
from companion.suggest.scenes import Deck, deal
from companion.suggest.stakes import Library, Stake, draft_stakes
from companion.table.drafting import Drafting


@dataclass(frozen=True)
class StakeAsked:
    """A winning stake, whose it is, whom it is against, the scene in a sentence, and what he wants it for."""

    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "ignore"}

    text: str | None = None
    grunt: str | None = None
    against: str | None = None
    scene: str | None = None
    aim: str | None = None


def prompts(view: View, deck: Deck, count: int) -> list[dict[str, Any]]:
    return [codec.dump(prompt) for prompt in deal(view, deck, count=count)]


def read_stake(data: object, library: Library) -> Stake:
    asked = codec.load(StakeAsked, data)
    text, scene, aim = (tidy(words or "") for words in (asked.text, asked.scene, asked.aim))
    if max(len(text), len(scene)) > MAX_TEXT:
        raise TooLarge(f"A stake or a scene is at most {MAX_TEXT:,} characters long.")
    if not text and not aim:
        raise Malformed("Give the winning stake, or an aim to draft one from.")
    grunt, against = _man(asked.grunt), _man(asked.against)
    profile = SQUAD[grunt].profile if grunt in SQUAD else ""
    return Stake(text, grunt, against, scene, profile=profile, aim=aim and library.aim(aim).id)


def _man(typed: str | None) -> str:
    who = "-".join((typed or "").lower().split())
    if who not in ("", GM, *SQUAD):
        raise Malformed(f"There is no man called “{who[:40]}”. Use gm or one of: {', '.join(SQUAD)}.")
    return who


def stakes(stake: Stake, library: Library, drafting: Drafting) -> dict[str, Any]:
    """The built-in drafts, then the model's if one is named. This waits for the model."""
    built_in = draft_stakes(stake, library)
    outcome = drafting.run(stakes_task(stake, built_in))
    drafts = [{"text": one.text, "source": one.source, "veiled": one.veiled} for one in built_in.drafts]
    drafts += [{"text": one.text, "source": one.source, "veiled": one.veiled} for one in outcome.drafts]
    notice = " ".join(filter(None, (built_in.notice, outcome.notice)))
    return {"drafts": drafts, "aims": list(built_in.aims), "winning": built_in.winning, "notice": notice}
