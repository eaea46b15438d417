"""Thirty games at once, each with a GM, four phones and a table screen live."""

import multiprocessing
import random
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.parse import urlsplit

from bench import servers
from bench.figures import Figure, p95
from bench.playing import GM, USUAL, game_of, saved
from bench.servers import Browser
from companion.table.seats import Seats

GAMES, SECONDS, EVERY = 30, 60, 5.0
# Alone, a game taps faster, to give as many samples. Its screens are at rest again well before the next tap.
ALONE_EVERY = 0.25
# A game, the page to redraw (none for the GM, whose tap brought it), and a cookie.
Screen = tuple[str, str, str]


def measure(folder: Path) -> Iterator[Figure]:
    alone = _taps(folder / "one", 1, ALONE_EVERY)
    crowded = _taps(folder / "many", GAMES, EVERY)
    yield Figure(f"A tap among {GAMES} games of 6 live screens, p95", p95(crowded), "one such game", p95(alone), 4)


def _taps(folder: Path, games: int, every: float) -> list[float]:
    game = game_of(USUAL)
    ids, seats = saved(folder, *[game] * games), Seats(folder)
    for id in ids:
        seats.invite(id)
    with servers.app(folder, "--share", "--host", "127.0.0.1") as app:
        gms, screens = [], list[Screen]()
        for seed, id in enumerate(ids):
            browser = Browser(app.link)
            browser.ask(f"/gm?{urlsplit(app.link).query}")
            gms.append(GM(browser, folder, id, game, seed))
            screens += [(id, "", browser.cookie), (id, f"/table/{id}", browser.cookie)]
            screens += [_seated(app.link, id, seats.of(id).code, who) for who in game.state.grunts]
        # In another process, so that the screens' work is not timed as part of a tap.
        watching = multiprocessing.get_context("spawn").Process(
            target=_watch_all, args=(app.link, screens), daemon=True
        )
        watching.start()
        try:
            for _ in range(100):  # every template is compiled before the clock starts
                gms[0].tap_before_endgame()
                time.sleep(0.05)
            with ThreadPoolExecutor(games) as pool:
                return [ms for times in pool.map(lambda gm: _play(gm, every), gms) for ms in times]
        finally:
            watching.terminate()


def _seated(link: str, id: str, code: str, who: str) -> Screen:
    phone = Browser(link)
    phone.ask(f"/join?code={code}")
    phone.visit(f"/join/{id}")
    phone.ask(f"/join/{id}", {"who": who, "player": who})
    return id, f"/seat/{id}", phone.cookie


def _play(gm: GM, every: float) -> list[float]:
    chance, began, times = random.Random(gm.id), time.monotonic(), []
    for turn in range(int(SECONDS / every)):
        # Anywhere in its interval when games are many, so that some collide.
        time.sleep(max(0, began + (turn + chance.random() * (every == EVERY)) * every - time.monotonic()))
        times.append(gm.tap_before_endgame().ms)
    return times


def _watch_all(link: str, screens: list[Screen]) -> None:
    for screen in screens:
        threading.Thread(target=_watch, args=(link, *screen), daemon=True).start()
    time.sleep(4 * SECONDS)


def _watch(link: str, id: str, page: str, cookie: str) -> None:
    pages, shown = Browser(link, cookie), b""
    with suppress(OSError, HTTPException):  # the server has stopped
        while (stream := Browser(link, cookie).open(f"/live/{id}")).status == 200:
            for line in stream:
                if line.startswith(b"data:") and line != shown and page:
                    shown = line
                    pages.ask(page)
        raise RuntimeError(f"A screen was refused its stream: {stream.status}")
