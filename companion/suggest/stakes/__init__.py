"""Inverted stakes without a model: grant what the player asked for, and spoil what he wanted it for."""

from companion.suggest.stakes.aims import Aim
from companion.suggest.stakes.drafter import draft_stakes
from companion.suggest.stakes.library import Library, load_library
from companion.suggest.stakes.stake import Draft, Drafts, Stake

__all__ = ["Aim", "Draft", "Drafts", "Library", "Stake", "draft_stakes", "load_library"]
