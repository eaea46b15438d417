"""Where our own files and the user's games are, in a checkout and once installed."""

import os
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
    return user_data_path("carry-companion", appauthor=False) if INSTALLED else ROOT / "instance"
