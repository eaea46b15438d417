"""Saving a text from a screen: the GM's, with its marks, or a player's own."""

from typing import Any

from companion.rules.squad import GM
from companion.story import keys
from companion.table import behind, journal, seated
from companion.table.game import Game


def save(game: Game, who: str, key: str, words: str, revision: int, **marks: Any) -> None:
    """`revision` is the one that the typing started from. Sending the same words again changes nothing."""
    body, history = game.checked_text(key, words), game.revisions.get(key, [])
    untouched = body == (history[revision - 1].body if 0 < revision <= len(history) else "")
    if who == GM:
        game.write(key, words, base=revision, **_checked(game, key, marks))
        behind.catch_up(game)
    elif not untouched:
        seated.check_writer(game, who, key)
        game.write(key, words, base=revision, author=who)


def _checked(game: Game, key: str, marks: dict[str, Any]) -> dict[str, Any]:
    found = keys.parse(key)
    checked: dict[str, Any] = {mark: marks[mark] for mark in ("private", "starred") if mark in marks}
    if not (found.kind.entry and found.scene is not None):
        return checked
    if "speaker" in marks:
        checked["speaker"] = journal.speaker_of(marks["speaker"])
    # Words for a scene that has been undone since are still saved, and wait in the tray.
    chapter = next((one for one in game.log.head.story.chapters if one.id == found.scene), None)
    if chapter and ("after" in marks or key not in game.revisions):
        checked["after"] = journal.place_in(chapter, marks.get("after"))
    return checked
