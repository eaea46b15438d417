"""Who was hurt, in which scene and by whose choice, read from the log."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from companion.rules import events as e
from companion.rules.editions import Status
from companion.rules.state import Fate
from companion.story.chapters import Chapter
from companion.story.view import View

Harm = Literal["kill", "missing", "captured", "serious", "wound", "shock", "fit"]
Source = Literal["won", "lost", "told", "told-won", "told-lost", "by-hand", "ending"]

# Worst first.
HARMS: dict[Harm, str] = {
    "kill": "killed",
    "missing": "missing",
    "captured": "taken prisoner",
    "serious": "seriously wounded",
    "wound": "wounded",
    "shock": "shell-shocked",
    "fit": "returned to duty",
}
# What takes even a Grunt out of the squad.
LOST: tuple[Harm, ...] = ("kill", "missing", "captured")
_OF_STATUS: dict[Status, Harm] = {
    "dead": "kill",
    "evacuated": "serious",
    "wounded": "wound",
    "shell-shocked": "shock",
    "fit": "fit",
}
_OF_FATE: dict[Fate | None, Harm] = {"killed": "kill", "missing": "missing", "captured": "captured", "wounded": "wound"}


class Casualty(NamedTuple):
    """`scene` is the scene's number. `chooser` spent the fallout, if it came from a roll."""

    who: str
    harm: Harm
    scene: int
    source: Source
    chooser: str = ""
    seq: int = 0  # the move


def in_scene(chapter: Chapter) -> Iterator[Casualty]:
    won = False
    for seq, event in chapter.beats:
        match event:
            case e.ActionDecided():
                won = event.winner == "officer"
            case e.FalloutSpent():
                for hit in event.hits:
                    yield Casualty(hit.who, hit.effect, chapter.number, "won" if won else "lost", event.spender, seq)
            case e.OutcomeRecorded():
                source: Source = "told" if event.victory is None else "told-won" if event.victory else "told-lost"
                yield from (Casualty(hit.who, hit.effect, chapter.number, source, "", seq) for hit in event.hits)
            case e.StatusSet():
                yield Casualty(event.who, _OF_STATUS[event.status], chapter.number, "by-hand", "", seq)


def casualties(view: View) -> list[Casualty]:
    """Oldest first, with the Grunts' fates last. A wounded man who goes home wounded has no new wound."""
    found = [casualty for chapter in view.story.chapters for casualty in in_scene(chapter)]
    last = view.story.current.number
    wounded = {who for who, casualty in worst(found).items() if casualty.harm in ("serious", "wound")}
    for grunt in view.state.grunts.values():
        if grunt.fate in _OF_FATE and not (grunt.fate == "wounded" and grunt.id in wounded):
            found.append(Casualty(grunt.id, _OF_FATE[grunt.fate], last, "ending"))
    return found


def each_man(roll: list[Casualty]) -> list[Casualty]:
    """The worst that befell each. A status set by hand overrules whatever came before it."""
    rank = list(HARMS).index
    found: dict[str, Casualty] = {}
    for casualty in roll:
        known = found.get(casualty.who)
        if not known or casualty.source == "by-hand" or rank(casualty.harm) < rank(known.harm):
            found[casualty.who] = casualty
    return list(found.values())


def worst(roll: list[Casualty]) -> dict[str, Casualty]:
    """`each_man`, without those who are fit again."""
    return {casualty.who: casualty for casualty in each_man(roll) if casualty.harm != "fit"}


def gone(view: View) -> dict[str, int]:
    """The men no longer with the squad, and the scene in which each fell."""
    state = view.state
    return {
        who: casualty.scene
        for who, casualty in worst(casualties(view)).items()
        if (casualty.harm in LOST if who in state.grunts else who not in state.standing)
    }


def totals(view: View) -> dict[str, int]:
    """Each man once, so that the counts add up to the squad."""
    counts = Counter(casualty.harm for casualty in worst(casualties(view)).values())
    hurt = {words: counts[harm] for harm, words in HARMS.items() if counts[harm]}
    return hurt | {"unhurt": len(view.state.rules.squad) - counts.total()}


def in_chapter(view: View, chapter: Chapter) -> list[Casualty]:
    """Each man hurt in one scene, the worst first. The last scene also has other Grunts who were killed at the end."""
    grunts = view.state.grunts.values() if chapter is view.story.current else ()
    killed = {
        grunt.id: Casualty(grunt.id, "kill", chapter.number, "ending") for grunt in grunts if grunt.fate == "killed"
    }
    return sorted((killed | worst(list(in_scene(chapter)))).values(), key=lambda one: list(HARMS).index(one.harm))
