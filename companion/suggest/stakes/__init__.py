"""Losing stakes without a model.

An inversion grants what the player asked for and spoils what he wanted it for. Where two stakes meet head on, the
winner's stands, and the loser's own effort is turned against him.
"""

from companion.suggest.stakes.aims import Aim
from companion.suggest.stakes.drafter import draft_stakes, unrepeated
from companion.suggest.stakes.library import Library, load_library
from companion.suggest.stakes.stake import Answer, Ask, Draft, Drafts, Leaves, Stake

__all__ = [
    "Aim",
    "Answer",
    "Ask",
    "Draft",
    "Drafts",
    "Leaves",
    "Library",
    "Stake",
    "draft_stakes",
    "load_library",
    "unrepeated",
]
