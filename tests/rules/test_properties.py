"""What holds in any game, however it is played."""

import os
from contextlib import suppress
from functools import reduce
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.errors import Refusal
from companion.rules import engine, odds
from companion.rules import moves as m
from companion.rules.asking import RULES
from companion.rules.dice import Dice
from companion.rules.evolve import evolve
from companion.rules.squad import GM
from companion.rules.state import State
from companion.simulate import Players
from companion.store import codec, gamefile
from companion.story import sentences
from companion.story.labels import label
from companion.table.game import Game
from tests.rules.chaos import correction, house_ruled, nonsense
from tests.rules.playing import brought_in, dice_in

MORE = int(os.environ.get("COMPANION_TEST_EXAMPLES", "1"))


def games(examples):
    seeded = settings(max_examples=examples * MORE, derandomize=True, deadline=None, database=None)
    drawn = given(seed=st.integers(0, 2**32), players=st.integers(2, 8))
    return lambda test: pytest.mark.slow(seeded(drawn(test)))


def begin(seed, players):
    """A game under random house rules, in which about half the table rolls real dice."""
    random, table = Random(seed), Players(seed)
    table.length = 6
    rules = house_ruled(random)
    game = Game.start(rules, table.cast(rules, players))
    game.roll = table.roll
    game.set_desk(by_hand=tuple(who for who in (*rules.squad, GM) if random.random() < 0.5))
    return random, table, game


def legal(state):
    """The offered moves that carry the game on, which agreeing to Endgame does not count as."""
    moves = [move for question in engine.questions(state) for move in engine.legal_moves(state, question)]
    return [move for move in moves if not isinstance(move, m.CallEndgame)]


def unruly(random, table, game, steps=400):
    """Each state of a game in which one move in four is a correction, and one in five is chosen blindly."""
    for _ in range(steps):
        if game.state.finished:
            return
        yield game.state
        if (luck := random.random()) < 0.25:
            with suppress(Refusal):
                game.play(correction(random, game.state))
        else:
            game.play(random.choice(legal(game.state)) if luck < 0.45 else table.choose(game.state))


def test_every_move_has_a_rule_and_can_be_had_from_the_moves_module():
    assert set(m.MOVES.values()) == set(RULES) == {getattr(m, kind.__name__) for kind in RULES}


@games(8)
def test_dice_are_conserved_and_every_state_but_the_last_has_a_legal_move(seed, players):
    random, table, game = begin(seed, players)
    while not game.state.finished:
        before, moves = dice_in(game.state), legal(game.state)
        assert moves
        game.play(random.choice(moves) if random.random() < 0.3 else table.choose(game.state))
        assert dice_in(game.state) == sorted(before + brought_in(game.log.head.record.events))
    assert engine.questions(game.state) == []


@games(4)
def test_every_offered_option_is_accepted_and_every_dimmed_one_refused_with_its_sentence(seed, players):
    random, table, game = begin(seed, players)
    dice = Dice(table.roll)
    for state in unruly(random, table, game, 200):
        for question in engine.questions(state):
            for option in engine.options(state, question):
                refusal = ""
                try:
                    assert engine.decide(state, option.move, dice, game.log.next_seq)
                except Refusal as refused:
                    refusal = str(refused)
                assert refusal == option.refusal


@games(6)
def test_undo_then_redo_is_exact_and_rolls_nothing(seed, players):
    random, table, game = begin(seed, players)
    for state in unruly(random, table, game, 200):
        story, back = game.view().story, min(game.log.head.depth, random.choice([0, 0, 1, 5]))
        game.roll = None
        for step in [game.undo] * back + [game.redo] * back:
            step()
        game.roll = table.roll
        assert (game.state, game.view().story) == (state, story)


@games(6)
def test_replaying_the_stored_events_gives_the_same_state(seed, players):
    random, table, game = begin(seed, players)
    for _ in unruly(random, table, game):
        pass
    stored = gamefile.loads(gamefile.dumps(game.archive())).archive
    state = State()
    for record in stored.records:
        state = reduce(evolve, record.events, state)
        if not (state.conflict or state.endgame):  # a file holds no unrevealed pick
            assert state == game.log.moments[record.seq].state
    assert Game("", game.archive()).state == game.state


@games(25)
def test_corrections_never_leave_a_state_without_a_legal_move_or_a_story_that_cannot_be_told(seed, players):
    random, table, game = begin(seed, players)
    for state in unruly(random, table, game):
        assert legal(state)
        if random.random() < 0.2:
            view = game.view()
            sentences.lines(view, view.story.current)
            if found := odds.action_odds(view.state):
                assert abs(found.victory + found.tie + found.defeat - 1) < 1e-9
            assert all(0 <= chance <= 1 for who in state.grunts for chance in odds.push_odds(state, who).values())
    view = game.view()
    assert all(sentences.lines(view, chapter) is not None for chapter in view.story.chapters)
    assert "the last move" not in {label(record.events) for record in game.log.records}


@games(8)
def test_any_move_with_any_fields_is_played_or_refused_in_one_sentence(seed, players):
    random, table, game = begin(seed, players)
    dice = Dice(table.roll)
    for state in unruly(random, table, game, 250):
        asked = {question.kind for question in engine.questions(state)}
        timely = [kind for kind, (_, answers) in RULES.items() if asked.intersection(answers)]
        for kind in random.choices(timely, k=5) + random.choices(list(RULES), k=3):
            try:
                move = codec.load_message(m.MOVES, nonsense(random, state, kind), "move")
                after = engine.advance(state, move, dice, game.log.next_seq)[1]
            except Refusal as refusal:
                assert str(refusal).endswith(".") and "\n" not in str(refusal) and not str(refusal)[0].islower()
            else:
                assert after.finished or legal(after)
