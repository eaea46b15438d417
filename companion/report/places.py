"""Where a scene was set, as the report prints it."""

from companion.story import texts
from companion.story.chapters import Chapter
from companion.story.view import View

# What a prompt gives as its place when it only guesses.
_GUESSED = ("near ", "the squad’s position")


def place_of(view: View, chapter: Chapter) -> str:
    if not (place := view.entry(texts.scene_key(chapter.id, "place"))):
        return ""
    return "" if chapter.card and place.revision == 1 and place.body.lower().startswith(_GUESSED) else place.body
