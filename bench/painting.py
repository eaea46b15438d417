"""What a person feels: from a tap to the painted result, in a slowed browser."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from bench import servers
from bench.figures import Figure
from bench.playing import USUAL, game_of, saved
from companion import system
from companion.table.game import Game

TAPS, WARM_UP, SLOWED = 80, 10, 4
# A message posted from an animation frame is delivered once that frame has been painted.
_TAP = """selector => new Promise((done) => {
  const began = performance.now(), channel = new MessageChannel();
  channel.port1.onmessage = () => done(performance.now() - began);
  document.addEventListener("redrawn", () => requestAnimationFrame(() => channel.port2.postMessage(0)), { once: true });
  document.querySelector(selector).click();
})"""


def measure(folder: Path) -> Iterator[Figure]:
    """Each tap is a Redo, so that the screen goes through every step of the last scenes as they were played."""
    game = Game("", game_of(USUAL).archive())
    for _ in range(WARM_UP + TAPS):
        game.undo()
    (id,) = saved(folder, game)
    with (
        servers.running("-m", "bench.floor", str(folder / "floor.sqlite3")) as floor,
        servers.app(folder) as app,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=system.find_chromium())
        pages = {
            "button": _opened(browser, floor.link),
            ".redo": _opened(browser, f"{app.link.rstrip('/')}/games/{id}"),
        }
        times: dict[str, list[float]] = {button: [] for button in pages}
        for _ in range(WARM_UP + TAPS):
            for button, page in pages.items():
                times[button].append(_tap(page, button))
    bare, ours = (median(each[WARM_UP:]) for each in times.values())
    yield Figure(f"From a tap to the painted screen, CPU slowed {SLOWED}×, p50", ours, "a bare page", bare, 3)


def _opened(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.goto(address)
    return page


def _tap(page: Page, button: str) -> float:
    """Slowed only for the tap, since a slowed page keeps a core busy even at rest."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    took: float = page.evaluate(_TAP, button)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()
    time.sleep(0.15)  # until whatever the tap set going is at rest
    return took
