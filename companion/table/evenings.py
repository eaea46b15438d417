"""Starting an evening, and changing its date."""

from datetime import date

from companion.errors import Malformed, NotFound
from companion.story.desk import Evening
from companion.table.game import Game


def start(game: Game, day: str, first_scene: int | None = None) -> None:
    """Date the evening that opens with this scene, by default the next to be framed."""
    first = game.state.scenes + 1 if first_scene is None else first_scene
    if not 1 <= first <= game.state.scenes + 1:
        raise NotFound(f"This game has no scene {first}.")
    try:
        dated = date.fromisoformat(day.strip()).isoformat()
    except ValueError:
        raise Malformed("Give the evening’s date as year, month and day, such as 2025-11-14.") from None
    marks = {evening.first_scene: evening for evening in game.desk.evenings} | {
        first: Evening(dated, first, game.clock())
    }
    game.set_desk(evenings=tuple(marks[scene] for scene in sorted(marks)))


def drop(game: Game, first_scene: int) -> None:
    """Take back the GM's mark. An evening that follows a long break stays, with the date of its first scene."""
    game.set_desk(evenings=tuple(evening for evening in game.desk.evenings if evening.first_scene != first_scene))
