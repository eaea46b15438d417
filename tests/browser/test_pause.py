"""A pause reaches the GM wherever he is, however bad the network."""

import pytest
from playwright.sync_api import expect

from tests.browser.party import Party


@pytest.fixture
def party(open_page, app):
    return Party(open_page, app)


def test_a_pause_stops_the_gm_on_whichever_page_he_has_open(party):
    jewel, page = party.seat("jewel", "Mai"), party.gm.page
    for path in ("seats", "journal", "prep", "print", "history", "rules"):
        page.goto(f"/games/{party.id}/{path}")
        jewel.tap("Pause")
        expect(page.get_by_role("heading", name="The game is paused")).to_be_visible()
        party.gm.tap("Resume")
    page.goto("/")
    jewel.tap("Pause")
    expect(page.get_by_role("alert").filter(has_text="is paused")).to_be_visible()


def test_a_pause_tapped_offline_arrives_when_the_network_is_back(party):
    jewel = party.seat("jewel", "Mai")
    jewel.page.context.set_offline(True)
    jewel.tap("Pause")
    expect(jewel.page.get_by_text("The app is not answering.")).to_be_visible()
    assert not jewel.view.desk.paused
    jewel.page.context.set_offline(False)
    expect(party.gm.page.get_by_role("heading", name="The game is paused")).to_be_visible()
    expect(jewel.page.get_by_role("heading", name="The game is paused")).to_be_visible()
    party.gm.tap("Resume")
    jewel.page.reload()
    jewel.settle()
    assert not jewel.view.desk.paused
