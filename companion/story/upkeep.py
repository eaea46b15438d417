"""What the GM is asked between scenes, to keep the record of the fiction true. Each answer is one tap, or none."""

from dataclasses import dataclass

from companion.rules import events as e
from companion.story import texts
from companion.story.fiction import Person, Status, Thread
from companion.story.mentions import Names
from companion.story.presumed import presumed_out
from companion.story.texts import Text
from companion.story.view import View

MOST_NAMES = 4


@dataclass(frozen=True, slots=True)
class Upkeep:
    new: tuple[Thread, ...]  # Left by the last scene, and not yet kept or closed.
    continued: Thread | None  # The one that the last scene took further. It is closed if that was its head.
    doubts: tuple[tuple[Person, Status], ...]  # People whom the words have killed or taken away.
    names: tuple[str, ...]  # Names that were typed, and are nobody's yet.
    pinnable: tuple[Text, ...]  # Its notes, and the stakes that came true, that are not threads yet.

    @property
    def asks(self) -> bool:
        return bool(self.new or self.continued or self.doubts or self.names)


def upkeep(view: View) -> Upkeep:
    fiction, scene = view.fiction, view.story.current
    visit = next((visit for visit in fiction.visits if visit.scene == scene.id), None)
    continued = fiction.thread(visit.thread) if visit else None
    answered = continued and continued.kept and continued.touched == scene.number
    sources = {thread.source for thread in fiction.threads}
    return Upkeep(
        new=tuple(one for one in fiction.open if one.scene == scene.id and not one.kept),
        continued=None if answered else continued,
        doubts=tuple((person, status) for id, status in presumed_out(view).items() if (person := fiction.person(id))),
        names=new_names(view),
        pinnable=tuple(text for text in (*_came_true(view), *_notes(view)) if text.key not in sources),
    )


def new_names(view: View) -> tuple[str, ...]:
    """From what was typed in the latest scene, or before the first from the briefing and the Burdens."""
    scene = view.story.current
    # A card's own words have brought in their people already.
    typed = _notes(view) if scene.card else view.entries(scene.id if scene.number else None)
    said = [text.body for text in typed if not texts.is_one_line(text.key)] + [text.speaker for text in typed]
    places = (*view.desk.places, view.text(texts.scene_key(scene.id, "place")))
    return Names(view.fiction.people).new_in("\n".join(said), places)[:MOST_NAMES]


def _notes(view: View) -> list[Text]:
    scene = view.story.current.id
    return [text for text in view.entries(scene) if text.body and text.key.startswith(texts.scene_key(scene, "note"))]


def _came_true(view: View) -> list[Text]:
    scene = view.story.current
    sides = {one.conflict: [who for camp in one.camps for who in camp] for one in scene.events(e.ConflictOpened)}
    keys = (
        texts.stake_key(scene.id, result.conflict, who, winning=who in result.winners)
        for result in scene.events(e.ConflictResolved)
        for who in sides[result.conflict]
    )
    return [text for key in keys if (text := view.entry(key)) and text.body]
