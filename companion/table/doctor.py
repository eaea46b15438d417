"""Checking what the app needs of this computer, and saying how to mend it. Nothing is created or repaired."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from companion.errors import Refusal, Unavailable
from companion.paths import command
from companion.report import fonts, worker
from companion.store import backups, faults, whereabouts
from companion.store.database import FILE_NAME, lost_log
from companion.store.watch import log_was_lost
from companion.suggest.model import Model
from companion.suggest.scenes import load_deck
from companion.suggest.stakes import load_library
from companion.table.table import RESCUED, Table, load

LOW_ON_ROOM = 50 * 2**20


@dataclass(frozen=True, slots=True)
class Finding:
    part: str
    verdict: Literal["ok", "WARN", "FAULT"]
    sentence: str


def examine(folder: Path) -> Iterator[Finding]:
    checks: dict[str, Callable[[Path], str]] = {
        "Data folder": _folder,
        "Database": _database,
        "Backups": _backups,
        "PDF libraries": _pdf,
        "Fonts": _fonts,
        "Prompts": _prompts,
        "Model": _model,
    }
    if risk := whereabouts.risk(folder):
        yield Finding("Data folder", "WARN", risk)
    if log_was_lost(folder / FILE_NAME):
        yield Finding("Database", "WARN", lost_log(folder / FILE_NAME))
    for part, check in checks.items():
        try:
            yield Finding(part, "ok", check(folder))
        except Refusal as refusal:
            yield Finding(part, "FAULT", str(refusal))
        except OSError as error:
            yield Finding(part, "FAULT", str(faults.explain(error, folder / FILE_NAME)))


def _folder(folder: Path) -> str:
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    with tempfile.TemporaryFile(dir=nearest, buffering=0) as file:
        file.write(b"x")
    if (free := shutil.disk_usage(nearest).free) < LOW_ON_ROOM:
        raise Unavailable(f"The disk that holds {folder} has only {free // 2**20} MB free. Make room before you play.")
    return f"{folder} can be written." if nearest == folder else f"{folder} will be made when the app first runs."


def _database(folder: Path) -> str:
    restore = command("restore", "latest", data=folder)
    if any(folder.glob(f"{RESCUED}*")):
        raise Unavailable(f"It was damaged while the app ran, and the open games were put aside. Run {restore}.")
    if not Table.exists(folder):
        if backups.listing(folder):
            raise Unavailable(f"It is gone, but there are backups. Run {restore}.")
        return "There is none yet."
    with closing(Table(folder)) as table:
        table.database.check()
        ids, unreadable = [game.id for game in table.summaries()], []
        for id in ids:
            with table.database.transaction(write=False) as db:
                try:
                    load(db, id)
                except Unavailable:
                    unreadable.append(f"The game “{id}” cannot be read. {table.earlier_copy(id)}")
    if unreadable:
        raise Unavailable(" ".join(unreadable))
    return f"It is sound, and holds {len(ids)} game{'s' * (len(ids) != 1)}."


def _backups(folder: Path) -> str:
    if found := backups.listing(folder):
        return f"{len(found)} kept, the latest from {found[0].at.astimezone():%Y-%m-%d %H:%M}."
    return "None yet. One is made when the app starts with games saved."


def _pdf(_: Path) -> str:
    with worker.borrow() as printer:
        printer.run("pdf", "<html lang=en><p>Carry")
    return "A trial page was printed."


def _fonts(_: Path) -> str:
    try:
        whole = all(fonts.read(face).startswith(b"\0\1\0\0") for face in fonts.FACES)
    except (OSError, ImportError):
        whole = False
    if not whole:
        raise Unavailable(
            "IBM Plex is missing or damaged. Reinstall the packages fontpkg-ibm-plex-mono and fontpkg-ibm-plex-serif."
        )
    return "IBM Plex Mono and Serif are installed."


def _prompts(folder: Path) -> str:
    deck, library = load_deck(folder), load_library(folder)
    if problems := deck.problems + library.problems:
        more = f" There are {len(problems) - 1} more." if problems[1:] else ""
        raise Unavailable(f"Mend {problems[0]}{more}")
    return f"{len(deck.cards)} scene cards and {len(library.specific)} aims were read."


def _model(folder: Path) -> str:
    model = Model(folder)
    if not model.named and not model.settings.problem:
        return "None is set, and none is needed."
    if not (verdict := model.test()).ok:
        raise Unavailable(verdict.sentence)
    return verdict.sentence
