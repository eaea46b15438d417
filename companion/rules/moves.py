"""Everything that can be asked of the game. Each move is written beside its rule, and listed in `__all__` there."""

# ruff: noqa: F403
from companion.rules.action import *
from companion.rules.burdens import *
from companion.rules.changes import *
from companion.rules.conflict import *
from companion.rules.corrections import *
from companion.rules.draft import *
from companion.rules.endgame import *
from companion.rules.fallout import *
from companion.rules.messages import Message as Message
from companion.rules.messages import Move as Move
from companion.rules.presence import *
from companion.rules.pushing import *
from companion.rules.roster import *
from companion.rules.scenes import *
from companion.rules.throws import *

MOVES: dict[str, type[Move]] = {move.type: move for move in Move.__subclasses__()}
