"""What has happened, each event beside its effect on the state.

Events are all that is stored, so their names and fields are the file format. No rule lives in an effect, so a later
rules fix cannot change a saved game.
"""

# ruff: noqa: F403
from companion.rules.events.action import *
from companion.rules.events.conflict import *
from companion.rules.events.corrections import *
from companion.rules.events.draft import *
from companion.rules.events.endgame import *
from companion.rules.events.grunts import *
from companion.rules.events.scenes import *
from companion.rules.messages import Event as Event

EVENTS: dict[str, type[Event]] = {event.type: event for event in Event.__subclasses__()}
