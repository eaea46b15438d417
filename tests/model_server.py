"""A model server on loopback that says what a test tells it to.

with ModelServer() as server:
    server.export(monkeypatch)
    server.answers(says("1. You spot the tripwire, but you were meant to."))
    ...
    assert "tripwire" in server.requests[-1].text
"""

import json
import select
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MODEL = "test-model"
ENVIRONMENT = ("COMPANION_MODEL", "COMPANION_MODEL_TIMEOUT", "OPENAI_BASE_URL", "OPENAI_API_KEY")
DONE = b"data: [DONE]\n\n"


@dataclass
class Reply:
    """Bytes are sent. At an Event the server waits until it is set, or until the client hangs up."""

    parts: Iterable[bytes | threading.Event]
    status: int = 200
    headers: tuple[tuple[str, str], ...] = (("Content-Type", "text/event-stream"),)


@dataclass
class Request:
    path: str
    headers: dict[str, str]
    body: dict

    @property
    def text(self) -> str:
        return "\n".join(message["content"] for message in self.body.get("messages", ()))


def event(message: object) -> bytes:
    return f"data: {json.dumps(message)}\n\n".encode()


def delta(finish: str | None = None, **fields: object) -> bytes:
    return event({"choices": [{"index": 0, "delta": fields, "finish_reason": finish}]})


def says(*parts: str | threading.Event, finish: str = "stop") -> Reply:
    """A well-formed stream, in pieces of a few letters."""
    sent: list[bytes | threading.Event] = []
    for part in parts:
        sent += [delta(content=part[at : at + 5]) for at in range(0, len(part), 5)] if isinstance(part, str) else [part]
    return Reply([*sent, delta(finish), DONE])


def whole(body: object, status: int = 200) -> Reply:
    raw = body if isinstance(body, bytes) else json.dumps(body).encode()
    return Reply([raw], status, (("Content-Type", "application/json"),))


def fails(status: int, message: str = "", **more: object) -> Reply:
    return whole({"error": {"message": message, **more}}, status)


def hangs() -> Reply:
    return Reply([threading.Event()])


class ModelServer(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests: list[Request] = []
        self.replies = [says("Ready")]
        self.listing = whole({"data": [{"id": MODEL}]})
        self.waiting = threading.Event()  # a reply has reached an Event
        self.hung_up = threading.Event()  # and the client left during it
        self.stopping = threading.Event()

    def answers(self, *replies: Reply) -> None:
        """One reply a request, in order, or a function from the request's body to one. The last is repeated."""
        self.replies = list(replies)

    def environment(self) -> dict[str, str]:
        return dict(zip(ENVIRONMENT, (MODEL, "20", self.address, ""), strict=True))

    def export(self, monkeypatch) -> None:
        for name, value in self.environment().items():
            monkeypatch.setenv(name, value)

    def __enter__(self) -> "ModelServer":
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stopping.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: ModelServer

    def do_GET(self) -> None:
        self._answer({}, self.server.listing)

    def do_POST(self) -> None:
        replies = self.server.replies
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        self._answer(body, reply(body) if callable(reply) else reply)

    def _answer(self, body: dict, reply: Reply) -> None:
        self.server.requests.append(Request(self.path, {k.lower(): v for k, v in self.headers.items()}, body))
        self.send_response(reply.status)
        for header in reply.headers:
            self.send_header(*header)
        headers_sent = False
        try:
            for part in reply.parts:
                if isinstance(part, threading.Event):
                    self._wait(part)
                    continue
                if not headers_sent:
                    self.end_headers()
                    headers_sent = True
                self.wfile.write(part)
        except OSError:
            self.server.hung_up.set()

    def _wait(self, until: threading.Event) -> None:
        self.server.waiting.set()
        while not (until.is_set() or self.server.stopping.is_set()):
            if select.select([self.connection], [], [], 0.01)[0]:
                raise ConnectionResetError

    def log_message(self, *words: object) -> None:
        pass
