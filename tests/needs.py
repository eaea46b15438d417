"""Programs that some tests need. Without one a test is skipped loudly, and under CI=true it fails."""

import os
import shutil
import warnings
from functools import cache
from typing import NoReturn

import pytest

from companion import system

# The programs that Selenium needs for each, by any of their names.
_ENGINES = {"Firefox": ("firefox firefox-esr", "geckodriver"), "WebKit": ("WebKitWebDriver", "Xvfb")}


def need_engine(engine: str) -> list[str]:
    """The paths of its programs. Not every system has these browsers, so without one the test is skipped even in CI."""
    paths = []
    for names in map(str.split, _ENGINES[engine]):
        if not (path := next(filter(None, map(shutil.which, names)), None)):
            pytest.skip(f"NOT TESTED in {engine}: {names[0]} is not on the PATH. See docs/install.md.")
        paths.append(path)
    return paths


def need_chromium() -> str:
    """The path to give Playwright as `executable_path`."""
    return system.find_chromium() or _missing("chromium")


def need_nginx() -> str:
    return system.find_nginx() or _missing("nginx")


def need_pango() -> None:
    if not _has_pango():
        _missing("pango")


@cache
def _has_pango() -> bool:
    try:
        import weasyprint  # noqa: F401
    except OSError:
        return False
    return True


def _missing(program: system.Program) -> NoReturn:
    words = f"NOT TESTED: {program.title()} is missing. {system.advice(program)}"
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(words, pytrace=False)
    warnings.warn(words, stacklevel=1)
    pytest.skip(words, allow_module_level=True)
