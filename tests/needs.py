"""Programs that some tests need. Without one a test is skipped loudly, and under CI=true it fails."""

import os
import warnings
from functools import cache
from typing import NoReturn

import pytest

from companion import system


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
