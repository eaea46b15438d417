"""Runs the press in a process of its own, at low priority and against a deadline, so that play is never held up."""

import atexit
import logging
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from companion import paths, system
from companion.errors import Unavailable
from companion.report import press

Progress = Callable[[int], None]
COMMAND = [sys.executable, "-P", "-m", "companion.report.press"]
# Seconds allowed for any job, and for each character of it.
DEADLINE, PER_CHARACTER = 180.0, 0.001
_SPARE_WAITS = 600
_AT_ONCE = threading.BoundedSemaphore(2)
_WINDOWS_FLAGS = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) | getattr(subprocess, "CREATE_NO_WINDOW", 0)


class Worker:
    """One process for one job. It starts loading at once, so make it before the text that it will set."""

    def __init__(self) -> None:
        search = os.pathsep.join(filter(None, (os.environ.get("PYTHONPATH"), str(paths.PACKAGE.parent))))
        environment = os.environ | system.library_environment() | ({} if paths.INSTALLED else {"PYTHONPATH": search})
        self._ready = self._late = False
        try:
            self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (closed with the process)
            self._process = subprocess.Popen(
                COMMAND,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
                env=environment,
                creationflags=_WINDOWS_FLAGS,
            )
        except OSError as error:
            raise Unavailable(f"Printing could not start: {error.strerror or error}.") from error
        assert self._process.stdin and self._process.stdout
        self._to, self._from = self._process.stdin, self._process.stdout

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def wait_until_ready(self) -> None:
        if self._ready:
            return
        with self._within(DEADLINE):
            said = self._from.readline()
        if said == press.NO_PANGO:
            raise Unavailable(f"A PDF needs Pango, which this computer does not have. {system.pango_advice()}")
        if said != press.READY:
            raise self._failure()
        self._ready = True

    def run(self, job: str, text: str, progress: Progress | None = None) -> bytes:
        self.wait_until_ready()
        with _AT_ONCE, self._within(DEADLINE + PER_CHARACTER * len(text)):
            with suppress(OSError):
                self._to.write(f"{job}\n{text}".encode(errors="replace"))
                self._to.close()
            while (said := self._from.readline()).startswith(b"page "):
                if progress:
                    progress(int(said.split()[1]))
            result = self._from.read()
        if said != press.DONE or self._late:
            raise self._failure()
        return result

    def close(self) -> None:
        """Let the process go. With its input closed it ends by itself, and removes its temporary fonts."""
        for stream in (self._to, self._from, self._errors):
            with suppress(OSError):
                stream.close()
        threading.Thread(target=self._process.wait, daemon=True).start()

    @contextmanager
    def _within(self, seconds: float) -> Iterator[None]:
        timer = _after(seconds, self._give_up)
        try:
            yield
        finally:
            timer.cancel()

    def _give_up(self) -> None:
        self._late = True
        self._process.kill()

    def _failure(self) -> Unavailable:
        if self._late:
            return Unavailable("The PDF took too long and was stopped. Leave out an enclosure, or print the HTML.")
        self._errors.seek(0)
        logging.getLogger(__name__).error("The press stopped:\n%s", self._errors.read().decode(errors="replace"))
        return Unavailable("The PDF could not be made. The HTML report holds the same pages, and a browser prints it.")


_spares: list[Worker] = []
_lock = threading.Lock()


def warm() -> None:
    """Have a worker loaded and waiting, since a job is likely to follow. Refuses if there can be no PDF here."""
    with _lock:
        if _spares and _spares[0].alive:
            return
        worker = Worker()
        try:
            worker.wait_until_ready()
        except Unavailable:
            worker.close()
            raise
        _dismiss()
        _spares.append(worker)
    _after(_SPARE_WAITS, lambda: cool(worker))


@atexit.register
def cool(only: Worker | None = None) -> None:
    """Dismiss the waiting worker."""
    with _lock:
        if only is None or only in _spares:
            _dismiss()


def _dismiss() -> None:
    while _spares:
        _spares.pop().close()


@contextmanager
def hired() -> Iterator[Worker]:
    with _lock:
        worker = _spares.pop() if _spares and _spares[0].alive else Worker()
    try:
        yield worker
    finally:
        worker.close()


def _after(seconds: float, action: Callable[[], None]) -> threading.Timer:
    timer = threading.Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer
