"""What the GM and a seated player both do. Each route answers under /games/ID and under /seat/ID."""

from typing import Any

from flask import Blueprint


def either_side(name: str) -> Blueprint:
    """`access.actor` says which side a request is from."""
    blueprint = Blueprint(name, __name__, url_prefix="/<any(games, seat):door>/<game>")

    @blueprint.url_value_preprocessor
    def drop_door(endpoint: str | None, values: dict[str, Any] | None) -> None:
        (values or {}).pop("door", None)

    return blueprint
