"""Reading a form into a pydantic model.

A button's `formaction` may carry fields in its query. Dots in a field's name nest it, so `counts.6` is `counts[6]`.
"""

import secrets
from hashlib import blake2b
from typing import Annotated, Any, TypeVar

from flask import request
from pydantic import BaseModel, BeforeValidator

from companion.errors import Malformed
from companion.store import codec

T = TypeVar("T")
# A field that may be sent any number of times.
Many = Annotated[tuple[T, ...], BeforeValidator(lambda sent: sent if isinstance(sent, list) else [sent])]
# A list sent as NAME.0, NAME.1 and so on.
InOrder = Annotated[
    tuple[T, ...], BeforeValidator(lambda sent: list(sent.values()) if isinstance(sent, dict) else sent)
]
# An empty box sends nothing, so a hidden 0 may go before it, and the last value counts.
Ticked = Annotated[bool, BeforeValidator(lambda sent: sent[-1] if isinstance(sent, list) else sent)]
# A number that may be left blank.
Number = Annotated[int | None, BeforeValidator(lambda sent: sent.strip() or None if isinstance(sent, str) else sent)]


class Form(BaseModel):
    csrf_token: str = ""
    form_id: str = ""
    nonce: str = ""

    @property
    def once(self) -> str:
        """An id for what this tap makes: the same for a double click or a retry, and for no other button."""
        tap = f"{self.nonce or secrets.token_hex()} {request.full_path}"
        return blake2b(tap.encode(errors="replace"), digest_size=8).hexdigest()


def read(model: type[T]) -> T:
    fields: dict[str, Any] = {}
    for name, values in request.values.lists():
        *outer, last = name.split(".", 4)
        within = fields
        for part in outer:
            if not isinstance(within := within.setdefault(part, {}), dict):
                raise Malformed(f"“{part[:40]}” cannot be both a value and a group of them.")
        within[last] = values if values[1:] else values[0]
    return codec.load(model, fields)
