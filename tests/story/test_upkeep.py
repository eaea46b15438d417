"""What the GM is asked when a scene ends."""

from companion.rules import moves as m
from companion.rules.state import Hit
from companion.story.upkeep import upkeep
from companion.suggest.scenes import deal, load_deck
from companion.table import framing, journal, people, threads
from tests.suggest.scenes.playing import started


def test_each_question_goes_away_once_it_is_answered():
    game = started()
    minh = people.add_person(game, "Minh")
    scene = game.play(m.AddScene("action", victory=False, hits=(Hit("skid", "kill"),)))
    journal.add_note(game, scene, "n", "Minh is killed, and Bà Sáu sees it.")
    asked = upkeep(game.view())
    assert ([one.name for one in asked.new], asked.doubts, asked.names) == (
        ["Skid’s death"],
        ((minh, "dead"),),
        ("Bà Sáu",),
    )
    threads.change_thread(game, asked.new[0].id)
    people.change_person(game, minh.id, status="dead")
    people.add_person(game, "Bà Sáu")
    threads.pin(game, asked.pinnable[0].key)
    assert not upkeep(game.view()).asks and upkeep(game.view()).pinnable == ()


def test_the_thread_that_a_scene_continued_is_asked_about():
    game = started()
    thread = threads.add_thread(game, "the radio", holder="jewel")
    framing.frame(game, deal(game.view(), load_deck())[0])
    game.play(m.EndScene())
    assert upkeep(game.view()).continued == thread
    threads.change_thread(game, thread.id, closed=True)
    assert upkeep(game.view()).continued is None
