"""A GM at the laptop, who counts his taps."""

import re
from urllib.parse import quote

from companion.rules.editions import Rules
from companion.rules.moves import DealForUs
from companion.story import texts
from companion.table.game import Game
from companion.web.services import services

THREE = ("cowboy", "jewel", "anaconda")


def next_question(view):
    return next(one for one in view.questions if not one.optional and one.kind != "push")


def legal_buttons(question):
    """A selector for the buttons that answer it."""
    asked = f"question={quote(question.id, safe=':')}&"
    buttons = f'button[formaction*="{asked}"], form[action*="{asked}"] button:not([type=button])'
    return f"#now :is({buttons}):not(.dimmed)"


def revisions(table, game, key):
    """Every wording of a text that has reached the app."""
    with table.read(game) as playing:
        return [text.body for text in playing.archive().texts if text.key == key]


class GM:
    def __init__(self, page, app):
        self.page, self.table, self.live, self.taps = page, services(app).table, services(app).live, 0

    @property
    def id(self):
        return re.search(r"/games/(\w+)", self.page.url)[1]

    @property
    def view(self):
        return self.table.view(self.id)

    def open(self, *moves, path="", men=THREE):
        """Go straight to a game that has been dealt and has had these moves."""
        game = Game.start(Rules(), men)
        for move in (DealForUs(), *moves):
            game.play(move)
        self.page.goto(f"/games/{self.table.add(game.archive())}{path}")
        return self

    def stake(self, who, winning=True):
        state = self.view.state
        return texts.stake_key(state.scene.id, state.conflict.id, who, winning=winning)

    def settle(self):
        self.page.wait_for_selector("html:not([aria-busy=true])", state="attached")

    def tap(self, target, within=None):
        if isinstance(target, str | re.Pattern):
            target = (within or self.page).get_by_role("button", name=target).first
        target.click()
        self.taps += 1
        self.settle()

    def follow(self, link):
        self.tap(self.page.get_by_role("link", name=link, exact=True).first)

    def play(self, *moves):
        """Someone else makes these moves."""
        with self.table.edit(self.id) as game:
            for move in moves:
                game.play(move)

    def write(self, key, words, **marks):
        """Someone else writes this."""
        with self.table.edit(self.id) as game:
            game.write(key, words, **marks)

    def catch_up(self):
        """Wait until his page has heard, by itself, of the latest change."""
        stamp = self.live.stamp(self.id, self.view.stamp)
        self.page.wait_for_selector(f'body[data-stamp="{stamp}"]', state="attached")

    def card(self, name):
        return self.page.locator("#now").get_by_role("region", name=name, exact=True)

    def new_game(self, *men, choices=(), start="Deal for us and begin"):
        self.page.goto("/")
        self.tap(self.page.get_by_role("link", name="New game"))
        for man in men:
            self.tap(self.page.locator(f"[name=grunt][value={man}]"))
        for choice in choices:
            self.tap(self.page.get_by_role("radio", name=choice, exact=True))
        self.tap(start)
        self.page.wait_for_selector("#now")

    def frame_own(self, kind="a squad"):
        if not self.page.get_by_role("button", name=f"Frame {kind} scene").is_visible():
            self.tap(self.page.get_by_text("Write your own"))
        self.tap(f"Frame {kind} scene")

    def begin_conflict(self, *sides):
        if self.page.locator(".another-conflict").count():
            self.tap(self.page.locator(".another-conflict > summary"))
        for side in sides:
            self.tap(self.page.get_by_role("checkbox", name=side, exact=True))
        self.tap(re.compile("Begin (the conflict|with these)"))

    def first_legal(self, question):
        return self.page.locator(f"{legal_buttons(question)}:visible").first

    def step(self):
        """Do the next thing the screen asks for, with real dice showing their highest."""
        view = self.view
        question = next_question(view)
        asked = self.page.locator(f'[id="{question.id}"]')
        if question.kind in ("frame", "final"):
            action = self.page.locator("article", has=self.page.locator(".tag", has_text="action"))
            self.tap(
                "Frame",
                action.first if action.count() and view.state.scenes % 2 else self.page.locator("article").first,
            )
        elif question.kind == "scene":
            offered = self.page.get_by_role("button", name="Begin this conflict")
            self.tap(offered if offered.count() else "End the scene")
        elif question.kind == "answer":
            self.tap(asked.get_by_role("radio").nth((view.seq + len(question.who)) % 4))
            self.tap(self.first_legal(question))
        elif question.kind == "fallout":
            self.tap(self.page.locator("#paces button").last)
            self.tap("Commit the fallout")
        elif question.kind == "roll" and asked.get_by_role("spinbutton").count():
            throw = next(t for t in view.state.throws if t.who == question.who and t.total is None)
            asked.get_by_role("spinbutton").fill(str(sum(throw.dice) - view.seq % 3))
            self.tap("Enter the total", asked)
        elif question.kind == "roll":
            faces = asked.locator(".faces button")
            self.tap(faces.nth(view.seq % faces.count()))
        else:
            self.tap(self.first_legal(question))
        assert self.view.seq > view.seq, self.page.locator("#notices").inner_text()
        return question
