"""The print page and the downloads."""

import re
from html import unescape

import pytest

from companion import system
from companion.rules.editions import Rules
from companion.table import printing
from companion.table.game import Game
from companion.web.services import services
from tests.needs import need_pango
from tests.report.games import secretive_game, without_pango
from tests.report.reading import Printed


@pytest.fixture
def at(app):
    return f"/games/{services(app).table.add(secretive_game().archive())}"


@pytest.mark.parametrize("path", ["/report.md", "/report.html", "/print/preview"])
def test_the_players_copy_is_the_default(client, at, path):
    assert "PUBLICWORDS" in client.get(at + path).text
    assert "PRIVATENOTE" not in client.get(at + path).text
    assert "PRIVATENOTE" in client.get(f"{at}{path}?copy=gm").text


@pytest.mark.slow
def test_there_is_no_gms_copy_while_private_entries_are_hidden(client, at):
    with client.session_transaction() as session:
        session["hide_private"] = True
    assert "PRIVATENOTE" not in client.get(f"{at}/report.md?copy=gm").text
    assert 'value="gm"' not in client.get(f"{at}/print").text


def test_the_form_as_a_browser_sends_it_gives_that_pdf(client, at):
    need_pango()
    answer = client.get(f"{at}/report.pdf?copy=players&paper=a5&diary=0&ledger=0&ledger=1")
    pdf = Printed(answer.data)
    assert answer.mimetype == "application/pdf"
    assert re.fullmatch(r"attachment; filename=[a-z0-9-]+-report\.pdf", answer.headers["Content-Disposition"])
    assert (round(pdf.document[0].get_width()), "Dice Ledger" in pdf, "War Diary" in pdf) == (420, True, False)


def test_progress_counts_pages_while_the_pdf_is_made(app, client, at, monkeypatch):
    need_pango()
    real, seen = printing.render, []

    def watched(view, options, format, progress):
        def ask(page):
            progress(page)
            seen.append(app.test_client().get(f"{at}/print/progress?ticket=t").json["page"])

        return real(view, options, format, ask)

    monkeypatch.setattr(printing, "render", watched)
    pages = len(Printed(client.get(f"{at}/report.pdf?diary=0&ticket=t").data).pages)
    assert seen == list(range(1, pages + 1))
    assert client.get(f"{at}/print/progress?ticket=t").json == {"page": 0}


def test_a_game_just_begun_has_a_page_and_a_warning_for_letters_no_font_has(app, client):
    need_pango()
    game = Game.start(Rules(), ["ram", "jewel"])
    game.write("briefing/mission", "Find \U0003fffd")
    page = client.get(f"/games/{services(app).table.add(game.archive())}/print").text
    assert "interim report" in page
    assert "No font on this computer has \U0003fffd" in page


@pytest.mark.slow
def test_without_pango_the_page_offers_html_and_says_how_to_install_it(client, at, monkeypatch, tmp_path):
    without_pango(monkeypatch, tmp_path)
    monkeypatch.setattr("companion.web.printing.PATIENCE", None)
    for path, status in (("/print", 200), ("/report.pdf", 503)):
        answer = client.get(at + path)
        assert answer.status_code == status
        assert system.pango_advice().replace("`", "") in unescape(re.sub("</?code>|`", "", answer.text))
    assert "Download the HTML to print" in client.get(f"{at}/print").text


@pytest.mark.parametrize(
    ("path", "status", "said"),
    [
        ("/report.pdf?paper=legal", 400, "“paper” must be"),
        ("/print?copy=mine", 400, "“copy” must be"),
        ("/report.md?ledger=maybe", 400, "“ledger” must be"),
        ("/report.doc", 404, "no such page"),
        ("x/report.md", 404, "no saved game"),
    ],
)
def test_a_bad_request_is_told_what_is_wrong(client, at, path, status, said):
    answer = client.get(at + path)
    assert (answer.status_code, said in answer.text) == (status, True)
