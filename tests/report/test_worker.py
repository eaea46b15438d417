"""Printing happens in another process, and its failures are sentences."""

import logging
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from companion import system
from companion.errors import Stale, Unavailable
from companion.report import Options, typesetter, worker
from companion.rules.editions import Rules
from companion.story.view import Viewer
from companion.table import printing
from companion.table.game import Game
from tests.needs import need_pango
from tests.report.games import without_pango

VIEW = Game.start(Rules(), ["ram", "jewel"]).view()


@pytest.fixture
def typesetter_that(monkeypatch):
    def replace(does):
        worker.dismiss()
        monkeypatch.setattr(worker, "COMMAND", [sys.executable, "-c", f"print('ready', flush=True); {does}"])

    return replace


def test_without_pango_the_refusal_says_how_to_get_it_and_html_still_works(monkeypatch, tmp_path):
    without_pango(monkeypatch, tmp_path)
    with pytest.raises(Unavailable) as refusal:
        printing.render(VIEW, Options(), "pdf")
    assert system.pango_advice() in str(refusal.value)
    assert printing.obstacle() == str(refusal.value)
    assert b"Task Organization" in printing.render(VIEW, Options(), "html")


@pytest.mark.slow
def test_asking_about_pango_does_not_wait_for_a_slow_start(monkeypatch, tmp_path):
    worker.dismiss()
    wait = f"while not os.path.exists({str(tmp_path / 'go')!r}): time.sleep(0.01)"
    monkeypatch.setattr(worker, "COMMAND", [sys.executable, "-c", f"import os, time\n{wait}\nprint('no pango')"])
    try:
        assert printing.obstacle(patience=0.2) == ""
    finally:
        (tmp_path / "go").touch()
    assert "Pango" in printing.obstacle()


def test_a_typesetter_that_hangs_is_stopped_at_the_deadline(typesetter_that, monkeypatch):
    typesetter_that("import time; time.sleep(60)")
    monkeypatch.setattr(worker, "DEADLINE", 0.3)
    monkeypatch.setattr(worker, "PER_CHARACTER", 0)
    with pytest.raises(Unavailable, match="took too long"):
        printing.render(VIEW, Options(), "pdf")


@pytest.mark.parametrize("does", ["raise MemoryError", "print('done 9000'); print('%PDF cut short')"])
def test_a_typesetter_that_dies_gives_a_sentence_and_no_half_file(typesetter_that, does):
    typesetter_that(does)
    with pytest.raises(Unavailable, match="could not be made"):
        printing.render(VIEW, Options(), "pdf")


@pytest.mark.slow
def test_one_low_priority_worker_serves_job_after_job_and_is_replaced_if_it_dies():
    need_pango()
    heard = []
    with worker.borrow() as first:
        assert first.run("pdf", "<html lang=en><p>one<p style='break-before: page'>two", heard.append)[:4] == b"%PDF"
    with worker.borrow() as second:
        process = psutil.Process(second._process.pid)
    assert heard == [1, 2]
    assert second is first
    assert os.name == "nt" or process.nice() >= min(19, os.nice(0) + 5)
    second._process.kill()
    second._process.wait()
    assert printing.render(VIEW, Options(diary=False), "pdf")[:4] == b"%PDF"


@pytest.mark.slow
def test_a_crowd_of_requests_gets_two_workers_and_one_seat_gets_one(typesetter_that, monkeypatch):
    typesetter_that("import time; input(); time.sleep(0.2)")
    alive, most, run = set(), [], worker.Worker.run

    def counted(self, *job):
        alive.add(self)
        most.append(len(alive))
        try:
            return run(self, *job)
        finally:
            alive.remove(self)

    def ask(viewer):
        with pytest.raises((Unavailable, Stale)) as refusal:
            printing.render(Game.start(Rules(), ["ram", "jewel"]).view(viewer), Options(), "pdf")
        return str(refusal.value)

    monkeypatch.setattr(worker.Worker, "run", counted)
    with ThreadPoolExecutor(6) as pool:
        assert any("already being made" in said for said in list(pool.map(ask, [Viewer("seat", "ram")] * 6)))
        assert max(most) == 1
        list(pool.map(ask, [Viewer("gm")] * 6))
        assert max(most) == 2


def test_letters_of_a_color_font_that_cannot_be_drawn_are_named(monkeypatch):
    def typeset(page):
        if "🙂" in page:
            logging.getLogger("weasyprint").warning("Please install HarfBuzz 13+ to display %s COLR emoji fonts.", "A")

    monkeypatch.setattr(typesetter, "typeset", typeset)
    assert typesetter.unprintable("戦🙂争★") == "🙂"


@pytest.mark.slow
def test_the_process_that_asks_never_loads_weasyprint():
    need_pango()
    script = "import sys; from companion.table import printing; print(printing.obstacle(), 'weasyprint' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.strip() == b"False"
