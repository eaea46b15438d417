"""A GM, three phones and a table screen, each in a browser of its own."""

import re
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from companion.rules import events as e
from companion.rules import moves as m
from companion.story import texts
from companion.web.services import services
from companion.web.serving import Server
from tests.browser.party import PHONE, Party
from tests.web.visitors import House

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")
PLAYERS = {"anaconda": "Daniel", "jewel": "Mai", "cowboy": "Joseph"}


def until(party, kind):
    while not any(question.kind == kind for question in party.gm.view.questions):
        party.step()
    party.caught_up(party.gm.page, *(player.page for player in party.players.values()))


def test_three_phones_and_a_table_screen_play_a_whole_game(open_page, app):
    party = Party(open_page, app, PLAYERS, start="Draft")
    officer, jewel, cowboy = (party.seat(who, player) for who, player in PLAYERS.items())
    gm, tv = party.gm, party.television()
    expect(gm.page.get_by_text("On a phone")).to_have_count(3)
    party.back_to_the_game()
    until(party, "frame")

    # The cards pass round.
    jewel.page.get_by_label("Your own Burden").fill("He has not written home.")
    jewel.page.keyboard.press("Enter")
    expect(cowboy.page.get_by_text("Already on Jewel’s: He has not written home.")).to_be_visible()
    cowboy.page.get_by_label("Add to Jewel’s").fill("He sleeps on watch.")
    cowboy.page.keyboard.press("Enter")
    expect(jewel.page.locator("#own")).to_contain_text("He sleeps on watch.")

    # A conflict, with stakes from a phone and dice kept secret.
    party.caught_up(gm.page)
    gm.frame_own()
    gm.begin_conflict("Jewel", "Cowboy")
    until(party, "pick")
    jewel.page.get_by_label("If you win").fill("Cowboy gives up the canteen.")
    jewel.step()
    expect(jewel.page.locator("#locked")).to_be_visible()
    expect(tv.get_by_role("region", name="Jewel’s side")).to_contain_text("Cowboy gives up the canteen.")
    for page in (tv, cowboy.page):
        side = page.get_by_role("region", name="Jewel’s side")
        expect(side).to_contain_text("Has chosen")
        expect(side).to_contain_text(gm.view.state.conflict.sides["jewel"].approach.title())
        expect(side.locator(".die")).to_have_count(0)
    expect(tv.locator("#waiting")).to_have_text("Waiting for Cowboy to pick his opening die.")
    until(party, "push")
    expect(tv.locator(".total")).to_have_count(2)
    cowboy.tap(cowboy.first_legal(next(q for q in gm.view.questions if (q.kind, q.who) == ("push", "cowboy"))))
    until(party, "scene")
    cowboy.tap("Ask for a scene")
    jewel.tap("Vote for Endgame")
    until(party, "frame")
    expect(gm.page.get_by_text("Cowboy asked for a scene.")).to_be_visible()
    expect(gm.page.get_by_text("1 of 3 ask for it")).to_be_visible()

    # Both answer one order from pages drawn before either answer.
    gm.frame_own("an action")
    officer.page.get_by_label("Round 1").fill("Get to the tree line.")
    officer.page.keyboard.press("Enter")
    held, questions = [], gm.view.questions
    for player, stance in ((jewel, "Obey, agree"), (cowboy, "Disobey, disagree")):
        expect(player.page.locator("#order")).to_contain_text("Get to the tree line.")
        player.page.get_by_role("radio", name=stance, exact=True).check()
        player.page.route("**/moves?*", lambda route: held.append(route), times=1)
        player.first_legal(next(q for q in questions if q.who == player.who)).click()
    while len(held) < 2:
        tv.wait_for_timeout(20)
    for route in held:
        route.continue_()
    expect(tv.locator("#answers li")).to_have_count(2)
    until(party, "call")
    assert sorted(answer.who for answer in gm.view.story.current.events(e.OrderAnswered)) == ["cowboy", "jewel"]

    # A phone drops out with words half typed, and the game goes on without it.
    jewel.unfold("Write a letter home")
    letter = jewel.page.get_by_label("Your letter in scene 2")
    letter.fill("Dear Ma, it rains.")
    jewel.page.context.set_offline(True)
    letter.blur()
    expect(jewel.page.locator("#lost")).to_be_visible()
    gm.tap("Another round of orders")
    jewel.page.context.set_offline(False)
    expect(jewel.page.get_by_role("heading", name="Answer the order")).to_be_visible()
    expect(jewel.page.locator("#lost")).to_be_hidden()
    jewel.page.reload()
    jewel.unfold("Write a letter home")
    expect(letter).to_have_value("Dear Ma, it rains.")

    until(party, "tell")
    narrator = party.players[gm.view.questions[0].who]
    narrator.page.get_by_label("As you told it").fill("Nobody looked at him.")
    while not gm.view.state.finished:
        party.step()
    expect(tv.get_by_role("heading", name="And the war continued on")).to_be_visible()
    with cowboy.page.expect_download() as download:
        cowboy.page.get_by_role("link", name="As a web page", exact=True).click()
    report = download.value.path().read_text("utf-8")
    for words in ("Dear Ma, it rains.", "Nobody looked at him.", "up the canteen"):
        assert words in report
    with gm.table.read(party.id) as game:
        made = [(record.actor, type(record.events[0])) for record in game.log.records]
    by_players = {kind for actor, kind in made if actor != "gm"}
    assert by_players >= {e.DiePicked, e.DieGiven, e.Pushed, e.OrderAnswered, e.ProfileChanged, e.TargetNamed, e.Told}
    assert not {kind for actor, kind in made if actor == "gm"} & {e.OrderAnswered, e.TargetNamed, e.Told}


def test_a_pause_reaches_every_screen_and_keeps_what_was_being_typed(open_page, app):
    party = Party(open_page, app, PLAYERS)
    jewel, cowboy, tv = party.seat("jewel", "Mai"), party.seat("cowboy", "Joseph"), party.television()
    party.back_to_the_game()
    cowboy.page.get_by_label("Your own Burden").fill("Half a thou")
    jewel.tap("Pause")
    for page in (party.gm.page, cowboy.page, tv):
        expect(page.get_by_role("heading", name="The game is paused")).to_be_visible()
    jewel.page.get_by_role("textbox", name="Or in your own words").fill("spiders")
    jewel.tap("Add a veil")
    expect(cowboy.page.get_by_role("region", name="Lines and veils")).to_contain_text("Spiders")
    party.gm.tap("Resume")
    expect(cowboy.page.get_by_label("Your own Burden")).to_have_value("Half a thou")

    party.caught_up(tv)
    tv.get_by_role("link", name="Copy as text").click()
    note = party.gm.page.get_by_label("A note for the journal")
    note.press("ControlOrMeta+V")
    assert "Waiting for the GM to frame a scene." in note.input_value()

    party.gm.page.goto(f"/games/{party.id}/seats")
    party.gm.tap("Free Jewel’s seat")
    expect(jewel.page.get_by_role("heading", name="Take a seat")).to_be_visible()
    expect(jewel.page.get_by_text("The GM has freed your seat.")).to_be_visible()


def test_a_pause_keeps_a_ticked_stance(open_page, app):
    party = Party(open_page, app, PLAYERS)
    jewel, cowboy = party.seat("jewel", "Mai"), party.seat("cowboy", "Joseph")
    party.back_to_the_game()
    party.gm.frame_own("an action")
    stance = cowboy.page.get_by_role("radio", name="Disobey, agree", exact=True)
    stance.check()
    jewel.tap("Pause")
    expect(stance).to_be_hidden()
    party.gm.tap("Resume")
    expect(stance).to_be_checked()


def test_a_field_says_that_it_is_not_saved_until_the_app_has_its_words(open_page, app):
    party = Party(open_page, app, PLAYERS)
    officer = party.seat("anaconda", "Daniel")
    officer.play(m.FrameScene("action"))
    order, state = officer.page.get_by_label("Round 1"), officer.view.state
    key = texts.order_key(state.scene.id, state.firefight.id, 1)
    order.fill("Hold here.")
    expect(order).to_have_accessible_description("Not saved yet: Enter sends it")
    order.press("Enter")
    expect(order).to_have_accessible_description("Saved")
    assert officer.view.text(key) == "Hold here."

    order.fill("Hold here, and dig in.")
    expect(order).to_have_accessible_description("Not saved yet: Enter sends it")
    officer.page.context.set_offline(True)
    order.blur()
    expect(order).to_have_accessible_description("Not saved yet: trying again")
    officer.page.context.set_offline(False)
    expect(order).to_have_accessible_description("Saved")
    assert officer.view.text(key) == "Hold here, and dig in."


def test_a_box_closed_under_his_typing_stays_with_him_until_he_is_done(open_page, app):
    party = Party(open_page, app, PLAYERS)
    jewel = party.seat("jewel", "Mai")
    party.back_to_the_game()
    party.gm.frame_own("an action")
    jewel.page.get_by_role("radio", name="Disobey, disagree", exact=True).check()
    jewel.tap(jewel.first_legal(next(q for q in party.gm.view.questions if q.who == "jewel")))
    until(party, "call")
    state = party.gm.view.state
    key = texts.instead_key(state.scene.id, state.firefight.id, 1, "jewel")
    jewel.page.get_by_label("What you do instead").press_sequentially("Stays in his hole and ")
    party.gm.tap("Another round of orders")
    party.caught_up(jewel.page)
    expect(jewel.page.get_by_label("What you do instead")).to_be_in_viewport()
    assert not party.gm.view.text(key)
    jewel.page.keyboard.type("keeps fir")
    with party.gm.table.edit(party.id) as game:
        game.play(m.AnswerOrder("cowboy", True, True, game.state.pool("cowboy")[0]))
    party.caught_up(jewel.page)
    jewel.page.keyboard.type("ing.")
    stance = jewel.page.get_by_role("radio", name="Obey, agree", exact=True)
    stance.check()
    expect(jewel.page.get_by_label("What you do instead")).to_have_count(0)
    expect(stance).to_be_checked()
    assert party.gm.view.text(key) == "Stays in his hole and keeps firing."


def test_a_narrator_cut_short_by_the_gm_keeps_his_words_and_his_place_in_them(open_page, app):
    party = Party(open_page, app, PLAYERS)
    with party.gm.table.edit(party.id) as game:
        for move in (m.FrameScene(), m.EndScene(), m.CallEndgame(), m.FrameScene("final")):
            game.play(move)
    party.back_to_the_game()
    until(party, "tell")
    state = party.gm.view.state
    telling = state.endgame.tellings[0]
    narrator = party.seat(telling.who, "Mai")
    narrator.page.get_by_label("As you told it").press_sequentially("Nobody loo him.")
    for _ in " him.":
        narrator.page.keyboard.press("ArrowLeft")
    party.caught_up(party.gm.page)
    party.gm.tap("It is told")
    party.caught_up(narrator.page)
    expect(narrator.page.get_by_label("As you told it")).to_be_focused()
    narrator.page.keyboard.type("ked at")
    narrator.page.reload()
    narrator.unfold("Write up what you told")
    expect(narrator.page.get_by_role("textbox", name="Denouement")).to_have_value("Nobody looked at him.")
    narrator.settle()
    assert party.gm.view.text(texts.telling_key(state.scene.id, telling)) == "Nobody looked at him."


def test_losing_on_purpose_takes_two_taps_and_a_burden_has_its_own_row(open_page, app):
    party = Party(open_page, app, PLAYERS)
    cowboy = party.seat("cowboy", "Joseph")
    with party.gm.table.edit(party.id) as game:
        for move in (m.Recount("cowboy", (8, 8)), m.FrameScene(), m.OpenConflict(("jewel", "cowboy"))):
            game.play(move)
    burden, fold = (cowboy.page.locator("summary", has_text=words) for words in ("Address your Burden", "Give in"))
    expect(fold).to_be_visible()
    assert burden.bounding_box()["width"] == fold.bounding_box()["width"] > 300
    expect(cowboy.page.get_by_role("button", name=re.compile("and lose|with no die"))).to_have_count(0)
    fold.click()
    cowboy.tap("Peaceful, with no die")
    assert party.gm.view.state.conflict.sides["cowboy"].out == "no-die"


def test_half_typed_words_do_not_follow_a_player_to_another_grunt(open_page, app):
    party = Party(open_page, app, PLAYERS)
    phone = party.seat("jewel", "Mai")
    phone.unfold("Write a letter home")
    phone.page.get_by_label("Your first letter").fill("Dear Ma, this is Jewel.")
    services(app).seats.move(party.id, "jewel", "cowboy")
    expect(phone.page.get_by_text("The GM has moved you from Jewel to Cowboy.")).to_be_in_viewport()
    phone.tap("OK")
    expect(phone.page.get_by_label("Your first letter")).to_have_value("")
    expect(phone.page.get_by_role("alert").filter(has_text="Yours: Dear Ma, this is Jewel.")).to_be_visible()
    assert not phone.view.text("s0/letter/cowboy")
    expect(phone.page.locator("#moved")).to_have_count(0)


def test_a_phone_on_plain_http_says_when_the_server_is_gone_and_carries_on_after_a_restart(open_page, tmp_path):
    house = House(tmp_path / "restarted")
    game, server = house.game(m.FrameScene()), Server(house.app, port=0)
    port = urlsplit(server.url).port
    house.sharing.fix(url := f"http://laptop.test:{port}")
    page = open_page(**PHONE)
    page.goto(url)
    page.get_by_label("The code").fill(house.seats.of(game).code.lower())
    page.get_by_role("button", name="Join").click()
    page.get_by_label("Your name").fill("Mai")
    page.get_by_role("button", name="Jewel").click()
    expect(page.locator("#waiting")).to_have_text("Play the scene.")
    assert not page.evaluate("isSecureContext")
    server.close()
    house.services.close()
    expect(page.locator("#lost")).to_be_visible()

    house = House(tmp_path / "restarted")
    house.play(game, m.OpenConflict(("jewel", "gm")))
    server = Server(house.app, port=port, public_url=url)
    page.get_by_label("If you win").fill("He lets me sleep.")
    page.get_by_label("If you win").press("Enter")
    page.wait_for_selector("html:not([aria-busy=true])", state="attached")
    expect(page.locator("#lost")).to_be_hidden()
    state = (view := house.table.view(game)).state
    assert view.text(texts.stake_key(state.scene.id, state.conflict.id, "jewel", winning=True)) == "He lets me sleep."
    server.close()
    house.services.close()
