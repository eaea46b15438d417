"""The report beside WeasyPrint alone, and taps while it renders."""

import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from bench import servers
from bench.figures import Figure, p95
from bench.playing import GM, TENFOLD, USUAL, game_of, saved
from bench.servers import Browser
from companion.report import Options, pages
from companion.story.view import EVERYONE

QUIET_TAPS = 400
# The app keeps its typesetter loaded between reports, so the floor too is timed after a first report has been set.
_ALONE = """
import pathlib, sys, time, weasyprint
from companion.report.typesetter import typeset
page = pathlib.Path(sys.argv[1]).read_text("utf-8")
typeset(pathlib.Path(sys.argv[2]).read_text("utf-8"))
began = time.perf_counter()
typeset(page)
print(time.perf_counter() - began)
"""


def measure(folder: Path) -> Iterator[Figure]:
    usual, tenfold, played = saved(folder, game_of(USUAL), game_of(TENFOLD), game_of(USUAL))
    with servers.app(folder) as app:
        printer = Browser(app.link)
        for id, scenes, words, runs in ((usual, USUAL, "", 3), (tenfold, TENFOLD, " at ten times the size", 1)):
            page = folder / f"{id}.html"
            page.write_text(pages.print_html(game_of(scenes).view(EVERYONE), Options()), "utf-8")
            ours, alone = [], []
            for _ in range(runs):
                ours.append(printer.ask(f"/games/{id}/report.pdf").ms / 1000)
                alone.append(
                    float(subprocess.check_output([sys.executable, "-c", _ALONE, page, folder / f"{usual}.html"]))
                )
            yield Figure(f"The report{words}", median(ours), "WeasyPrint alone", median(alone), 1.25, "s")

        gm = GM(Browser(app.link), folder, played, game_of(USUAL))
        quiet = [gm.tap_before_endgame().ms for _ in range(2 * QUIET_TAPS)][QUIET_TAPS:]
        with ThreadPoolExecutor() as pool:
            printing, busy = pool.submit(printer.ask, f"/games/{tenfold}/report.pdf"), []
            while not printing.done():
                busy.append(gm.tap_before_endgame().ms)
            printing.result()
        yield Figure("A tap while a report renders, p95", p95(busy), "with none", p95(quiet), 2)
