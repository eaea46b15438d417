import io
from typing import NamedTuple

import pytest

from companion.cli import main
from tests.model_server import ENVIRONMENT


class Said(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def companion(tmp_path, monkeypatch, capsys):
    """Runs the command in this process, in an empty folder, with ./data as the data folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COMPANION_DATA", str(tmp_path / "data"))
    for name in (*ENVIRONMENT, "COMPANION_DEBUG"):
        monkeypatch.delenv(name, raising=False)

    def run(*words: str, stdin: bytes = b"") -> Said:
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return Said(main(words), *capsys.readouterr())

    return run
