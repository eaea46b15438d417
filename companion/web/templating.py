"""Jinja, set up for a screen that is drawn afresh at every tap."""

from collections.abc import Callable, Hashable, MutableMapping
from functools import lru_cache
from typing import Any

from flask.templating import Environment
from jinja2 import StrictUndefined


class Templates(Environment):
    def __init__(self, app: Any, **options: Any) -> None:
        super().__init__(app, trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined, **options)
        self.globals["draw_once"] = lru_cache(maxsize=1024)(_draw)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's ChainMap is walked at every import and include, which took a twentieth of a tap.
        return super().make_globals(d) if d else self.globals


def _draw(macro: Callable[..., str], *arguments: Hashable) -> str:
    """`draw_once(macro, …)` draws once for each set of arguments. Only for imported macros that read nothing else."""
    return macro(*arguments)
