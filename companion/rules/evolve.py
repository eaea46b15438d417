"""From one state to the next."""

from companion.rules.messages import Event
from companion.rules.state import State


def evolve(state: State, event: Event) -> State:
    return event.apply(state)
