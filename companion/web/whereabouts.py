"""Where the app was last found. Browsers keep unsent words by address and port, and phones wait at the old ones."""

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from companion.private import write_privately

FILE_NAME = "address.json"


class Whereabouts(BaseModel):
    # The port that the app chose for itself, or 0.
    port: int = Field(default=0, ge=0, le=65535)
    # Where the players last reached it, and whether they still could when it stopped.
    shared_address: str = ""
    shared_port: int = Field(default=0, ge=0, le=65535)
    sharing: bool = False


def recall(folder: Path) -> Whereabouts:
    try:
        return Whereabouts.model_validate_json((folder / FILE_NAME).read_bytes())
    except (OSError, ValidationError):
        return Whereabouts()


def note(folder: Path, **changes: object) -> None:
    before = recall(folder)
    if (after := before.model_copy(update=changes)) != before:
        with suppress(OSError):  # a full disk must not keep the app from starting
            write_privately(folder / FILE_NAME, after.model_dump_json())
