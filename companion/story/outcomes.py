"""A conflict's stakes, put together as the things that can happen."""

import re
from dataclasses import dataclass

from companion.rules.squad import names
from companion.story import texts
from companion.story.view import View

# A head-on losing stake opens by saying that the other side wins, which its winning stake has just said.
_GETS_HIS_WAY = re.compile(r"(?:(?P<winner>[A-Z][\w ]{1,12}) gets his way|It goes against you)(?:\.$|, (?=and |but ))")


@dataclass(frozen=True, slots=True)
class Part:
    """One side's stake within an outcome."""

    who: str
    winning: bool
    words: str  # as it is read after the parts before it; empty until it is set


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[str, ...]
    heading: str  # "If Raven wins"
    parts: tuple[Part, ...]  # the winners' winning stakes, then each loser's losing one

    @property
    def told(self) -> tuple[Part, ...]:
        return tuple(part for part in self.parts if part.words)


def outcomes(view: View) -> tuple[Outcome, ...]:
    """One for each camp of the open conflict that can still win. A tie is always broken, so it has none of its own."""
    scene, conflict = view.state.scene, view.state.conflict
    if not (scene and conflict):
        return ()

    def part(who: str, winning: bool, won: bool) -> Part:
        text = view.text(texts.stake_key(scene.id, conflict.id, who, winning=winning)).strip()
        return Part(who, winning, after_the_win(text) if won else text)

    found = []
    for camp in dict.fromkeys(side.camp for side in conflict.sides.values()):
        allies = [side for side in conflict.sides.values() if side.camp == camp]
        # A man who has given in, or has no die to roll, loses even if his ally wins.
        if winners := tuple(side.who for side in allies if not side.out):
            wins = [part(who, True, False) for who in winners]
            losses = [part(who, False, any(win.words for win in wins)) for who in conflict.sides if who not in winners]
            heading = f"If {names(winners)} {'win' if winners[1:] else 'wins'}"
            found.append(Outcome(winners, heading, (*wins, *losses)))
    return tuple(found)


def is_head_on(losing: str) -> bool:
    return bool(_GETS_HIS_WAY.match(losing))


def after_the_win(losing: str) -> str:
    """A losing stake as it runs on from the winner's: "…and it is your own word that settles it"."""
    lead = _GETS_HIS_WAY.match(losing)
    if not lead or lead.end() == len(losing):
        return losing
    twist = losing[lead.end() :]
    if winner := lead["winner"]:
        # The name has gone with the opening, so the first pronoun takes it, unless a name comes before that.
        first = re.search(r"\b(?:he|him|his|[A-Z]\w+)\b", twist)
        if first and first[0].islower():
            twist = f"{twist[: first.start()]}{winner}{'’s' * (first[0] == 'his')}{twist[first.end() :]}"
    return f"…{twist}"
