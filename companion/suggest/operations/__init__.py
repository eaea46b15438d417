"""Ready-made operations: ours, and those in the GM's operations folder."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from companion.errors import Malformed, NotFound
from companion.paths import PROMPTS
from companion.story.accents import slug
from companion.suggest.datafile import fault_in, files_in, stamp_of
from companion.suggest.operations.files import Operation, read_operation

__all__ = ["FOLDER", "Operation", "Operations", "load_operations", "read_operation"]

FOLDER = "operations"


@dataclass(frozen=True)
class Operations:
    by_id: dict[str, Operation]
    files: dict[str, str]  # The file's name, for each of the GM's own.
    problems: tuple[str, ...] = ()  # One sentence each, naming the file and the line.

    def get(self, id: str) -> Operation:
        if id not in self.by_id:
            raise NotFound(f"There is no operation called “{id[:40]}”.")
        return self.by_id[id]


def load_operations(data: Path | None = None) -> Operations:
    """A file is read again whenever it changes. One of his with the name of one of ours takes its place."""
    found = {_id(path): _ours(path) for path in files_in(PROMPTS, FOLDER)}
    files: dict[str, str] = {}
    try:
        paths, problems = files_in(data, FOLDER) if data else [], []
    except OSError as error:
        paths, problems = [], [f"The operations folder cannot be read ({error.strerror})."]
    for path in paths:
        try:
            if (id := _id(path)) in files:
                raise Malformed(f"its name is too like that of {files[id]}. Rename one of them.")
            found[id], files[id] = _his(path, stamp_of(path)), path.name
        except Malformed as error:
            problems.append(fault_in(path.name, error))
    return Operations(found, files, tuple(problems))


def _id(path: Path) -> str:
    return slug(path.name.lower().removesuffix(".txt").rpartition(".")[0]) or "operation"


_ours = lru_cache(read_operation)


@lru_cache(maxsize=64)
def _his(path: Path, stamp: tuple[int, int] | None) -> Operation:
    return read_operation(path)
