"""Starting up, opening a game, and memory."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import psutil

from bench import servers
from bench.figures import Figure
from bench.playing import GM, TENFOLD, USUAL, game_of, saved
from bench.servers import Browser

STARTS = 7
_BARE = "import flask, sqlmodel"


def measure(folder: Path) -> Iterator[Figure]:
    *ids, fresh = saved(folder, game_of(USUAL), game_of(TENFOLD), game_of(0))
    importing, starting, opening = [], [], dict[str, list[float]]({id: [] for id in ids})
    for id in ids * STARTS:
        began = time.perf_counter()
        with servers.running("-c", f"{_BARE}; print('http://none', flush=True)"):
            importing.append((time.perf_counter() - began) * 1000)
        began = time.perf_counter()
        with servers.app(folder) as app:
            browser = Browser(app.link)
            browser.ask("/")
            starting.append((time.perf_counter() - began) * 1000)
            opening[id].append(browser.ask(f"/games/{id}").ms)
    usual, tenfold = (median(opening[id]) for id in ids)
    yield Figure("Start to first page", median(starting), "importing Flask and SQLModel", median(importing), 3)
    yield Figure("Opening a game of ten times the size after a restart", tenfold, "the usual size", usual, 10)
    yield Figure(
        "Memory after a whole game", _after_a_game(folder, fresh), "Flask and SQLModel alone", _bare(), 3, "MB"
    )


def _megabytes(pid: int) -> float:
    return float(psutil.Process(pid).memory_info().rss / 1e6)


def _after_a_game(folder: Path, id: str) -> float:
    """Played to its end, with drafts asked for in every conflict, and then its journal read and its report printed."""
    with servers.app(folder) as app:
        gm = GM(Browser(app.link), folder, id, game_of(0))
        while not gm.state.finished:
            gm.tap()
            if (conflict := gm.state.conflict) and gm.state.scene and conflict.id == gm.seq:
                who = next(iter(conflict.sides))
                key = f"texts.s{gm.state.scene.id}/c{conflict.id}/win/{who}"
                gm.browser.ask(
                    f"{gm.page}/texts", {f"{key}.words": f"I get {gm.seq} dollars back", f"{key}.revision": 0}
                )
                gm.browser.ask(f"{gm.page}?stakes={who}")
        for page in ("journal", "report.pdf"):
            gm.browser.ask(f"{gm.page}/{page}")
        return _megabytes(app.pid)


def _bare() -> float:
    command = [sys.executable, "-c", f"{_BARE}; print(flush=True); input()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout
        process.stdout.readline()
        size = _megabytes(process.pid)
        process.communicate(b"\n")
    return size
