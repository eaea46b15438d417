"""Taps, undo, drafts, prompts and fallout, each beside the bare route."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from bench import servers
from bench.figures import Figure
from bench.playing import GM, TENFOLD, USUAL, game_of, saved
from bench.servers import Browser
from companion.rules import moves as m
from companion.rules import spends
from companion.rules.editions import Rules
from companion.simulate import Players
from companion.story.fiction import KINDS
from companion.story.parts import PARTS
from companion.table import people, threads
from companion.table.game import Game

TAPS, WARM_UP, REPEATS = 600, 150, 60
BARE = "the bare route"
_PEOPLED = " with 50 threads and 100 people"
_STAKES = (
    "I get {} to tell the truth",
    "if I win, {} lets me keep the radio",
    "we get {} across the river before dark",
)


def measure(folder: Path) -> Iterator[Figure]:
    games = {"usual": game_of(USUAL), "tenfold": game_of(TENFOLD), "margin": _margin_of_80(), "peopled": _peopled()}
    ids = dict(zip(games, saved(folder, *games.values()), strict=True))
    with servers.running("-m", "bench.floor", str(folder / "floor.sqlite3")) as floor, servers.app(folder) as app:
        bare, times, largest = Browser(floor.link), defaultdict[str, list[float]](list), 0
        gms = {size: GM(Browser(app.link), folder, ids[size], game) for size, game in games.items()}
        # Turn about, so that whatever else the machine does falls on all alike.
        for turn in range(WARM_UP + TAPS):
            if turn == WARM_UP:
                times.clear()
            for size in ("usual", "tenfold"):
                times["bare"].append(bare.ask("/", {}).ms)
                tapped = gms[size].tap_before_endgame()
                times[size].append(tapped.ms)
                times[f"undo {size}"].append(gms[size].undo_and_redo().ms)
                largest = max(largest, len(tapped.body))
        p50 = {name: median(each) for name, each in times.items()}
        yield Figure("A tap, p50", p50["usual"], BARE, p50["bare"], 12)
        yield Figure("A tap at ten times the size, p50", p50["tenfold"], "the usual size", p50["usual"], 1.3)
        yield Figure("An undo at ten times the size", p50["undo tenfold"], "the usual size", p50["undo usual"], 1.3)
        yield Figure("Fallout of 80 on a full squad, p50", _fallout(gms["margin"]), BARE, p50["bare"], 12)
        for size, words in (("usual", ""), ("tenfold", " at ten times the size"), ("peopled", _PEOPLED)):
            if size != "peopled":
                gms[size].go_back()
            dealt = [gms[size].browser.tap(f"{gms[size].page}/redeal", {}).ms for _ in range(REPEATS)]
            yield Figure(f"Dealing three prompts{words}, p50", median(dealt), BARE, p50["bare"], 30)
        yield Figure("Built-in drafts of a new stake, p50", _drafts(gms["usual"]), BARE, p50["bare"], 30)
        yield Figure("The largest tap, as sent", largest / 1000, "the budget", 30, 1, "KB")
        yield Figure(
            "A first visit with every font", _first_visit(app.link, gms["usual"].page), "the budget", 500, 1, "KB"
        )


def _peopled() -> Game:
    game = Game("", game_of(USUAL).archive())
    grunts, parts = list(game.state.grunts), list(PARTS)
    cast = [people.add_person(game, f"Person {n}", part=parts[n % len(parts)]).id for n in range(100)]
    for n in range(50):
        kind, holder = KINDS[n % len(KINDS)], grunts[n % len(grunts)]
        threads.add_thread(game, f"the matter {n}", "He lied.", kind=kind, holder=holder, about=cast[2 * n : 2 * n + 2])
    return game


def _margin_of_80() -> Game:
    """The GM's action pool is recounted to ten d12 and rolled by hand, against nothing."""
    game = Game.start(Rules(), Players(1).cast(Rules(), 4))
    game.set_desk(by_hand=("gm",))
    alone = m.FrameScene("action", (game.state.officer,))
    for move in (
        m.DealForUs(),
        alone,
        m.Recount("gm-action", (12,) * 10),
        m.CallRoll(),
        m.AddDie("gm"),
        m.Roll("gm", 80),
    ):
        game.play(move)
    return game


def _fallout(gm: GM) -> float:
    """The slower of suggesting a spend and committing it."""
    suggesting, committing = [], []
    for pace in list(spends.PACES) * (REPEATS // len(spends.PACES)):
        suggesting.append(gm.browser.tap(f"{gm.page}/basket/suggest", {"pace": pace}).ms)
        committing.append(gm.tap(m.SpendFallout(())).ms)
        gm.go_back()
    return max(median(suggesting), median(committing))


def _drafts(gm: GM) -> float:
    """No two stakes are alike, so none is answered from a cache."""
    who = next(iter(gm.state.grunts))
    gm.tap(m.FrameScene())
    gm.tap(m.OpenConflict((who, "gm")))
    stakes = [stake.format(man) for man in Rules().squad for stake in _STAKES]
    return median(gm.browser.ask(f"{gm.page}/stakes/{who}/preview", {"words": stake}).ms for stake in stakes)


def _first_visit(link: str, game_page: str) -> float:
    """The home page and the GM's screen, with everything that they or their styles name."""
    browser = Browser(link)
    pages = [browser.ask(path) for path in ("/", game_page)]
    files = {path: browser.ask(path) for page in pages for path in re.findall(r'"(/static/[^"]+)"', page.text)}
    fonts = {font for file in files.values() for font in re.findall(r"url\((\S+\.ttf)\)", file.text)}
    answers = [*pages, *files.values(), *(browser.ask(f"/static/any/{font}") for font in fonts)]
    return sum(len(answer.body) for answer in answers) / 1000
