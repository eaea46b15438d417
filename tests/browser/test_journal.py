import threading

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from companion.web.services import services
from tests.model_server import ModelServer, says
from tests.story.telling import sample_after, scene_id


@pytest.fixture
def game(app):
    return f"/games/{services(app).table.add(sample_after(6).archive())}"


@pytest.mark.parametrize("scripted", [True, False])
def test_a_quote_is_added_then_edited_with_a_preview(open_page, game, scripted):
    page = open_page(java_script_enabled=scripted)
    page.goto(f"{game}/journal")
    scene = page.get_by_role("region", name="Scene 4")
    scene.get_by_role("link", name="Add a note").click()
    page.get_by_label("What happened, or what was said").fill("Again, from the start.")
    if scripted:
        page.reload()
    page.get_by_label("Speaker").fill("Bà Tư")
    page.get_by_role("button", name="Add", exact=True).click()
    quote = scene.locator(".voice", has_text="Bà Tư")
    expect(quote).to_contain_text("Again, from the start.")
    quote.hover()
    quote.get_by_role("link").click()
    page.get_by_label("Words").fill("Again, **slowly**.")
    if scripted:
        expect(page.locator("#preview strong")).to_have_text("slowly")
    page.get_by_role("button", name="Save").last.click()
    expect(quote.locator("strong")).to_be_in_viewport()


def test_the_next_evening_opens_on_previously(open_page, game):
    page = open_page()
    page.goto(game)
    expect(page.locator("#previously")).to_contain_text("Jesus was killed.")
    page.get_by_label("Tonight’s date").fill("2025-11-14")
    page.get_by_role("button", name="Start the evening").click()
    expect(page.locator("#previously #tonight")).to_have_text("Friday 14 November 2025")
    page.goto(f"{game}/journal")
    expect(page.locator("#evening-2")).to_contain_text("Friday 14 November 2025")


def test_a_draft_arrives_by_itself_and_is_edited_and_taken(open_page, game, monkeypatch):
    go_on = threading.Event()
    with ModelServer() as model:
        model.export(monkeypatch)
        model.answers(says("The position was ", go_on, "badly chosen."))
        page = open_page()
        page.goto(f"{game}/text/debrief")
        page.get_by_role("button", name="Draft it with the model").click()
        expect(page.locator("#drafting")).to_contain_text("The model is writing")
        go_on.set()
        page.get_by_role("button", name="Take it").click()
        words = page.get_by_role("textbox", name="Words", exact=True)
        expect(words).to_have_value("The position was badly chosen.")
        words.fill("The position was under water.")
        page.get_by_role("button", name="Save").click()
        expect(page.locator("section#debrief")).to_contain_text("The position was under water.")


def test_the_journal_passes_axe_and_fits_a_phone(open_page, game):
    scene = scene_id(sample_after(6), 5)
    page = open_page(viewport={"width": 390, "height": 844})
    for path in (f"journal?details={scene}", "journal?q=lamp", f"text/s{scene}/last-words/jesus"):
        page.goto(f"{game}/{path}")
        assert [fault["id"] for fault in Axe().run(page).response["violations"]] == []
        assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_taken_draft_keeps_gm_only_and_the_words_it_replaced_can_be_put_back(open_page, game, monkeypatch):
    with ModelServer() as model:
        model.export(monkeypatch)
        model.answers(says("The position was badly chosen."))
        page = open_page()
        page.goto(f"{game}/text/debrief")
        words = page.get_by_role("textbox", name="Words", exact=True)
        words.fill("Half a thought")
        page.get_by_label("GM only").check()
        page.get_by_role("button", name="Draft it with the model").click()
        expect(page.get_by_role("button", name="Take it")).to_be_visible()
        expect(words).to_have_value("Half a thought")
        page.get_by_role("button", name="Take it").click()
        expect(words).to_have_value("The position was badly chosen.")
        page.get_by_role("button", name="Save").click()
        expect(page.locator("section#debrief")).to_contain_text("GM only")
        page.goto(f"{game}/text/debrief")
        expect(words).to_have_value("The position was badly chosen.")
        page.get_by_role("button", name="Put back the earlier words").click()
        expect(words).to_have_value("Half a thought")


def test_a_restored_revision_wins_over_half_typed_words(app, open_page, game):
    with services(app).table.edit(game.rpartition("/")[2]) as edited:
        edited.write("debrief", "First.")
        edited.write("debrief", "Second.")
    page = open_page()
    page.goto(f"{game}/text/debrief")
    page.get_by_label("Words").fill("Half a thought")
    page.get_by_role("button", name="Restore revision 1").click()
    expect(page.get_by_label("Words")).to_have_value("First.")
    page.reload()
    expect(page.get_by_label("Words")).to_have_value("First.")


def test_half_typed_text_survives_a_live_update(app, open_page, game):
    scene = scene_id(sample_after(6), 4)
    page = open_page()
    page.goto(f"{game}/journal?write={scene}")
    words = page.get_by_label("What happened, or what was said")
    words.fill("Half a thought")
    with services(app).table.edit(game.rpartition("/")[2]) as edited:
        edited.write(f"s{scene}/note/new", "Written elsewhere.")
    expect(page.get_by_role("region", name="Scene 4")).to_contain_text("Written elsewhere.")
    expect(words).to_have_value("Half a thought")
    expect(words).to_be_focused()


def test_private_entries_are_hidden_and_shown_from_the_journal(open_page, game):
    page = open_page()
    page.goto(f"{game}/journal")
    page.get_by_role("button", name="Hide private").click()
    expect(page.locator("#timeline")).not_to_contain_text("mortar crew")
    page.get_by_role("button", name="Show private").click()
    expect(page.locator("#timeline")).to_contain_text("mortar crew")
