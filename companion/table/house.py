"""The last rules a table changed from the defaults, kept for its next game."""

import json
from contextlib import suppress
from pathlib import Path

from companion.errors import Refusal
from companion.rules.editions import Rules
from companion.store import codec

_FILE = "house-rules.json"


def last_used(folder: Path) -> Rules | None:
    # Only a convenience: each game holds its own rules, so a missing or spoiled file loses nothing.
    with suppress(OSError, ValueError, Refusal):
        rules = codec.load(Rules, json.loads((folder / _FILE).read_bytes()))
        rules.check()
        return rules
    return None


def remember(folder: Path, rules: Rules) -> None:
    if rules != Rules():
        with suppress(OSError):
            (folder / _FILE).write_text(json.dumps(codec.dump(rules), indent=1), encoding="utf-8")
