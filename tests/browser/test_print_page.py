"""The print page in Chromium: choices redraw the preview, and the button saves a PDF."""

from playwright.sync_api import expect

from companion.web.services import services
from tests.needs import need_pango
from tests.report.games import secretive_game
from tests.report.reading import Printed


def test_choices_redraw_the_preview_and_the_button_saves_that_pdf(app, open_page):
    need_pango()
    page = open_page()
    page.goto(f"/games/{services(app).table.add(secretive_game().archive())}/print")
    preview = page.frame_locator("#preview")
    expect(preview.get_by_text("PUBLICWORDS")).to_be_visible()
    expect(preview.get_by_text("PRIVATENOTE")).to_have_count(0)
    page.get_by_label("The GM’s", exact=True).check()
    expect(preview.get_by_text("PRIVATENOTE")).to_be_visible()
    with page.expect_download(timeout=120_000) as download:
        page.get_by_role("button", name="Download the PDF").click()
        expect(page.get_by_role("progressbar")).to_be_visible()
    assert "PRIVATENOTE" in Printed(download.value.path().read_bytes())
    expect(page.locator("#said")).to_have_text(f"Saved as {download.value.suggested_filename}.")
