"""Cancel and Close abandon an edit for good. Nothing else does."""

import pytest
from playwright.sync_api import expect

from companion.rules import moves as m
from companion.story import texts


@pytest.fixture
def in_journal(gm):
    gm.open(m.FrameScene(), path="/journal")
    gm.framing = texts.scene_key(gm.view.state.scene.id, "text")
    gm.write(gm.framing, "Rain on the wire.")
    gm.catch_up()
    return gm


def test_a_cancelled_edit_of_a_prompt_never_comes_back(gm):
    page = gm.open().page
    edit, words = page.get_by_role("link", name="Edit").first, page.get_by_label("What is happening")
    gm.tap(edit)
    dealt = words.input_value()
    words.fill("Abandoned words")
    page.get_by_role("group", name="Also there").get_by_role("checkbox", checked=False).last.check()
    gm.follow("Cancel")
    gm.tap(edit)
    expect(words).to_have_value(dealt)
    page.reload()
    expect(words).to_have_value(dealt)
    expect(page.get_by_role("group", name="Also there").get_by_role("checkbox").last).not_to_be_checked()


def test_words_left_in_a_folded_form_are_in_sight_after_a_reload(gm):
    page = gm.open().page
    gm.tap(page.get_by_text("Write your own"))
    page.get_by_label("What is happening").fill("Rain on the")
    page.reload()
    expect(page.get_by_label("What is happening")).to_be_visible()
    expect(page.get_by_label("What is happening")).to_have_value("Rain on the")


def test_typed_words_follow_a_change_of_cast_and_cancel_still_abandons_them(gm):
    page = gm.open().page
    edit, words = page.get_by_role("link", name="Edit").first, page.get_by_label("What is happening")
    gm.tap(edit)
    dealt, leads = words.input_value(), page.locator("#recasting nav").first
    was, now = leads.locator("a[aria-current]").inner_text(), leads.locator("a:not([aria-current])").first.inner_text()
    words.fill(f"{was} has the watch.")
    page.get_by_label(f"If {was} wins").fill(f"{was} sleeps.")
    gm.tap(leads.get_by_role("link", name=now))
    expect(words).to_have_value(f"{now} has the watch.")
    expect(page.get_by_label(f"If {now} wins")).to_have_value(f"{now} sleeps.")
    gm.follow("Cancel")
    gm.tap(edit)
    expect(words).to_have_value(dealt)


@pytest.mark.parametrize("reloaded", [False, True], ids=["at once", "after a reload"])
@pytest.mark.parametrize(("link", "label"), [("Edit: Framing", "Words"), ("Edit scene", "Framing")])
def test_cancel_in_an_editor_leaves_the_text_as_it_was(in_journal, link, label, reloaded):
    gm, page = in_journal, in_journal.page
    field = page.get_by_role("textbox", name=label, exact=True)
    gm.follow(link)
    field.fill("Abandoned words")
    if reloaded:
        page.reload()
        gm.settle()
        expect(field).to_have_value("Abandoned words")
    gm.follow("Cancel")
    expect(page.get_by_role("region", name="Scene 1")).to_contain_text("Rain on the wire.")
    expect(field).to_have_count(0)
    page.reload()
    gm.follow(link)
    expect(field).to_have_value("Rain on the wire.")
    assert gm.view.text(gm.framing) == "Rain on the wire."


def test_cancel_keeps_words_that_someone_else_wrote_meanwhile(in_journal):
    gm, page = in_journal, in_journal.page
    gm.follow("Edit scene")
    page.get_by_role("textbox", name="Framing").fill("Abandoned words")
    page.get_by_role("textbox", name="Place").focus()
    gm.write(gm.framing, "Sun on the wire.")
    gm.catch_up()
    gm.follow("Cancel")
    expect(page.get_by_role("textbox", name="Framing")).to_have_count(0)
    expect(page.locator("#unsent")).to_be_empty()
    assert gm.view.text(gm.framing) == "Sun on the wire."


def test_cancel_abandons_an_edit_after_he_has_looked_at_another_tab(in_journal):
    gm, page = in_journal, in_journal.page
    gm.follow("Edit scene")
    page.get_by_role("textbox", name="Framing").fill("Abandoned words")
    other = page.context.new_page()
    other.goto(f"/games/{gm.id}")
    other.wait_for_selector("html.scripted:not([aria-busy=true])", state="attached")
    gm.catch_up()
    gm.follow("Cancel")
    expect(page.get_by_role("textbox", name="Framing")).to_have_count(0)
    assert gm.view.text(gm.framing) == "Rain on the wire."


def test_a_cancelled_note_never_comes_back(in_journal):
    gm, page = in_journal, in_journal.page
    add = page.get_by_role("region", name="Scene 1").get_by_role("link", name="Add a note")
    gm.tap(add)
    page.get_by_label("What happened, or what was said").fill("Abandoned words")
    page.get_by_label("GM only").check()
    gm.follow("Cancel")
    page.reload()
    gm.tap(add)
    expect(page.get_by_label("What happened, or what was said")).to_have_value("")
    expect(page.get_by_label("GM only")).not_to_be_checked()


def test_a_cancelled_card_never_comes_back(gm):
    page = gm.open(path="/prep/write").page
    page.get_by_label("Title").fill("Abandoned words")
    gm.follow("Cancel")
    page.wait_for_url("**/deck")
    page.go_back()
    expect(page.get_by_label("Title")).to_have_value("")
    page.reload()
    expect(page.get_by_label("Title")).to_have_value("")


def test_close_abandons_a_recount_and_keeps_a_stake_typed_beside_it(gm):
    page = gm.open(m.FrameScene(), m.OpenConflict(("cowboy", "jewel")), path="?panel=fix&pool=gm").page
    count = page.get_by_label("d12s")
    before = count.input_value()
    count.fill("9")
    page.get_by_label("If Jewel wins").fill("Cowboy walks point")
    gm.follow("Close")
    assert gm.view.text(gm.stake("jewel")) == "Cowboy walks point"
    page.reload()
    gm.follow("GM")
    expect(count).to_have_value(before)


def test_a_draft_that_replaces_a_typed_stake_is_taken_back_in_one_tap(gm):
    page = gm.open(m.FrameScene(), m.OpenConflict(("cowboy", "gm"))).page
    page.get_by_label("If Cowboy wins").fill("I get the radio working")
    losing = page.get_by_label("Cowboy loses")
    losing.fill("His own words")
    gm.tap("He just fails")
    expect(losing).not_to_have_value("His own words")
    gm.tap("Put back the earlier words")
    expect(losing).to_have_value("His own words")
    assert gm.view.text(gm.stake("cowboy", winning=False)) == "His own words"
