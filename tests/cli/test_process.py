"""What only a real process shows: locales, pipes and what is loaded."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from companion.table import files
from tests.cli.serving import COMPANION, environment
from tests.store.games import started


def run(*words, **options):
    settings = {"env": environment(), "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([*COMPANION, *words], **settings)


@pytest.mark.slow
def test_an_ascii_terminal_gets_plain_letters_and_its_json_loses_none(tmp_path):
    (path := tmp_path / "game.json").write_bytes(files.export(started(title="“Đồi” 山")))
    ascii_only = environment(LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0", PYTHONIOENCODING="ascii")
    assert run("show", path, env=ascii_only).stdout.startswith(b'"Doi" ? (')
    assert json.loads(run("show", path, "--json", env=ascii_only).stdout)["title"] == "“Đồi” 山"


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes")
def test_a_reader_that_has_gone_is_not_complained_of(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    done = run("restore", "--data", tmp_path, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_to_a_full_disk_is_one_line(tmp_path):
    with Path("/dev/full").open("wb") as full:
        done = run("restore", "--data", tmp_path, stdout=full)
    assert (done.returncode, done.stderr.count(b"\n"), b"No space" in done.stderr) == (1, 1, True)


@pytest.mark.slow
def test_reading_a_game_loads_no_server_database_or_press():
    code = "import sys; from companion.cli import main; main(['show', 'sample']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code]).splitlines()[-1].decode().split()
    assert "companion.table.sample" in loaded
    assert {"flask", "sqlalchemy", "openai", "weasyprint", "icepool"}.isdisjoint(loaded)
