"""Running the app: one listener for this computer, and another once it is shared."""

import signal
import threading
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from flask import Flask

from companion.errors import Malformed, Refusal
from companion.suggest.stakes import load_library
from companion.web import whereabouts
from companion.web.app import create_app
from companion.web.listener import Listener, bind, url_of
from companion.web.services import services
from companion.web.sharing import Sharing, as_address, checked_url, is_loopback

DEFAULT_PORT = 8068
# Tried in turn when no port is asked for. The last is any free one.
USUAL_PORTS = (*range(DEFAULT_PORT, DEFAULT_PORT + 20), 0)


class Server:
    def __init__(
        self, app: Flask, host: str | None = None, port: int | None = None, share: bool = False, public_url: str = ""
    ) -> None:
        public_url = public_url and checked_url(public_url)
        if host and not (is_loopback(host) or share or public_url):
            raise Refusal(f"Listening on {host} would open the GM’s pages to anyone. Add --share to protect them.")
        if port is not None and not 0 <= port <= 65535:
            raise Malformed(f"A port is a number from 0 to 65535, not {port}.")
        self._app, self._folder = app, services(app).table.folder
        self.sharing: Sharing = services(app).sharing
        self.sharing.open_door = self._open_door
        last = whereabouts.recall(self._folder)
        ports = [port] if port is not None else [last.port or DEFAULT_PORT, *USUAL_PORTS]
        self._first = first = Listener(app, bind(host or "127.0.0.1", *ports), proxied=bool(public_url))
        everywhere = bool((address := as_address(first.host)) and address.is_unspecified)
        self.url = url_of("::1" if ":" in first.host else "127.0.0.1", first.port) if everywhere else first.url
        try:
            if public_url or (share and host):
                reached = url_of(self.sharing.best_address(), first.port) if everywhere and not public_url else ""
                self.sharing.fix(public_url or reached or first.url, host or "")
            elif share:
                self.sharing.start()
            else:
                self.sharing.resume()
        except Refusal:
            first.close()
            raise
        if port is None:
            whereabouts.note(self._folder, port=first.port)
        first.open()

    @property
    def gm_link(self) -> str:
        return f"{self.url}/gm?key={self.sharing.key}" if self.sharing.url else f"{self.url}/"

    def _open_door(self, address: str, last_port: int) -> Listener:
        bound = bind(address, last_port or self._first.port, self._first.port, *USUAL_PORTS)
        return Listener(self._app, bound, outside=True).open()

    def close(self) -> None:
        services(self._app).live.close()
        self._first.close()
        self.sharing.close()


def serve(
    folder: Path,
    host: str | None = None,
    port: int | None = None,
    browser: bool = True,
    share: bool = False,
    public_url: str | None = None,
) -> None:
    app = create_app(folder)
    for stop in (signal.SIGINT, signal.SIGTERM):  # either closes the games, even in a background job
        signal.signal(stop, signal.default_int_handler)
    try:
        server = Server(app, host, port, share, public_url or "")
        with suppress(KeyboardInterrupt):
            _attend(server, folder, browser)
        server.close()
    finally:
        services(app).close()


def _attend(server: Server, folder: Path, browser: bool) -> None:
    """Say where the app is, and again whenever sharing begins, until Ctrl-C."""
    shared = server.sharing.url
    players = f"Players join at {shared}/. Keep the link above to yourself: it holds the GM’s key.\n" if shared else ""
    print(f"Carry Companion is at {server.gm_link}\n{players}Games are kept in {folder}")
    print("Press Ctrl-C to stop.", flush=True)
    if browser:
        threading.Thread(target=webbrowser.open, args=(server.gm_link,), daemon=True).start()
    threading.Thread(target=_ready_the_drafter, args=(folder,), daemon=True).start()
    while True:
        time.sleep(0.5)  # unlike waiting on a lock, Ctrl-C interrupts this on Windows too
        if shared != (shared := server.sharing.url) and shared:
            print(f"Players join at {shared}/. The GM’s own link is now {server.gm_link}", flush=True)


def _ready_the_drafter(folder: Path) -> None:
    """Reading its twists takes a moment, which is better spent during setup than while a player waits."""
    time.sleep(5)
    load_library(folder)
