"""What a phone or the table screen shows, worked out only when a template asks."""

from functools import cached_property

from werkzeug.datastructures import MultiDict

from companion.rules.squad import name, sentence
from companion.rules.standings import standings
from companion.rules.state import Telling
from companion.story import bulletin, limits, texts
from companion.story.view import View
from companion.table import seated
from companion.web.play.screen import Screen


class Shared(Screen):
    @staticmethod
    def limits(kept: tuple[str, ...]) -> list[str]:
        return sorted(map(limits.label, kept), key=str.casefold)

    @property
    def waiting(self) -> str:
        return bulletin.waiting_for(self.view, but=self.view.viewer.who)

    @cached_property
    def waited(self) -> set[str]:
        return {question.who for question in self.view.questions if not question.optional}

    @property
    def as_text(self) -> str:
        return bulletin.bulletin(self.view)


class Phone(Shared):
    def __init__(self, view: View, args: MultiDict[str, str]) -> None:
        super().__init__(view, args)
        self.me = view.viewer.who
        self.mine = next((step for step in self.steps if step.who == self.me), None)

    @cached_property
    def cards(self) -> list[tuple[str, int]]:
        return seated.cards(self.view, self.me)

    @property
    def cards_written(self) -> int:
        return sum(bool(self.view.text(texts.burden_key(*card))) for card in self.cards)

    @property
    def race(self) -> str:
        """How he stands against the best of the other camps, for deciding whether to push."""
        assert self.state.conflict
        sides, scores = self.state.conflict.sides, standings(self.state)
        rivals = [who for who in scores if sides[who].camp != sides[self.me].camp]
        if self.me not in scores or not rivals:
            return ""
        best = max(rivals, key=scores.__getitem__)
        return f"You have {scores[self.me].total}. {sentence(name(best))} has {scores[best].total}."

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
