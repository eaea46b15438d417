"""The only module that runs WeasyPrint. `python -m companion.report.typesetter` takes jobs until its input closes.

It says READY or NO_PANGO. A job is a line with its name and length, then its text. The answer is any number of
"page N" lines, then "done" and a length, then the result.
"""

import gc
import html
import logging
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from companion.report import fonts

READY, NO_PANGO, DONE = b"ready\n", b"no pango\n", b"done "


def typeset(page: str) -> bytes:
    """WeasyPrint alone, in this process. It can fetch our fonts and nothing else."""
    from weasyprint import HTML
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class OnlyOurFonts(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url not in fonts.FACES:
                raise ValueError("A report fetches nothing but its own fonts.")
            return URLFetcherResponse(url, fonts.read(url), {"Content-Type": "font/ttf"})

    # Without the hints, a list's `start` is ignored.
    return bytes(HTML(string=page, url_fetcher=OnlyOurFonts()).write_pdf(pdf_tags=True, presentational_hints=True))


def unprintable(letters: str) -> str:
    """Those that come out as boxes or blanks. Setting them is the one test that holds on every system."""
    heard: list[str] = []
    with _listening("weasyprint", heard.append):
        typeset("<html lang=en>" + "".join(f"<p>{html.escape(letter)}</p>" for letter in letters))
    if any("COLR" in message for message in heard):
        # A color font that this system cannot draw. The warning names no letter, so halve until it does.
        half = len(letters) // 2
        return unprintable(letters[:half]) + unprintable(letters[half:]) if half else letters
    codes = (code for message in heard if ".notdef" in message for code in re.findall(r"U\+([0-9A-Fa-f]+)", message))
    boxes = {chr(int(code, 16)) for code in codes}
    return "".join(letter for letter in letters if letter in boxes)


@contextmanager
def _listening(name: str, hear: Callable[[str], None]) -> Iterator[None]:
    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            hear(record.getMessage())

    logger, listener = logging.getLogger(name), Listener()
    logger.setLevel(logging.INFO)
    logger.addHandler(listener)
    try:
        yield
    finally:
        logger.removeHandler(listener)


def main() -> None:
    # Libraries print their complaints, and those must not land in the PDF.
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr

    def say(words: bytes) -> None:
        pipe.write(words)
        pipe.flush()

    def progress(message: str) -> None:
        if page := re.search(r"layout - Page (\d+)$", message):
            say(f"page {page[1]}\n".encode())

    # Layout makes millions of objects that live to the end, so looking for garbage among them is time lost.
    gc.set_threshold(1_000_000, 50, 50)
    try:
        import weasyprint  # noqa: F401
    except OSError:
        say(NO_PANGO)
        return
    if hasattr(os, "nice"):
        with suppress(OSError):
            os.nice(5)
    say(READY)
    while asked := sys.stdin.buffer.readline():
        job, length = asked.split()
        text = sys.stdin.buffer.read(int(length)).decode()
        with _listening("weasyprint.progress", progress):
            result = unprintable(text).encode() if job == b"letters" else typeset(text)
        say(DONE + b"%d\n" % len(result) + result)
        gc.collect()


if __name__ == "__main__":
    main()
