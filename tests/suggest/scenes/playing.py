"""Games for the director's tests: set up by hand, or played by a GM who always takes the first prompt."""

import random
from collections.abc import Iterator, Sequence

from companion.rules import engine
from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.rules.squad import SQUAD
from companion.story import texts
from companion.story.limits import Limits
from companion.story.view import View
from companion.suggest.ideas import burden_ideas
from companion.suggest.scenes import Prompt, deal, load_deck
from companion.table import framing
from companion.table.game import Game

THREE = ("anaconda", "cowboy", "jewel")


def started(grunts: Sequence[str] = THREE, rules: Rules | None = None, seed: int = 0) -> Game:
    game, dice = Game.start(rules or Rules(), grunts), random.Random(seed)
    game.id, game.roll = f"game-{seed}", lambda size: dice.randint(1, size)
    game.play(m.DealForUs())
    return game


def idle(game: Game, card: str = "", lead: str = "") -> None:
    """A squad scene in which nothing happens."""
    game.play(m.FrameScene("squad", card=card, lead=lead))
    game.play(m.EndScene())


def settle(game: Game, luck: random.Random) -> None:
    """Play random legal moves until the conflict or firefight is over."""
    while game.state.contested or game.state.breaking or game.state.throws:
        # Some questions wait on another's answer, and have no move yet.
        moves = [its for asked in engine.questions(game.state) if (its := engine.legal_moves(game.state, asked))]
        game.play(luck.choice(luck.choice(moves)))


def random_game(seed: int) -> Game:
    luck = random.Random(seed)
    rules = Rules(edition=luck.choice(["third-printing", "third-printing", "2005"]))
    game = started(luck.sample(sorted(SQUAD), luck.randint(2, 6)), rules, seed)
    ideas = [idea.text for ideas in burden_ideas(Limits()).values() for idea in ideas]
    for grunt in game.state.grunts.values():
        for entry in grunt.entries:
            game.write(texts.burden_key(grunt.id, entry.id), luck.choice(ideas))
    return game


def first_prompts(game: Game, seed: int, most: int = 40) -> Iterator[tuple[View, list[Prompt]]]:
    """Each deal of a game, up to and including the final scene's."""
    luck = random.Random(seed)
    for _ in range(most):
        view = game.view()
        prompts = deal(view, load_deck())
        yield view, prompts
        if not prompts or prompts[0].kind == "final":
            return
        first = prompts[0]
        framing.frame(game, first)
        if first.sides:
            framing.open_offered(game)
        settle(game, luck)
        if game.state.scene and not (game.state.endgame and game.state.endgame.stage == "final-scene"):
            game.play(m.EndScene())
