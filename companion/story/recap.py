""" "Previously": what to read aloud when an evening opens. It is for the whole table, so it holds nothing private."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.rules import events as e
from companion.rules.profiles import a
from companion.rules.squad import GM, name, names
from companion.story import evenings, tension, texts
from companion.story.chapters import Chapter, Story
from companion.story.sentences import casualties
from companion.story.sentences.voice import as_quote
from companion.story.view import View

SCENES = 6
STAKES = 2


@dataclass(frozen=True, slots=True)
class Recap:
    """`sentences` has an item a scene. `words` is the GM's own recap, in Markdown, kept under `key`."""

    sentences: tuple[str, ...] = ()
    threads: tuple[str, ...] = ()
    words: str = ""
    key: str = ""


def recap(view: View, before: int | None = None) -> Recap:
    """The evening that ended last, or the one that led up to the scene numbered `before`."""
    played = view.story.scenes[: None if before is None else max(0, before - 1)]
    if not played:
        return Recap()
    last = played[-1]
    began = max((ev.first_scene for ev in evenings.held(view) if ev.first_scene <= last.number), default=1)
    evening = [scene for scene in played if scene.number >= began]
    told = {scene: words for scene in evening if (words := _scene(view, scene))}
    # The last scene, then those with casualties, then the latest.
    kept = sorted(told, key=lambda scene: (scene is last, bool(scene.events(e.FalloutSpent)), scene.number))[-SCENES:]
    key = texts.scene_key(last.id, "recap")
    return Recap(
        tuple(words for scene, words in told.items() if scene in kept),
        tuple(_threads(view, evening)),
        _public(view, key),
        key,
    )


def _public(view: View, key: str) -> str:
    return entry.body if (entry := view.entry(key)) and not entry.private else ""


def _scene(view: View, scene: Chapter) -> str:
    said, sides = [], list[str]()
    for _, event in scene.beats:
        match event:
            case e.ConflictOpened():
                sides = [who for camp in event.camps for who in camp if who != GM]
            case e.ConflictResolved() if event.winners:
                said.append(_conflict(view, scene, event, sides))
            case e.ActionDecided():
                refused = dict.fromkeys(answer.who for answer in scene.events(e.OrderAnswered) if not answer.obeys)
                outcome = "won" if event.winner == "officer" else "was beaten"
                defied = f", and {names(refused)} disobeyed him" if refused else ""
                said.append(f"The squad {outcome} under {name(event.officer)}{defied}.")
            case e.FalloutSpent() | e.OutcomeRecorded() if event.hits:
                said.append(casualties(event.hits))
            case e.ProfileChanged():
                said.append(f"{name(event.who)} became {a(event.profile)}.")
            case e.EntryMarked(resolved=True):
                said.append(f"{name(event.who)} laid down part of his Burden.")
    title = _public(view, texts.scene_key(scene.id, "title"))
    if not said and not title:
        return ""
    heading = f"Scene {scene.number}, {title.rstrip('.')}" if title else f"Scene {scene.number}"
    return " ".join((heading if heading.endswith(("?", "!")) else f"{heading}.", *dict.fromkeys(said)))


def _came_true(view: View, scene: Chapter, conflict: int, who: str, *, winning: bool) -> str:
    return as_quote(_public(view, texts.stake_key(scene.id, conflict, who, winning=winning)))


def _conflict(view: View, scene: Chapter, event: e.ConflictResolved, sides: list[str]) -> str:
    won = [who for who in sides if who in event.winners]
    lost = [who for who in sides if who not in event.winners]
    said = f"It went {names(won)}’s way" if won else f"It went against {names(lost)}"
    if won and lost:
        said = f"{names(won)} got the better of {names(lost)}"
    words = _came_true(view, scene, event.conflict, (won or lost)[0], winning=bool(won))
    return f"{said}: “{words}”" if words else f"{said}."


def _threads(view: View, evening: Sequence[Chapter]) -> Iterator[str]:
    """The latest losses to another Grunt, then for each man his grudge or else his Burden."""
    last = evening[-1]
    losses = [
        f"{name(who)} has to live with this: “{words}”"
        for scene in evening
        for event in scene.events(e.ConflictResolved)
        for who in scene.grunts
        if who not in event.winners and set(event.winners) - {GM}
        if (words := _came_true(view, scene, event.conflict, who, winning=False))
    ]
    yield from losses[-STAKES:]
    grudges = tension.likely_targets(Story(view.story.chapters[: last.number], last))
    for who, grunt in last.grunts.items():
        carried = (words for entry in grunt.unresolved if (words := _public(view, texts.burden_key(who, entry))))
        if act := grudges.get(who):
            yield f"{name(who)} has not settled things with {name(act.who)}, who {tension.cause(act)}."
        elif burden := next(carried, ""):
            yield f"{name(who)} still carries this: “{burden}”"
    yield _standing(last)


def _standing(last: Chapter) -> str:
    if not last.standing:
        return "None of the Fodder is left standing."
    return f"{last.standing} of the Fodder {'is' if last.standing == 1 else 'are'} still standing."
