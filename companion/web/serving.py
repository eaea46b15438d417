"""Running the app under waitress."""

import errno
import logging
import os
import socket
import threading
import webbrowser
from pathlib import Path

from waitress.server import create_server

from companion.errors import Malformed, Refusal, Unavailable
from companion.web.app import create_app
from companion.web.guards import LOOPBACK

DEFAULT_PORT = 8068
PORTS_TRIED = 20


def serve(
    folder: Path,
    host: str | None = None,
    port: int | None = None,
    browser: bool = True,
    share: bool = False,
    public_url: str | None = None,
) -> None:
    host = host or "127.0.0.1"
    if host not in LOOPBACK or share or public_url:
        raise Refusal("Carry Companion listens on this computer only.")
    app = create_app(folder)
    listener = listen(host, port)
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(app, sockets=[listener], threads=16, clear_untrusted_proxy_headers=False)
    print(f"Carry Companion is at {address}\nGames are kept in {folder}\nPress Ctrl-C to stop.", flush=True)
    if browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    try:
        server.run()
    finally:
        app.extensions["drafting"].forget()
        app.extensions["table"].close()


def listen(host: str, port: int | None) -> socket.socket:
    """A port that was asked for must be free; the default moves on to the next."""
    if port is not None and not 0 <= port <= 65535:
        raise Malformed(f"A port is a number from 0 to 65535, not {port}.")
    for candidate in range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TRIED) if port is None else [port]:
        try:
            return socket.create_server((host, candidate), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise Unavailable(
                    f"Cannot listen on {host}, port {candidate}: {os.strerror(error.errno or 0)}."
                ) from None
    raise Unavailable(f"Port {port or DEFAULT_PORT} is in use. Choose another with --port.")
