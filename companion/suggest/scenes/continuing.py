"""Which threads a hand continues."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice
from math import inf

from companion.suggest.scenes.business import LIVELIEST, Business
from companion.suggest.scenes.cards import Card
from companion.suggest.scenes.favor import LULL, favor, favor_as_cast, wants_a_fight
from companion.suggest.scenes.following import follow_ups, leads_for, suits
from companion.suggest.scenes.prompt import Prompt
from companion.suggest.scenes.request import HAND, Request
from companion.suggest.scenes.situation import Situation

# In points of favor: what a prompt gains by continuing a thread, and a new one, and loses as the second on a thread.
CONTINUES, NEWS, AGAIN = 0.3, 0.7, 2
WORTH_A_FIGHT = 6.5


class Continuing:
    """`queue` is the open threads, in their turn."""

    def __init__(self, game: Situation, cards: Sequence[Card], queue: Iterable[Business], asked: Request) -> None:
        self._game, self._asked, self._roomy = game, asked, asked.threads > 1
        self._cards = {card.id: card for card in cards if card.thread}
        self._rest = iter(queue)
        self._lively = list(islice(self._rest, LIVELIEST))

    def required(self) -> list[Prompt]:
        """Those that can wait no longer, a firefight that is due, and at least one."""
        chosen: list[Prompt] = []
        for business in self._lively:
            just_lost = business.news and business.thread.origin == "casualty"
            room = HAND if business.news and self._roomy else self._asked.threads
            if (business.overdue or just_lost) and len(chosen) < room:
                chosen += self._best([business], chosen)
        if self._roomy and len(chosen) < HAND and not self._asked.kind and wants_a_fight(self._game, LULL):
            chosen += self._best(self._lively, chosen, WORTH_A_FIGHT, "action")
        # Each redeal turns to the next thread.
        chosen = chosen or self._best(self._lively[:1] if self._game.deal else self._lively, [])
        return chosen or self._best(chain(self._lively, islice(self._rest, LIVELIEST)), [])

    def one_more(self, beside: list[Prompt], better_than: float = -inf) -> list[Prompt]:
        return self._best(self._lively, beside, better_than) if self._roomy else []

    def _best(
        self, among: Iterable[Business], beside: list[Prompt], least: float = -inf, kind: str = ""
    ) -> list[Prompt]:
        """The one of most favor, if any has more than `least`."""
        game, taken = self._game, {prompt.id for prompt in beside}
        fighting = not self._asked.kind and any(prompt.kind == "action" for prompt in beside)
        free = [card for card in self._cards.values() if card.id not in taken and kind in ("", card.kind)]
        free = [card for card in free if card.kind != "action" or not fighting]
        found: list[Prompt] = []
        for business in among:
            # Only what has just happened can bear two scenes in one hand.
            if (again := sum(prompt.thread == business.thread.id for prompt in beside)) > business.news:
                continue
            extra = CONTINUES + NEWS * business.news - AGAIN * again
            better = (card for card in free if suits(card, business) and favor(card, game, business) + extra > least)
            for prompt in islice(follow_ups(game, business, better, leads_for(game, self._asked.grunt, beside)), 1):
                if (its := favor_as_cast(self._cards[prompt.id], prompt.parts, game, business) + extra) > least:
                    found, least = [prompt], its
        return found
