"""The conflict being played."""

from dataclasses import dataclass
from typing import NamedTuple

from companion.rules import odds
from companion.rules.profiles import Approach
from companion.rules.squad import GM, names, sentence
from companion.rules.standings import lead, standings
from companion.rules.state import Side
from companion.story import texts
from companion.story.now.turns import Turn
from companion.story.now.wait import Wait
from companion.story.outcomes import Outcome, outcomes
from companion.story.view import View
from companion.story.wording import TIE_BREAKS


class Face(NamedTuple):
    die: int
    shows: int
    burden: bool
    approach: Approach | None


@dataclass(frozen=True, slots=True)
class Contender:
    """One side. `addressing` is the words of the Burden entry that he has named, if he has named one."""

    who: str
    side: Side
    profile: str
    allies: tuple[str, ...]
    winning_key: str
    losing_key: str
    winning: str
    losing: str
    addressing: str
    faces: tuple[Face, ...]
    total: int | None
    leads: bool
    camp_leads: bool
    turn: Turn | None

    @property
    def mixed_approaches(self) -> bool:
        return any(face.approach not in (None, self.side.approach) for face in self.faces)


@dataclass(frozen=True, slots=True)
class OpenConflict:
    """`sides` has the GM first, since he locks his die first. `verdict` is who would win if it ended now."""

    id: int
    stage: str
    sides: dict[str, Contender]
    leaders: tuple[str, ...]
    verdict: str
    show_odds: bool
    outcomes: tuple[Outcome, ...]

    def chances(self, who: str) -> dict[tuple[int, bool], float]:
        """His chance to lead by each push, keyed by die and whether it is his Burden Die. None while he leads."""
        his = self.sides[who]
        return (odds.push_odds(his.turn.state, who) or {}) if self.show_odds and his.turn and not his.camp_leads else {}

    def across(self, who: str) -> Contender | None:
        """His one opponent, if there are only the two of them."""
        others = [one for one in self.sides.values() if one.who != who]
        return None if others[1:] else others[0]

    def rival(self, who: str) -> Contender | None:
        """The highest roller of the other camps."""
        camp = self.sides[who].side.camp
        rivals = [one for one in self.sides.values() if one.side.camp != camp and one.total]
        return max(rivals, key=lambda one: (one.total, one.leads), default=None)


def of(view: View, wait: Wait) -> OpenConflict | None:
    if not (conflict := view.state.conflict):
        return None
    leaders, how = ([], "") if wait.kind == "roll" else lead(view.state)
    in_order = sorted(conflict.sides.values(), key=lambda side: side.who != GM)
    sides = {side.who: _contender(view, wait, side, leaders) for side in in_order}
    return OpenConflict(
        conflict.id, conflict.stage, sides, tuple(leaders), _verdict(view, leaders, how), view.desk.odds, outcomes(view)
    )


def _verdict(view: View, leaders: list[str], how: str) -> str:
    if len(leaders) != 1:
        return sentence(f"{names(leaders)} are level.") if leaders else ""
    tie = f": a tie is decided {TIE_BREAKS[how]}" if how in TIE_BREAKS else ""
    return sentence(f"{view.called(leaders[0])} {'lead' if leaders[0] == view.me else 'leads'}{tie}.")


def _contender(view: View, wait: Wait, side: Side, leaders: list[str]) -> Contender:
    state, who = view.state, side.who
    assert state.conflict
    sides, score = state.conflict.sides, standings(state).get(who)
    wins, loses = (texts.stake_key(view.story.current.id, state.conflict.id, who, winning=won) for won in (True, False))
    with_burden = {"opening": bool(side.opening and side.opening.burden), "burden-push": True}
    return Contender(
        who,
        side,
        state.grunts[who].profile if who in state.grunts else "",
        allies=tuple(other for other in sides if other != who and sides[other].camp == side.camp),
        winning_key=wins,
        losing_key=loses,
        winning=view.text(wins),
        losing=view.text(loses),
        addressing=(view.text(texts.burden_key(who, side.addressing)) or "An unwritten entry") * bool(side.addressing),
        faces=tuple(
            Face(throw.dice[0], throw.total, with_burden.get(throw.why, False), throw.approach)
            for throw in state.throws
            if throw.who == who and throw.total
        ),
        total=score.total if score else None,
        leads=who in leaders,
        camp_leads={sides[leader].camp for leader in leaders} == {side.camp},
        turn=next((turn for turn in wait.each(who=who) if turn.kind not in ("resolve", "change")), None),
    )
