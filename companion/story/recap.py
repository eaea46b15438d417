""" "Previously": what to read aloud when an evening opens. It is for the whole table, so it holds nothing private."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from companion.rules import events as e
from companion.rules.profiles import a
from companion.rules.squad import GM, name, names
from companion.story import tension, texts
from companion.story.chapters import Chapter, Story
from companion.story.sentences import casualties
from companion.story.sentences.voice import as_quote
from companion.story.view import View

SCENES = 6
STAKES = 2
# Longer than any break for supper, and shorter than a night's sleep.
BREAK = timedelta(hours=6)


@dataclass(frozen=True, slots=True)
class Recap:
    """`sentences` has an item a scene. `words` is the GM's own recap, in Markdown, kept under `key`."""

    sentences: tuple[str, ...] = ()
    threads: tuple[str, ...] = ()
    words: str = ""
    key: str = ""


def needs_recap(view: View, now: datetime | None = None) -> bool:
    """Whether the table has come back after a long break, and has not yet started its new evening."""
    state = view.state
    if not state.scenes or state.finished or state.contested:
        return False
    if any(evening.first_scene > state.scenes for evening in view.desk.evenings):
        return False
    try:
        return (now or datetime.now(UTC)) - datetime.fromisoformat(view.at) > BREAK
    except (TypeError, ValueError):  # a game file may carry any time
        return False


def recap(view: View, before: int | None = None) -> Recap:
    """The evening that ended last, or the one that led up to the scene numbered `before`."""
    played = view.story.scenes[: None if before is None else max(0, before - 1)]
    if not played:
        return Recap()
    last = played[-1]
    began = max((ev.first_scene for ev in view.desk.evenings if ev.first_scene <= last.number), default=1)
    evening = [scene for scene in played if scene.number >= began]
    told = {scene: words for scene in evening if (words := _scene(view, scene))}
    # The last scene, then those with casualties, then the latest.
    kept = sorted(told, key=lambda scene: (scene is last, bool(scene.events(e.FalloutSpent)), scene.number))[-SCENES:]
    key = texts.scene_key(last.id, "recap")
    return Recap(
        tuple(words for scene, words in told.items() if scene in kept),
        (*_stakes(view, evening), *_grudges(view, last), *_burdens(view, last), _standing(last)),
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
                won = names(who for who in sides if who in event.winners)
                lost = names(who for who in sides if who not in event.winners)
                beat = f"{won} got the better of {lost}." if lost else f"It went {won}’s way."
                said.append(beat if won else f"It went against {lost}.")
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
    heading = f"Scene {scene.number}, “{title}”" if title else f"Scene {scene.number}"
    return f"{heading}: {' '.join(dict.fromkeys(said))}" if said else f"{heading}."


def _stakes(view: View, scenes: Sequence[Chapter]) -> list[str]:
    """Losing stakes that came true, which are where the next scenes come from."""
    left = []
    for scene in scenes:
        for event in scene.events(e.ConflictResolved):
            for who in (who for who in scene.grunts if who not in event.winners):
                if words := as_quote(_public(view, texts.stake_key(scene.id, event.conflict, who, winning=False))):
                    left.append(f"{name(who)} still has to live with this: “{words}”")
    return left[-STAKES:]


def _grudges(view: View, last: Chapter) -> Iterator[str]:
    story = Story(view.story.chapters[: last.number], last)
    for who, act in tension.likely_targets(story).items():
        yield f"{name(who)} has not settled things with {name(act.who)}, who {tension.cause(act)}."


def _burdens(view: View, last: Chapter) -> Iterator[str]:
    for who, grunt in last.grunts.items():
        if carried := [words for entry in grunt.unresolved if (words := _public(view, texts.burden_key(who, entry)))]:
            yield f"{name(who)} still carries this: “{carried[0]}”"


def _standing(last: Chapter) -> str:
    if not last.standing:
        return "None of the Fodder is left standing."
    return f"{last.standing} of the Fodder {'is' if last.standing == 1 else 'are'} still standing."
