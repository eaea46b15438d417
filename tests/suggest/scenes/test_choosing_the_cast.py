"""The GM's own choices: a cast, starred cards, and cards written for tonight."""

from itertools import pairwise

import pytest

from companion.errors import Illegal
from companion.rules import moves as m
from companion.story.desk import OwnCard
from companion.story.limits import Limits
from companion.suggest.scenes import cast_card, deal, load_deck
from companion.table import framing, threads
from tests.suggest.scenes.playing import idle, started

DECK = load_deck()
STARS = ("the-dog", "the-barber", "forty-dollars", "one-seat-to-sydney")


@pytest.fixture
def game():
    return started()


def ids(game):
    return [prompt.id for prompt in deal(game.view(), DECK)]


def said(prompt):
    return " ".join((prompt.text, *(words for _, *pair in prompt.stakes for words in pair)))


def test_the_words_and_stakes_follow_a_chosen_cast(game):
    prompt = cast_card(game.view(), DECK, "forty-dollars", lead="cowboy", cast=("raven", "cowboy"))
    assert (prompt.cast, prompt.sides) == (("cowboy", "raven"), ("cowboy", "gm"))
    assert prompt.text.startswith("Cowboy has just lost") and prompt.stakes[1][1].startswith("Raven keeps the pot")
    between_grunts = cast_card(game.view(), DECK, "forty-dollars", cast=("jewel", "anaconda"))
    assert between_grunts.sides == ("jewel", "anaconda") and "Cowboy" not in said(between_grunts)


def test_a_cast_that_cannot_play_the_card_is_refused_with_what_it_lacks(game):
    with pytest.raises(Illegal, match="needs, besides Cowboy, a man who is on his feet"):
        cast_card(game.view(), DECK, "forty-dollars", cast=("cowboy",))
    game.play(m.SetStatus("skid", "dead"))
    with pytest.raises(Illegal, match="Skid cannot be in a scene now"):
        cast_card(game.view(), DECK, "forty-dollars", cast=("cowboy", "skid"))


def test_the_names_on_the_gms_own_card_change_with_its_cast(game):
    own = OwnCard("own-1", "Dice", "Jewel catches Saint.", cast=("jewel", "saint"), winning="Jewel shames Saint.")
    game.set_desk(cards=(own,))
    prompt = cast_card(game.view(), DECK, "own-1", cast=("cowboy", "bull"))
    assert (prompt.text, prompt.stakes) == ("Cowboy catches Bull.", (("cowboy", "Cowboy shames Bull.", ""),))
    with pytest.raises(Illegal, match="names Saint"):
        cast_card(game.view(), DECK, "own-1", cast=("cowboy",))


def test_redeal_turns_past_the_starred_cards_and_comes_back_to_them(game):
    game.set_desk(starred=STARS)
    hands = []
    for redeal in range(6):
        game.set_desk(deal=redeal)
        hands.append(ids(game))
    assert hands[0] == hands[5] == list(STARS[:3]) and hands[1][0] == STARS[3]
    assert all(set(one).isdisjoint(other) for one, other in pairwise(hands))


def test_a_card_written_for_tonight_is_dealt_beside_the_stars_and_the_threads(game):
    game.set_desk(starred=STARS, cards=tuple(OwnCard(f"own-{n}", "Mine", "$lead waits.") for n in (1, 2)))
    thread = threads.add_thread(game, "the radio")
    assert [prompt.thread or prompt.id for prompt in deal(game.view(), DECK)] == ["the-dog", "own-1", thread.id]
    idle(game)
    assert "own-2" in ids(game)


@pytest.mark.parametrize("seed", range(4))
def test_a_starred_card_is_dealt_as_it_is_printed(seed):
    game = started(seed=seed)
    game.set_desk(starred=STARS[:3])
    assert deal(game.view(), DECK) == [cast_card(game.view(), DECK, id) for id in STARS[:3]]


def test_a_line_added_in_play_withdraws_the_framed_cards_stakes(game):
    framing.frame(game, cast_card(game.view(), DECK, "the-dog"))
    game.set_desk(limits=Limits((), ("harm-to-animals",)))
    assert framing.is_veiled(game.view(), framing.offered_conflict(game.view()))
    game.set_desk(limits=Limits(("harm-to-animals",)))
    assert framing.offer_for(game.view()).stakes == ()
    with pytest.raises(Illegal, match="no longer on offer"):
        framing.open_offered(game)


def test_the_drafter_is_told_that_the_stakes_meet_head_on_and_who_is_there(game):
    prompt = cast_card(game.view(), DECK, "the-price-of-a-buffalo")
    framing.frame(game, prompt)
    offer = framing.offer_for(game.view())
    assert offer.head_on and offer.people[0] in prompt.text and "harm-to-animals" in offer.subjects
