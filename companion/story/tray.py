"""The tray: words that an undo has left with no place in the game. Only the GM sees it."""

from dataclasses import dataclass

from companion.rules.events import SceneFramed
from companion.story import keys, places, texts
from companion.story.chapters import Chapter
from companion.story.texts import Text
from companion.story.view import View


@dataclass(frozen=True, slots=True)
class Bundle:
    """One scene's undone words. `setting` is its title, framing, stakes and orders, which a card often supplied."""

    scene: int | None
    heading: str
    notes: list[Text]
    setting: list[Text]


def undone(view: View) -> list[Text]:
    if view.viewer.role != "gm":
        return []
    chapters = {chapter.id: chapter for chapter in view.story.chapters}
    written = (text for scene in view.written_scenes for text in view.entries(scene) if text.body)
    return [text for text in written if not _has_place(view, chapters, text.key)]


def _has_place(view: View, chapters: dict[int, Chapter], written: str) -> bool:
    key = keys.parse(written)
    if key.scene is None:
        return key.kind.name != "burden" or _was_carried(view, key)
    if not (chapter := chapters.get(key.scene)) or key.kind.name == "set-aside":
        return False
    if key.kind.name in ("win", "lose", "order", "instead"):
        return any(written in contest for contest in places.spoken(chapter))
    if key.kind.name in keys.TELLINGS:
        tellings = view.state.endgame.tellings if view.state.endgame else ()
        return written in (texts.telling_key(view.story.current.id, telling) for telling in tellings)
    return key.contest in (None, *chapter.contests)


def _was_carried(view: View, key: keys.Key) -> bool:
    bearer = view.state.ever_played.get(key.man)
    return bool(bearer and any(entry.id == key.number for entry in bearer.entries))


def bundles(view: View) -> list[Bundle]:
    """The latest scene first."""
    by_scene: dict[int | None, list[Text]] = {}
    for text in undone(view):
        by_scene.setdefault(texts.scene_of(text.key), []).append(text)
    return [
        Bundle(
            scene,
            _heading(view, scene),
            [text for text in found if not keys.parse(text.key).kind.setting],
            [text for text in found if keys.parse(text.key).kind.setting],
        )
        for scene, found in sorted(by_scene.items(), key=lambda pair: -(pair[0] or 0))
    ]


def unframed(view: View) -> dict[str, str]:
    """The title and text of a scene of the GM's own that has just been undone, for its form to start from."""
    framed = next((event for event in view.undone if isinstance(event, SceneFramed) and not event.card), None)
    if not framed or view.viewer.role != "gm":
        return {}
    return {part: words for part in ("title", "text") if (words := view.text(texts.scene_key(framed.scene, part)))}


def _heading(view: View, scene: int | None) -> str:
    if scene is None:
        return "Undone Burden entries"
    if chapter := next((chapter for chapter in view.story.chapters if chapter.id == scene), None):
        return f"Undone in scene {chapter.number}: {view.heading(chapter)}"
    title = view.text(texts.scene_key(scene, "title"))
    return f"An undone scene: {title}" if title else "An undone scene"
