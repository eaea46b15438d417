"""Taps go first. Python runs one thread at a time, so a tap among five redraws would take six times as long."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition

# The pages that every change makes other screens fetch.
_REDRAWN = re.compile(r"/(?:seat|table|games)/\w+")
# A slow request holds up a redraw no longer than this.
_PATIENCE = 0.3


class Turns:
    def __init__(self) -> None:
        self._changed = Condition()
        self._busy = 0

    @contextmanager
    def taken(self, method: str, path: str) -> Iterator[None]:
        """A tap never waits. A redraw waits until no tap and no other redraw is being answered."""
        if not _REDRAWN.fullmatch(path):
            yield
            return
        with self._changed:
            if method == "GET":
                self._changed.wait_for(lambda: not self._busy, _PATIENCE)
            self._busy += 1
        try:
            yield
        finally:
            with self._changed:
                self._busy -= 1
                self._changed.notify()
