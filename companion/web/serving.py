"""Running the app under waitress: one listener for this computer, and another once it is shared."""

import errno
import logging
import os
import socket
import threading
import time
import webbrowser
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

from companion.errors import Malformed, Refusal, Unavailable
from companion.store import gamefile
from companion.suggest.stakes import load_library
from companion.web.app import create_app
from companion.web.guards import FROM_OUTSIDE
from companion.web.sharing import Sharing, as_address, checked_url, is_loopback
from companion.web.turns import Turns

DEFAULT_PORT = 8068
PORTS_TRIED = 20
# Threads for pages. Each open stream adds one of its own.
_THREADS = 24


class Listener:
    """One waitress on one address. Each has its own threads, so that a crowd of phones cannot hold up the GM."""

    def __init__(self, app: Flask, bound: socket.socket, *, outside: bool = False) -> None:
        self._app, self._outside, self._threads = app, outside, _THREADS
        self._lock, self._streams = threading.Lock(), 0
        self._turns: Turns = app.extensions.setdefault("turns", Turns())
        self._sockets: dict[int, Any] = {}
        self.host, self.port = bound.getsockname()[:2]
        self.url = url_of(self.host, self.port)
        self._server: Any = create_server(
            self._answer,
            map=self._sockets,
            sockets=[bound],
            threads=_THREADS,
            connection_limit=500,  # Windows can watch 512
            asyncore_use_poll=True,
            channel_request_lookahead=1,  # so that a closed page is noticed
            max_request_body_size=gamefile.MAX_BYTES + 2**21,
            clear_untrusted_proxy_headers=False,  # the guards must see them, to refuse them
        )
        self._loop = threading.Thread(target=self._server.run, daemon=True)

    def open(self) -> "Listener":
        self._loop.start()
        return self

    def close(self) -> None:
        if self._loop.is_alive():
            self._server.trigger.pull_trigger(self._hang_up)
            self._loop.join(2)
        self._server.close()
        self._server.task_dispatcher.set_thread_count(0)

    def _hang_up(self) -> None:
        # The server and its trigger are closed last, since another thread may be about to pull it.
        self._server.del_channel()
        self._server.trigger.del_channel()
        wasyncore.close_all(self._sockets)

    def _answer(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        environ[FROM_OUTSIDE] = self._outside
        with self._turns.taken(environ["REQUEST_METHOD"], environ["PATH_INFO"]):
            answer = self._app(environ, start_response)
        return self._streamed(answer) if environ["PATH_INFO"].startswith("/live/") else answer

    def _streamed(self, answer: Any) -> Iterable[bytes]:
        with self._lock:
            self._streams += 1
            if self._threads < _THREADS + self._streams and self._sockets:
                self._threads += 1
                self._server.task_dispatcher.set_thread_count(self._threads)
        try:
            yield from answer
        finally:
            answer.close()
            with self._lock:
                self._streams -= 1


class Server:
    def __init__(
        self, app: Flask, host: str | None = None, port: int | None = None, share: bool = False, public_url: str = ""
    ) -> None:
        public_url = public_url and checked_url(public_url)
        if host and not (is_loopback(host) or share or public_url):
            raise Refusal(f"Listening on {host} would open the GM’s pages to anyone. Add --share to protect them.")
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._app = app
        self.sharing: Sharing = app.extensions["sharing"]
        self.sharing.open_door = self._open_door
        self._first = first = Listener(app, listen(host or "127.0.0.1", port))
        everywhere = bool((address := as_address(first.host)) and address.is_unspecified)
        self.url = url_of("::1" if ":" in first.host else "127.0.0.1", first.port) if everywhere else first.url
        try:
            if public_url or (share and host):
                reached = url_of(self.sharing.best_address(), first.port) if everywhere and not public_url else ""
                self.sharing.fix(public_url or reached or first.url, host or "")
            elif share:
                self.sharing.start()
        except Refusal:
            first.close()
            raise
        first.open()

    @property
    def gm_link(self) -> str:
        return f"{self.url}/gm?key={self.sharing.key}" if self.sharing.url else f"{self.url}/"

    def _open_door(self, address: str) -> Listener:
        """On the same port if it is free, so that phones find the app where they left it."""
        try:
            bound = listen(address, self._first.port)
        except Unavailable:
            bound = listen(address, None)
        return Listener(self._app, bound, outside=True).open()

    def close(self) -> None:
        self._app.extensions["live"].close()
        self._first.close()
        if not self.sharing.fixed:
            self.sharing.stop()


def serve(
    folder: Path,
    host: str | None = None,
    port: int | None = None,
    browser: bool = True,
    share: bool = False,
    public_url: str | None = None,
) -> None:
    app = create_app(folder)
    try:
        server = Server(app, host, port, share, public_url or "")
        with suppress(KeyboardInterrupt):
            _attend(server, folder, browser)
        server.close()
    finally:
        app.extensions["drafting"].forget()
        app.extensions["table"].close()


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
    """Reading its examples takes a second, which is better spent during setup than while a player waits."""
    time.sleep(5)
    load_library(folder).guesser  # noqa: B018


def url_of(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def listen(host: str, port: int | None) -> socket.socket:
    """A port that was asked for must be free; the default moves on to the next."""
    if port is not None and not 0 <= port <= 65535:
        raise Malformed(f"A port is a number from 0 to 65535, not {port}.")
    for candidate in range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TRIED) if port is None else [port]:
        try:
            return socket.create_server((host, candidate), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
                raise Unavailable(f"Cannot listen on {host}, port {candidate}: {cause}.") from None
    raise Unavailable(f"Port {port or DEFAULT_PORT} is in use. Choose another with --port.")
