"""Printing: the report in each format, and the handouts. Each call blocks until its file is made."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from companion.errors import Malformed, NotFound, Stale, Unavailable
from companion.report import FORMATS, Format, Options, Paper, fonts, pages, worker
from companion.report.handouts import Starred
from companion.report.worker import Progress
from companion.rules.squad import listed
from companion.story.accents import slug
from companion.story.texts import Text
from companion.story.view import View

# Whether the system has a font for each letter that has been asked about.
_printable: dict[str, bool] = {}
# A second tap on the link waits with the first.
_WAITING_A_SEAT = 2
_places: dict[tuple[str, str], threading.Semaphore] = {}
_for_a_seat = threading.Lock()


def render(view: View, options: Options, format: Format = "pdf", progress: Progress | None = None) -> bytes:
    """The viewer's copy of the report. `progress` hears the number of each page as it is set."""
    if format not in FORMATS:
        raise Malformed(f"A report is made as pdf, html or md, not as “{str(format)[:40]}”.")
    if options.grunt:
        options = replace(options, grunt=_grunt(view, options.grunt))
    if format != "pdf":
        return (pages.markdown if format == "md" else pages.standalone_html)(view, options).encode()
    with _in_turn(view), worker.borrow() as printer:
        return printer.run("pdf", pages.print_html(view, options), progress)


def _grunt(view: View, typed: str) -> str:
    """By id or call sign, in any case. A man whose player has left still has his pages."""
    who, played = "-".join(typed.lower().split()), view.state.ever_played
    if who not in played:
        raise NotFound(f"This game has no Grunt called “{typed[:40]}”. Choose {listed(played, 'or')}.")
    return who


@contextmanager
def _in_turn(view: View) -> Iterator[None]:
    """Players' PDFs are made one at a time, so the GM always has a worker, and no seat can fill the queue."""
    if view.viewer.role != "seat":
        yield
        return
    places = _places.setdefault((view.id, view.viewer.who), threading.Semaphore(_WAITING_A_SEAT))
    if not places.acquire(blocking=False):
        raise Stale("Your PDF is already being made. Wait for it to arrive.")
    try:
        with _for_a_seat:
            yield
    finally:
        places.release()


def handouts(view: View, starred: Sequence[Starred] = (), paper: Paper = "letter") -> bytes:
    """A PDF to print before the game. `starred` are the GM's chosen scenes."""
    with worker.borrow() as printer:
        return printer.run("pdf", pages.handouts_html(view, starred, Options(paper)))


def obstacle(patience: float | None = None) -> str:
    """Why there can be no PDF here, or nothing if no reason is found in that many seconds.

    Asking leaves a worker loaded for the PDF that may follow.
    """
    reasons = []

    def ask() -> None:
        try:
            with worker.borrow() as printer:
                printer.wait_until_ready()
        except Unavailable as refusal:
            reasons.append(str(refusal))

    asking = threading.Thread(target=ask, daemon=True)
    asking.start()
    asking.join(patience)
    return "".join(reasons)


def file_name(view: View, format: str, grunt: str = "") -> str:
    """The GM's copy says so, lest it be passed around by mistake."""
    return (
        f"{slug(view.title) or 'carry'}-{slug(grunt) or 'report'}{'-gm' if view.viewer.role == 'gm' else ''}.{format}"
    )


def missing_letters(view: View) -> list[str]:
    """Typed characters that no font here has, which a PDF would show as boxes."""
    letters = fonts.foreign_letters("".join(text.body + text.speaker for text in _printed(view)))
    if unknown := "".join(letter for letter in letters if letter not in _printable):
        try:
            with worker.borrow() as printer:
                boxes = printer.run("letters", unknown).decode()
        except Unavailable:
            return []  # no PDF will be made, and a browser has fonts of its own
        _printable.update({letter: letter not in boxes for letter in unknown})
    return [letter for letter in letters if not _printable[letter]]


def texts_with(view: View, letters: Sequence[str]) -> list[Text]:
    return [text for text in _printed(view) if not set(letters).isdisjoint(text.body + text.speaker)]


def _printed(view: View) -> list[Text]:
    return [text for id in (None, *(chapter.id for chapter in view.story.chapters)) for text in view.entries(id)]
