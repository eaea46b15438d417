"""A scene keeps its thread's words as they stood."""

from companion.rules import moves as m
from companion.story import sentences
from companion.story.view import EVERYONE
from companion.suggest.scenes import Prompt
from companion.table import framing, journal, people, threads
from tests.story.telling import new_game


def framed(game, words="It rains.", thread=None):
    if game.state.scene:
        game.play(m.EndScene())
    framing.frame(game, Prompt("", "", "squad", words, ("ram", "saint"), thread=thread))
    return game.view().story.current.id


def behind(game, scene, viewer=EVERYONE):
    return [text.body for text in game.view(viewer).entries(scene) if "/behind/" in text.key]


def test_a_thread_opens_the_scene_that_first_takes_it_up_in_the_words_it_had_then():
    game = new_game()
    thread = threads.add_thread(game, "the coffin", "It is too heavy.").id
    first, second = framed(game), framed(game, "Saint sits on the coffin.")
    threads.change_thread(game, thread, text="It is full of rifles.")
    third = framed(game, thread=thread)
    assert [behind(game, scene) for scene in (first, second, third)] == [[], ["It is too heavy."], []]


def test_a_private_thread_is_not_copied_and_one_made_private_takes_its_copies_with_it():
    game = new_game()
    secret = threads.add_thread(game, "the informer", "It is the barber.", private=True).id
    assert behind(game, framed(game, thread=secret), game.view().viewer) == []
    known = threads.add_thread(game, "the coffin", "It is too heavy.").id
    scene = framed(game, thread=known)
    journal.strike(game, scene)
    threads.change_thread(game, known, private=True)
    journal.restore(game, scene)
    assert behind(game, scene) == []


def test_the_players_know_only_the_ties_of_kin_between_people_they_have_met():
    game = new_game()
    for name in ("Minh", "Lan"):
        people.add_person(game, name)
    ties = [("mother of", "Minh"), ("mother of", "Lan"), ("informs on", "Minh"), ("wife of", "Saint")]
    people.add_person(game, "Bà Sáu", ties=ties, known_as="the charcoal seller")
    framed(game, "Bà Sáu sends Minh to Saint.")
    known = game.view(EVERYONE).fiction
    assert (known.described(known.people[-1]), known.people[-1].known_as) == ("mother of Minh", "the charcoal seller")


def told(game):
    view = game.view(EVERYONE)
    return [line.words for line in sentences.story(view, view.story.current)]


def test_a_thread_opens_the_first_scene_whose_words_draw_on_it_and_never_in_a_later_wording():
    game = new_game()
    thread = threads.add_thread(game, "the bank", "Ram has hidden Treasury gold in the sterilizer.").id
    first, second = framed(game), framed(game)
    journal.add_note(game, second, "a", "Saint saw the gold.")
    threads.change_thread(game, thread, text="Ram has lost the gold.")
    third = framed(game, "Ram counts the gold.")
    assert behind(game, first) == behind(game, third) == []
    assert behind(game, second) == ["Ram has hidden Treasury gold in the sterilizer."]


def test_a_thread_written_after_a_scene_waits_for_the_next_that_draws_on_it():
    game = new_game()
    framed(game, "Ram finds a radio.")
    game.play(m.EndScene())
    threads.add_thread(game, "the promise", "Ram promised the radio to a stranger in the market.")
    assert told(game) == []
    assert behind(game, framed(game, "Ram hides the radio.")) == ["Ram promised the radio to a stranger in the market."]


def test_a_question_opens_only_a_scene_that_continues_it():
    game = new_game()
    thread = threads.add_thread(game, "the radio", "Why did Ram sell the radio to a stranger?").id
    assert behind(game, framed(game, "Ram hides the radio.")) == []
    assert behind(game, framed(game, thread=thread)) == ["Why did Ram sell the radio to a stranger?"]


def test_a_thread_that_was_emptied_from_the_story_does_not_come_back():
    game = new_game()
    thread = threads.add_thread(game, "the bank", "Ram has hidden Treasury gold in the sterilizer.").id
    first = framed(game, "Saint sees the gold.")
    game.write(f"s{first}/behind/{thread}", "")
    assert behind(game, framed(game, "Ram counts the gold.")) == []
