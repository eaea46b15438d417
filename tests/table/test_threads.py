"""People and threads: kept by the GM, left by play, and gone with an undone scene."""

import random

import pytest

from companion.errors import Illegal, Malformed, NotFound
from companion.rules import moves as m
from companion.rules.state import Hit
from companion.store import codec
from companion.story import texts
from companion.story.desk import Character, Desk
from companion.story.fiction import Tie
from companion.story.remembering import FADES_AFTER
from companion.story.view import EVERYONE
from companion.table import journal, people, threads
from tests.suggest.scenes.playing import idle, settle, started


@pytest.fixture
def game():
    return started()


def names(game, *viewer):
    return [thread.name for thread in game.view(*viewer).fiction.open]


def quarrel(game, loser="jewel"):
    """Gives a function that ends the conflict, and the key of the loser's losing stake."""
    scene = game.play(m.FrameScene())
    conflict = game.play(m.OpenConflict(("cowboy", "jewel")))
    return lambda: game.play(m.GiveIn(loser)), texts.stake_key(scene, conflict, "jewel", winning=False)


def test_a_thread_finds_its_people_by_name_and_guesses_the_rest(game):
    minh = people.add_person(game, "Minh", note="boy killed at the well")
    sau = people.add_person(game, "Bà Sáu")
    thread = threads.add_thread(game, text="jewel: Jewel lied to ba sau about MINH", known_to=["Big White"])
    assert (minh.part, minh.status, sau.part) == ("boy", "dead", "grandmother")
    assert (thread.kind, thread.holder, thread.about) == ("secret", "jewel", (sau.id, minh.id))
    assert (thread.name, thread.known_to) == ("what happened to Minh", ("big-white",))
    assert people.change_person(game, sau.id, ties=[("mother of", "minh")]).ties == (Tie("mother of", minh.id),)
    assert codec.load(Desk, codec.dump(game.desk)) == game.desk


def test_a_double_click_adds_one(game):
    assert people.add_person(game, "Minh") == people.add_person(game, "Minh")
    assert threads.add_thread(game, "the well") == threads.add_thread(game, "the well")
    assert (len(game.view().fiction.people), names(game)) == (1, ["the well"])


def test_bad_input_is_refused_with_its_cause_and_changes_nothing(game):
    people.add_person(game, "Bà Sáu")
    before = game.desk
    with pytest.raises(Illegal, match="Bà Sáu is already in the story"):
        people.add_person(game, "ba sau", note="another")
    with pytest.raises(Malformed, match="A status is alive, dead or gone"):
        people.add_person(game, "Minh", status="asleep")
    with pytest.raises(Malformed, match="Nobody in this game is called “Minh”"):
        threads.add_thread(game, "the well", about=["Minh"])
    with pytest.raises(NotFound):
        threads.change_thread(game, "t9", closed=True)
    assert game.desk == before


def test_a_removed_person_leaves_the_threads_and_ties_that_named_him(game):
    minh, sau = people.add_person(game, "Minh"), people.add_person(game, "Sáu")
    people.change_person(game, sau.id, ties=[("mother of", minh.id)])
    threads.add_thread(game, "the well", about=["Minh", "Sau"])
    people.remove_person(game, minh.id)
    fiction = game.view().fiction
    assert (fiction.threads[0].about, fiction.people[0].ties) == ((sau.id,), ())
    assert people.add_person(game, "Tuấn").id not in (minh.id, sau.id)


def test_version_1_characters_are_people_and_keep_their_ids_when_one_is_changed(game):
    game.set_desk(characters=(Character("Mai", "villager", "a widow with a little girl"), Character("Tín", "enemy")))
    mai, tin = game.view().fiction.people
    assert (mai.part, mai.note, tin.part) == ("woman", "a widow with a little girl", "soldier")
    gone = people.change_person(game, tin.id, status="gone")
    assert game.view().fiction.people == (mai, gone)


def test_casualties_leave_one_loss_that_goes_with_its_scene(game):
    scene = game.play(m.AddScene("action", victory=False, hits=(Hit("skid", "kill"), Hit("bull", "shock"))))
    (loss,) = game.view().fiction.open
    assert (loss.name, loss.kind, loss.about) == ("Skid’s death", "loss", ("skid",))
    threads.change_thread(game, loss.id, name="the ford")
    game.undo()
    assert names(game) == []
    game.redo()
    assert names(game) == ["the ford"]
    journal.strike(game, scene)
    assert names(game) == []
    journal.erase(game, scene)
    assert "the ford" not in str(game.desk)


def test_defiance_leaves_a_grudge_with_the_officer(game):
    game.play(m.FrameScene("action"))
    game.play(m.AnswerOrder("cowboy", obeys=False, agrees=False, die=game.state.pool("cowboy")[0]))
    settle(game, random.Random(1))
    grudge = next(thread for thread in game.view().fiction.open if thread.origin == "defiance")
    assert (grudge.name, grudge.holder, grudge.about) == ("the order that Cowboy refused", "anaconda", ("cowboy",))


@pytest.mark.parametrize(
    ("loser", "rewritten", "left"),
    [
        ("jewel", False, "the radio"),
        ("cowboy", False, "the day Jewel got the better of Cowboy"),
        ("jewel", True, "the day Cowboy got the better of Jewel"),
    ],
)
def test_a_stake_leaves_its_thread_only_if_those_words_come_true(game, loser, rewritten, left):
    end, key = quarrel(game, loser)
    game.write(key, "Jewel owes for the radio.")
    threads.leave(game, key, kind="debt", name="the radio", holder="jewel", about=["cowboy"])
    if rewritten:
        game.write(key, "Jewel sulks.")
    assert names(game) == []
    end()
    assert names(game) == [left]


def test_a_thread_that_play_left_fades_unless_it_is_kept_and_stays_away_if_removed(game):
    for man in ("skid", "bull", "saint"):
        game.play(m.AddScene("action", victory=False, hits=(Hit(man, "kill"),)))
    _, kept, removed = game.view().fiction.open
    threads.change_thread(game, kept.id)
    threads.remove_thread(game, removed.id)
    assert names(game) == ["Bull’s death", "Skid’s death"]
    for _ in range(FADES_AFTER):
        idle(game)
    assert names(game) == ["Bull’s death"]


def test_a_pinned_burden_is_its_mans_and_is_as_private_as_its_words(game):
    people.add_person(game, "Lan")
    key = texts.burden_key("jewel", 1)
    game.write(key, "I swore to get lan out")
    assert threads.pin(game, key).id == threads.pin(game, key).id
    assert names(game, EVERYONE) == ["Jewel’s promise to Lan"]
    game.write(key, "I swore to get lan out", private=True)
    assert names(game, EVERYONE) == [] and game.view().fiction.open[0].private


def test_players_know_only_the_people_named_in_public_and_none_of_the_gms_notes(game):
    for name in ("Minh", "Tín"):
        people.add_person(game, name, note="an informer")
    threads.add_thread(game, "what Tín knows", private=True)
    game.write("briefing/mission", "Find minh.")
    public = game.view(EVERYONE).fiction
    assert ([(one.name, one.note) for one in public.people], public.threads) == ([("Minh", "")], ())


def test_a_witness_in_the_words_knows_and_is_not_concerned(game):
    tu = people.add_person(game, "Bà Tư")
    thread = threads.add_thread(game, "the morphine", "Saint sold the squad's morphine to Bà Tư, and Temple saw")
    assert (thread.kind, thread.holder, thread.about, thread.known_to) == ("secret", "saint", (tu.id,), ("temple",))


def test_the_threads_of_a_past_scene_follow_later_words_and_corrections(game):
    scene = game.play(m.AddScene("action", victory=False, hits=(Hit("skid", "kill"),)))
    game.play(m.FrameScene())

    def places():
        return [[one.place for one in view.fiction.open] for view in (game.view(), game.view(EVERYONE))]

    assert places() == [[""], [""]]
    game.write(texts.scene_key(scene, "place"), "the ford")
    assert places() == [["the ford"], ["the ford"]]
    game.write(texts.scene_key(scene, "place"), "the ford", private=True)
    assert places() == [["the ford"], [""]]
    game.play(m.SetStatus("skid", "fit"))
    assert places() == [[], []]
