"""Refused forms, held for a browser without the script: its next page shows the sentence and what was typed."""

import secrets
from collections import deque
from dataclasses import dataclass

from werkzeug.datastructures import MultiDict


@dataclass(frozen=True, slots=True)
class Returned:
    """`anyway` is the address that makes the same move, overlooking the rule."""

    sentence: str
    anyway: str
    form: MultiDict[str, str]


class ReturnedForms:
    """Only a ticket goes in the cookie, which is too small for the words."""

    def __init__(self) -> None:
        self._held: deque[tuple[str, Returned]] = deque(maxlen=16)

    def hold(self, returned: Returned) -> str:
        self._held.append((ticket := secrets.token_hex(8), returned))
        return ticket

    def find(self, ticket: str) -> Returned | None:
        return dict(self._held.copy()).get(ticket)
