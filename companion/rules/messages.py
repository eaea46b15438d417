"""What every move and every event is."""

import re
from typing import ClassVar

from companion.rules.state import State


class Message:
    """A move or an event. Its `type` is its class name in lower case with hyphens."""

    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}
    __slots__ = ()
    type: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.type = re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()


class Move(Message):
    """Something asked of the game. A move's docstring describes it in the API's OpenAPI document."""

    __slots__ = ()


class Event(Message):
    """Something that has happened."""

    __slots__ = ()

    def apply(self, state: State) -> State:
        raise NotImplementedError
