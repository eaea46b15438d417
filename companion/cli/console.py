"""Writing to a terminal or a file, in any locale."""

import codecs
import io
import json
import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from companion.errors import Malformed, Unavailable
from companion.story.accents import fold

_PLAIN = {"“": '"', "”": '"', "‘": "'", "’": "'", "–": "-", "—": "--", "…": "...", "·": "-"}


def prepare() -> None:
    codecs.register_error("plainly", _plainly)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # started with no console
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainly")


def _plainly(error: UnicodeError) -> tuple[str, int]:
    """What the terminal cannot show loses its accent or its curl, and failing that becomes a question mark."""
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    plain = _PLAIN.get(letter) or (fold(letter).upper() if letter.isupper() else fold(letter))
    return plain if plain.isascii() else "?", error.start + 1


def warn(sentence: str) -> None:
    print("companion:", *sentence.split(), file=sys.stderr, flush=True)


def print_json(value: object, indent: int | None = None) -> None:
    """Escaped wherever the output is not UTF-8, so that no letter is lost."""
    unicode = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    print(json.dumps(value, ensure_ascii=not unicode, indent=indent), flush=True)


def print_columns(rows: Iterable[Sequence[object]], indent: str = "") -> None:
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print(indent + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def write(name: str, content: bytes) -> None:
    """To standard output for "-". A file is replaced whole or not at all."""
    if name == "-":
        sys.stdout.buffer.write(content)
        return
    path = Path(name).expanduser()
    if path.suffix.startswith(".sqlite3"):
        raise Malformed(f"{name} is named like the database or a backup. Choose another name.")
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # a device or a pipe; a folder gives its own error
        else:
            _replace(Path(os.path.realpath(path)), content)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Unavailable(f"{name} could not be written ({error.strerror}).") from None


def _replace(path: Path, content: bytes) -> None:
    partial = path.with_name(f".companion-{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        if partial.exists():
            partial.unlink()
