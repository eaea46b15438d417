"""Everything that can be done to a saved game, done at random.

A doing is a function of a Sitting. Each public function in `companion.table` that takes a game first is one already,
with its arguments drawn by name or by type. To add a route, write a function that calls `s.client`, and mark it @doing.
"""

import inspect
import pkgutil
import re
from collections.abc import Sequence
from dataclasses import MISSING, fields, is_dataclass
from datetime import datetime
from importlib import import_module
from itertools import count
from random import Random
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import companion.table
from companion.rules import engine
from companion.rules.editions import Rules
from companion.rules.moves import Move
from companion.rules.squad import SQUAD
from companion.simulate import Players
from companion.store import codec
from companion.story import keys, tray
from companion.suggest.operations import Operation, load_operations
from companion.suggest.scenes import Deck, Prompt, deal, load_deck
from companion.table import framing
from companion.table.game import Game
from companion.table.seats import Seats
from companion.web.services import services
from tests.store.games import correction
from tests.web.visitors import Visitor

WORDS = (
    *("", " ", "Cowboy owes Jewel", "Bà Tư", "Be\u0302\u0301n Sa\u0323\u0302y", "no torture please; spiders"),
    *("two\r\nlines\vthree", '"\\ <b>&</b> 山 🙂', "\0\x1b\uffff x", "\uf0b7\tRope", "long " * 39, "long " * 900),
)
DOINGS = {}


def doing(function, weight=2):
    DOINGS[function.__name__] = function, weight
    return function


class Sitting:
    def __init__(self, table, client, seed):
        self.table, self.client, self.luck, self.players = table, client, Random(seed), Players(seed)
        # A small squad reaches Endgame within a few scenes.
        left_out = tuple(self.luck.sample(sorted(SQUAD), self.luck.choice((8, 10, 11))))
        rules = Rules(edition=("third-printing", "2005")[seed % 2], left_out=left_out)
        self.id = table.add(Game.start(rules, self.players.cast(rules, self.luck.randint(2, 4))).archive())
        self.serials = count()

    @property
    def game(self):
        with self.table.read(self.id) as game:
            game.roll = self.players.roll
            return game

    def edit(self):
        return self.table.edit(self.game.id)

    def api(self, method, path, **body):
        assert self.client.open(f"/api/games/{self.game.id}{path}", method=method, json=body).status_code < 500

    def one(self, choices):
        return self.luck.choice(list(choices) or [""])

    def chapter(self):
        chapters = self.game.log.head.story.chapters
        return self.one([chapters[-1], self.one(chapters)])

    def key(self):
        """One that has words, or one of any kind."""
        game, chapter = self.game, self.chapter()
        man, contest = self.one(game.state.grunts), self.one([*chapter.contests] or [0])
        parts = {"scene": chapter.id, "contest": contest, "man": man, "side": man, "number": 1, "id": "a", "other": ""}
        fresh = self.one(keys.KINDS).shape.format_map(parts)
        undone = [text.key for text in tray.undone(game.view())]
        return self.one([fresh, self.one([*game.revisions] or [fresh]), self.one(undone or [fresh])])

    def named(self):
        """How to draw an argument, by its name."""
        game, one = self.game, self.one
        desk, fiction = game.desk, game.view().fiction
        own = [card.id for card in desk.cards]
        draws = {
            "who other holder giving_up": lambda: one(game.state.grunts),
            "cast about known_to": lambda: (one(game.state.grunts),),
            "scene": lambda: one([self.chapter().id, *desk.struck]),
            "after": lambda: one([None, 0, self.luck.randrange(game.log.next_seq)]),
            "key": self.key,
            "id": lambda: one([f"n{next(self.serials)}", *(x.id for x in (*fiction.threads, *fiction.people))]),
            "card": lambda: one([*own, *desk.starred, one(load_deck().cards).id]),
            "day": lambda: one(["2025-03-07", " 20250308", "0001-01-01", "2025-W10-5", "Friday"]),
            "limit": lambda: one([*desk.limits.lines, *desk.limits.veils, "gore"]),
            "kind": lambda: one(["note", "note", "letter", "last-words", "secret", "debt"]),
            "builder": lambda: one(["gm", *game.state.grunts]),
            "how": lambda: one(["line", "veil", "allow"]),
            "speaker": lambda: one(["", "Bà Tư", *game.state.grunts]),
            "place": lambda: one([*desk.places, "Hill"]),
            "nonce question against part": str,
            "tags": tuple,
            "minutes": lambda: one([0, 120, 240]),
        }
        return {name: draw for names, draw in draws.items() for name in names.split()}

    def draw(self, name, kind, named):
        origin, inner = get_origin(kind), get_args(kind)
        if origin is Literal or (origin in (Union, UnionType) and get_origin(inner[0]) is Literal):
            return self.one(get_args(inner[0]) or inner)
        if name in named:
            return named[name]()
        if origin in (Union, UnionType):
            return self.draw(name, self.one(inner), named)
        if origin is tuple and ... not in inner:
            return tuple(self.draw("", one, named) for one in inner)
        if origin in (tuple, list, Sequence):
            return tuple(self.draw("", inner[0], named) for _ in range(self.luck.randrange(3)))
        draws = {
            str: lambda: self.one([*WORDS, "22:30"]),
            int: lambda: self.one([0, 1, 1, 2, 3]),
            bool: lambda: self.luck.random() < 0.4,
            NoneType: lambda: None,
            Deck: load_deck,
            Operation: lambda: self.one(list(load_operations().by_id.values())),
            datetime: lambda: datetime(2025, 3, 7, 19),
            Seats: lambda: services(self.client.application).seats,
            Move: lambda: self.players.choose(self.game.state),
            Prompt: lambda: self.one(deal(self.game.view(), load_deck(), count=1)),
        }
        if kind in draws:
            return draws[kind]()
        if not is_dataclass(kind):
            raise NotImplementedError(f"Say here how to draw “{name}”, a {kind}.")
        wanted = [field.name for field in fields(kind) if field.default is MISSING or self.luck.random() < 0.3]
        return kind(**{field: self.draw(field, get_type_hints(kind)[field], named) for field in wanted})


def _service(function):
    kinds, (_, *parameters) = get_type_hints(function), inspect.signature(function).parameters.values()

    def call(s):
        named = s.named()
        given = [one.name for one in parameters if one.default is one.empty or s.luck.random() < 0.5]
        arguments = {name: s.draw(name, kinds[name], named) for name in given}
        if "" not in (arguments.get("prompt"), arguments.get("move")):
            with s.edit() as game:
                function(game, **arguments)

    call.__name__ = f"{function.__module__.rpartition('.')[2]}.{function.__name__}"
    return call


for found in pkgutil.iter_modules(companion.table.__path__):
    module = import_module(f"companion.table.{found.name}")
    for name, function in inspect.getmembers(module, inspect.isfunction):
        first, *rest = [*inspect.signature(function).parameters.values()] or [None]
        ours = function.__module__ == module.__name__ and not name.startswith("_")
        if ours and first and first.annotation is Game and all(one.kind != one.VAR_KEYWORD for one in rest):
            doing(_service(function), weight=1)


def play_on(s):
    with s.edit() as game:
        game.set_desk(paused=False)
        game.undo() if game.state.finished else game.play(s.players.choose(game.state))


doing(play_on, weight=50)


@doing
def correct(s):
    with s.edit() as game:
        game.play(correction(game, s.luck))


@doing
def frame_a_prompt_and_open_its_conflict(s):
    with s.edit() as game:
        for prompt in deal(game.view(), load_deck(), count=1, kind="squad"):
            framing.frame(game, prompt)
            framing.open_offered(game)


@doing
def jump(s):
    with s.edit() as game:
        game.go_to(s.one(list(game.log.moments)[-12:]))


@doing
def pause(s):
    with s.edit() as game:
        game.set_desk(paused=True)


@doing
def change_dice(s):
    with s.edit() as game:
        game.set_desk(by_hand=tuple(who for who in (*game.state.grunts, "gm") if s.luck.random() < 0.3))


@doing
def api_move(s):
    state = s.game.state
    if moves := [move for asked in engine.questions(state) for move in engine.legal_moves(state, asked)]:
        s.api("POST", "/moves", **codec.dump(s.one(moves)), id=f"đ.{next(s.serials)}")


@doing
def api_undo_or_redo(s):
    s.api("POST", s.one(["/undo", "/undo", "/redo"]))


def api_text(s):
    s.api("PUT", f"/texts/{s.key()}", text=s.one(WORDS), private=s.one([None, True, False]))


doing(api_text, weight=8)


_PAGES = ("", "", "?panel=fix", "/journal", "/journal?write={}", "/journal?details={}", "/prep", "/prep/people")
# Buttons that leave the game, or keep the rest of the sitting from changing it.
_PASSED_OVER = re.compile("/(seats|pause|hide-private|theme|operation)")


@doing
def fill_in_a_page_and_press_a_button(s):
    gm = Visitor(s.client.application).go(f"/games/{s.game.id}{s.one(_PAGES).format(s.chapter().id)}")
    for field in gm.page.select("textarea, input[type=text]"):
        if s.luck.random() < 0.4:
            field.string = field["value"] = s.one(WORDS)
    buttons = gm.page.select("#stage form[method=post] button, #stage button[formaction]")
    able = [
        one for one in buttons if not (one.has_attr("disabled") or one.get("type") or _PASSED_OVER.search(str(one)))
    ]
    if able:
        gm.press(s.one(able))
