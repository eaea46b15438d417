"""A scene keeps its thread's words as they stood."""

from companion.rules import moves as m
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
