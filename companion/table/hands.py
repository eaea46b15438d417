"""The prompts on the GM's screen. They are held until a move or his own tap, so that none changes as he reads it."""

from dataclasses import replace
from datetime import datetime

from companion.story.view import View
from companion.suggest import scenes
from companion.suggest.scenes import Deck, Prompt


class Hands:
    def __init__(self) -> None:
        self._held: dict[str, tuple[object, list[Prompt]]] = {}

    def of(self, view: View, deck: Deck, *, kind: str = "", grunt: str = "", about: str = "") -> list[Prompt]:
        """A new line is part of what is compared, so it withdraws a held prompt at once."""
        prep = replace(view.desk, by_hand=(), odds=True, paused=False, votes=(), asking=(), unseen_limits=())
        basis, last = (view.seq, prep, deck, kind, grunt, about), self._held.get(view.id)
        if last is None or last[0] != basis:
            dealt = scenes.deal(view, deck, kind=kind, grunt=grunt, about=about, now=datetime.now().astimezone())
            last = self._held[view.id] = basis, dealt
        return list(last[1])
