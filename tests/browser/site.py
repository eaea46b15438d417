"""The real command in a process of its own, and every field that can be reached in it by following links.

It knows only the documented API and what a browser sees, so it can be pointed at any release.
"""

import json
import random
import re
import socket
import subprocess
import sys
from dataclasses import dataclass
from urllib.parse import parse_qs, urljoin, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from bs4 import BeautifulSoup

from companion.rules.squad import SQUAD
from tests.cli.serving import environment

MEN = ("anaconda", "jewel", "cowboy")
TYPED = "textarea, input[type=text], input[type=search]"
_NOT_PAGES = re.compile(r"/export|\.pdf|\.html|\.md|/print|/table/|/api/|/rules")
_PARTICULAR = re.compile(rf"\d+|\b(?:{'|'.join(SQUAD)}|gm)\b")


class App:
    def __init__(self, folder, checkout):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.url, self._checkout = f"http://127.0.0.1:{port}", checkout
        self._words = ["serve", "--data", folder, "--port", port, "--share", "--host", "127.0.0.1", "--no-browser"]
        self.start()

    def start(self):
        command = [sys.executable, "-m", "companion", *map(str, self._words)]
        options = {"cwd": self._checkout, "env": environment(PYTHONPATH=str(self._checkout))}
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options)
        self.key = re.search(r"key=(\S+)", self._process.stdout.readline())[1]

    def kill(self):
        self._process.kill()
        self._process.communicate()

    def api(self, path, body=None, method=None):
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self.key}"}
        request = Request(
            f"{self.url}/api{path}", None if body is None else json.dumps(body).encode(), headers, method=method
        )
        with build_opener(ProxyHandler({})).open(request, timeout=60) as answer:
            return json.load(answer)


def moments(app):
    """Game files of one game, at the first moment of each kind of question and at its end."""
    chance, found = random.Random(3), {}
    at = f"/games/{app.api('/games', {'grunts': MEN, 'by_hand': [*MEN, 'gm']})['id']}"

    def play(type, **fields):
        return app.api(f"{at}/moves", {"type": type, **fields})

    def note(name):
        if name not in found:
            found[name] = app.api(f"{at}/export")

    def play_until(game, done):
        while game["waiting_for"] and not done(game):
            asked = next(one for one in game["waiting_for"] if not one["optional"] and one["kind"] != "push")
            if asked["kind"] in ("pick", "give", "answer", "call", "tell"):
                note(asked["kind"])
            options = [one for one in asked["options"] if one.get("total", 1) and not one.get("obeys")]
            game = play(**(chance.choice(options) if asked["kind"] == "roll" else options[0]))
        return game

    play("deal-for-us")
    note("first")
    scene = play("frame-scene")["scene"]["id"]
    app.api(f"{at}/texts/s{scene}/note/a", {"text": "Rain."}, "PUT")
    note("scene")
    play_until(play("open-conflict", sides=["jewel", "gm"]), lambda game: not game["conflict"])
    play_until(play("start-firefight"), lambda game: not game["firefight"])
    if not app.api(at)["endgame"]:
        play("end-scene")
        note("frame")
        play("call-endgame")
    play_until(app.api(at), lambda game: False)
    note("over")
    return found


@dataclass(frozen=True)
class Field:
    """`path` has ID for the game's id. `seat` is whose phone it is on, or nobody's for the GM's pages."""

    moment: str
    seat: str
    path: str
    name: str
    number: int

    @property
    def kind(self):
        """The same for fields that differ only by their man, scene or card."""
        page = re.sub(r"/(text|card)/.*", r"/\1", urlsplit(self.path).path)
        return bool(self.seat), page, _PARTICULAR.sub("", re.sub(r"note/[^.]+", "note", self.name))


def fields_from(page, start, game, moment, seat, followed):
    """Follows one link of each kind that is not yet in `followed`."""
    waiting, found = [start], []
    while waiting:
        path = waiting.pop(0)
        answer = page.request.get(path)
        if not answer.ok:
            continue
        soup, names = BeautifulSoup(answer.text(), "html.parser"), []
        for control in soup.select(TYPED):
            names.append(name := control["name"])
            found.append(Field(moment, seat, path.replace(game, "ID"), name, names.count(name) - 1))
        for link in () if seat else soup.select("a[href]"):
            to = urlsplit(urljoin(path, link["href"]))
            shape = _shape(to.path.replace(game, "ID"), to.query)
            elsewhere = to.netloc or ("/games/" in to.path and game not in to.path)
            if not (elsewhere or _NOT_PAGES.search(to.path) or shape in followed):
                followed.add(shape)
                waiting.append(f"{to.path}?{to.query}")
    return found


def _shape(path, query):
    arguments = parse_qs(query)
    # The last argument is the one that the link adds. A Grunt's panel differs from a Fodder's.
    last = [
        (name, values[-1] if values[-1] in ("fix", "away", "briefing") else values[-1] in MEN)
        for name, values in arguments.items()
    ]
    return _PARTICULAR.sub("", re.sub(r"/card/.*", "/card", path)), *last[-1:]
