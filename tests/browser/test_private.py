"""A private text is private from its first letter, and half-typed words are their writer's own."""

import pytest
from playwright.sync_api import expect

from companion.rules import moves as m
from companion.story import texts
from tests.browser.gm import revisions
from tests.browser.party import Party

SECRET = "Cowboy set the mine"
SHOWN = """() => [document.body.innerText, ...[...document.querySelectorAll("textarea, input")]
    .filter((one) => one.checkVisibility({ visibilityProperty: true })).map((one) => one.value)].join(" ")"""


def on_screen(page):
    return page.evaluate(SHOWN)


@pytest.mark.parametrize("place", ["play", "journal"])
def test_hide_private_hides_a_half_typed_private_note_and_it_keeps_its_mark(gm, place):
    page = gm.open(m.FrameScene(), path="/journal" * (place == "journal")).page
    if place == "journal":
        gm.tap(page.get_by_role("region", name="Scene 1").get_by_role("link", name="Add a note"))
    words = page.get_by_label("A note for the journal" if place == "play" else "What happened, or what was said")
    words.fill(SECRET)
    page.get_by_label("GM only").check()
    assert SECRET in on_screen(page)
    gm.tap("Hide private")
    assert SECRET not in on_screen(page)
    page.reload()
    expect(page.get_by_text("A private note is waiting here.")).to_be_visible()
    assert SECRET not in on_screen(page)
    gm.tap("Show private")
    expect(words).to_have_value(SECRET)
    gm.tap(page.get_by_role("button", name="Add", exact=True))
    assert [(text.body, text.private) for text in gm.view.entries(gm.view.state.scene.id)] == [(SECRET, True)]


@pytest.mark.parametrize(
    ("path", "label", "key"),
    [
        ("/prep", "Private notes", "prep/notes"),
        ("?panel=bull", "Your notes on him", "notes/bull"),
        ("/text/debrief", "Words", "debrief"),
    ],
)
def test_hide_private_takes_away_the_private_text_that_he_is_typing_and_keeps_it(gm, path, label, key):
    page = gm.open(path=path).page
    if key == "debrief":
        page.get_by_label("GM only").check()
    page.get_by_role("textbox", name=label).fill(SECRET)
    gm.tap("Hide private")
    expect(page.get_by_role("button", name="Show private")).to_be_visible()
    assert SECRET not in on_screen(page)
    assert (gm.view.text(key), gm.view.entry(key).private) == (SECRET, True)


def test_hide_private_in_another_tab_takes_away_a_private_text_that_has_the_focus(gm):
    page = gm.open(path="/prep").page
    page.get_by_role("textbox", name="Private notes").fill(SECRET)
    other = page.context.new_page()
    other.goto(f"/games/{gm.id}")
    other.get_by_role("button", name="Hide private").click()
    other.get_by_role("button", name="Show private").wait_for()
    gm.play(m.FrameScene())
    expect(page.get_by_role("button", name="Show private")).to_be_visible()
    assert SECRET not in on_screen(page)
    gm.tap("Show private")
    expect(page.get_by_role("textbox", name="Private notes")).to_have_value(SECRET)


def test_no_message_quotes_a_private_text_while_private_things_are_hidden(gm):
    page = gm.open(m.FrameScene(), path="/journal").page
    gm.tap("Hide private")
    gm.follow("Edit scene")
    page.get_by_role("textbox", name="Framing").fill("Rain on the wire.")
    gm.write(key := texts.scene_key(gm.view.state.scene.id, "text"), SECRET, private=True)
    gm.tap("Save")
    expect(page.locator("#unsent")).to_contain_text("Framing")
    assert SECRET not in page.content()
    assert gm.view.text(key) == SECRET
    gm.tap("Show private")
    expect(page.locator("#unsent")).to_contain_text("Rain on the wire.")


@pytest.mark.parametrize("pauser", ["jewel", "cowboy"], ids=["his own", "another’s"])
def test_a_pause_sends_nobodys_half_typed_words(open_page, app, pauser):
    party = Party(open_page, app)
    jewel, _ = party.seat("jewel", "Mai"), party.seat("cowboy", "Joseph")
    party.back_to_the_game()
    jewel.play(m.FrameScene(), m.OpenConflict(("jewel", "cowboy")))
    field, key = jewel.page.get_by_label("If you win"), jewel.stake("jewel")
    field.fill("I stop Cowboy from")
    party.players[pauser].page.get_by_role("button", name="Pause").tap()
    expect(jewel.page.get_by_role("heading", name="The game is paused")).to_be_visible()
    jewel.page.reload()
    jewel.settle()
    assert revisions(jewel.table, party.id, key) == []

    party.gm.tap("Resume")
    expect(field).to_have_value("I stop Cowboy from")
    field.press("End")
    field.press_sequentially(" going in\n")
    expect(field).to_have_accessible_description("Saved")
    assert revisions(jewel.table, party.id, key) == ["I stop Cowboy from going in"]
