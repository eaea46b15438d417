"""Who has backed, crossed and hurt whom."""

from collections import Counter
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from companion.rules import events as e
from companion.rules.squad import GM, PILE
from companion.story.chapters import Chapter, Story

Deed = Literal["gave", "sided", "agreed", "beat", "disagreed", "defied", "wounded"]
Bond = Literal["backed", "crossed", "hurt"]
BONDS: dict[Deed, Bond] = {
    "gave": "backed",
    "sided": "backed",
    "agreed": "backed",
    "beat": "crossed",
    "disagreed": "crossed",
    "defied": "crossed",
    "wounded": "hurt",
}
# How much each deed makes the man it was done to resent the doer.
_RANKLES: dict[Deed, int] = {
    "gave": -1,
    "sided": -2,
    "agreed": -1,
    "beat": 4,
    "disagreed": 1,
    "defied": 3,
    "wounded": 7,
}


class Act(NamedTuple):
    who: str
    deed: Deed
    whom: str
    scene: int


_ACTS: WeakKeyDictionary[Chapter, list[Act]] = WeakKeyDictionary()


def acts(story: Story) -> list[Act]:
    """What Grunts have done to one another, oldest first. `scene` is the scene's number."""
    found = []
    for chapter in story.scenes:
        if (known := _ACTS.get(chapter)) is None:
            known = _ACTS[chapter] = _acts_in(chapter)
        found += known
    return found


def _acts_in(chapter: Chapter) -> list[Act]:
    done: list[tuple[str, Deed, str]] = []
    sides: list[str] = []
    for _, event in chapter.beats:
        match event:
            case e.ConflictOpened():
                sides = [who for camp in event.camps for who in camp]
                done += [(who, "sided", ally) for camp in event.camps for who in camp for ally in camp]
            case e.ConflictResolved():
                done += [(who, "beat", loser) for who in event.winners for loser in sides if loser not in event.winners]
            case e.DieGiven():
                done.append((event.who, "gave", event.to))
            case e.OrderAnswered():
                deed: Deed = "defied" if not event.obeys else "agreed" if event.agrees else "disagreed"
                done.append((event.who, deed, event.officer))
            case e.FalloutSpent():
                done += [(event.spender, "wounded", hit.who) for hit in event.hits if hit.who in chapter.grunts]
    return [Act(who, deed, whom, chapter.number) for who, deed, whom in done if len({who, whom} - {GM, PILE}) == 2]


def bonds(story: Story) -> Counter[tuple[str, Bond, str]]:
    return Counter((act.who, BONDS[act.deed], act.whom) for act in acts(story))


def likely_targets(story: Story) -> dict[str, Act]:
    """For each Grunt with a grudge, the worst and latest thing done to him by the man he has most cause to resent."""
    grunts = story.current.grunts
    between = [act for act in acts(story) if act.who in grunts and act.whom in grunts]
    rancor: Counter[tuple[str, str]] = Counter()
    for act in between:
        rancor[act.whom, act.who] += _RANKLES[act.deed]
    wrongs = [act for act in between if _RANKLES[act.deed] > 0]
    wrongs.sort(key=lambda act: (rancor[act.whom, act.who], _RANKLES[act.deed], act.scene))
    return {act.whom: act for act in wrongs}


def cause(act: Act) -> str:
    """Why it rankles, to follow the doer's name: "had him wounded in scene 4"."""
    words = {"beat": "got the better of him", "disagreed": "doubted his order", "defied": "disobeyed him"}
    return f"{words.get(act.deed, 'chose him for fallout')} in scene {act.scene}"
