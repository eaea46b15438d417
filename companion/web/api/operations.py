"""The ready-made operations. The docstrings appear in the OpenAPI document."""

from flask import Blueprint
from pydantic import BaseModel

from companion.web.api.typed import typed
from companion.web.services import services

blueprint = Blueprint("operations", __name__, url_prefix="/operations")


class ListedOperation(BaseModel):
    """`subjects` are the hard subjects that it holds."""

    id: str
    title: str
    summary: str
    subjects: tuple[str, ...]


class ListedOperations(BaseModel):
    """`problems` names each file that did not load, with its line."""

    operations: list[ListedOperation]
    problems: tuple[str, ...]


@blueprint.get("")
@typed
def list_operations() -> ListedOperations:
    """List the operations that a game can start from."""
    found = services().operations
    listed = [
        ListedOperation(id=id, title=one.title, summary=one.summary, subjects=one.subjects)
        for id, one in found.by_id.items()
    ]
    return ListedOperations(operations=listed, problems=found.problems)
