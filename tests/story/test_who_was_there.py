from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.story.sentences import lines
from companion.table.game import Game


def told(*moves):
    game = Game.start(Rules(), ["cowboy", "jewel", "raven", "temple"])
    for move in (m.DealForUs(), *moves):
        game.play(move)
    view = game.view()
    return " ".join(line.text for line in lines(view, view.story.current) if line.kind == "story")


def test_a_man_arrives_before_he_answers():
    answers = [m.AnswerOrder(who, obeys=False, agrees=False, burden=True) for who in ("jewel", "temple")]
    story = told(m.FrameScene("action", ("raven", "jewel")), answers[0], m.SetPresent("temple"), answers[1])
    assert story.index("Temple arrived.") < story.index("refused")


def test_the_gms_side_is_named_when_it_is_a_third():
    assert "the GM’s" in told(m.FrameScene(), m.OpenConflict(("jewel", "raven", "gm")))
    assert "the GM’s" not in told(m.FrameScene(), m.OpenConflict(("jewel", "raven")))
