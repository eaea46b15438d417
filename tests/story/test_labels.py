"""What Undo and the ledger call each move."""

from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.story import tension, texts
from companion.story.ledger import entry_for
from companion.table.game import Game


def played(*moves):
    game = Game.start(Rules(), ("jewel", "cowboy", "anaconda"))
    game.roll = lambda size: size
    game.play(m.SetPools(dict.fromkeys((*game.state.grunts, "gm"), (4, 8, 10))))
    for move in moves:
        game.play(move)
    return game


def ledger(game):
    return [entry[1] for _, event in game.view().story.current.beats if (entry := entry_for(event))]


def test_each_step_up_to_an_action_roll_has_a_label_of_its_own():
    game = played(
        m.FrameScene("action"), m.AnswerOrder("jewel", True, True, 8), m.AnswerOrder("cowboy", True, False, 4)
    )
    labels = []
    for move in (m.CallRoll(), m.AddDie("anaconda"), m.AddDie("gm")):
        game.play(move)
        labels.append(game.view().undo)
    assert labels == ["calling the roll", "Anaconda adding no die", "the GM adding no die"]


def test_a_recount_keeps_its_line_when_the_dice_are_put_back():
    game = played(m.FrameScene(), m.OpenConflict(("cowboy", "gm")), m.Recount("jewel", (8,)), m.Cancel())
    assert game.view().undo == "cancelling the conflict"
    assert ledger(game)[-1] == "Recount of Jewel’s dice: d4 + d8 + d10 became d8."


def test_an_endgame_that_was_called_off_is_not_in_the_story():
    game = played()
    for man in game.state.standing:
        game.play(m.SetStatus(man, "wounded"))
    game.play(m.SetStatus("bull", "fit"))
    assert not list(game.view().story.events(e.EndgameBegan))
    assert ledger(game)[-1] == "Endgame was called off, since a man still stands."


def test_a_leavers_burden_can_still_be_read():
    game = played(m.LeaveGame("cowboy"))
    game.write(texts.burden_key("cowboy", 1), "The farm is being sold.")
    assert game.view().burdens("cowboy")[0] == (1, "The farm is being sold.", False)


def test_no_grudge_comes_of_an_allys_win_or_of_fodders_orders():
    allied = m.OpenConflict(("jewel", "cowboy", "gm"), (("jewel", "cowboy"),))
    game = played(m.FrameScene(), allied, m.GiveIn("jewel"), m.GiveIn("gm"), m.NameOfficer("ram"), m.StartFirefight())
    game.play(m.AnswerOrder("jewel", False, False, 4))
    assert {act.deed for act in tension.acts(game.view().story)} == {"sided"}
