"""Nothing disappears or moves under a hand."""

import pytest
from playwright.sync_api import expect

from companion.rules import moves as m
from companion.story import texts
from tests.browser.gm import GM, next_question
from tests.browser.party import Party

LONG = "Cowboy takes the canteen, drinks it dry in front of the whole squad, and hands it back to you with a grin. " * 2
PLACES = """() => [...document.querySelectorAll("#turn :is(button, input, summary, textarea)")]
    .filter((one) => one.checkVisibility()).map((one) => one.getBoundingClientRect().toJSON())"""


@pytest.fixture
def jewel(open_page, app):
    return Party(open_page, app).seat("jewel", "Mai")


def places(player):
    player.catch_up()
    player.page.evaluate("document.fonts.ready")
    found = player.page.evaluate(PLACES)
    assert found
    return found


def test_no_button_on_a_phone_moves_when_an_order_or_anothers_answer_arrives(jewel):
    jewel.play(m.FrameScene("action"))
    before, state = places(jewel), jewel.view.state
    jewel.write(texts.order_key(state.scene.id, state.firefight.id, 1), LONG, author="anaconda")
    assert places(jewel) == before
    expect(jewel.page.get_by_role("group", name="The order")).to_contain_text("takes the canteen")
    jewel.play(m.AnswerOrder("cowboy", False, False, state.pool("cowboy")[0]))
    assert places(jewel) == before


def test_no_button_on_a_phone_moves_when_a_stake_or_anothers_die_arrives(jewel):
    jewel.play(m.FrameScene(), m.OpenConflict(("cowboy", "jewel", "gm")))
    before = places(jewel)
    for who, winning in (("jewel", False), ("jewel", True), ("cowboy", True)):
        jewel.write(jewel.stake(who, winning), LONG)
        assert places(jewel) == before
    expect(jewel.page.get_by_role("region", name="Cowboy’s side")).to_contain_text("takes the canteen")
    jewel.play(m.PickDie("gm", die=jewel.view.state.gm_pool[0]))
    assert places(jewel) == before


def test_no_button_on_a_phone_moves_when_his_own_stake_is_saved_or_the_network_drops(jewel):
    jewel.play(m.FrameScene(), m.OpenConflict(("cowboy", "jewel")))
    before, field = places(jewel), jewel.page.get_by_label("If you win")
    field.fill(LONG)
    assert places(jewel) == before
    jewel.page.context.set_offline(True)
    field.blur()
    expect(field).to_have_accessible_description("Not saved yet: trying again")
    assert places(jewel) == before
    jewel.page.context.set_offline(False)
    expect(field).to_have_accessible_description("Saved")
    assert places(jewel) == before


def test_no_button_moves_when_a_suggested_order_replaces_his_own(gm):
    page = gm.open(path="?kind=action").page
    gm.tap("Frame")
    page.get_by_label("The order", exact=True).fill("Dig in.")
    answer = page.get_by_role("radio", name="Obeys, agrees", exact=True).first
    suggested = page.locator("#orders button, #complications button").first
    apart = answer.bounding_box()["y"] - suggested.bounding_box()["y"]
    gm.tap(suggested)
    expect(page.get_by_role("button", name="Put back the earlier words")).to_be_visible()
    assert answer.bounding_box()["y"] - suggested.bounding_box()["y"] == apart


def test_the_burdens_stay_under_his_hand_as_one_entry_after_another_is_saved(gm):
    page = gm.open(m.FrameScene(), m.EndScene()).page
    page.get_by_text("No Burden is written yet").click()
    page.get_by_label("Cowboy’s Burden, entry 1").focus()
    written = [f"Entry {number} of nine." for number in range(9)]
    for words in written:
        page.keyboard.type(words, delay=10)
        page.keyboard.press("Tab")
    gm.settle()
    view = gm.view
    keys = [texts.burden_key(who, one.id) for who, grunt in view.state.grunts.items() for one in grunt.entries]
    assert sorted(map(view.text, keys)) == written
    expect(page.get_by_label("Cowboy’s Burden, entry 1")).to_be_visible()


def test_a_fallout_basket_outlasts_hide_private_a_mans_panel_and_the_rules(gm):
    page = gm.open(m.FrameScene("action")).page
    while next_question(gm.view).kind != "fallout":
        gm.step()
    gm.tap(page.locator("#hits button").first)
    spent = page.get_by_role("region", name="The basket").locator("b")
    before = spent.inner_text()
    assert not before.startswith("0")
    gm.tap("Hide private")
    gm.follow("Jewel")
    expect(spent).to_have_text(before)
    gm.follow("The rule")
    gm.follow("Play")
    expect(spent).to_have_text(before)


def test_a_refused_total_keeps_both_totals_as_typed(gm):
    gm.new_game("cowboy", "jewel", "anaconda", choices=["Real dice"])
    gm.play(m.FrameScene("action"))
    for agrees in (True, False):
        who = next_question(gm.view).who
        gm.play(m.AnswerOrder(who, True, agrees, gm.view.state.pool(who)[0]))
    gm.play(m.NextRound())
    for agrees in (True, False):
        who = next_question(gm.view).who
        gm.play(m.AnswerOrder(who, True, agrees, gm.view.state.pool(who)[0]))
    gm.catch_up()
    while next_question(gm.view).kind != "roll":
        gm.step()
    ours, theirs = gm.page.get_by_label("Anaconda’s total"), gm.page.get_by_label("The GM’s total")
    theirs.fill("5")
    ours.fill("99")
    ours.press("Enter")
    expect(gm.page.locator("#refusal")).to_be_visible()
    expect(ours).to_have_value("99")
    ours.fill("6")
    ours.press("Enter")
    expect(ours).to_have_count(0)
    expect(theirs).to_have_value("5")


@pytest.mark.parametrize("scripted", [True, False], ids=["with the script", "without JavaScript"])
def test_a_refused_new_game_says_why_and_keeps_the_form(open_page, app, scripted):
    gm = GM(open_page(java_script_enabled=scripted), app)
    page = gm.page
    page.goto("/new")
    page.get_by_label("Name this game").fill("The ferry")
    for man in ("Jewel", "Cowboy"):
        page.get_by_role("checkbox", name=man).first.check()
    page.get_by_label("Who plays Jewel").fill("Mai")
    page.get_by_text("House rules", exact=False).first.click()
    page.get_by_role("spinbutton").first.fill("-7")
    page.get_by_text("House rules", exact=False).first.click()
    gm.tap("Deal for us and begin")
    expect(page.locator("#refusal")).to_be_in_viewport()
    expect(page.get_by_label("Name this game")).to_have_value("The ferry")
    expect(page.get_by_label("Who plays Jewel")).to_have_value("Mai")
    assert not gm.table.summaries()


def test_two_tabs_editing_one_text_lose_neithers_words(gm):
    first = gm.open(path="/prep").page
    second = first.context.new_page()
    second.goto(first.url)
    fields = [page.get_by_role("textbox", name="Private notes") for page in (first, second)]
    fields[0].fill("The first tab’s words")
    expect(fields[1]).to_have_value("The first tab’s words")
    fields[1].press("End")
    fields[1].press_sequentially(", the second’s")
    fields[1].blur()
    expect(fields[1]).to_have_accessible_description("Saved")
    gm.catch_up()
    first.keyboard.type(", and more")
    fields[0].blur()
    expect(fields[0]).to_have_accessible_description("Saved")
    assert gm.view.text("prep/notes") == "The first tab’s words, the second’s, and more"


def test_a_tab_that_was_behind_does_not_write_over_newer_words(gm):
    page = gm.open(path="/prep").page
    field = page.get_by_role("textbox", name="Private notes")
    field.fill("From this tab")
    gm.write("prep/notes", "From the other")
    field.blur()
    expect(page.locator("#unsent")).to_contain_text("From the other")
    page.reload()
    expect(page.locator("#unsent")).to_contain_text("From this tab")
    assert gm.view.text("prep/notes") == "From the other"
