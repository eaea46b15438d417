"""Where our own files and the user's games are, in a checkout and once installed."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries prompts/ and templates/ inside the package; a checkout has them beside it.
INSTALLED = (PACKAGE / "templates").is_dir()
ROOT = PACKAGE if INSTALLED else PACKAGE.parent
PROMPTS = ROOT / "prompts"
TEMPLATES = ROOT / "templates"


def data_folder(chosen: str | None = None) -> Path:
    if named := chosen or os.environ.get("COMPANION_DATA"):
        return Path(named).expanduser().resolve()
    return usual_folder()


def usual_folder() -> Path:
    return user_data_path("carry-companion", appauthor=False) if INSTALLED else ROOT / "instance"


def command(*words: str, data: Path | None = None) -> str:
    """One of our commands as it must be typed on this computer, in backticks, to work on that data folder."""
    if INSTALLED:
        program = ["companion"] if shutil.which("companion") else [sys.executable, "-m", "companion"]
    else:
        run = "./run" if os.environ.get("PWD") == str(ROOT) else str(ROOT / "run")
        program = ["python", run] if os.name == "nt" else [run]
    elsewhere = data and (data != usual_folder() or os.environ.get("COMPANION_DATA"))
    line = [*program, *words, *(("--data", str(data)) if elsewhere else ())]
    return f"`{subprocess.list2cmdline(line) if os.name == 'nt' else shlex.join(line)}`"
