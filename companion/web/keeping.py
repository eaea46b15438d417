"""Parts of a page that are drawn once and kept, since they come out the same for every screen."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from flask import Flask
from markupsafe import Markup

from companion.web.refusals import returned


def install(app: Flask) -> None:
    app.jinja_env.globals["drawn_once"] = drawn_once


def drawn_once(macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
    """For a macro that prints only what it is given: no view, address or form token.

    A refused form is drawn afresh, since its fields show what was sent.
    """
    return macro(*arguments) if returned() else _drawn(macro, *arguments)


@lru_cache(maxsize=512, typed=True)
def _drawn(macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
    return macro(*arguments)
