"""Scene cards and journal prose: what is sent of a game, and what is made of the reply."""

from pathlib import Path

import pytest

from companion.errors import Refusal
from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.rules.state import Hit
from companion.story import texts
from companion.story.limits import Limits
from companion.suggest.model import analysis_task, diary_task, make_it_ours_task, recap_task, something_new_task
from companion.suggest.model.checks import on_his_feet
from companion.suggest.model.prompt import tokens
from companion.table.game import Game
from tests.model_server import says

CARD = ("Last Canteen", "One canteen is left. Cowboy, who drinks?")


def played():
    game = Game.start(Rules(), ["jewel", "cowboy", "anaconda"])
    game.play(m.DealForUs())
    game.write(texts.burden_key("cowboy", game.state.grunts["cowboy"].entries[0].id), "I sold my father’s horse")
    game.write(texts.player_key("cowboy"), "PLAYER")
    game.write("notes/cowboy", "PRIVATE")
    add_scene(game, "The squad is mortared at a river ford.", Hit("ram", "kill"), Hit("skid", "serious"))
    return game


def add_scene(game, text, *hits):
    scene = game.play(m.AddScene("action", victory=False, hits=hits))
    game.write(texts.scene_key(scene, "text"), text)
    return scene


def every_task(game):
    view = game.view()
    return [
        make_it_ours_task(view, *CARD),
        something_new_task(view),
        diary_task(view, view.story.scenes[0].id, "cowboy"),
        recap_task(view),
        analysis_task(view),
    ]


@pytest.fixture
def game():
    return played()


@pytest.fixture
def draft(model, server):
    def draft(task, reply):
        server.answers(says(reply))
        outcome = model.draft(task)
        return outcome.drafts[0] if outcome.drafts else outcome.notice

    return draft


def test_every_prompt_carries_the_log_and_the_limits(game):
    game.set_desk(limits=Limits(("spiders",), ("gore",)))
    *about_the_men, analysis = every_task(game)
    for task in (*about_the_men, analysis):
        assert all(fact in task.prompt.facts for fact in ("river ford", "Ram was killed", "spiders", "Graphic wounds"))
    assert all("father’s horse" in task.prompt.facts for task in about_the_men)


def test_private_struck_and_undone_words_are_never_sent_even_from_the_gms_view(game):
    first = game.view().story.scenes[0].id
    game.write(texts.scene_key(first, "note", "a"), "PRIVATE", private=True)
    game.write(texts.scene_key(first, "title"), "PRIVATE", private=True)
    game.write(texts.scene_key(first, "note", "b"), "The water ran red.")
    struck = add_scene(game, "STRUCK")
    game.set_desk(struck=(struck,))
    add_scene(game, "UNDONE")
    game.undo()
    for task in every_task(game):
        assert "The water ran red." in task.prompt.facts
        assert not any(word in task.prompt.facts for word in ("PRIVATE", "PLAYER", "STRUCK", "UNDONE"))
    with pytest.raises(Refusal, match="struck"):
        diary_task(game.view(), struck, "cowboy")


@pytest.mark.slow
def test_a_long_game_fits_with_the_same_fixed_part_and_keeps_its_casualties(game):
    short = every_task(game)
    long = "Mưa rơi on the wire, 0300. " * 700
    for key in ("briefing/mission", *(texts.burden_key("jewel", e.id) for e in game.state.grunts["jewel"].entries)):
        game.write(key, long)
    first = game.view().story.scenes[0].id
    for note in range(200):
        game.write(texts.scene_key(first, "note", note), long[:900])
        game.write(texts.scene_key(add_scene(game, long[:900]), "note", note), long[:900])
    tasks = every_task(game)
    assert [task.prompt.fixed for task in tasks] == [task.prompt.fixed for task in short]
    assert max(tokens(task.prompt.fixed + task.prompt.facts) for task in tasks) < 3000
    assert "Ram was killed" in tasks[2].prompt.facts
    assert "Ram was killed" in tasks[4].prompt.facts
    assert "Dead: Ram" in tasks[0].prompt.facts


@pytest.mark.parametrize("head", ["Title: Dry\n", "**Title:** “Dry”\n\nScene: ", "Here is the scene card:\n## Dry\n"])
def test_a_card_is_read_with_its_title_and_cast(game, draft, head):
    text = "Bull holds out Ram’s canteen. Cowboy, do you drink?"
    card = draft(make_it_ours_task(game.view(), *CARD, cast=["cowboy"]), f"{head}{text}\nTitle: Another\nMore.")
    assert (card.title, card.text, card.cast, card.warning) == ("Dry", text, ("cowboy", "bull"), "")


def test_a_card_that_puts_a_lost_man_on_his_feet_is_flagged(game, draft):
    card = draft(something_new_task(game.view()), "Ram waves Skid forward. Jewel, do you follow?")
    assert card.warning.startswith("Ram and Skid are out of the game")
    assert not {"ram", "skid"} & set(card.cast)


@pytest.mark.parametrize(
    ("text", "flagged"),
    [
        ("Ram calls for a volunteer.", True),
        ("Sergeant Capello wants a word.", True),
        ("Jewel hands the map to Ram.", True),
        ("Skid is dead, and Ram blames you.", True),
        ("Ram’s boots are still by the wire.", False),
        ("A letter comes for Ram.", False),
        ("It is two days since Ram died.", False),
        ("They ram the gate at the ramp.", False),
    ],
)
def test_remembering_a_man_is_not_raising_him(text, flagged):
    assert bool(on_his_feet(text, ["ram"])) == flagged


def test_a_card_handed_back_unchanged_is_no_draft(game, draft):
    assert "repeated" in draft(make_it_ours_task(game.view(), *CARD), CARD[1])


def test_a_diary_entry_loses_its_heading_and_its_loops(game, draft):
    reply = "**June 4, 1967**\n\nWe lost Ram. I held the rope.\n\nI held the rope. It rained.\n\n- Cowboy"
    entry = draft(every_task(game)[2], reply)
    assert (entry.text, entry.warning) == ("We lost Ram. I held the rope.\n\nIt rained.", "")


@pytest.mark.parametrize(
    ("reply", "warning"),
    [("Ram died and Bull wept.", "does not have Bull"), ("Skid was killed at the ford.", "that Skid died")],
)
def test_prose_that_strays_from_the_log_is_flagged(game, draft, reply, warning):
    assert warning in draft(recap_task(game.view()), reply).warning


def test_the_analysis_keeps_no_count_or_name(game, draft):
    reply = "Discipline was poor. Three men fell. CAPELLO led well. Lt. Hale concurs. Losses were 40%. Rest is advised."
    assert draft(analysis_task(game.view()), reply).text == "Discipline was poor. Rest is advised."
    assert "counts or names" in draft(analysis_task(game.view()), "Ram fell.")


def test_there_must_be_something_to_draft_from(game):
    view = game.view()
    for ask in (
        lambda: diary_task(view, 999, "cowboy"),
        lambda: diary_task(view, view.story.scenes[0].id, "bull"),
        lambda: recap_task(view, before=1),
    ):
        with pytest.raises(Refusal):
            ask()


def recorded(name):
    """What SmolLM2-1.7B-Instruct wrote about this game, served by llama.cpp."""
    return (Path(__file__).parent / "replies" / f"{name}.txt").read_text(encoding="utf-8")


def test_a_real_models_prose_is_kept_and_its_copied_cards_are_not(game, draft):
    ours, new, diary, recap, analysis = every_task(game)
    assert "copied the examples" in draft(ours, recorded("make-it-ours"))
    assert "copied the examples" in draft(new, recorded("something-new"))
    assert draft(diary, recorded("diary")).text == recorded("diary").strip()
    assert draft(recap, recorded("recap")).text == recorded("recap").strip()
    assert draft(analysis, recorded("analysis")).text.startswith("The squad's performance was hampered")
