"""People whom the typed words have killed or taken away, though their status still says that they are alive."""

import re
from collections.abc import Iterator
from weakref import WeakKeyDictionary

from companion.rules.events import ConflictResolved
from companion.rules.squad import GM
from companion.story import keys, texts
from companion.story.fiction import Status
from companion.story.mentions import Names, noted_as_gone
from companion.story.view import View

# How many scenes back the journal is read.
LATELY = 12
AWAY_FOR = 3
# Stakes and orders are only what might happen.
_NOT_YET = ("win", "lose", "order")
_PRESUMED: WeakKeyDictionary[View, dict[str, Status]] = WeakKeyDictionary()


def presumed_out(view: View) -> dict[str, Status]:
    """They are kept off stage until the GM says what their status is."""
    if view not in _PRESUMED:  # the prompts ask, and then the people at hand
        _PRESUMED[view] = _presumed_out(view)
    return dict(_PRESUMED[view])


def _presumed_out(view: View) -> dict[str, Status]:
    fiction = view.fiction
    if not fiction.people:
        return {}
    shelves = (None, *(chapter.id for chapter in view.story.chapters[-LATELY:]))
    told = (text for shelf in shelves for text in view.entries(shelf) if keys.parse(text.key).kind.name not in _NOT_YET)
    written = [(text.body, text.at) for text in told if text.key != "prep/notes"]
    written += [(text.body, text.at) for text in _came_true(view)]
    written += [(thread.text, "") for thread in fiction.open if thread.origin == "gm"]
    names = Names(fiction.people)
    found: dict[str, Status] = {
        one.id: "gone" for one in fiction.people if one.status == "alive" and noted_as_gone(one.note)
    }
    for words, at in written:
        for id, status in names.fates_in(words).items():
            if (person := fiction.person(id)) and person.status == "alive" and at >= person.confirmed:
                found[id] = status
    return found


def _came_true(view: View) -> Iterator[texts.Text]:
    for scene in view.story.scenes[-LATELY:]:
        for resolved in scene.events(ConflictResolved):
            for who in (*scene.grunts, GM):
                key = texts.stake_key(scene.id, resolved.conflict, who, winning=who in resolved.winners)
                if text := view.entry(key):
                    yield text


def fodder_away(view: View) -> set[str]:
    """Standing Fodder whom the last few scenes' words have sent off, to the brig or worse."""
    shelves = (view.entries(scene.id) for scene in view.story.scenes[-AWAY_FOR:])
    notes = "\n".join(text.body for shelf in shelves for text in shelf if re.search("/note/|/happened", text.key))
    return Names(()).fates_in(notes).keys() & view.state.standing
