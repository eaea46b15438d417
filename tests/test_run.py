import importlib.util
import os
import shlex
import subprocess
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path

import pytest

from companion import system
from tests.needs import need_chromium

ROOT = Path(__file__).parent.parent


@pytest.fixture
def run(tmp_path):
    """The script, pointed at an empty checkout, with the commands it would run noted in `ran`."""
    loader = SourceFileLoader("run", str(ROOT / "run"))
    script = importlib.util.module_from_spec(importlib.util.spec_from_loader("run", loader))
    loader.exec_module(script)
    script.ROOT, script.INSTALLED, script.PANGO = tmp_path, tmp_path / "installed", tmp_path / "pango"
    (tmp_path / "pyproject.toml").write_text("one", encoding="utf-8")
    script.ran, script.failing = [], "nothing"

    def succeeds(*command, quiet=False):
        script.ran.append(" ".join(map(str, command)))
        return script.failing not in script.ran[-1]

    script.succeeds = succeeds
    return script


def installs(run):
    return [command for command in run.ran if " install " in command]


def test_the_script_and_its_advice_need_only_the_standard_library():
    for arguments in (["run", "--help"], ["-c", "import companion.system as s; print(ascii(s.pango_advice()))"]):
        done = subprocess.run([sys.executable, "-S", *arguments], cwd=ROOT, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        assert done.stdout


@pytest.mark.parametrize(
    ("typed", "arguments"),
    [
        ("", "serve"),
        ("--port 9", "serve --port 9"),
        ("report sample", "report sample"),
        ("test -k dice", "-m pytest -n 2 -k dice"),
        ("test -n0", "-m pytest -n0"),
        ("test -x --quick", "-m pytest -n 2 -m 'not slow' --ignore=tests/browser -x"),
        ("bench --quick", "-m bench --quick"),
    ],
)
def test_each_command_goes_to_its_program(run, typed, arguments):
    assert run.command_for(typed.split())[1:] == shlex.split(arguments)


@pytest.mark.parametrize(
    ("typed", "programs"), [("test", ["chromium", "nginx"]), ("test --quick", []), ("report sample", [])]
)
def test_what_is_missing_is_installed_and_the_checkout_is_found_without_its_pth_file(run, monkeypatch, typed, programs):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(sys, "path", [*sys.path])
    for finder in ("find_chromium", "find_nginx"):
        monkeypatch.setattr(system, finder, lambda: None)
    asked = []
    run.install_program, run.become = asked.append, lambda *command: None
    run.main(typed.split())
    assert (asked, os.environ["PYTHONPATH"]) == (programs, str(run.ROOT))


def test_packages_are_installed_again_only_when_more_is_needed(run):
    for extras in ("", "", "[dev]", "[dev]", ""):
        run.install_packages(extras)
    assert len(installs(run)) == 2
    (run.ROOT / "pyproject.toml").write_text("two", encoding="utf-8")
    run.install_packages("")
    assert len(installs(run)) == 3


def test_a_failed_update_still_starts_the_app_but_a_failed_first_install_stops(run, capsys):
    run.failing = "pip install"
    with pytest.raises(SystemExit, match="could not be installed"):
        run.install_packages("")
    run.INSTALLED.write_text("older", encoding="ascii")
    run.install_packages("")
    assert "could not be updated" in capsys.readouterr().err


@pytest.mark.parametrize(("root", "tries"), [(True, 1), (False, 0)])
def test_pango_is_installed_only_with_the_right_to_and_tried_once(run, monkeypatch, capsys, root, tries):
    monkeypatch.setattr(system, "this_system", lambda: "fedora")
    monkeypatch.setattr(system, "is_root", lambda: root)
    monkeypatch.setattr(run.shutil, "which", lambda name: name)
    run.succeeds = lambda *command, quiet=False: run.ran.append(" ".join(map(str, command)))
    run.provide_pango(testing=False)
    run.provide_pango(testing=False)
    assert len(installs(run)) == (0 if sys.platform == "win32" else tries)
    assert capsys.readouterr().err.count(f"`{'' if root else 'sudo '}dnf install -y pango`") == 2


@pytest.mark.parametrize("name", system.RECIPES)
def test_every_system_has_one_line_of_advice_for_each_program(name):
    assert {"pango", "chromium"} <= set(system.RECIPES[name])
    for program in system.RECIPES[name]:
        advice = system.advice(program, name)
        assert "\n" not in advice
        assert all(command in advice for command in system.RECIPES[name][program].commands)


@pytest.mark.parametrize(("release", "name"), [({"ID": "linuxmint", "ID_LIKE": "ubuntu debian"}, "ubuntu"), ({}, "")])
def test_a_linux_is_known_by_its_family(monkeypatch, release, name):
    monkeypatch.setattr(system.sys, "platform", "linux")
    monkeypatch.setattr(system.platform, "freedesktop_os_release", lambda: release)
    assert system.this_system() == name
    assert "Pango" in system.pango_advice()


def test_a_missing_program_skips_loudly_and_fails_in_ci(monkeypatch, tmp_path):
    monkeypatch.setenv("COMPANION_CHROMIUM", str(tmp_path / "none"))
    monkeypatch.delenv("CI", raising=False)
    with pytest.warns(UserWarning, match="NOT TESTED"), pytest.raises(pytest.skip.Exception):
        need_chromium()
    monkeypatch.setenv("CI", "true")
    with pytest.raises(pytest.fail.Exception, match="Chromium is missing"):
        need_chromium()
