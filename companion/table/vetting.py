"""Whether an archive from outside is one that play could have made: safe to open, show and play on.

The rules are not run again, since a later rules fix must never shut out a saved game.
"""

from companion.store.archive import Archive
from companion.table.game import Game


def vetted(archive: Archive) -> Game:
    return Game("", archive)
