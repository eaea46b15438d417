from datetime import datetime, timedelta

from companion.rules import moves as m
from companion.story import texts
from companion.story.evenings import needs_recap
from companion.story.recap import Recap, recap
from companion.table import evenings, journal
from companion.table.sample import sample_game
from tests.story.telling import new_game, sample_after, scene_id


def later(game, **gap):
    return datetime.fromisoformat(game.view().at) + timedelta(**gap)


def said(view, before=None):
    told = recap(view, before)
    return " ".join((*told.sentences, *told.threads, told.words))


def test_a_recap_is_due_after_a_night_or_a_new_evening_until_a_scene_is_framed():
    game = sample_after(6)
    assert not needs_recap(game.view(), later(game, hours=1))
    assert needs_recap(game.view(), later(game, days=7))
    evenings.start(game, "2025-11-14")
    assert needs_recap(game.view(), later(game, hours=1))
    game.play(m.FrameScene())
    game.play(m.EndScene())
    assert not needs_recap(game.view(), later(game, hours=1))


def test_there_is_no_recap_before_the_first_scene_or_after_the_last():
    assert recap(new_game().view()) == Recap()
    assert not any(needs_recap(game.view(), later(game, days=7)) for game in (new_game(), sample_game()))


def test_the_recap_has_the_losses_and_the_open_threads():
    told = recap(sample_after(6).view())
    assert "Temple disobeyed him. Jesus was killed." in told.sentences[4]
    assert "Locker has not settled things with Temple, who disobeyed him in scene 5." in told.threads
    assert told.threads[-1] == "7 of the Fodder are still standing."


def test_an_earlier_evenings_recap_knows_nothing_of_what_came_after():
    assert recap(sample_game().view(), before=7) == recap(sample_after(6).view())


def test_only_the_latest_evening_is_recapped():
    assert recap(sample_game().view()).sentences[0].startswith("Scene 7,")


def test_nothing_private_or_struck_is_read_aloud_even_from_the_gms_view():
    game = sample_after(6)
    secrets = ("Skid’s mother", "Paper", "Lessons")
    assert all(words in said(game.view()) for words in secrets)
    journal.strike(game, scene_id(game, 3))
    game.write(texts.scene_key(scene_id(game, 4), "title"), "Lessons", private=True)
    assert not any(words in said(game.view()) for words in secrets)
