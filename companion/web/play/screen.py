"""What the GM's screen shows, worked out only when a template asks."""

import json
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from urllib.parse import urlencode

from flask import g
from werkzeug.datastructures import MultiDict

from companion.errors import Refusal
from companion.rules import corrections, odds
from companion.rules import events as e
from companion.rules.asking import Bendable
from companion.rules.dice import Pool
from companion.rules.fallout import Basket
from companion.rules.rulebook import SECTION_FOR
from companion.rules.squad import GM, PILE, name
from companion.rules.state import ACTION_POOLS
from companion.store import codec
from companion.story import labels, ledger, sentences, tension, texts
from companion.story.chapters import Chapter
from companion.story.desk import Offer
from companion.story.sentences import Line
from companion.story.view import View
from companion.suggest import scenes
from companion.suggest.scenes import Prompt
from companion.table import framing
from companion.web import forms
from companion.web.pages import drafting, table
from companion.web.play import basket, drafter
from companion.web.play.steps import QUERIES, Step

# The journal column keeps to the latest lines, so that a tap costs the same late in the game as early.
LINES_SHOWN = 24


class Screen:
    ask = QUERIES
    fates = labels.FATES
    telling_title = staticmethod(sentences.telling_title)
    cause = staticmethod(tension.cause)
    query = staticmethod(lambda **fields: urlencode(fields))

    def __init__(self, view: View, args: MultiDict[str, str]) -> None:
        self.view, self.state, self.args = view, view.state, args
        self.steps = [Step(view, question) for question in view.questions]
        self.kind = self.steps[0].kind if self.steps else "over"
        self.private = view.viewer.role == "gm"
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
        busy = self.state.contested or self.state.draft or self.state.breaking
        return {step.who for step in self.steps if busy and not step.question.optional}

    @property
    def fodder(self) -> tuple[tuple[str, str, bool], ...]:
        return tuple((who, status, self.state.rules.stands(status)) for who, status in self.state.fodder.items())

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
        dealt = scenes.deal(view, deck, kind=kind, grunt=grunt, now=now)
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
        fight = self.state.firefight
        return not self.state.contested or bool(
            fight and fight.round == 1 and (self.kind == "answer" or not fight.dice)
        )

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

    @cached_property
    def answers(self) -> dict[str, e.OrderAnswered]:
        """Each man's answer to the order of this round."""
        fight = self.state.firefight
        said = self.view.story.current.events(e.OrderAnswered)
        return {answer.who: answer for answer in said if fight and answer.who in fight.answered}

    def burden_faces(self, side: str) -> list[tuple[str, int, int]]:
        """Who, size and face of each Burden Die rolled in an action pool. A reroll replaces the first face."""
        rolled = (throw for throw in self.state.throws if throw.side == side and throw.why != "pool")
        return list({throw.who: (throw.who, throw.dice[0], throw.total) for throw in rolled if throw.total}.values())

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
        return basket.current(self.state, self.args)

    def push_odds(self, who: str) -> dict[tuple[int, bool], float]:
        return (odds.push_odds(self.state, who) or {}) if self.view.desk.odds else {}

    @cached_property
    def action_odds(self) -> odds.ActionOdds | None:
        return odds.action_odds(self.state) if self.view.desk.odds else None

    @cached_property
    def lines(self) -> list[Line]:
        return sentences.lines(self.view, self.view.story.current)

    @cached_property
    def journal(self) -> list[tuple[Chapter, list[Line]]]:
        """The latest story lines, from this scene and, while it is short, the one before."""
        story = self.view.story
        shown = [(story.current, _story_of(self.lines)[-LINES_SHOWN:])]
        if story.past and (room := LINES_SHOWN // 2 - len(shown[0][1])) > 0:
            shown.insert(0, (story.past[-1], _story_of(sentences.settled_lines(self.view, story.past[-1]))[-room:]))
        return [(chapter, lines) for chapter, lines in shown if lines or chapter.number]

    @property
    def outcome(self) -> list[Line]:
        """How the scene's last conflict or firefight came out."""
        since = max(self.view.story.current.contests, default=None)
        told = (line for line in self.lines if since is not None and line.seq >= since)
        return [line for line in told if line.kind in ("outcome", "casualty", "change")]

    @property
    def tally(self) -> str:
        """The totals behind that outcome."""
        ends = (
            b.event for b in self.view.story.current.beats if isinstance(b.event, e.ConflictResolved | e.ActionDecided)
        )
        entries = [ledger.entry_for(event) for event in ends]
        return entries[-1][1] if entries and entries[-1] else ""

    @property
    def latest(self) -> str:
        """What the last move did, for screen readers."""
        return " ".join(line.plain for line in self.lines if line.seq == self.view.seq and line.kind != "note")

    @cached_property
    def grudges(self) -> dict[str, tension.Act]:
        return tension.likely_targets(self.view.story) if self.private else {}

    def last_seen(self, who: str) -> Chapter | None:
        return next((chapter for chapter in reversed(self.view.story.scenes) if who in chapter.cast), None)


def _story_of(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.kind != "dice"]
