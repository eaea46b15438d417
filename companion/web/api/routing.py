"""Declaring a route once, for Flask and for the OpenAPI document."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from flask import Blueprint, request

from companion.store import codec, gamefile, reading

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

blueprint = Blueprint("api", __name__, url_prefix="/api")


@dataclass(frozen=True, slots=True)
class Route:
    """`body` and `query` are the types that the view reads; `answer` is a schema's name or some media types."""

    method: str
    path: str
    view: Callable[..., Any]
    answer: str | tuple[str, ...]
    body: type | None
    query: type | None
    status: int


ROUTES: list[Route] = []


def route(
    method: str,
    path: str,
    answer: str | tuple[str, ...],
    *,
    body: type | None = None,
    query: type | None = None,
    status: int = 200,
) -> Callable[[F], F]:
    def register(view: F) -> F:
        ROUTES.append(Route(method, path, view, answer, body, query, status))
        blueprint.add_url_rule(path, view_func=view, methods=[method])
        return view

    return register


def sent() -> Any:
    """The request's JSON. No body is an empty object."""
    source = reading.text(request.get_data(cache=False), gamefile.MAX_BYTES)
    return reading.parse(source, "The request") if source.strip() else {}


def read_body(kind: type[T]) -> T:
    return codec.load(kind, sent())


def read_query(kind: type[T]) -> T:
    return codec.load(kind, request.args.to_dict())
