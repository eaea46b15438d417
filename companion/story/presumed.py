"""People whom the typed words have killed or taken away, though their status still says that they are alive."""

from companion.story import texts
from companion.story.fiction import Status
from companion.story.mentions import Names
from companion.story.view import View

# How many scenes back the journal is read.
LATELY = 12


def presumed_out(view: View) -> dict[str, Status]:
    """They are kept off stage until the GM says what their status is."""
    fiction = view.fiction
    if not fiction.people:
        return {}
    shelves = (None, *(chapter.id for chapter in view.story.chapters[-LATELY:]))
    # Stakes are only what might happen.
    told = (text for shelf in shelves for text in view.entries(shelf) if texts.contest_of(text.key) is None)
    written = [(text.body, text.at) for text in told if text.key != "prep/notes"]
    written += [(thread.text, "") for thread in fiction.open if thread.origin == "gm"]
    names, found = Names(fiction.people), {}
    for words, at in written:
        for id, status in names.fates_in(words).items():
            if (person := fiction.person(id)) and person.status == "alive" and at >= person.confirmed:
                found[id] = status
    return found
