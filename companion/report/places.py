"""Where a scene was set, as the report prints it."""

from companion.story import texts
from companion.story.chapters import Chapter
from companion.story.view import View

# What a prompt gives as its place when it knows of none.
_NOWHERE = "the squad’s position"


def place_of(view: View, chapter: Chapter) -> str:
    place = view.text(texts.scene_key(chapter.id, "place"))
    return "" if chapter.card and place.lower() == _NOWHERE else place
