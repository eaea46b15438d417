import pytest

from companion.errors import Illegal, Malformed, NotFound
from companion.rules import moves as m
from companion.story.desk import Offer
from companion.story.view import EVERYONE
from companion.table import journal
from tests.story.telling import new_game, sample_after, scene_id, story


@pytest.fixture
def game():
    return sample_after(6)


def test_a_note_goes_after_the_moment_chosen(game):
    scene = scene_id(game, 2)
    journal.add_note(game, scene, "a", "Get down.", speaker="big white", after=scene)
    assert "those trees,” Locker ordered. Big White: Get down. Then Locker" in story(game.view(), 2)
    assert game.view().entry(f"s{scene}/note/a").speaker == "big-white"


@pytest.mark.parametrize(("private", "shown"), [(False, "Locker was lying."), (True, "Locker is lying")])
def test_a_jotting_joins_the_story_unless_it_is_the_gms_note_to_himself(game, private, shown):
    journal.add_note(game, scene_id(game, 1), "a", "Locker is lying", private=private)
    assert story(game.view(), 1).endswith(shown)


def test_anyone_can_be_quoted(game):
    journal.add_note(game, scene_id(game, 1), "a", "Eat.", speaker=" Bà  Lựu ")
    assert story(game.view(), 1).endswith("Bà Lựu: Eat.")


def test_an_empty_note_is_kept_only_as_a_star(game):
    with pytest.raises(Malformed, match="Write something"):
        journal.add_note(game, 0, "a", " ")
    journal.add_note(game, 0, "a", " ", starred=True)
    assert game.view().entry("s0/note/a").starred


def test_last_words_need_a_man_and_are_never_overwritten(game):
    with pytest.raises(Malformed, match="call sign"):
        journal.add_note(game, scene_id(game, 2), "a", "Oh.", kind="last-words")
    with pytest.raises(Illegal, match="already has Skid’s last words"):
        journal.add_note(game, scene_id(game, 2), "a", "Oh.", kind="last-words", speaker="Skid")


def test_restoring_a_private_revision_does_not_publish_it(game):
    game.write("s0/note/a", "The secret.", private=True)
    game.write("s0/note/a", "Harmless.", private=False)
    journal.restore_revision(game, "s0/note/a", 1)
    assert (game.view().text("s0/note/a"), game.view(EVERYONE).text("s0/note/a")) == ("The secret.", "")
    assert len(game.revisions["s0/note/a"]) == 3


def test_striking_keeps_the_facts_and_drops_the_words_and_the_offer(game):
    scene, before = scene_id(game, 2), story(game.view(), 2)
    game.set_desk(offers=(Offer(scene, orders=("Take the dike.",)), Offer(1)))
    journal.strike(game, scene)
    assert "Skid was killed" in story(game.view(), 2)
    assert "dike" not in story(game.view(), 2)
    assert game.desk.offers == (Offer(1),)
    journal.restore(game, scene)
    assert story(game.view(), 2) == before


def test_only_a_struck_scene_is_erased_and_then_no_revision_has_its_words(game):
    scene = scene_id(game, 2)
    with pytest.raises(Illegal, match="Strike the scene first"):
        journal.erase(game, scene)
    journal.strike(game, scene)
    journal.erase(game, scene)
    assert "dike" not in repr(game.archive())


def test_words_from_an_undone_scene_are_taken_from_the_tray_once():
    game = new_game()
    key = f"s{game.play(m.FrameScene())}/note/a"
    game.write(key, "Worth keeping.", private=True)
    game.undo()
    scene = game.play(m.FrameScene())
    journal.take_from_tray(game, key, scene)
    assert (story(game.view(), 1), story(game.view(EVERYONE), 1)) == ("Worth keeping.", "")
    with pytest.raises(NotFound):
        journal.take_from_tray(game, key, scene)
