"""Who has backed, crossed and hurt whom."""

from collections import Counter, defaultdict
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from companion.rules import events as e
from companion.rules.editions import EFFECTS
from companion.rules.squad import GM, PILE
from companion.story.chapters import Chapter, Story

Deed = Literal["gave", "sided", "agreed", "beat", "disagreed", "defied", "wounded", "ordered"]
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
    "ordered": 2,
}


class Act(NamedTuple):
    who: str
    deed: Deed
    whom: str
    scene: int
    weight: int = 1  # How grave a wound was, or how many orders were disputed.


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
    done: list[tuple[str, Deed, str, int]] = []
    camps: tuple[tuple[str, ...], ...] = ()
    under_fodder = False
    for _, event in chapter.beats:
        match event:
            case e.ConflictOpened():
                camps = event.camps
                done += [(who, "sided", ally, 1) for camp in event.camps for who in camp for ally in camp]
            case e.ConflictResolved():
                lost = [(man, camp) for camp in camps for man in camp if man not in event.winners]
                done += [(who, "beat", man, 1) for who in event.winners for man, camp in lost if who not in camp]
            case e.FirefightBegan() | e.OfficerChanged():
                under_fodder = bool(event.stand_in)
            case e.DieGiven():
                done.append((event.who, "gave", event.to, 1))
            case e.OrderAnswered() if not under_fodder:
                deed: Deed = "defied" if not event.obeys else "agreed" if event.agrees else "disagreed"
                done.append((event.who, deed, event.officer, 1))
            case e.FalloutSpent():
                hits = (hit for hit in event.hits if hit.who in chapter.grunts)
                done += [(event.spender, "wounded", hit.who, list(EFFECTS).index(hit.effect) + 1) for hit in hits]
    among_men = (one for one in done if len({one[0], one[2]} - {GM, PILE}) == 2)
    return [Act(who, deed, whom, chapter.number, weight) for who, deed, whom, weight in among_men]


def bonds(story: Story) -> Counter[tuple[str, Bond, str]]:
    return Counter((act.who, BONDS[act.deed], act.whom) for act in acts(story))


def grudges(story: Story) -> list[Act]:
    """The worst and latest thing that each Grunt holds against each other one, the bitterest last."""
    grunts = story.current.grunts
    suffered: defaultdict[tuple[str, str], list[Act]] = defaultdict(list)
    disputed: defaultdict[tuple[str, str], list[Act]] = defaultdict(list)
    for act in acts(story):
        if act.who in grunts and act.whom in grunts:
            suffered[act.whom, act.who].append(act)
            if act.deed in ("disagreed", "defied"):
                disputed[act.who, act.whom].append(act)
    for (man, officer), times in disputed.items():
        # One doubt passes. A man who keeps disagreeing, or who disobeys, resents the officer.
        if times[1:] or times[0].deed == "defied":
            suffered[man, officer].append(Act(officer, "ordered", man, times[-1].scene, len(times)))
    held = sorted((done for done in suffered.values() if any(_rankles(act) > 0 for act in done)), key=_rancor)
    return [max(done, key=lambda act: (act.deed == "wounded", _rankles(act), act.scene)) for done in held]


def _rankles(act: Act) -> int:
    return _RANKLES[act.deed] * act.weight


def _rancor(done: list[Act]) -> tuple[int, float, int]:
    """Fallout comes before any quarrel, and no favor pays for it. Favors take at most half off a quarrel."""
    wrongs = [act for act in done if _rankles(act) > 0]
    harm = sum(act.weight for act in wrongs if act.deed == "wounded")
    return harm, max(sum(map(_rankles, done)), sum(map(_rankles, wrongs)) / 2), max(act.scene for act in wrongs)


def likely_targets(story: Story) -> dict[str, Act]:
    """For each Grunt with a grudge, the worst and latest thing done to him by the man he has most cause to resent."""
    return {act.whom: act for act in grudges(story)}


def cause(act: Act) -> str:
    """Why it rankles, to follow the doer's name: "chose him for fallout in scene 4"."""
    if act.deed == "ordered" and act.weight > 1:
        return f"gave {act.weight} orders he disputed, the last in scene {act.scene}"
    words = {
        "beat": "got the better of him",
        "disagreed": "doubted his order",
        "defied": "disobeyed him",
        "ordered": "gave an order he would not obey",
    }
    return f"{words.get(act.deed, 'chose him for fallout')} in scene {act.scene}"
