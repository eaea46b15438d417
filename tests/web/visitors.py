"""An app, and the people who come to it with browsers that run no script. Nothing leaves this process."""

import copy
import html
import random
import re
import time

from bs4 import BeautifulSoup
from werkzeug.datastructures import MultiDict

from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.table.game import Game
from companion.web.app import create_app
from companion.web.services import services

MEN = ("anaconda", "jewel", "cowboy")
URL = "http://127.0.0.2:8068"


def said(element):
    return " ".join(element.get_text(" ").split())


class Visitor:
    """He reads the page that he is on, and fills in and presses only what is on it."""

    def __init__(self, app, address="127.0.0.1"):
        self.app, self.client = app, app.test_client()
        self.client.environ_base["REMOTE_ADDR"] = address
        self.received, self.at, self.token = [], "/", ""

    def open(self, path, method="GET", **options):
        answer = self.client.open(path, method=method, **options)
        streamed = answer.mimetype == "text/event-stream"
        answer.body = (next(answer.response, b"") if streamed else answer.data).decode(errors="replace")
        answer.close()
        self.received.append(f"{answer.headers}{html.unescape(answer.body)}")
        return answer

    def text(self, path):
        return html.unescape(self.open(path).body)

    def go(self, path=None):
        """Load a page, or this one again."""
        return self._show(self.open(path or self.at, follow_redirects=True))

    def _show(self, answer):
        assert answer.status_code != 500
        self.answer, self.at, self.page = (
            answer,
            answer.request.full_path.rstrip("?"),
            BeautifulSoup(answer.body, "html.parser"),
        )
        if token := self.page.select_one("[name=csrf_token]"):
            self.token = token["value"]
        return self

    @property
    def words(self):
        return said(self.page.body)

    @property
    def refusal(self):
        return said(found) if (found := self.page.select_one("#refusal span, p#refusal")) else ""

    def within(self, selector):
        return said(self.page.select_one(selector))

    def labeled(self, label, kinds, within=None):
        """What has this label exactly, or else the first whose label starts so."""

        def names(one):
            own = self.page.find("label", {"for": one.get("id", "-")}) or one.find_parent("label")
            return [one.get("aria-label", ""), said(own or one)]

        found = (self.page.select_one(within) if within else self.page).select(kinds)
        exact = [one for one in found if label in names(one)]
        return exact or [one for one in found if any(name.startswith(label) for name in names(one))]

    def offers(self, label, within=None):
        return bool(self.labeled(label, "button:not([disabled]), a", within))

    def value(self, label, within=None):
        field = self.labeled(label, "textarea, input", within)[0]
        return field.get_text().removeprefix("\n") if field.name == "textarea" else field.get("value", "")

    def fill(self, label, words, within=None):
        field = self.labeled(label, "textarea, input, select", within)[0]
        if field.name == "textarea":
            field.string = f"\n{words}"
        elif field.name == "select":
            for option in field.select("option"):
                option.attrs = {"value": option["value"]} | ({"selected": ""} if said(option).startswith(words) else {})
        else:
            field["value"] = words
        return self

    def tick(self, label, within=None, on=True):
        box = self.labeled(label, "[type=checkbox], [type=radio]", within)[0]
        for other in self._controls(self.form_of(box)):
            if other is box or (other.get("name") == box["name"] and box["type"] == "radio"):
                other.attrs.pop("checked", None)
        if on:
            box["checked"] = ""
        return self

    def press(self, label, within=None):
        """A button or a link, by its label."""
        button = self.labeled(label, "button:not([disabled]), a", within)[0] if isinstance(label, str) else label
        if button.name == "a":
            return self.go(button["href"].partition("#")[0])
        form, data = self.form_of(button), MultiDict()
        for one in self._controls(form):
            if one.name == "select":
                data.add(one["name"], (one.select_one("[selected]") or one.option)["value"])
            elif one.name == "textarea":
                data.add(one["name"], one.get_text().removeprefix("\n"))
            elif one.get("type") not in ("checkbox", "radio") or one.has_attr("checked"):
                data.add(one["name"], one.get("value", ""))
        if button.has_attr("name"):
            data.add(button["name"], button["value"])
        address, headers = button.get("formaction") or form["action"], {"Referer": f"http://localhost{self.at}"}
        if form["method"] == "get":
            return self._show(self.open(address, query_string=data, follow_redirects=True))
        self.last = lambda: self._show(self.open(address, "POST", data=data, headers=headers, follow_redirects=True))
        return self.last()

    def form_of(self, control):
        return self.page.find("form", id=control["form"]) if control.has_attr("form") else control.find_parent("form")

    def _controls(self, form):
        return [one for one in self.page.select("input[name], textarea, select") if self.form_of(one) is form]

    def wait(self):
        """Look again until the model has finished."""
        for _ in range(600):
            if not self.page.select_one("[data-poll]"):
                return self
            time.sleep(0.05)
            self.go()
        raise TimeoutError

    def twin(self):
        """Another tab of this browser, on the same page."""
        return copy.copy(self).go()

    def post(self, path, fields=None):
        """As the page's script would, whatever the page offers."""
        return self.open(path, "POST", data={"csrf_token": self.token, **(fields or {})}, headers={"X-Background": "1"})

    def write(self, at, key, words, revision=0, **marks):
        fields = {"words": words, "revision": revision, **marks}
        return self.post(f"{at}/texts", {f"texts.{key}.{name}": value for name, value in fields.items()})


class Seated(Visitor):
    def __init__(self, app, game, who):
        super().__init__(app, "127.0.0.9")
        self.path = f"/seat/{game}"
        self.go(f"/join?code={services(app).seats.of(game).code}")
        self.joined = self.post(f"/join/{game}", {"who": who, "player": f"P-{who}"})
        self.go(self.path)

    def move(self, type, **fields):
        return self.post(f"{self.path}/moves", {"type": type, **fields})


class House:
    def __init__(self, folder, shared=True):
        self.app = create_app(folder)
        self.services = services(self.app)
        self.table, self.sharing, self.seats = self.services.table, self.services.sharing, self.services.seats
        if shared:
            self.sharing.fix(URL)

    def game(self, *moves, edition="third-printing", deal=True, id=""):
        game = Game.start(Rules(edition=edition), MEN)
        game.clock = lambda: game.log.records[0].at
        dice = random.Random(7)
        game.roll = lambda size: dice.randint(1, size)
        for move in (m.DealForUs(), *moves) if deal else ():
            game.play(move)
        return self.add(game, id)

    def add(self, game, id=""):
        self.seats.invite(id := self.table.add(game.archive(), id))
        return id

    def conflict(self, **options):
        return self.game(m.FrameScene(), m.OpenConflict(("jewel", "cowboy", "gm")), **options)

    def play(self, id, *moves):
        with self.table.edit(id) as game:
            for move in moves:
                game.play(move)

    def write(self, id, key, words, **marks):
        with self.table.edit(id) as game:
            game.write(key, words, **marks)

    def set_desk(self, id, **changes):
        with self.table.edit(id) as game:
            game.set_desk(**changes)

    def view(self, id):
        return self.table.view(id)

    def gm(self, path="/"):
        gm = Visitor(self.app)
        gm.open(f"/gm?key={self.sharing.key}")
        return gm.go(path)

    def seat(self, game, who):
        return Seated(self.app, game, who)

    def addresses(self, game):
        """Every route, as its rule, a method and an address in this game. One for either side is given for both."""
        values = {"game": game, "format": "md", "key": "notes/jewel", "filename": "app.css", "scene": "0"}
        for rule in self.app.url_map.iter_rules():
            for door in ("games", "seat") if "door" in rule.arguments else ("",):
                written = re.sub(r"<any\([^)]*\):door>", door, rule.rule)
                address = re.sub(r"<(?:\w+:)?(\w+)>", lambda part: values.get(part[1], "x"), written)
                for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
                    yield written, method, address
