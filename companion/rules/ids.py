"""Types for the fields of events that name someone. An imported game is checked by them."""

from enum import Flag, auto
from typing import Annotated


class Who(Flag):
    """Who a field may name, as the game stands before the event."""

    GRUNT = auto()
    FODDER = auto()
    # Anyone in this game's squad, whether Grunt or Fodder.
    MAN = auto()
    GM = auto()
    PILE = auto()
    ACTION_POOL = auto()
    NOBODY = auto()


ManId = Annotated[str, Who.MAN]
GruntId = Annotated[str, Who.GRUNT]
FodderId = Annotated[str, Who.FODDER]
SideId = Annotated[str, Who.GRUNT | Who.GM]
HolderId = Annotated[str, Who.GRUNT | Who.GM | Who.PILE]
PoolId = Annotated[str, Who.GRUNT | Who.GM | Who.PILE | Who.ACTION_POOL]
ManIdOrEmpty = Annotated[str, Who.MAN | Who.NOBODY]
GruntIdOrEmpty = Annotated[str, Who.GRUNT | Who.NOBODY]
