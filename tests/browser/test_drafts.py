"""Drafts follow the typing, and a model's arrive in view without moving anything."""

import re
import threading

import pytest
from playwright.sync_api import expect

from companion.web.services import services
from tests.browser.gm import GM
from tests.model_server import ModelServer, says

pytestmark = pytest.mark.slow
TWISTS = (
    "but you were meant to, and the ditch that everyone dives into is planted with stakes",
    "and while you all stand still admiring it, the man in the treeline gets the range",
    "and Anaconda decides that with eyes like yours you should walk point for the rest of the week",
)


def in_conflict(open_page, app, *sides):
    gm = GM(open_page(viewport={"width": 1366, "height": 650}), app)
    gm.new_game("cowboy", "jewel", "anaconda")
    gm.frame_own()
    gm.begin_conflict(*sides)
    return gm.page


def test_the_drafts_are_for_the_man_whose_stake_is_being_typed(open_page, app):
    page = in_conflict(open_page, app, "Cowboy", "Jewel")
    page.get_by_label("If Jewel wins").fill("Charlie gets the radio")
    expect(page.locator("#panel h2")).to_have_text("If Jewel loses")
    page.get_by_label("If Cowboy wins").fill("Bravo gets it")
    expect(page.locator("#follows")).to_have_text("Jewel gets his way: Charlie gets the radio")
    with page.expect_response(lambda answer: answer.request.method == "GET" and "/live" not in answer.url):
        page.get_by_label("If Cowboy wins").press("Enter")
    page.locator("#drafts button").first.click()
    expect(page.get_by_label("And Cowboy loses")).to_have_value(re.compile("^Jewel gets his way, and "))


def test_the_opponents_stake_reaches_the_drafts_while_the_gm_is_still_typing(open_page, app):
    page = in_conflict(open_page, app, "Cowboy", "Jewel")
    page.get_by_label("If Jewel wins").fill("Charlie gets the")
    expect(page.locator("#follows")).to_have_text("Cowboy gets his way")
    with services(app).table.edit(GM(page, app).id) as game:
        game.write(page.get_by_label("If Cowboy wins").get_attribute("id"), "Bravo gets it")
    expect(page.locator("#follows")).to_have_text("Cowboy gets his way: Bravo gets it")


def test_a_models_drafts_arrive_in_view_and_move_nothing(open_page, app, monkeypatch):
    go = threading.Event()
    with ModelServer() as server:
        server.export(monkeypatch)
        server.answers(says(go, "".join(f"You spot the tripwire, {twist}.\n" for twist in TWISTS)))
        page = in_conflict(open_page, app, "Jewel", "The GM")
        field = page.get_by_label("If Jewel wins")
        for words in ("I spot", "I spot the tripwire"):
            field.fill(words)
            expect(page.locator("#follows i")).to_have_text(words)
        field.press("Enter")
        expect(page.locator("#model-drafts")).to_contain_text("writing")
        tappable = page.locator("#drafts button, #other-drafts > *, #aims > .aims a")
        before = [one.bounding_box() for one in tappable.all()]
        go.set()
        expect(page.locator("#model-slot button").nth(2)).to_be_in_viewport(ratio=1)
        assert [one.bounding_box() for one in tappable.all()] == before
        assert len(server.requests) == 1
