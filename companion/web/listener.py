"""One waitress on one address."""

import errno
import json
import logging
import os
import socket
import threading
from collections.abc import Iterable
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask, ThreadedTaskDispatcher
from waitress.utilities import RequestEntityTooLarge

from companion.errors import TooLarge, Unavailable
from companion.store import gamefile
from companion.table.live import MAX_STREAMS
from companion.web.guards import FROM_OUTSIDE

# Each live stream holds a thread, and the rest answer pages.
THREADS = MAX_STREAMS + 16
# Seconds before a silent connection is dropped. A request that is being answered is never dropped.
STALLED = 12
# Up to here a body is spooled to disk for the app to refuse, since few clients read an answer while still sending.
MAX_BODY = 2 * gamefile.MAX_BYTES


class Listener:
    """Each has its own threads and connections, so that a crowd of phones cannot hold up the GM."""

    def __init__(self, app: Flask, bound: socket.socket, *, outside: bool = False, proxied: bool = False) -> None:
        def marked(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
            return app(environ | {FROM_OUTSIDE: outside}, start_response)

        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self.host, self.port = bound.getsockname()[:2]
        self.url = url_of(self.host, self.port)
        self._sockets: dict[int, Any] = {}
        # Only a proxy on this computer is believed about whom it speaks for.
        proxy: dict[str, Any] = {"trusted_proxy": "127.0.0.1", "trusted_proxy_headers": {"x-forwarded-for"}}
        server: Any = create_server(
            marked,
            map=self._sockets,
            sockets=[bound],
            threads=0,
            connection_limit=500,  # Windows can watch 512
            asyncore_use_poll=True,
            channel_timeout=STALLED,
            cleanup_interval=1,
            channel_request_lookahead=1,  # so that a closed page is noticed
            max_request_body_size=MAX_BODY,
            clear_untrusted_proxy_headers=False,  # the guards must see them, to refuse them
            **(proxy if proxied else {}),
        )
        server.channel_class, server.task_dispatcher = _Channel, _ThreadsAsNeeded()
        self._server = server
        self._loop = threading.Thread(target=self._server.run, daemon=True)

    def open(self) -> "Listener":
        self._loop.start()
        return self

    def close(self) -> None:
        """waitress cannot be stopped from another thread, so its loop is left with nothing to watch."""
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


class _ThreadsAsNeeded(ThreadedTaskDispatcher):
    """waitress would start them all and use them in turn, so that each held memory and none was warm."""

    def __init__(self) -> None:
        super().__init__()
        self._adding = threading.Lock()

    def add_task(self, task: Any) -> None:
        with self._adding:
            super().add_task(task)
            with self.lock:
                wanted, running = min(THREADS, self.active_count + len(self.queue)), len(self.threads)
            if wanted > running:
                self.set_thread_count(wanted)


class _TooLarge(RequestEntityTooLarge):
    def to_response(self, ident: str | None = None) -> Any:
        body = json.dumps({"error": {"code": TooLarge.code, "message": self.body}})
        return f"{self.code} {self.reason}", [("Content-Type", "application/json")], body.encode()


class _Refusing(ErrorTask):
    """A body too large to reach the app is still refused in the API's form."""

    request: Any

    def execute(self) -> None:
        if isinstance(self.request.error, RequestEntityTooLarge):
            self.request.error = _TooLarge("That is more than the app takes in one request.")
        super().execute()


class _Channel(HTTPChannel):
    error_task_class = _Refusing


def url_of(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def bind(host: str, *ports: int) -> socket.socket:
    """On the first of the ports that can be had. Port 0 is any free one."""
    for port in ports:
        try:
            return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except OSError as error:
            # Windows sets whole ranges of ports aside for Hyper-V, and answers EACCES for them.
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
                raise Unavailable(f"Cannot listen on {host}, port {port}: {cause}.") from None
            state = "in use" if error.errno == errno.EADDRINUSE else "reserved by the system"
    raise Unavailable(f"Port {ports[0]} is {state}. Choose another with --port.")
