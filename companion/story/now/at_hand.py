"""What the GM would turn away to find: Burdens, threads and people, and what to ask him when a scene ends."""

from dataclasses import dataclass
from typing import NamedTuple

from companion.story import keys, texts
from companion.story.fiction import Person, Status, Thread
from companion.story.mentions import Names
from companion.story.presumed import presumed_out
from companion.story.view import View

MOST_NAMES = 4
MOST_SHOWN = 8


class Carried(NamedTuple):
    who: str
    key: str
    words: str


class Listed(NamedTuple):
    """A thread that the latest scene left is `new`, and one that it took further is `continued`."""

    thread: Thread
    new: bool
    continued: bool
    just_kept: bool


@dataclass(frozen=True, slots=True)
class AtHand:
    burdens: tuple[Carried, ...]  # The unresolved entries of the men in the scene.
    threads: tuple[Listed, ...]
    more_threads: int
    people: tuple[Person, ...]  # Those named in the latest scene first, and the dead and gone last.
    more_people: int
    living: tuple[Person, ...]  # Who could speak, or stand against a Grunt.
    doubts: tuple[tuple[Person, Status], ...]  # People whom the words have killed or taken away.
    names: tuple[str, ...]  # Names that were typed, and are nobody's yet.
    pinned: frozenset[str]  # The keys of the texts that are threads already.

    def pinnable(self, key: str) -> bool:
        found = keys.find(key)
        return bool(found and found.kind.name in ("note", "win", "lose", "burden")) and key not in self.pinned


def of(view: View) -> AtHand:
    fiction, names, presumed = view.fiction, Names(view.fiction.people), presumed_out(view)
    named = names.found_in("\n".join(text.body for text in view.entries(view.story.current.id)))
    people = sorted(fiction.people, key=lambda one: (one.id not in named, one.status != "alive", bool(one.scene)))
    threads = _threads(view)
    return AtHand(
        burdens=tuple(
            Carried(who, texts.burden_key(who, id), words)
            for who in (view.state.present if view.state.scene else ())
            for id, words, resolved in view.burdens(who)
            if words and not resolved
        ),
        threads=tuple(threads[:MOST_SHOWN]),
        more_threads=len(threads[MOST_SHOWN:]),
        people=tuple(people[: 2 * MOST_SHOWN]),
        more_people=len(people[2 * MOST_SHOWN :]),
        living=tuple(one for one in people if one.status == "alive" and one.id not in presumed),
        doubts=tuple((person, status) for id, status in presumed.items() if (person := fiction.person(id))),
        names=_new_names(view, names),
        pinned=frozenset(thread.source for thread in fiction.threads),
    )


def _threads(view: View) -> list[Listed]:
    """One that he has just closed keeps its place, so that no row moves under his hand and he can open it again."""
    scene = view.story.current
    continued = {visit.thread for visit in view.fiction.visits if visit.scene == scene.id}
    listed = [
        Listed(
            one,
            bool(one.scene) and one.scene == scene.id,
            one.id in continued,
            one.kept and one.touched == scene.number,
        )
        for one in view.fiction.threads
    ]
    between = not view.state.scene
    shown = [one for one in listed if not one.thread.closed or (between and (one.just_kept or one.continued))]
    return sorted(
        shown,
        key=lambda one: (not one.continued, not one.new, one.thread.origin != "gm", -one.thread.scene, one.thread.id),
    )


def _new_names(view: View, names: Names) -> tuple[str, ...]:
    """From what was typed in the latest scene, or before the first from the briefing and the Burdens."""
    scene = view.story.current
    kinds = [(text, keys.parse(text.key).kind) for text in view.entries(scene.id if scene.number else None)]
    # A card's own words have brought in their people already.
    typed = [
        text
        for text, kind in kinds
        if not kind.one_line and kind.name != "behind" and not (scene.card and kind.setting)
    ]
    said = [*(text.body for text in typed), *(f"Says {text.speaker}" for text in typed if text.speaker)]
    places = (*view.desk.places, view.text(texts.scene_key(scene.id, "place")))
    return names.new_in("\n".join(said), places)[:MOST_NAMES]
