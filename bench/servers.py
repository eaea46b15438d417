"""Servers in processes of their own, on loopback, and a client that times them."""

import gzip
import os
import re
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

# No model, and compiled bytecode for the app as for its floor.
_LEFT_OUT = ("COMPANION_", "OPENAI_", "PYTHONDONTWRITEBYTECODE")


@dataclass(frozen=True)
class Running:
    pid: int
    # The first address it printed, which for a shared app carries the GM's key.
    link: str


@contextmanager
def running(*arguments: str) -> Iterator[Running]:
    environment = {key: value for key, value in os.environ.items() if not key.startswith(_LEFT_OUT)}
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True, env=environment)
    assert process.stdout
    try:
        yield Running(
            process.pid, next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))
        )
    finally:
        process.terminate()
        process.wait()
        process.stdout.close()


@contextmanager
def app(folder: Path, *more: str) -> Iterator[Running]:
    with running("-m", "companion", "serve", "--data", str(folder), "--port", "0", "--no-browser", *more) as server:
        yield server


@dataclass(frozen=True)
class Answer:
    ms: float
    body: bytes
    packed: bool
    next: str = ""

    @property
    def text(self) -> str:
        return (gzip.decompress(self.body) if self.packed else self.body).decode()


class Browser:
    """Sends what the page's script sends, over one kept connection."""

    def __init__(self, link: str, cookie: str = "") -> None:
        self.link, self.cookie, self._token = link, cookie, ""
        self._connection, self._used = HTTPConnection(urlsplit(link).netloc, timeout=900), 0.0

    def open(self, path: str, form: dict[str, Any] | None = None) -> HTTPResponse:
        if time.monotonic() - self._used > 8:  # the app closes an idle connection soon after
            self._connection.close()
        self._used = time.monotonic()
        headers = {"Accept-Encoding": "gzip", "X-Background": "1", "Cookie": self.cookie}
        if form is None:
            self._connection.request("GET", path, headers=headers)
        else:
            body = urlencode({"csrf_token": self._token, "nonce": secrets.token_hex(8), **form}, doseq=True).encode()
            self._connection.request(
                "POST", path, body, headers | {"Content-Type": "application/x-www-form-urlencoded"}
            )
        return self._connection.getresponse()

    def ask(self, path: str, form: dict[str, Any] | None = None) -> Answer:
        began = time.perf_counter()
        response = self.open(path, form)
        body = response.read()
        took, headers = (time.perf_counter() - began) * 1000, response.headers
        answer = Answer(took, body, "Content-Encoding" in headers, headers.get("Location", ""))
        if response.status >= 400:
            raise RuntimeError(f"{path} answered {response.status} to {form}: {answer.text[-600:]}")
        if cookie := response.headers.get("Set-Cookie"):
            self.cookie = cookie.split(";")[0]
        return answer

    def tap(self, path: str, form: dict[str, Any]) -> Answer:
        """A button's two requests: its form, and then the page that it leads to."""
        sent = self.ask(path, form)
        page = self.ask(sent.next)
        return replace(page, ms=sent.ms + page.ms)

    def visit(self, path: str) -> Answer:
        """Load a page, and keep its form token."""
        answer = self.ask(path)
        if token := re.search(r'name="csrf_token" value="([^"]+)"', answer.text):
            self._token = token[1]
        return answer
