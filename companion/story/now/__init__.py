"""The game as it stands, worked out once for the GM's screen, the phones, the table screen and the API."""

from dataclasses import dataclass
from functools import cached_property

from companion.story.now import at_hand, basket, conflict, endgame, firefight, lately, squad, wait
from companion.story.view import View


@dataclass(frozen=True)
class Now:
    """Each part is a frozen value, made from the viewer's own View when it is first asked for."""

    view: View

    @cached_property
    def wait(self) -> "wait.Wait":
        return wait.of(self.view)

    @cached_property
    def squad(self) -> "squad.Squad":
        return squad.of(self.view, self.wait)

    @cached_property
    def conflict(self) -> "conflict.OpenConflict | None":
        return conflict.of(self.view, self.wait)

    @cached_property
    def firefight(self) -> "firefight.OpenFirefight | None":
        return firefight.of(self.view, self.wait)

    @cached_property
    def basket(self) -> "basket.Spending | None":
        return basket.of(self.view)

    @cached_property
    def endgame(self) -> "endgame.Ending | None":
        return endgame.of(self.view)

    @cached_property
    def lately(self) -> "lately.Lately":
        return lately.of(self.view)

    @cached_property
    def at_hand(self) -> "at_hand.AtHand":
        return at_hand.of(self.view)
