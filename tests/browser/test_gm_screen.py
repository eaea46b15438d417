import pytest
from playwright.sync_api import expect

from companion.rules import events as e
from companion.rules import moves as m
from tests.browser.gm import THREE, legal_buttons, next_question
from tests.model_server import ModelServer, hangs, says


@pytest.fixture
def in_conflict(gm):
    return gm.open(m.FrameScene(), m.OpenConflict(("cowboy", "anaconda")))


def test_a_new_three_player_game_reaches_its_first_scene_in_eight_taps(gm):
    gm.new_game(*THREE)
    gm.tap("Frame")
    assert gm.view.state.scene
    assert gm.taps <= 8


@pytest.mark.parametrize(("dice", "budget"), [("The app", 10), ("Real dice", 12)])
def test_a_two_man_conflict_keeps_to_its_tap_budget(gm, dice, budget):
    gm.new_game(*THREE, choices=[dice])
    gm.frame_own()
    gm.taps = 0
    gm.begin_conflict("Cowboy", "Anaconda")
    while gm.view.state.conflict:
        gm.step()
    assert gm.view.story.current.events(e.ConflictResolved)[0].totals.keys() == {"cowboy", "anaconda"}
    assert gm.taps <= budget


def test_an_answer_to_an_order_and_a_suggested_fallout_take_two_taps_each(gm):
    gm.new_game(*THREE)
    gm.frame_own("an action")
    taps = {}
    while gm.view.state.firefight:
        gm.taps = 0
        kind = gm.step().kind
        taps[kind] = gm.taps
    assert (taps["answer"], taps["fallout"]) == (2, 2)


def test_pools_the_step_and_undo_fit_a_small_laptop_with_five_players(gm):
    gm.new_game(*THREE, "ram", "locker")
    gm.frame_own("an action")
    while gm.view.state.firefight:
        for part in (".holder", "button.undo", f"{legal_buttons(next_question(gm.view))}:visible"):
            for each in gm.page.locator(part).all():
                expect(each).to_be_in_viewport(ratio=0.99)
        gm.step()


def test_a_double_click_makes_one_move(in_conflict):
    gm = in_conflict
    gm.step()
    gm.step()
    before = gm.view.seq
    gm.first_legal(next_question(gm.view)).dblclick(delay=60)
    gm.settle()
    assert gm.view.seq == before + 1
    gm.page.get_by_role("button", name="Undo").dblclick(delay=60)
    gm.settle()
    assert gm.view.seq == before


def test_an_illegal_die_names_its_rule_keeps_the_typing_and_can_be_allowed_anyway(in_conflict):
    gm, before = in_conflict, in_conflict.view.seq
    gm.page.get_by_label("Anaconda loses").fill("He looks a fool")
    gm.tap("Peaceful, d6", gm.card("Anaconda"))
    expect(gm.page.locator("#refusal")).to_contain_text("A Peaceful Warrior rolls at most a d4.")
    expect(gm.page.get_by_label("Anaconda loses")).to_have_value("He looks a fool")
    assert gm.view.seq == before
    gm.tap("Allow anyway")
    assert gm.view.state.conflict.sides["anaconda"].opening


def test_half_typed_text_and_its_ticks_survive_a_tap_elsewhere_and_a_reload(in_conflict):
    gm = in_conflict
    gm.page.get_by_label("A note for the journal").fill("Half a tho")
    gm.page.get_by_label("GM only").check()
    gm.page.get_by_label("Who said it").select_option("Bull")
    gm.step()
    expect(gm.page.get_by_label("GM only")).to_be_checked()
    gm.page.reload()
    expect(gm.page.get_by_label("GM only")).to_be_checked()
    expect(gm.page.get_by_label("Who said it")).to_have_value("bull")
    expect(gm.page.get_by_label("A note for the journal")).to_have_value("Half a tho")


def test_a_tap_leaves_alone_what_is_typed_or_ticked_for_another_button(gm):
    gm.new_game(*THREE)
    gm.tap(gm.page.get_by_text("Write your own"))
    gm.page.get_by_label("What is happening").fill("The bridge")
    gm.tap("Redeal")
    gm.tap("Frame an action scene")
    assert gm.view.text(f"s{gm.view.state.scene.id}/text") == "The bridge"
    gm.card("Jewel").get_by_label("Disobeys, agrees").check()
    gm.card("Cowboy").get_by_label("Obeys, disagrees", exact=True).check()
    gm.tap("Give a d", gm.card("Jewel"))
    gm.tap("Give a d", gm.card("Cowboy"))
    answers = gm.view.story.current.events(e.OrderAnswered)
    assert [(one.who, one.obeys, one.agrees) for one in answers] == [("jewel", False, True), ("cowboy", True, False)]


def test_counters_add_up_as_they_are_tapped_and_outlast_another_mans_tap(gm):
    gm.new_game("bull", "ram", "locker", start="Draft the dice")
    while gm.view.questions[0].kind != "fill":
        gm.step()
    gm.tap("One more d12 for Ram")
    expect(gm.page.locator("form", has=gm.page.get_by_label("d12s for Ram"))).to_contain_text("9 of 8")
    gm.tap("One fewer d4 for Ram")
    gm.step()
    gm.page.get_by_label("d12s for Ram").press("Enter")
    gm.settle()
    assert len(gm.view.state.pool("ram")) == 10 and 4 not in gm.view.state.pool("ram")


def test_words_being_typed_are_saved_when_someone_else_closes_their_box(in_conflict):
    gm = in_conflict
    gm.page.get_by_label("Cowboy loses").fill("Nobody believes h")
    gm.play(m.GiveIn("cowboy"))
    gm.catch_up()
    gm.page.keyboard.type("im\n")
    expect(gm.page.get_by_role("region", name="How it came out")).to_contain_text("Nobody believes him")
    expect(gm.page.get_by_label("Cowboy loses")).to_have_count(0)


@pytest.mark.parametrize(("choice", "kept"), [("Use mine", "The GM's and more"), ("Keep theirs", "The player's")])
def test_two_people_typing_one_stake_are_shown_both_and_one_chooses(in_conflict, choice, kept):
    gm, key = in_conflict, in_conflict.stake("cowboy")
    field = gm.page.get_by_label("If Cowboy wins")
    field.fill("The GM's")
    gm.write(key, "The player's", author="cowboy")
    gm.catch_up()
    gm.page.keyboard.type(" and more\n")
    clash = gm.page.get_by_role("alert").filter(has_text="Theirs: The player's")
    expect(clash).to_contain_text("Yours: The GM's and more")
    assert gm.view.text(key) == "The player's"
    gm.tap(choice)
    expect(clash).to_have_count(0)
    expect(field).to_have_value(kept)
    assert gm.view.text(key) == kept


def test_enter_in_a_text_saves_it_and_never_presses_undo(in_conflict):
    gm, before = in_conflict, in_conflict.view.seq
    field = gm.page.get_by_label("Cowboy loses")
    field.fill("Nobody believes him")
    field.press("Enter")
    gm.settle()
    assert gm.view.seq == before
    assert [text.body for text in gm.view.entries(gm.view.state.scene.id)] == ["Nobody believes him"]


def test_a_conflict_can_be_played_from_the_keyboard_and_its_result_is_announced(in_conflict):
    gm = in_conflict
    while gm.view.state.conflict:
        wanted = legal_buttons(next_question(gm.view))
        for _ in range(150):
            gm.page.keyboard.press("Tab")
            if gm.page.evaluate("wanted => document.activeElement.matches(wanted)", wanted):
                break
        before = gm.view.seq
        gm.page.keyboard.press("Enter")
        gm.settle()
        assert gm.view.seq > before
    expect(gm.page.locator("html > [aria-live]")).to_contain_text("Totals")


def test_a_models_draft_is_marked_as_the_models_and_taken_in_one_tap(gm, monkeypatch):
    gm.open(m.FrameScene(), m.OpenConflict(("cowboy", "gm")))
    words = "Ram hands you the map, but the men keep looking to him."
    with ModelServer() as server:
        server.answers(says(words))
        server.export(monkeypatch)
        gm.page.get_by_label("If Cowboy wins").fill("Ram hands me the map")
        gm.page.keyboard.press("Enter")
        gm.tap("the men keep looking to him", gm.page.get_by_role("group", name="The model’s drafts"))
    expect(gm.page.get_by_label("Cowboy loses")).to_have_value(words)


def test_play_does_not_wait_for_a_model_that_hangs(in_conflict, monkeypatch):
    gm = in_conflict
    writing = gm.page.get_by_role("heading", name="From the model: writing")
    with ModelServer() as server:
        server.answers(hangs())
        server.export(monkeypatch)
        gm.page.get_by_label("If Cowboy wins").fill("Ram hands me the map")
        gm.page.keyboard.press("Enter")
        expect(writing).to_be_visible()
        gm.step()
        gm.tap(gm.page.get_by_role("button", name="Stop", exact=True))
        expect(writing).to_have_count(0)


def test_a_tap_and_its_page_are_one_request(in_conflict):
    gm, asked = in_conflict, []
    gm.page.on("request", lambda request: request.resource_type == "fetch" and asked.append(request.method))
    gm.page.locator(".undo").click()
    expect(gm.page.locator(".redo")).to_be_visible()
    gm.settle()
    assert asked == ["POST"]
