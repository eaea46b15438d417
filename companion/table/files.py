"""Games to and from game files."""

from pathlib import Path

from companion.errors import Refusal, TooLarge, Unavailable
from companion.paths import command
from companion.store import gamefile
from companion.story.accents import slug
from companion.table.game import Game
from companion.table.vetting import vetted


def export(game: Game) -> bytes:
    return gamefile.dumps(game.archive())


def file_name(title: str) -> str:
    return f"carry-{slug(title) or 'game'}.json"


def open_game(raw: bytes, limit: int = gamefile.MAX_BYTES) -> Game:
    """The game in a file, checked and not yet saved."""
    if len(raw) > limit and raw.startswith(gamefile.VERSION_1):
        raise TooLarge(too_large())
    contents = gamefile.loads(raw, limit)
    return vetted(contents.archive, untouched=contents.untouched)


def too_large() -> str:
    return (
        f"This is larger than the limit of {gamefile.MAX_BYTES // 2**20} MB. "
        f"If it is a game that an earlier Carry Companion exported, {command('import', 'FILE')} will take it."
    )


def read(path: Path) -> Game:
    try:
        with path.open("rb") as file:
            raw = file.read(gamefile.MAX_BYTES + 1)
            if not raw.startswith(gamefile.VERSION_1):
                return open_game(raw)
            raw += file.read()
        return open_game(raw, max(gamefile.MAX_BYTES, 4 * len(raw)))
    except OSError as error:
        raise Unavailable(f"{path} could not be read ({error.strerror}).") from None
    except Refusal as refusal:
        raise type(refusal)(f"{path.name}: {refusal}") from None
