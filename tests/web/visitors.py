"""A shared app, and the people who come to it."""

import html
import random
import re

from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.table.game import Game
from companion.web.app import create_app

MEN = ("anaconda", "jewel", "cowboy")
URL = "http://127.0.0.2:8068"


class Visitor:
    """A browser with no script. Nothing is sent anywhere: the app is called in this process."""

    def __init__(self, app, address="127.0.0.9"):
        self.client = app.test_client()
        self.client.environ_base["REMOTE_ADDR"] = address
        self.received = []

    def open(self, path, method="GET", **options):
        answer = self.client.open(path, method=method, **options)
        streamed = answer.mimetype == "text/event-stream"
        answer.body = (next(answer.response, b"") if streamed else answer.data).decode(errors="replace")
        answer.close()
        self.received.append(f"{answer.headers}{html.unescape(answer.body)}")
        return answer

    def text(self, path):
        return html.unescape(self.open(path).body)

    def post(self, path, fields):
        return self.open(path, "POST", data={"csrf_token": self.token, **fields})

    def fetch_token(self, path):
        self.token = re.search(r'name="csrf_token" value="([^"]+)"', self.open(path).body)[1]
        return self


class Seated(Visitor):
    def __init__(self, app, game, who):
        super().__init__(app)
        self.path = f"/seat/{game}"
        self.open(f"/join?code={app.extensions['live'].seats.of(game).code}")
        self.joined = self.fetch_token(f"/join/{game}").post(f"/join/{game}", {"who": who, "player": f"P-{who}"})

    def page(self):
        return self.text(self.path)

    def tap(self, fields):
        return self.post(self.path, fields)

    def move(self, written):
        return self.tap({"do:": written})


class House:
    def __init__(self, folder):
        self.app = create_app(folder)
        self.table, self.sharing = self.app.extensions["table"], self.app.extensions["sharing"]
        self.seats = self.app.extensions["live"].seats
        self.sharing.fix(URL)

    def game(self, *moves, edition="third-printing", deal=True, id=""):
        game = Game.start(Rules(edition=edition), MEN, lambda: "2025-03-07T19:00:00.000+00:00")
        dice = random.Random(7)
        game.roll = lambda size: dice.randint(1, size)
        for move in (m.DealForUs(), *moves) if deal else ():
            game.play(move)
        self.seats.invite(id := self.table.add(game.archive(), id))
        return id

    def conflict(self, **options):
        return self.game(m.FrameScene(), m.OpenConflict(("jewel", "cowboy", "gm")), **options)

    def play(self, id, *moves):
        with self.table.edit(id) as game:
            for move in moves:
                game.play(move)

    def gm(self):
        gm = Visitor(self.app)
        gm.open(f"/gm?key={self.sharing.key}")
        return gm.fetch_token("/")

    def seat(self, game, who):
        return Seated(self.app, game, who)

    def addresses(self, game):
        """Every route, as its rule, a method and an address in this game."""
        values = {"game": game, "format": "md", "key": "notes/jewel", "filename": "app.css"}
        for rule in self.app.url_map.iter_rules():
            address = re.sub(r"<(?:\w+:)?(\w+)>", lambda part: values.get(part[1], "x"), rule.rule)
            for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
                yield rule.rule, method, address
