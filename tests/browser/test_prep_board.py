"""The prep board and the model settings, in Chromium."""

import threading

import pytest
from playwright.sync_api import expect

from companion.web.services import services
from tests.model_server import MODEL, ModelServer, says
from tests.needs import need_pango
from tests.suggest.scenes.playing import started


@pytest.fixture
def board(app):
    return f"/games/{services(app).table.add(started().archive())}/prep"


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()


@pytest.mark.parametrize("scripted", [True, False])
def test_a_card_is_written_found_starred_and_framed(open_page, board, scripted):
    page = open_page(java_script_enabled=scripted)
    page.goto(board)
    press(page, "Write a card", "link")
    page.get_by_label("To read aloud").fill("$lead waits at Đại Lộc. Does he pay?")
    press(page, "Keep the card")
    expect(page.locator("#refusal")).to_contain_text("needs a title")
    page.get_by_label("Title").fill("The ferry")
    press(page, "Keep the card")
    expect(page.get_by_role("heading", name="The ferry")).to_be_visible()
    press(page, "Deck", "link")
    page.get_by_label("Search the deck").fill("dai loc")
    press(page, "Search")
    expect(page.locator("article")).to_have_count(1)
    press(page, "Star The ferry")
    expect(page.get_by_role("button", name="Star The ferry")).to_have_attribute("aria-pressed", "true")
    press(page, "Board", "link")
    press(page, "The ferry", "link")
    press(page, "Jewel", "link")
    expect(page.locator(".aloud")).to_contain_text("Jewel waits")
    press(page, "Frame this scene")
    expect(page.locator("#now")).to_contain_text("Jewel waits at Đại Lộc")


def test_the_anchors_land_on_a_phone_and_an_idea_fills_an_entry(open_page, board):
    page = open_page(viewport={"width": 390, "height": 800})
    for anchor in ("limits", "burdens"):
        page.goto(f"{board}#{anchor}")
        expect(page.locator(f"#{anchor} h2")).to_be_in_viewport()
    page.get_by_label("Anaconda, entry 1").fill("His own words.")
    page.get_by_role("button", name="His brother went to Canada").click()
    expect(page.get_by_label("Anaconda, entry 2")).to_have_value(
        "His brother went to Canada, and he is here to make up for it."
    )
    expect(page.get_by_label("Anaconda, entry 1")).to_have_value("His own words.")


def test_the_handouts_button_downloads_them(open_page, board):
    need_pango()
    page = open_page()
    page.goto(board)
    with page.expect_download(timeout=120_000) as download:
        press(page, "Download the PDF")
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_a_line_added_elsewhere_shows_and_half_typed_words_stay(open_page, board):
    page, other = open_page(), open_page()
    for one in (page, other):
        one.goto(board)
    page.get_by_label("Our own veils").fill("half a wo")
    other.get_by_label("Our own lines").fill("snakes")
    press(other, "Add to our lines")
    expect(page.get_by_role("button", name="Lift “snakes”")).to_be_visible()
    expect(page.get_by_label("Our own veils")).to_have_value("half a wo")


def test_a_model_is_set_up_and_its_draft_arrives_without_a_reload(open_page, board):
    page, go_on = open_page(), threading.Event()
    with ModelServer() as server:
        page.goto("/settings")
        press(page, "Other", "link")
        page.get_by_label("Address").fill(server.address)
        press(page, "Save and list its models")
        press(page, MODEL)
        expect(page.locator("#status")).to_contain_text(MODEL)
        server.answers(says(go_on, "Title: Smoke\nJewel has one dry cigarette, and Cowboy has seen it. Does he share?"))
        page.goto(f"{board}/new")
        press(page, "Draft a scene")
        expect(page.get_by_text("The model is writing").first).to_be_visible()
        go_on.set()
        press(page, "Edit it")
        page.get_by_label("Title").fill("The last cigarette")
        press(page, "Keep the card")
        expect(page.get_by_role("heading", name="The last cigarette")).to_be_visible()
