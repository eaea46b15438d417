"""Whom the game waits for, and for what."""

from dataclasses import dataclass

from companion.rules.asking import ASKS
from companion.rules.squad import listed, names
from companion.story import texts
from companion.story.now.turns import Turn
from companion.story.view import View

_ASKS_OF_SEVERAL = {"fill": "fill their pools", "pick": "pick their opening dice", "give": "give their dice away"}


@dataclass(frozen=True)
class Wait:
    """`kind` is the first open question's, or "over". `men` hold the game up; while a scene is played, nobody does.

    `sentence` leaves out the viewer himself.
    """

    turns: tuple[Turn, ...]
    kind: str
    men: frozenset[str]
    sentence: str
    order_due: bool
    voters: tuple[str, ...]
    vote: str

    def turn(self, kind: str = "", who: str = "") -> Turn | None:
        return next(iter(self.each(kind, who)), None)

    def each(self, kind: str = "", who: str = "") -> list[Turn]:
        return [turn for turn in self.turns if kind in ("", turn.kind) and who in ("", turn.who)]


def of(view: View) -> Wait:
    turns = tuple(Turn(view.state, question) for question in view.questions)
    kind, awaited = turns[0].kind if turns else "over", _awaited(turns)
    order_due = kind == "answer" and _order_is_due(view)
    men = {who for asked in awaited.values() for who in asked} | ({view.state.officer} if order_due else set())
    voters = tuple(who for who in view.state.at_table if who in view.desk.votes and kind in ("frame", "scene"))
    return Wait(turns, kind, frozenset(men), _sentence(view, kind, awaited), order_due, voters, _vote(view, voters))


def _awaited(turns: tuple[Turn, ...]) -> dict[str, list[str]]:
    men: dict[str, list[str]] = {}
    for turn in turns:
        if not turn.question.optional and turn.kind != "scene":
            men.setdefault(turn.kind, []).append(turn.who)
    if "push" in men:
        men.pop("resolve", None)  # the GM may resolve at any point, and nobody waits for that while men can push
    return men


def _order_is_due(view: View) -> bool:
    """No rule asks the officer for his order. It is due until he has typed it or someone has answered it."""
    fight = view.state.firefight
    return bool(
        fight and not fight.answered and not view.text(texts.order_key(view.story.current.id, fight.id, fight.round))
    )


def _sentence(view: View, kind: str, awaited: dict[str, list[str]]) -> str:
    if kind == "scene":
        return "The scene goes on." if view.story.current.contests else "Play the scene."
    asks = [
        f"{names(others)} to {_ASKS_OF_SEVERAL.get(asked, ASKS[asked]) if others[1:] else ASKS[asked]}"
        for asked, men in awaited.items()
        if (others := [who for who in men if who != view.me])
    ]
    return f"Waiting for {listed(asks, 'and for')}." if asks else ""


def _vote(view: View, voters: tuple[str, ...]) -> str:
    if not voters:
        return ""
    aim, have = "to finish" if view.state.endgame else "for Endgame", "have" if voters[1:] else "has"
    return f"{len(voters)} of {len(view.state.at_table)} {have} voted {aim}: {listed(map(view.called, voters))}."
