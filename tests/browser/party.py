"""Players with phones, and a table screen, round a GM's laptop."""

from playwright.sync_api import expect

from companion.rules.squad import name
from companion.web.services import services
from tests.browser.gm import GM, THREE, next_question

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TV = {"viewport": {"width": 1920, "height": 1080}}


class Player(GM):
    """He taps as the GM does, on a page of his own."""

    def __init__(self, page, app, game, who):
        super().__init__(page, app)
        self.game, self.who = game, who

    @property
    def id(self):
        return self.game

    def unfold(self, words):
        # A fold with unsent words in it opens by itself.
        summary = self.page.locator("summary", has_text=words)
        if not summary.evaluate("summary => summary.parentElement.open"):
            summary.click()


class Party:
    def __init__(self, open_page, app, men=THREE, start=""):
        """With `start`, the GM makes the game himself and taps that."""
        self.app, self.open_page = app, open_page
        self.gm = GM(open_page(), app)
        if start:
            self.gm.new_game(*men, start=start)
        else:
            self.gm.open(men=tuple(men))
        self.id = self.gm.id
        self.gm.tap("Invite players")
        self.url = "http://" + self.gm.page.locator("#address").inner_text()
        self.code = self.gm.page.locator("#code").inner_text()
        self.players = {}

    def arrive(self, **screen):
        page = self.open_page(**screen)
        page.goto(f"{self.url}/join?code={self.code}")
        return page

    def seat(self, who, player):
        page = self.arrive(**PHONE)
        page.get_by_label("Your name").fill(player)
        page.get_by_role("button", name=name(who)).click()
        expect(page.locator("#me")).to_have_text(name(who))
        self.players[who] = Player(page, self.app, self.id, who)
        return self.players[who]

    def television(self):
        page = self.arrive(**TV)
        page.get_by_role("link", name="Open the table screen").click()
        page.wait_for_selector("#pools")
        return page

    def back_to_the_game(self):
        self.gm.page.get_by_role("link", name="Back to the game").click()
        self.gm.page.wait_for_selector("#now")

    def caught_up(self, *pages):
        """Wait until these pages have heard, by themselves, of the latest change."""
        stamp = services(self.app).live.stamp(self.id, self.gm.table.view(self.id).stamp)
        for page in pages:
            page.wait_for_selector(f'body[data-stamp="{stamp}"]', state="attached")

    def step(self):
        """Whoever is asked answers from his own page."""
        question = next_question(self.gm.view)
        actor = self.players.get(question.who, self.gm)
        self.caught_up(actor.page)
        return actor.step()
