"""One game in memory: moves, undo, and text."""

import pytest

from companion.errors import Illegal, Malformed, NotAllowed, NotFound, Stale, TooLarge
from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.story import texts
from companion.story.view import EVERYONE, Viewer
from companion.table.game import Game

TEXT = "s3/text"


@pytest.fixture
def fresh():
    return Game.start(Rules(), ["jewel", "cowboy", "anaconda"])


@pytest.fixture
def game(fresh):
    """In the first round of a firefight, scene 3."""
    fresh.play(m.SetPools(dict.fromkeys(("jewel", "cowboy", "anaconda", "gm"), (4, 6, 8))))
    fresh.play(m.FrameScene("action"))
    return fresh


def test_a_vote_for_endgame_is_not_a_vote_for_the_final_scene():
    game = Game.start(Rules(edition="2005"), ["jewel", "cowboy"])
    game.play(m.DealForUs())
    game.set_desk(votes=("jewel",))
    game.play(m.CallEndgame())
    assert game.state.endgame and game.desk.votes == ()


def answer(who, agrees=True):
    return m.AnswerOrder(who, True, agrees, 6)


def test_a_double_click_makes_one_move_and_one_undo(game):
    assert game.play(answer("jewel"), nonce="a") == game.play(answer("jewel"), nonce="a") == 4
    game.undo(nonce="b")
    game.undo(nonce="b")
    assert (len(game.log.records), game.log.head.record.seq) == (5, 3)


def test_a_move_is_stale_only_when_its_own_question_has_closed(game):
    jewel, cowboy = (question.id for question in game.view().questions)
    game.play(answer("jewel"), question=jewel)
    game.play(answer("cowboy"), question=cowboy)
    game.play(m.NextRound())
    with pytest.raises(Stale):
        game.play(answer("jewel"), question=jewel)


def test_a_refused_move_changes_nothing(game):
    before = game.archive()
    with pytest.raises(Illegal, match="Jewel has no d12"):
        game.play(m.AnswerOrder("jewel", True, True, 12))
    with pytest.raises(Malformed, match="A move’s id"):
        game.play(answer("jewel"), nonce="not an id")
    assert game.archive() == before


@pytest.mark.parametrize("move", [answer("cowboy"), m.Recount("jewel", (12,)), m.Cancel()])
def test_a_player_moves_only_for_his_own_grunt_and_makes_no_corrections(game, move):
    with pytest.raises(NotAllowed):
        game.play(move, actor="jewel")
    game.play(answer("jewel"), actor="jewel")
    assert game.log.head.record.actor == "jewel"


@pytest.mark.parametrize(
    "change",
    [
        lambda game: game.play(answer("jewel")),
        lambda game: game.undo(),
        lambda game: game.go_to(2),
        lambda game: game.write(TEXT, "Rain."),
        lambda game: game.erase(3),
        lambda game: game.set_desk(struck=(3,)),
    ],
)
def test_nothing_changes_a_paused_game(game, change):
    game.set_desk(paused=True)
    before = game.archive()
    with pytest.raises(Illegal, match="paused"):
        change(game)
    assert game.archive() == before


def test_undo_and_redo_name_their_move(game):
    game.play(answer("jewel"))
    with pytest.raises(Stale):
        game.undo(3)
    game.undo(4)
    with pytest.raises(Stale):
        game.redo(3)
    game.redo(4)
    with pytest.raises(Illegal, match="nothing to redo"):
        game.redo()


def test_the_start_cannot_be_undone_and_only_a_real_move_can_be_gone_to(fresh):
    with pytest.raises(Illegal, match="nothing to undo"):
        fresh.undo()
    with pytest.raises(NotFound):
        fresh.go_to(2)


def test_a_scenes_id_is_never_used_again(game):
    game.undo()
    assert game.play(m.FrameScene()) == game.state.scene.id == 5


def test_a_game_reopens_in_the_middle_of_a_roll_with_its_words_and_its_redo(game):
    game.set_desk(by_hand=("anaconda",))
    game.write(TEXT, "Mortars.")
    for move in (answer("jewel"), answer("cowboy"), m.CallRoll(), m.AddDie("anaconda"), m.Roll("anaconda", 7)):
        game.play(move)
    game.undo()
    again = Game("", game.archive())
    assert ([q.kind for q in again.view().questions], again.view().text(TEXT)) == (["roll"], "Mortars.")
    again.redo()
    assert again.state.firefight.margin == 7


def test_text_is_kept_as_revisions_which_undo_leaves_alone(game):
    for words in ("One.", "One.", "Two."):
        game.write(TEXT, words)
    game.go_to(1)
    assert [(text.revision, text.body) for text in game.revisions[TEXT]] == [(1, "One."), (2, "Two.")]


def test_an_edit_of_an_old_revision_is_handed_back_unless_it_changed_nothing(game):
    game.write(TEXT, "One.", base=0)
    game.write(TEXT, "Two.", base=1)
    game.write(TEXT, "One.", base=1)
    with pytest.raises(Stale):
        game.write(TEXT, "Three.", base=1)
    assert game.view().text(TEXT) == "Two."


def test_typed_text_is_tidied_and_a_title_is_one_line(game):
    game.write(TEXT, " Hue\u0302\u0301\r\n<b>\x00 ")
    game.write(texts.TITLE, "Hill\n 881")
    assert (game.view().text(TEXT), game.summary().title) == ("Huế\n<b>", "Hill 881")


def test_text_needs_a_place_and_has_a_limit(game):
    with pytest.raises(Malformed):
        game.write("../secrets", "x")
    with pytest.raises(TooLarge):
        game.write(TEXT, "x" * (texts.MAX_TEXT + 1))
    assert game.revisions == {}


def test_a_struck_scene_takes_no_words_and_erasing_blanks_every_revision(game):
    game.write(TEXT, "One.")
    game.write(TEXT, "Two.")
    game.set_desk(struck=(3,))
    with pytest.raises(Illegal, match="struck"):
        game.write(TEXT, "Three.")
    game.erase(3)
    assert [text.body for text in game.archive().texts + game.unsaved.texts] == ["", ""]


@pytest.mark.parametrize(
    "change",
    [
        lambda game: game.play(m.AnswerOrder("cowboy", True, True, 4)),
        lambda game: game.undo(),
        lambda game: game.write(TEXT, "Rain."),
        lambda game: game.set_desk(paused=True),
        lambda game: setattr(game, "stamp", 9),
    ],
    ids=["move", "undo", "text", "desk", "stamp"],
)
def test_a_view_serves_until_the_game_changes(game, change):
    phone = game.view(Viewer("seat", "jewel"))
    assert game.view(Viewer("seat", "jewel")) is phone and phone.public is game.view(EVERYONE)
    change(game)
    later = game.view(Viewer("seat", "jewel"))
    assert later is not phone and later.public is not phone.public and later.public is game.view(EVERYONE)
