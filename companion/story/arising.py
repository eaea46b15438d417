"""The threads that a scene leaves by itself, so that a GM who types nothing still has some."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from companion.rules import events as e
from companion.rules.editions import LEAVES
from companion.rules.squad import GM, name, names
from companion.story import texts
from companion.story.chapters import Chapter
from companion.story.fiction import Leftover, Thread, Visit

if TYPE_CHECKING:
    from companion.story.view import View

_A_THING = re.compile(r"[Tt]he ((?:\w+['’]s )?[\w-]+(?: (?:at|in|on|of) (?:the )?\w+)?|\w+ \w+(?<!s))")
_A_PLACE = re.compile(r"[Tt]he ([\w’'-]+(?: [\w-]+){0,2})")
# A light wound or shell shock can take a man out of play, but the squad has not lost him.
LOST = ("dead", "evacuated")
_COUNTS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_LEFT: WeakKeyDictionary[Chapter, dict[bool, tuple[object, tuple[Thread, ...]]]] = WeakKeyDictionary()


def left_by(view: "View", scene: Chapter, visit: Visit, leftovers: dict[str, Leftover]) -> tuple[Thread, ...]:
    """A past scene's are kept until what they are made from changes, since every tap asks for them again."""
    if scene is view.story.current:  # each move makes it anew, and the log would hold on to them all
        return tuple(_left_by(view, scene, visit, leftovers))
    basis = view.words_version(scene.id), visit, leftovers, view.state.fodder, view.state.rules
    kept, for_gm = _LEFT.setdefault(scene, {}), view.viewer.role == "gm"
    if not (last := kept.get(for_gm)) or last[0] != basis:
        last = kept[for_gm] = basis, tuple(_left_by(view, scene, visit, leftovers))
    return last[1]


def _left_by(view: "View", scene: Chapter, visit: Visit, leftovers: dict[str, Leftover]) -> Iterator[Thread]:
    """Each has an id made from the scene's, so it is the same thread at every reading."""
    place = view.text(texts.scene_key(scene.id, "place"))
    found = (*_of_stakes(view, scene, visit, leftovers), *_casualties(view, scene), *_wound(scene), *_defiance(scene))
    for thread in found:
        id, where = f"s{scene.id}-{thread.id}", thread.place or place
        yield replace(thread, id=id, scene=scene.id, born=scene.number, touched=scene.number, place=where)


def _of_stakes(view: "View", scene: Chapter, visit: Visit, leftovers: dict[str, Leftover]) -> Iterator[Thread]:
    for result in scene.events(e.ConflictResolved):
        opened = next(one for one in scene.events(e.ConflictOpened) if one.conflict == result.conflict)
        sides = [who for camp in opened.camps for who in camp]
        keys = {who: texts.stake_key(scene.id, result.conflict, who, winning=who in result.winners) for who in sides}
        came_true = {who: text for who, key in keys.items() if (text := view.entry(key)) and text.body}
        left = [
            replace(
                leftover.thread, id=f"c{result.conflict}-{who}", text=text.body, source=text.key, private=text.private
            )
            for who, text in came_true.items()
            if (leftover := leftovers.get(text.key)) and leftover.words == text.body
        ]
        yield from left
        winners = [who for who in result.winners if who != GM]
        losers = [who for who in sides if who != GM and who not in result.winners]
        # A quarrel over a thread belongs to that thread.
        if winners and losers and not (left or visit.thread):
            winner, loser, won = winners[0], losers[0], came_true.get(winners[0])
            yield Thread(
                f"c{result.conflict}",
                visit.recall or _as_a_name(view, scene) or f"the day {name(winner)} got the better of {name(loser)}",
                f"{name(winner)} won his stake: {won.body}" if won else f"{name(winner)} had his way.",
                "grudge",
                loser,
                (winner,),
                private=bool(won and won.private),
                tags=visit.tags,
                origin="quarrel",
                source=won.key if won else "",
            )


def _as_a_name(view: "View", scene: Chapter) -> str:
    """From the GM's own title for the scene, if it plainly names a thing ("The ferry"), or else from its place."""
    title, place = (view.entry(texts.scene_key(scene.id, part)) for part in ("title", "place"))
    if scene.card:
        return ""
    if named := title and not title.private and _A_THING.fullmatch(title.body):
        return f"the {named[1]}"
    named = place and not place.private and _A_PLACE.fullmatch(place.body)
    return f"what happened at the {named[1]}" if named else ""


def _casualties(view: "View", scene: Chapter) -> Iterator[Thread]:
    hits = [hit for _, one in scene.beats if isinstance(one, e.FalloutSpent | e.OutcomeRecorded) for hit in one.hits]
    left = {hit.who: LEAVES[hit.effect] for hit in hits} | {one.who: one.status for one in scene.events(e.StatusSet)}
    # A man whom a correction has since put back on his feet is no loss.
    now = {man: view.state.fodder[man] for man in left if man in view.state.fodder and man not in view.state.standing}
    out = (man for man in now if now[man] in LOST and left[man] in LOST)
    lost = sorted(out, key=lambda man: now[man] != "dead")
    if not lost:
        return
    dead, hurt = ([man for man in lost if (now[man] == "dead") == died] for died in (True, False))
    if len(lost) > 2:
        called = f"the fight that cost {_COUNTS[len(lost) - 2] if len(lost) < 13 else 'so many'} men"
    else:
        called = f"{name(dead[0])}’s death" if len(dead) == 1 else f"what happened to {names(lost)}"
    fates = ((dead, "killed"), (hurt, "carried out wounded"))
    words = " ".join(f"{names(men)} {'were' if men[1:] else 'was'} {fate}." for men, fate in fates if men)
    officers = [fight.officer for fight in scene.events(e.ActionDecided) if fight.officer in scene.grunts]
    holder = officers[-1] if officers else ""
    words += f" {name(holder)} was giving the orders." if holder else ""
    yield Thread("loss", called, words, "loss", holder, tuple(lost), origin="casualty")


def _wound(scene: Chapter) -> Iterator[Thread]:
    """A man who disobeyed cannot lay his wound on the orders."""
    refused = {one.who for one in scene.events(e.OrderAnswered) if not one.obeys}
    chosen = [
        (hit.effect == "serious", hit.who, spent.spender)
        for spent in scene.events(e.FalloutSpent)
        for hit in spent.hits
        if {hit.who, spent.spender} <= scene.grunts.keys()
        and hit.who not in (spent.spender, *refused)
        and hit.effect != "shock"
    ]
    if chosen:
        _, man, officer = max(chosen)
        words = f"{name(man)} was hit in a fight where {name(officer)} gave the orders."
        yield Thread("wound", f"{name(man)}’s wound", words, "grudge", man, (officer,), origin="wound")


def _defiance(scene: Chapter) -> Iterator[Thread]:
    refusals = Counter((one.who, one.officer) for one in scene.events(e.OrderAnswered) if not one.obeys)
    for (man, officer), times in refusals.most_common(1):
        words = f"{name(man)} disobeyed {name(officer)} under fire{', more than once' * (times > 1)}."
        called = f"the order that {name(man)} refused"
        yield Thread("defiance", called, words, "grudge", officer, (man,), origin="defiance")
