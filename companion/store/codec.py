"""Events and other values to and from JSON, checked against their types."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from companion.errors import Malformed
from companion.rules.moves import Message

T = TypeVar("T")
M = TypeVar("M", bound=Message)


adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def dump(value: object) -> Any:
    """Defaults are written too, so that changing one cannot change a saved game."""
    data = adapter(value.__class__).dump_python(value, mode="json")
    return {"type": value.type, **data} if isinstance(value, Message) else data


def load(kind: type[T], data: object) -> T:
    try:
        value: T = adapter(kind).validate_python(data)
    except ValidationError as error:
        raise Malformed(_sentence(error)) from None
    return value


def load_message(kinds: Mapping[str, type[M]], data: object, noun: str) -> M:
    if not isinstance(data, dict) or not isinstance(named := data.get("type"), str):
        raise Malformed(f"Each {noun} needs a “type”.")
    if named not in kinds:
        raise Malformed(f"There is no {noun} called “{named[:40]}”.")
    return load(kinds[named], {key: value for key, value in data.items() if key != "type"})


def _sentence(error: ValidationError) -> str:
    first = error.errors()[0]
    where = f"“{'.'.join(map(str, first['loc']))[:60]}”" if first["loc"] else "This"
    if first["type"] in ("missing", "missing_argument"):
        return f"{where} is missing."
    if first["type"] in ("unexpected_keyword_argument", "extra_forbidden"):
        return f"{where} does not belong here."
    if first["type"].startswith("int_"):
        return f"{where} must be a whole number."
    if first["type"] == "tuple_type":
        return f"{where} must be a list."
    if first["type"] in ("dataclass_type", "dict_type", "model_type"):
        return f"{where} must be an object."
    return f"{where} {first['msg'].replace('Input should', 'must', 1)}."
