"""A whole game in Firefox and in WebKit: the GM's screen and two phones, each in a browser of its own."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from selenium.webdriver import Keys

from companion.rules import events as e
from companion.rules.squad import name
from companion.story import texts
from companion.web.serving import Server
from tests.browser.engines import ENGINES, window
from tests.browser.gm import legal_buttons, next_question, revisions
from tests.web.visitors import House

pytestmark = pytest.mark.slow


class Evening:
    def __init__(self, folder, gm, phones):
        self.folder, self.gm, self.phones, self.port = folder, gm, phones, 0
        self.start()

    def start(self):
        self.house = House(self.folder, shared=False)
        self.server = Server(self.house.app, "127.0.0.1", self.port, share=True)
        self.port = urlsplit(self.server.url).port

    def stop(self):
        self.server.close()
        self.house.services.close()

    @property
    def view(self):
        return self.house.view(self.id)

    def catch_up(self, *windows):
        stamp = self.house.services.live.stamp(self.id, self.view.stamp)
        for one in windows:
            one.find(f'body[data-stamp="{stamp}"]')

    def step(self):
        """Whoever is asked answers in his own browser."""
        view = self.view
        question = next_question(view)
        self.catch_up(actor := self.phones.get(question.who, self.gm))
        if question.kind in ("frame", "final"):
            action = 'article:has(.tag.signal) button[name="prompt"]'
            actor.tap("Frame", action if actor.all(action) else "article button")
        elif question.kind == "scene":
            actor.tap("Begin this conflict" if actor.all("button", "Begin this conflict") else "End the scene")
        elif question.kind == "fallout":
            actor.tap(among="#paces button:last-child")
            actor.tap("Commit the fallout")
        else:
            if question.kind == "answer":
                actor.tap(among=f'[id="{question.id}"] label:nth-child({(view.seq + len(question.who)) % 4 + 1})')
            actor.tap(among=legal_buttons(question))
        actor.until(lambda: self.view.seq > view.seq, f"an answer to {question.id}")

    def until(self, kind):
        while not any(question.kind == kind for question in self.view.questions):
            self.step()
        self.catch_up(self.gm, *self.phones.values())


@pytest.fixture(params=ENGINES)
def evening(request, tmp_path, app):
    """`app` is asked for because it seeds the dice."""
    with ExitStack() as stack:
        gm = stack.enter_context(window(request.param, 1366, 900, tmp_path))
        phones = {who: stack.enter_context(window(request.param, 390, 900, tmp_path)) for who in ("anaconda", "jewel")}
        evening = Evening(tmp_path / "games", gm, phones)
        stack.callback(evening.stop)
        yield evening


def sit_down(evening):
    gm = evening.gm
    gm.go(evening.server.gm_link)
    gm.tap("New game")
    for who in ("Anaconda", "Jewel", "Cowboy"):
        gm.tap(who, "input[type=checkbox]")
    gm.tap("Deal for us and begin")
    gm.sees("Frame the first scene")
    evening.id = urlsplit(gm.driver.current_url).path.split("/")[2]
    gm.tap("Invite players", "button")
    for who, phone in evening.phones.items():
        phone.go(f"{evening.server.url}/join")
        phone.type("The code", gm.find("#code").text + Keys.ENTER)
        phone.type("Your name", f"{name(who)}’s player")
        phone.tap(name(who), "button")
        phone.sees("Your own Burden")
        assert phone.driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")
    gm.tap("Back to the game")


def fight_over_the_canteen(evening):
    gm, officer, jewel = evening.gm, *evening.phones.values()
    for words in ("Write your own", "Frame a squad scene"):
        gm.tap(words)
    for who in ("Anaconda", "Jewel"):
        gm.tap(who, "#now label")
    gm.tap("Begin the conflict")
    evening.until("pick")

    # A pause in the middle of a sentence sends none of it, and gives him his place back.
    jewel.type("If you win", "Anaconda gives up")
    officer.tap("Pause")
    for one in (gm, jewel):
        one.sees("The game is paused")
    state = evening.view.state
    stake = texts.stake_key(state.scene.id, state.conflict.id, "jewel", winning=True)
    assert not evening.view.text(stake)
    gm.tap("Resume")
    jewel.field("If you win")
    jewel.go_on(" the canteen")

    jewel.tap(among="#turn button.roll:not(.dimmed)")
    jewel.sees("Your die is locked")
    officer.sees("Anaconda gives up the canteen")
    officer.sees("Has chosen")
    assert not officer.find("section", "Jewel’s side").find_elements("css selector", ".die")
    assert revisions(evening.house.table, evening.id, stake) == ["Anaconda gives up the canteen"]
    evening.until("frame")


def take_the_tree_line(evening):
    gm, officer, jewel = evening.gm, *evening.phones.values()
    if not gm.all("button", "Frame an action scene"):
        gm.tap("Write your own")
    gm.tap("Frame an action scene")
    jewel.sees("Answer the order")
    places = [one.rect for one in jewel.all("#turn label, #turn button")]

    # The app goes away in the middle of the order, and he carries on.
    officer.type("Round 1", "Get to the")
    evening.stop()
    try:
        officer.go_on(" tree line" + Keys.ENTER)
        officer.sees("The app is not answering")
        officer.sees("Not saved yet")
    finally:
        evening.start()
    jewel.sees("Get to the tree line")
    assert [one.rect for one in jewel.all("#turn label, #turn button")] == places

    gm.type("A note for the journal", "Rain on the road to")
    gm.driver.refresh()
    gm.settle()
    gm.type("A note for the journal", Keys.END + " the ferry." + Keys.ENTER)
    jewel.tap("Write a letter home")
    jewel.type("Your letter", "Dear Ma, it")
    jewel.driver.refresh()
    jewel.settle()
    if not jewel.all("details[open] > summary", "Write a letter home"):
        jewel.tap("Write a letter home")
    jewel.type("Your letter", Keys.END + " rains.")
    jewel.tap("Write a letter home")
    evening.until("fallout")


def test_a_whole_game_is_played_with_two_phones(evening):
    sit_down(evening)
    fight_over_the_canteen(evening)
    take_the_tree_line(evening)
    evening.until("tell")
    told = []
    while not (view := evening.view).state.finished:
        if (asked := next_question(view)).kind == "tell":
            told.append(f"The {view.state.endgame.tellings[view.state.endgame.told].kind} by {asked.who}.")
            evening.catch_up(narrator := evening.phones.get(asked.who, evening.gm))
            narrator.type("told", told[-1])
        evening.step()
    assert "The epilogue by jewel." in told

    evening.phones["jewel"].sees("And the war continued on")
    evening.gm.tap("Choose paper and enclosures")
    evening.gm.driver.switch_to.frame(evening.gm.find("#preview"))
    for words in (*told, "gives up the canteen", "Get to the tree line", "Rain on the road to the ferry.", "it rains."):
        evening.gm.sees(words)
    with evening.house.table.read(evening.id) as game:
        by_players = {type(record.events[0]) for record in game.log.records if record.actor != "gm"}
    assert by_players >= {e.DiePicked, e.DieGiven, e.OrderAnswered, e.TargetNamed, e.Told}
