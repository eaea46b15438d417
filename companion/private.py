"""Files that only their owner may read: keys, and who holds which seat."""

import os
import secrets
import tempfile
from pathlib import Path

from companion.errors import Unavailable


def write_privately(path: Path, text: str) -> None:
    """All of it or none. mkstemp makes the file owner-only before anything is in it."""
    handle, temporary = tempfile.mkstemp(dir=path.parent, prefix=f".{path.stem}-")
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(handle)
        Path(temporary).replace(path)
    finally:
        Path(temporary).unlink(missing_ok=True)


def kept_key(path: Path) -> str:
    """The key in this file, which is made the first time."""
    try:
        if path.is_file() and (saved := path.read_text("ascii", "ignore").strip()):
            return saved
        write_privately(path, key := secrets.token_hex(24))
    except OSError as error:
        raise Unavailable(f"The key in {path} could not be read or saved ({error.strerror}).") from None
    return key
