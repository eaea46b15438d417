"""The real command, serving in a process of its own."""

import json
import multiprocessing
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.request import ProxyHandler, Request, build_opener

from companion.cli import main

COMPANION = (sys.executable, "-m", "companion")


def environment(**more: str) -> dict[str, str]:
    """With no model and no data folder of the developer's."""
    return {key: value for key, value in os.environ.items() if not key.startswith(("COMPANION_", "OPENAI_"))} | more


class Server:
    def __init__(self, process, address: str) -> None:
        self.process, self.address = process, address

    def fetch(self, path: str, body: object = None, method: str | None = None) -> bytes:
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.address + path, data, {"Content-Type": "application/json"}, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=120) as answer:
            return answer.read()

    def api(self, path: str, body: object = None, method: str | None = None):
        return json.loads(self.fetch(f"/api{path}", body, method))


@contextmanager
def serving(*words: object, command: Sequence[object] = COMPANION, **options) -> Iterator[Server]:
    line = [*command, "--port", "0", "--no-browser", *words]
    with subprocess.Popen(line, stdout=subprocess.PIPE, **{"env": environment()} | options) as process:
        try:
            found = re.search(rb"http://127\.0\.0\.1:\d+", process.stdout.readline())
            assert found, "The server did not start."
            yield Server(process, found[0].decode())
        finally:
            process.kill()


@contextmanager
def forked(folder: object) -> Iterator[Server]:
    """As `serving`, for many starts: where the system can fork, the libraries are loaded only once."""
    context = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")
    context.set_forkserver_preload(["companion.web.serving", "companion.web.api", __name__])
    reader, writer = context.Pipe(duplex=False)
    process = context.Process(target=_serve, args=(str(folder), writer), daemon=True)
    process.start()
    writer.close()
    try:
        yield Server(process, re.search(r"http://127\.0\.0\.1:\d+", reader.recv())[0])
    finally:
        process.kill()
        process.join()
        reader.close()


def _serve(folder: str, writer) -> None:
    sys.stdout = SimpleNamespace(write=writer.send, flush=lambda: None)
    main(["--port", "0", "--no-browser", "--data", folder])
