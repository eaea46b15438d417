"""The wheel, installed outside the checkout. It borrows this environment's dependencies."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import venv
from importlib.util import find_spec

import pytest

from companion.paths import ROOT
from tests.cli.serving import environment, serving
from tests.needs import need_pango


@pytest.mark.skipif(os.name != "posix", reason="Windows does not take the user's data folder from the environment")
@pytest.mark.slow
def test_the_wheel_serves_drafts_and_prints_and_keeps_games_in_the_users_folder(tmp_path):
    need_pango()
    build = [sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT]
    subprocess.run([*build, *["--no-isolation"] * bool(find_spec("hatchling"))], check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    place, home = tmp_path / "venv", tmp_path / "home"
    venv.create(place, symlinks=True)
    install = ["--python", place / "bin" / "python", "install", "--quiet", "--no-deps", "--no-index", wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, cwd=tmp_path)
    # A folder named here is searched, but its own .pth files are not read, so the checkout stays out of sight.
    (packages,) = place.glob("lib/python*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    assert list(packages.glob("companion/store/migrations/versions/*.py"))

    command = [place / "bin" / "companion"]
    away = {"cwd": tmp_path, "env": environment(HOME=str(home), XDG_DATA_HOME=str(home / "share"), PYTHONPATH="")}
    with serving(command=command, **away) as server:
        sample = json.loads(subprocess.check_output([*command, "export", "sample", "-o", "-"], **away))
        id = server.api("/import", sample)["id"]
        assert id.encode() in server.fetch("/")
        static = re.search(r'"(/static/[^/]+)/app.css"', server.fetch("/").decode())[1]
        assert all(server.fetch(f"{static}/{name}") for name in ("app.css", "app.js", "serif.ttf"))
        assert len(server.api("/stakes", {"text": "I get the canteen"})["drafts"]) == 3
        assert server.api(f"/games/{id}/prompts")["prompts"]
        assert len(server.api("/operations")["operations"]) == 3
        assert server.fetch(f"/api/games/{id}/report?diary=false").startswith(b"%PDF")
    assert [path.parent.name for path in tmp_path.rglob("games.sqlite3")] == ["carry-companion"]
    assert list(home.rglob("games.sqlite3"))
