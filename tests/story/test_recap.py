from companion.rules import moves as m
from companion.story import texts
from companion.story.recap import Recap, recap, to_send
from companion.table import journal
from companion.table.sample import sample_game
from tests.story.telling import new_game, sample_after, scene_id


def test_there_is_no_recap_before_the_first_scene():
    assert recap(new_game().view()) == Recap()
    assert to_send(new_game().view()).endswith("No scene has been played yet.\n")


def test_the_recap_has_who_won_who_fell_and_the_open_threads():
    told = recap(sample_after(6).view())
    assert told.sentences[4].startswith(
        "A Lamp on the Water. The squad was beaten under Locker, and Temple disobeyed him."
    )
    assert "Jesus was killed." in told.sentences[4]
    assert "Hạnh’s examination. With the ferry burned she could not get to it." in recap(sample_game().view()).threads
    assert told.threads[-1] == "7 of the Fodder are still standing."


def test_no_death_is_left_out_not_even_one_entered_by_hand():
    game, dead = new_game(), ("skid", "bull", "raven", "temple", "cowboy", "locker", "jesus")
    for who in dead:
        for move in (m.FrameScene(), m.SetStatus(who, "dead"), m.EndScene()):
            game.play(move)
    assert recap(game.view()).sentences == tuple(f"{who.title()} was killed." for who in dead)


def test_an_evening_that_stopped_in_a_conflict_says_where():
    game = new_game()
    game.write(f"s{game.play(m.FrameScene())}/text", "Saint had the *last* canteen.")
    game.play(m.OpenConflict(("ram", "saint")))
    assert "Saint had the last canteen. We left off with nothing settled between Ram and Saint." in to_send(game.view())


def test_each_evening_has_its_own_recap():
    view = sample_game().view()
    assert recap(view, before=7).sentences == recap(sample_after(6).view()).sentences
    assert recap(view).sentences[0].startswith("Denial of Means.")


def test_nothing_private_or_struck_is_sent_even_from_the_gms_view():
    game = sample_after(6)
    secrets = ("signed the report", "Paper", "Lessons")
    assert all(words in to_send(game.view()) for words in secrets)
    journal.strike(game, scene_id(game, 3))
    game.write(texts.scene_key(scene_id(game, 4), "title"), "Lessons", private=True)
    assert not any(words in to_send(game.view()) for words in (*secrets, "mortar crew"))


def test_the_gms_own_recap_is_sent_as_plain_text():
    game = sample_after(6)
    game.write(recap(game.view()).key, "It **rained**.\n\n- Then it stopped.")
    assert to_send(game.view()).startswith(
        "The Ferry at Bến Sậy: previously\n\nIt rained.\n\nThen it stopped.\n\nWhere"
    )
