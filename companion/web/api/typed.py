"""A view's annotations say what it takes and gives: they check the request, and make the OpenAPI document."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import Response, jsonify, request
from pydantic import BaseModel, ConfigDict

from companion.store import codec, gamefile, reading


class Exact(BaseModel):
    """A request's body or query. A misspelled field is refused."""

    model_config = ConfigDict(extra="forbid")


def typed(view: Callable[..., Any]) -> Callable[..., Response]:
    """Fills the parameters `body` and `query`, and sends a model as JSON."""

    @wraps(view)
    def answer(**values: Any) -> Response:
        takes = view.__annotations__
        if "body" in takes:
            values["body"] = codec.load(takes["body"], sent())
        if "query" in takes:
            values["query"] = codec.load(takes["query"], request.args.to_dict())
        given = view(**values)
        return given if isinstance(given, Response) else jsonify(codec.dump(given))

    return answer


def sent() -> Any:
    """The request's JSON. No body is an empty object."""
    source = reading.text(request.get_data(cache=False), gamefile.MAX_BYTES)
    return reading.parse(source, "The request") if source.strip() else {}
