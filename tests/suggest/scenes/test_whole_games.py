"""Random games under a GM who always takes the first prompt. COMPANION_SCENE_GAMES=200 plays the long run."""

import os
import random
import re

import pytest

from companion.rules.squad import name
from companion.simulate import simulate
from companion.story.limits import Limits
from companion.story.subjects import SUBJECTS
from companion.suggest.scenes import deal, load_deck
from tests.suggest.scenes.playing import first_prompts, random_game

WORDS = ["dog", "grenade", "letter", "rain", "mother", "prisoner", "helicopter", "radio"]


@pytest.mark.parametrize("seed", range(int(os.environ.get("COMPANION_SCENE_GAMES", "4"))))
@pytest.mark.slow
def test_nobody_out_is_cast_no_line_is_crossed_and_every_grunt_gets_the_lead(seed):
    game, luck, leads = random_game(seed), random.Random(seed), []
    tags, word = {"sexual-violence", *luck.sample(sorted(SUBJECTS), seed % 5)}, luck.choice(WORDS)
    game.set_desk(limits=Limits((*sorted(tags), word)))
    for view, prompts in first_prompts(game, seed):
        assert len(prompts) == 3 or (prompts and prompts[0].kind == "final")
        up = {*view.state.grunts, *view.state.standing}
        for prompt in prompts:
            assert prompt.lead in prompt.cast and set(prompt.cast) <= up
            if not prompt.thread and not any(role.gone for role in load_deck().get(prompt.id).roles.values()):
                assert not [man for man in view.state.fodder.keys() - up if re.search(rf"\b{name(man)}\b", prompt.text)]
            shown = (prompt.title, prompt.text, prompt.why, prompt.hook, *prompt.orders, *map(" ".join, prompt.stakes))
            assert not tags & set(prompt.tags) and not re.search(rf"\b{word}s?\b", " ".join(shown), re.I)
        leads.append(prompts[0].lead)
    stretch = 2 * len(game.state.grunts)
    for start in range(len(leads) - stretch + 1):
        assert set(leads[start : start + stretch]) == game.state.grunts.keys()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_prompts_can_be_dealt_at_any_move_of_a_simulated_game(seed):
    game = simulate(players=2 + seed, seed=seed)
    for seq in list(game.log.moments)[::20]:
        game.go_to(seq)
        prompts = deal(game.view(), load_deck())
        assert len(prompts) == 3
        assert {man for prompt in prompts for man in prompt.cast} <= {*game.state.at_table, *game.state.standing}
