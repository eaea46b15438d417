from companion.rules import events as e
from companion.story import sentences, texts, tray
from companion.story.view import EVERYONE
from companion.table import sample
from companion.table.sample import sample_game


def test_the_sample_is_a_whole_game_with_every_ending_told():
    view = sample_game().view()
    assert view.state.finished
    assert not view.state.standing
    assert all(grunt.fate for grunt in view.state.grunts.values())
    told = [view.text(texts.telling_key(scene.id, event.telling)) for scene, event in view.story.events(e.Told)]
    assert len(told) == 8
    assert all(told)


def test_the_sample_is_the_same_each_time_it_is_played():
    first = sample_game().archive()
    sample._played.cache_clear()
    assert sample_game().archive() == first


def test_changing_a_copy_leaves_the_sample_alone():
    game = sample_game()
    game.undo()
    game.write(texts.TITLE, "Mine")
    assert sample_game().state.finished
    assert sample_game().view().title == "The Ferry at Bến Sậy"


def test_every_word_of_the_sample_belongs_to_something_that_happened():
    view = sample_game().view()
    assert tray.undone(view) == []
    assert [evening.first_scene for evening in view.desk.evenings] == [1, 7]


def test_the_gms_note_is_not_in_the_players_copy():
    def told(view):
        return " ".join(line.plain for scene in view.story.scenes for line in sentences.lines(view, scene))

    assert "mortar crew" in told(sample_game().view())
    assert "mortar crew" not in told(sample_game().view(EVERYONE))
