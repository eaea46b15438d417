"""What the GM's screen shows, worked out only when a template asks."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from urllib.parse import urlencode

from flask import current_app, g
from werkzeug.datastructures import MultiDict

from companion.errors import Refusal
from companion.rules import corrections, odds
from companion.rules.asking import Bendable
from companion.rules.dice import Pool
from companion.rules.fallout import Basket
from companion.rules.rulebook import SECTION_FOR
from companion.rules.squad import GM, PILE, name
from companion.rules.state import ACTION_POOLS
from companion.store import codec
from companion.story import labels, limits, sentences, tension, texts
from companion.story.desk import Offer
from companion.story.view import View
from companion.suggest import scenes
from companion.suggest.scenes import Prompt
from companion.table import framing
from companion.web import forms
from companion.web.pages import drafting, table
from companion.web.play import basket, drafter
from companion.web.play.recent import Recent
from companion.web.play.steps import QUERIES, Step


class Screen(Recent):
    ask = QUERIES
    fates = labels.FATES
    limit = staticmethod(limits.label)
    telling_title = staticmethod(sentences.telling_title)
    cause = staticmethod(tension.cause)
    query = staticmethod(lambda **fields: urlencode(fields))

    def __init__(self, view: View, args: MultiDict[str, str]) -> None:
        super().__init__(view)
        self.args = args
        self.steps = [Step(view, question) for question in view.questions]
        self.kind = self.steps[0].kind if self.steps else "over"
        self.section = SECTION_FOR.get(self.kind, "")

    def step(self, kind: str, who: str = "") -> Step | None:
        return next((step for step in self.steps if step.kind == kind and who in ("", step.who)), None)

    @property
    def phase(self) -> str:
        """Which of templates/play/steps/ is drawn."""
        state = self.state
        if state.draft or state.contested:
            return "draft" if state.draft else "conflict" if state.conflict else "firefight"
        if self.kind in ("frame", "final"):
            return "frame"
        return "scene" if self.kind in ("scene", "change") else "endgame"

    @property
    def waited_in_play(self) -> set[str]:
        """Whom to point at in the squad. Between conflicts it is always the GM, and not worth saying."""
        busy = (
            self.state.contested or self.state.draft or self.state.breaking or self.kind in ("target", "roll", "tell")
        )
        return {step.who for step in self.steps if busy and not step.question.optional}

    @property
    def fodder(self) -> tuple[tuple[str, str, bool], ...]:
        return tuple((who, status, self.state.rules.stands(status)) for who, status in self.state.fodder.items())

    @property
    def unburdened(self) -> list[str]:
        """Grunts with no entry of their Burden written."""
        return [who for who in self.state.grunts if not any(words for _, words, _ in self.view.burdens(who))]

    @property
    def men(self) -> tuple[str, ...]:
        return *self.state.grunts, *self.state.fodder

    @property
    def anyway(self) -> tuple[str, str] | None:
        """The button that was just refused, changed to overlook the rule."""
        pressed = forms.pressed() if isinstance(g.get("refusal"), Bendable) else None
        return (f"do:{pressed[0]}", f"{pressed[1]}&anyway=1") if pressed else None

    @cached_property
    def prompts(self) -> list[Prompt]:
        view, args, deck, now = self.view, self.args, self.deck, datetime.now().astimezone()
        grunt = args.get("grunt", "") if args.get("grunt") in self.state.at_table else ""
        kind = args.get("kind", "") if args.get("kind") in ("squad", "action") and self.kind == "frame" else ""
        # Held until a move or the GM's own tap, so that a player's typing cannot change a card as he reads it.
        prep = replace(view.desk, by_hand=(), odds=True, paused=False, votes=(), asking=(), unseen_limits=())
        held = current_app.extensions.setdefault("dealt", {})
        key, last = (view.seq, prep, deck, kind, grunt), held.get(view.id)
        if last is None or last[0] != key:
            last = held[view.id] = key, scenes.deal(view, deck, kind=kind, grunt=grunt, now=now)
        dealt = list(last[1])
        for at, prompt in enumerate(dealt):
            if take := args.getlist("recast").count(prompt.id):
                with suppress(Refusal):
                    dealt[at] = scenes.cast_card(view, deck, prompt.id, lead=prompt.lead, take=take, now=now)
        return dealt

    @cached_property
    def deck(self) -> scenes.Deck:
        return scenes.load_deck(table().folder)

    @cached_property
    def has_model(self) -> bool:
        return drafting().model.named

    def recast(self, prompt: Prompt) -> str:
        return urlencode([("recast", card) for card in (*self.args.getlist("recast"), prompt.id)])

    @staticmethod
    def written(prompt: Prompt) -> str:
        """The button carries the prompt, so that what is framed is exactly what was read."""
        return json.dumps(codec.dump(prompt), ensure_ascii=False, separators=(",", ":"))

    @property
    def shows_situation(self) -> bool:
        """Whether the framing is in the middle of the screen, as it is until the first order has been answered."""
        scene, fight = self.state.scene, self.state.firefight
        opens_scene = scene and fight and fight.id == scene.id and fight.round == 1
        return not self.state.contested or bool(fight and opens_scene and (self.kind == "answer" or not fight.dice))

    @property
    def hook(self) -> str:
        """The prompt's line about its lead, for the GM alone."""
        return offer.hook if (offer := framing.offer_for(self.view)) else ""

    @cached_property
    def orders(self) -> list[str]:
        """The prompt's orders that have not been given yet."""
        offer, fight = framing.offer_for(self.view), self.state.firefight
        if not (offer and fight):
            return []
        given = {self.view.text(texts.order_key(offer.scene, fight.id, n)) for n in range(1, fight.round)}
        return [order for order in offer.orders if order not in given]

    @property
    def countable(self) -> dict[str, tuple[str, Pool]]:
        """The pools that can be recounted now: what to call each, and its dice."""
        pools = {}
        for who in () if self.state.draft else (*self.state.grunts, GM, PILE, *ACTION_POOLS):
            with suppress(Refusal):
                words = labels.pool_name(who) if who in ACTION_POOLS else name(who)
                pools[who] = words, corrections.countable(self.state, who)
        return pools

    @cached_property
    def offered_conflict(self) -> Offer | None:
        return framing.offered_conflict(self.view)

    @cached_property
    def drafter(self) -> drafter.Drafter | None:
        return drafter.for_screen(self.view, self.args)

    @cached_property
    def basket(self) -> Basket:
        return basket.current(self.view, self.args)

    def push_odds(self, who: str) -> dict[tuple[int, bool], float]:
        return (odds.push_odds(self.state, who) or {}) if self.view.desk.odds else {}

    @cached_property
    def action_odds(self) -> odds.ActionOdds | None:
        return odds.action_odds(self.state) if self.view.desk.odds else None
