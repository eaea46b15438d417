"""What the GM's screen offers: the hand of prompts, the one being edited, and what a framed prompt leaves ready."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime

from flask import request

from companion.errors import Refusal
from companion.rules.squad import SQUAD
from companion.story import texts
from companion.story.desk import Offer
from companion.story.now import Now
from companion.story.view import View
from companion.suggest import scenes
from companion.suggest.scenes import Complication, EpilogueQuestion, Prompt
from companion.table import framing, length
from companion.web.services import services


@dataclass(frozen=True, slots=True)
class Dealt:
    """`take` counts its recasts. `stuck` says that recasting changed nothing."""

    prompt: Prompt
    take: int = 0
    stuck: bool = False


@dataclass(frozen=True, slots=True)
class Editing:
    """For each part, the lead's first: the men who could play it, and everyone's parts if he did."""

    prompt: Prompt
    choices: list[dict[str, tuple[str, ...]]]


@dataclass(frozen=True, slots=True)
class Hand:
    dealt: list[Dealt]
    editing: Editing | None
    about: str  # The name of the thread or person that he tapped.
    has_model: bool
    has_problems: bool
    pace: str  # That it is time for a firefight, when it is.


@dataclass(frozen=True, slots=True)
class Prepared:
    hook: str = ""
    conflict: Offer | None = None
    veiled: bool = False
    orders: tuple[str, ...] = ()  # Those not yet given.
    complications: tuple[Complication, ...] = ()
    reasons: dict[str, str] = field(default_factory=dict)  # For each man in the basket.
    first_reasons: dict[str, str] = field(default_factory=dict)  # For each pace, that of its worst hit.
    questions: tuple[EpilogueQuestion, ...] = ()


def hand(now: Now) -> Hand:
    view, args, deck, fiction = now.view, request.args, services().deck, now.view.fiction
    grunt = args.get("grunt", "") if args.get("grunt") in view.state.at_table else ""
    kind = args.get("kind", "") if args.get("kind") in ("squad", "action") and now.wait.kind == "frame" else ""
    about = args.get("about", "")
    subject = fiction.thread(about) or fiction.person(about)
    about = about if subject or about in SQUAD else ""

    def recast(prompt: Prompt) -> Dealt:
        if take := args.getlist("recast").count(prompt.id):
            with suppress(Refusal):
                this, last = (
                    _cast(view, prompt.id, prompt.thread or about, lead=prompt.lead, take=n) for n in (take, take - 1)
                )
                return Dealt(this, take, this == last)
        return Dealt(prompt)

    dealt = [recast(prompt) for prompt in services().hands.of(view, deck, kind=kind, grunt=grunt, about=about)]
    called = subject.name if subject else fiction.name(about)
    pace = length.pace(view, datetime.now())
    return Hand(dealt, _editing(view), called, services().has_model, bool(deck.problems), pace)


def _editing(view: View) -> Editing | None:
    """Cast from the address, so that it stays under his typing whatever is dealt meanwhile."""
    args = request.args
    if "edit" in args:
        with suppress(Refusal):
            about = args.get("on", "")
            prompt = _cast(view, args["edit"], about, cast=tuple(args.getlist("part")))
            return Editing(prompt, scenes.recastings(view, services().deck, prompt, about))
    return None


def _cast(view: View, card: str, about: str, lead: str = "", take: int = 0, cast: tuple[str, ...] = ()) -> Prompt:
    now = datetime.now().astimezone()
    return scenes.cast_card(view, services().deck, card, lead=lead, cast=cast, about=about, take=take, now=now)


def prepared(now: Now) -> Prepared:
    view = now.view
    if spending := now.basket:
        worst = {one.pace: one.basket.hits[:1] for one in spending.suggestions}
        firsts = {pace: "".join(scenes.fallout_reasons(view, hits).values()) for pace, hits in worst.items()}
        return Prepared(reasons=scenes.fallout_reasons(view, spending.basket.hits), first_reasons=firsts)
    if now.endgame and now.endgame.current and (telling := now.endgame.current.telling).kind in ("epilogue", "ending"):
        return Prepared(questions=tuple(scenes.epilogue_questions(view, telling.who)))
    worse = tuple(scenes.complications(view)) if view.viewer.role == "gm" else ()
    if not (offer := framing.offer_for(view)):
        return Prepared(complications=worse)
    rounds = range(1, now.firefight.round) if now.firefight else ()
    given = {view.text(texts.order_key(offer.scene, now.firefight.id, n)) for n in rounds if now.firefight}
    orders = tuple(order for order in offer.orders if order not in given)
    return Prepared(offer.hook, framing.offered_conflict(view), framing.is_veiled(view, offer), orders, worse)
