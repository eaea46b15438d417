"""Games for the tests of storing: small ones set up by hand, and rough ones full of corrections and undoing."""

import re
from contextlib import suppress
from random import Random

from companion.errors import Refusal
from companion.rules import moves as m
from companion.rules.dice import SIZES
from companion.rules.editions import STATUSES, Rules
from companion.rules.profiles import RING
from companion.rules.squad import SQUAD
from companion.rules.state import Hit
from companion.simulate import Players
from companion.story import texts
from companion.table.game import Game

POOLS = {"anaconda": (4, 6, 8), "cowboy": (4, 6, 10), "gm": (6, 8, 12)}


def started(edition: str = "third-printing", title: str = "Hill 881") -> Game:
    game = Game.start(Rules(edition=edition), ("anaconda", "cowboy"))
    game.write(texts.TITLE, title)
    game.play(m.SetPools(POOLS))
    return game


def edited(raw: bytes) -> bytes:
    """An export with no checksum, which meets every check that a file edited by hand does."""
    return re.sub(rb' "checksum": "\w+",\n', b"", raw, count=1)


def in_conflict() -> Game:
    game = started()
    game.play(m.FrameScene())
    game.play(m.OpenConflict(("anaconda", "gm")))
    return game


def rough(seed: int, steps: int = 150) -> Game:
    luck, players = Random(seed), Players(seed)
    # A small squad reaches Endgame within a few scenes.
    left_out = tuple(luck.sample(sorted(SQUAD), luck.choice((8, 10, 11))))
    rules = Rules(edition=("third-printing", "2005")[seed % 2], left_out=left_out)
    game = Game.start(rules, players.cast(rules, luck.randint(2, 4)))
    game.roll = players.roll
    game.set_desk(by_hand=tuple(who for who in (*game.state.grunts, "gm") if luck.random() < 0.3))
    game.write(texts.TITLE, "Đồi 881 <b>&</b> 山")
    for step in range(steps):
        if game.state.finished:
            break
        chance = luck.random()
        with suppress(Refusal):
            if chance < 0.06:
                game.undo()
            elif chance < 0.08:
                game.redo()
            elif chance < 0.09:
                game.go_to(luck.choice(list(game.log.moments)[-15:]))
            elif chance < 0.14:
                key = texts.scene_key(game.log.head.story.current.id, "note", step % 3)
                game.write(key, f"Note {step},\nin “two” lines.", private=step % 2 == 0)
            elif chance < 0.3:
                game.play(correction(game, luck))
            else:
                game.play(players.choose(game.state))
    return game


def correction(game: Game, luck: Random) -> m.Move:
    grunt, man = luck.choice(list(game.state.grunts)), luck.choice(game.state.rules.squad)
    pool = luck.choice((grunt, grunt, "gm", "pile", "gm-action", "officer-action"))
    dice = tuple(luck.choices(SIZES, k=luck.randint(0, 4)))
    return luck.choice(
        (
            m.Recount(pool, dice, change_profile=not dice),
            m.Recount(pool, dice),
            m.SetProfile(grunt, luck.choice(RING)),
            m.SetStatus(man, luck.choice(STATUSES)),
            m.NameOfficer(luck.choice((grunt, None))),
            m.AddScene("action", victory=True, hits=(Hit(man, "wound"),)),
            m.Cancel(luck.random() < 0.5),
            m.SetAbsent(grunt, luck.random() < 0.4),
            m.SetPresent(man, luck.random() < 0.5),
            m.LeaveGame(grunt),
            m.JoinGame(man),
            m.SetBurdenDie(grunt, luck.choice(SIZES)),
            m.AddEntry(grunt),
            m.MarkEntry(grunt, 1),
            m.SetFate(grunt, "home"),
        )
    )
