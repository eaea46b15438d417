"""Applying events. No rule lives here, so a later rules fix cannot change a saved game."""

from companion.rules.evolve import action, conflict, endgame, table  # noqa: F401 (each registers its events)
from companion.rules.evolve.registry import evolve

__all__ = ["evolve"]
