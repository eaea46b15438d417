"""A conflict's stakes, put together as the things that can happen."""

import re
from collections.abc import Mapping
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
    key: str  # of its text
    text: str  # as stored; empty until it is set
    words: str  # as it is read after the parts before it


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[str, ...]
    heading: str  # "If Raven wins"
    parts: tuple[Part, ...]  # the winners' winning stakes, then each loser's losing one


def outcomes(view: View, typing: Mapping[str, str] | None = None) -> tuple[Outcome, ...]:
    """One for each camp of the open conflict; a tie is always broken. `typing` holds unsaved words by their keys."""
    scene, conflict = view.state.scene, view.state.conflict
    if not (scene and conflict):
        return ()

    def part(who: str, winning: bool, won: bool) -> Part:
        key = texts.stake_key(scene.id, conflict.id, who, winning=winning)
        text = (typing or {}).get(key, view.text(key)).strip()
        return Part(who, winning, key, text, after_the_win(text) if won else text)

    found = []
    for camp in dict.fromkeys(side.camp for side in conflict.sides.values()):
        allies = [side for side in conflict.sides.values() if side.camp == camp]
        # A man who has given in, or has no die to roll, loses even if his ally wins.
        if winners := tuple(side.who for side in allies if not side.out):
            wins = [part(who, True, False) for who in winners]
            losses = [part(who, False, any(win.text for win in wins)) for who in conflict.sides if who not in winners]
            heading = f"If {names(winners)} {'win' if winners[1:] else 'wins'}"
            found.append(Outcome(winners, heading, (*wins, *losses)))
    return tuple(found)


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
