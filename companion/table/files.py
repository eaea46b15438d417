"""Games to and from game files."""

from pathlib import Path

from companion.errors import Refusal, Unavailable
from companion.store import gamefile
from companion.story.accents import slug
from companion.table.game import Game
from companion.table.vetting import vetted


def export(game: Game) -> bytes:
    return gamefile.dumps(game.archive())


def file_name(title: str) -> str:
    return f"carry-{slug(title) or 'game'}.json"


def open_game(raw: bytes) -> Game:
    """The game in a file, checked and not yet saved."""
    return vetted(gamefile.loads(raw))


def read(path: Path) -> Game:
    try:
        with path.open("rb") as file:
            return open_game(file.read(gamefile.MAX_BYTES + 1))
    except OSError as error:
        raise Unavailable(f"{path} could not be read ({error.strerror}).") from None
    except Refusal as refusal:
        raise type(refusal)(f"{path.name}: {refusal}") from None
