"""The tray, sorted for the GM: by the scene that was undone, with his notes before its framing and stakes."""

from dataclasses import dataclass

from companion.story import places, texts
from companion.story.texts import Text
from companion.story.view import View


@dataclass(frozen=True, slots=True)
class Pile:
    """`setting` is the scene's title, place, framing, stakes and orders, which a card often supplied."""

    scene: int
    heading: str
    notes: list[Text]
    setting: list[Text]


def piles(view: View) -> list[Pile]:
    """The latest first."""
    by_scene: dict[int, list[Text]] = {}
    for text in view.tray():
        by_scene.setdefault(texts.scene_of(text.key) or 0, []).append(text)
    return [
        Pile(
            scene,
            _heading(view, scene),
            [text for text in found if not places.is_setting(text.key)],
            [text for text in found if places.is_setting(text.key)],
        )
        for scene, found in sorted(by_scene.items(), reverse=True)
    ]


def _heading(view: View, scene: int) -> str:
    if chapter := next((chapter for chapter in view.story.chapters if chapter.id == scene), None):
        return f"Undone in scene {chapter.number}: {view.heading(chapter)}"
    title = view.text(texts.scene_key(scene, "title"))
    return f"An undone scene: {title}" if title else "An undone scene"
