"""Runs the typesetter in a process of its own, at low priority and against a deadline: play is never held up."""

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
from companion.report import typesetter

Progress = Callable[[int], None]
COMMAND = [sys.executable, "-P", "-m", "companion.report.typesetter"]
# Seconds allowed for any job, and for each character of it.
DEADLINE, PER_CHARACTER = 180.0, 0.001
_SPARE_WAITS = 600
_AT_ONCE = threading.BoundedSemaphore(2)
_WINDOWS_FLAGS = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) | getattr(subprocess, "CREATE_NO_WINDOW", 0)


class Worker:
    """A process that does one job at a time. It starts loading at once, so make it before the text that it will set."""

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
        if said.strip() == typesetter.NO_PANGO.strip():
            raise Unavailable(f"A PDF needs Pango, which this computer does not have. {system.pango_advice()}")
        if said.strip() != typesetter.READY.strip():
            raise self._failure()
        self._ready = True

    def run(self, job: str, text: str, progress: Progress | None = None) -> bytes:
        self.wait_until_ready()
        sent = text.encode(errors="replace")
        with self._within(DEADLINE + PER_CHARACTER * len(text)):
            with suppress(OSError):
                self._to.write(f"{job} {len(sent)}\n".encode() + sent)
                self._to.flush()
            while (said := self._from.readline()).startswith(b"page "):
                if progress:
                    progress(int(said.split()[1]))
            if said.startswith(typesetter.DONE):
                length = int(said.split()[1])
                if len(result := self._from.read(length)) == length:
                    return result
        raise self._failure()

    def close(self) -> None:
        """Let the process go. With its input closed it ends by itself, and removes its temporary fonts."""
        for stream in (self._to, self._from, self._errors):
            with suppress(OSError):
                stream.close()
        with suppress(RuntimeError):  # no thread can start while Python exits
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
        logging.getLogger(__name__).error("The typesetter stopped:\n%s", self._errors.read().decode(errors="replace"))
        return Unavailable("The PDF could not be made. The HTML report holds the same pages, and a browser prints it.")


# The one worker kept loaded between jobs, with the timer that will dismiss it.
_spares: list[tuple[Worker, threading.Timer]] = []
_lock = threading.Lock()


@contextmanager
def borrow() -> Iterator[Worker]:
    """One of at most two workers, waiting for it if both are busy."""
    with _AT_ONCE, _spare_or_new() as worker:
        yield worker


@contextmanager
def _spare_or_new() -> Iterator[Worker]:
    """Loading WeasyPrint takes longer than setting a short report, so a worker that did well is kept for a while."""
    worker = _take()
    if worker and not worker.alive:
        worker.close()
        worker = None
    worker = worker or Worker()
    try:
        yield worker
    except BaseException:
        worker.close()
        raise
    with _lock:
        if _spares:
            worker.close()
        else:
            _spares.append((worker, _after(_SPARE_WAITS, dismiss)))


@atexit.register
def dismiss() -> None:
    if worker := _take():
        worker.close()


def _take() -> Worker | None:
    with _lock:
        if not _spares:
            return None
        worker, timer = _spares.pop()
    timer.cancel()
    return worker


def _after(seconds: float, action: Callable[[], None]) -> threading.Timer:
    timer = threading.Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer
