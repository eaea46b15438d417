"""What a phone or the table screen shows, worked out only when a template asks."""

from functools import cached_property

from werkzeug.datastructures import MultiDict

from companion.rules.squad import listed, name, sentence
from companion.rules.standings import lead, standings
from companion.rules.state import Telling
from companion.story import bulletin, ledger, limits, sentences, texts
from companion.story.view import View
from companion.table import seated
from companion.web.play.screen import Screen
from companion.web.seats import news, voice


class Shared(Screen):
    def all_called(self, men: list[str]) -> str:
        return listed(map(self.called, men))

    def turn_title(self, turn: Telling) -> str:
        return voice.telling_title(turn) if turn.who == self.me else sentences.telling_title(turn)

    @staticmethod
    def limits(kept: tuple[str, ...]) -> list[str]:
        return sorted(map(limits.label, kept), key=str.casefold)

    @property
    def waiting(self) -> str:
        return bulletin.waiting_for(self.view, but=self.me)

    @property
    def vote(self) -> str:
        return bulletin.vote(self.view, you=self.me)

    @cached_property
    def waited(self) -> set[str]:
        men = {who for asked in bulletin.awaited(self.view).values() for who in asked}
        return men | {self.state.firefight.officer} if self.state.firefight and self.order_due else men

    @property
    def order_due(self) -> bool:
        """No rule asks the officer for his order. It is due until he has typed it or someone has answered it."""
        fight = self.state.firefight
        if not fight or self.kind != "answer" or fight.answered:
            return False
        return not self.view.text(texts.order_key(self.view.story.current.id, fight.id, fight.round))

    @property
    def as_text(self) -> str:
        return bulletin.bulletin(self.view)


class Phone(Shared):
    voice = voice

    def __init__(self, view: View, args: MultiDict[str, str]) -> None:
        super().__init__(view, args)
        self.mine = next((step for step in self.steps if step.who == self.me), None)
        self.moved = news.moved(view.id)

    @cached_property
    def cards(self) -> list[tuple[str, int]]:
        return seated.cards(self.view, self.me)

    def unfinished_beside(self, step: str) -> dict[str, tuple[str, bool]]:
        """Each text that the game closed under his typing, with its label and whether it is short.

        The address names them. An undo may have put the box back in `step`, the markup of what he is asked now.
        """
        if not (keys := [key for key in self.args.getlist("finish") if f'id="{key}"' not in step]):
            return {}
        his = seated.own_keys(self.view, self.me)
        told = {texts.telling_key(self.view.story.current.id, turn): self.turn_title(turn) for turn in self.told}
        labels = {key: told.get(key) or voice.box_label(key, self.me) for key in keys if key in his}
        return {key: (label, key not in told) for key, label in labels.items() if label}

    @property
    def cards_written(self) -> int:
        return sum(bool(self.view.text(texts.burden_key(*card))) for card in self.cards)

    @property
    def leading(self) -> bool:
        """Whether his camp would win if the conflict ended now."""
        assert self.state.conflict
        sides = self.state.conflict.sides
        return {sides[who].camp for who in lead(self.state)[0]} == {sides[self.me].camp}

    @property
    def race(self) -> str:
        """How he stands against the best of the other camps, for deciding whether to push."""
        assert self.state.conflict
        sides, scores = self.state.conflict.sides, standings(self.state)
        rivals = [who for who in scores if sides[who].camp != sides[self.me].camp]
        if self.me not in scores or not rivals:
            return ""
        best = max(rivals, key=scores.__getitem__)
        totals = f"You have {scores[self.me].total}. {sentence(name(best))} has {scores[best].total}."
        if not self.leading:
            return totals
        leaders, how = lead(self.state)
        ahead = "You lead" if self.me in leaders else f"{sentence(name(leaders[0]))} leads for your side"
        return f"{totals} {ahead}{' ' + ledger.TIE_BREAKS[how] if how in ledger.TIE_BREAKS else ''}."

    @property
    def letters(self) -> list[tuple[int, str]]:
        """Each letter he has written, as its scene's number and its key."""
        keys = ((one.number, texts.scene_key(one.id, "letter", self.me)) for one in self.view.story.chapters)
        return [(number, key) for number, key in keys if self.view.text(key)]

    @property
    def told(self) -> list[Telling]:
        """His turns to narrate that are past, which he may still write up."""
        endgame = self.state.endgame
        return [turn for turn in endgame.tellings[: endgame.told] if turn.who == self.me] if endgame else []
