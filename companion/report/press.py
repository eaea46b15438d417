"""The only module that runs WeasyPrint. `python -m companion.report.press` does one job and exits.

It says READY or NO_PANGO, reads a job's name and then its text to the end of input, and says "page N" as it goes.
What follows DONE is the result.
"""

import gc
import html
import logging
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from companion.report import fonts

READY, NO_PANGO, DONE = b"ready\n", b"no pango\n", b"done\n"


def typeset(page: str) -> bytes:
    """WeasyPrint alone, in this process. It can fetch our fonts and nothing else."""
    from weasyprint import HTML
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class OnlyOurFonts(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url not in fonts.FACES:
                raise ValueError("A report fetches nothing but its own fonts.")
            return URLFetcherResponse(url, fonts.read(url), {"Content-Type": "font/ttf"})

    return bytes(HTML(string=page, url_fetcher=OnlyOurFonts()).write_pdf(pdf_tags=True))


def unprintable(letters: str) -> str:
    """Those that come out as boxes. Setting them is the one test that holds on every system."""
    boxes: list[str] = []

    def note(message: str) -> None:
        if ".notdef" in message:
            boxes.extend(chr(int(code, 16)) for code in re.findall(r"U\+([0-9A-Fa-f]+)", message))

    _listen("weasyprint", note)
    typeset("<html lang=en>" + "".join(f"<p>{html.escape(letter)}</p>" for letter in letters))
    return "".join(letter for letter in letters if letter in boxes)


def _listen(logger: str, hear: Callable[[str], None]) -> None:
    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            hear(record.getMessage())

    logging.getLogger(logger).addHandler(Listener())
    logging.getLogger(logger).setLevel(logging.INFO)


def main() -> None:
    # Libraries print their complaints, and those must not land in the PDF.
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr

    def say(words: bytes) -> None:
        pipe.write(words)
        pipe.flush()

    def progress(message: str) -> None:
        if page := re.search(r"layout - Page (\d+)$", message):
            say(f"page {page[1]}\n".encode())

    if hasattr(os, "nice"):
        with suppress(OSError):
            os.nice(10)
    # Layout makes millions of objects that live to the end, so looking for garbage among them is time lost.
    gc.set_threshold(1_000_000, 50, 50)
    try:
        import weasyprint  # noqa: F401
    except OSError:
        say(NO_PANGO)
        return
    say(READY)
    job, _, text = sys.stdin.buffer.read().decode().partition("\n")
    if job == "pdf":
        _listen("weasyprint.progress", progress)
        say(DONE + typeset(text))
    elif job == "letters":
        say(DONE + unprintable(text).encode())
    # Closed by its descriptor, so that the reader need not wait for this process to tidy up.
    os.dup2(os.open(os.devnull, os.O_WRONLY), pipe.fileno())


if __name__ == "__main__":
    main()
