"""What is offered for how a card's fight came out."""

from dataclasses import replace

import pytest

from companion.rules import moves as m
from companion.story import texts
from companion.story.limits import Limits
from companion.suggest import outcomes
from companion.suggest.scenes import load_deck
from companion.suggest.scenes.cards import SLOT, fill
from companion.suggest.scenes.phrasing import worded
from tests.story.telling import new_game, story


def fought(card_id, order, *, obeys=True, won=True):
    game, card = new_game(), load_deck().get(card_id)
    parts = {slot.lower(): "Skid" for slot in SLOT.findall(card.text)} | {"lead": "Saint"}
    scene = game.play(m.FrameScene("action", card=card.id, lead="saint"))
    game.write(f"s{scene}/text", fill(worded(f"{card.text} {card.ask}", with_name=False), parts))
    game.write(texts.order_key(scene, scene, 1), fill(worded(card.orders[order], with_name=False), parts))
    game.play(m.AnswerOrder("saint", obeys, True, 6))
    game.play(m.AnswerOrder("jewel", True, False, 6))
    for move in (m.CallRoll(), m.AddDie("ram", 6), m.AddDie("gm", 6), m.Roll("ram", 2 + 9 * won), m.Roll("gm", 6)):
        game.play(move)
    return game


def offered(game):
    offer = outcomes.outcome(game.view(), game.view().story.current)
    return offer and offer.words


def test_the_offer_follows_the_order_and_who_won_unless_the_man_it_names_refused():
    assert offered(fought("the-convoy", 2)).startswith("It took Saint nearer three minutes")
    assert "had to let go" in offered(fought("the-convoy", 2, won=False))
    assert offered(fought("the-convoy", 2, obeys=False)).startswith("The ambush was beaten off")


def test_nothing_is_offered_across_a_line_or_for_a_framing_that_was_rewritten():
    game = fought("the-convoy", 0)
    game.set_desk(limits=Limits(lines=("gore",)))
    assert offered(game) is None
    game.set_desk(limits=Limits())
    game.write(f"s{game.view().story.current.id}/text", "A quiet road.")
    assert offered(game) is None


@pytest.mark.parametrize("id", outcomes._file("outcomes"))
def test_a_card_has_a_pair_for_each_order_in_slots_that_it_fills(id):
    card, pairs = load_deck().get(id), outcomes._file("outcomes")[id]
    assert len(pairs) == len(card.orders) + 1
    used = {slot for pair in pairs for words in pair.values() for slot in SLOT.findall(words)}
    assert used <= {"lead", *SLOT.findall(card.text)}
    assert offered(fought(id, 1)) == fill(pairs[1]["won"], dict.fromkeys(used, "Skid") | {"lead": "Saint"})


def test_a_card_that_was_moved_off_its_hill_is_still_known():
    game = fought("the-bait", 0)
    key = texts.scene_key(game.view().story.current.id, "text")
    on_the_hill = offered(game)
    game.write(key, game.view().text(key).replace("below Skid", "outside Con Thien"))
    assert offered(game) == on_the_hill and "sniper" in on_the_hill


def quarrelled(card, *, won, with_name=False):
    game = new_game()
    parts = dict.fromkeys(card.slots, "Skid") | {"lead": "Saint", "other": "Ram"}
    scene = game.play(m.FrameScene(card=card.id, lead="saint"))
    game.write(f"s{scene}/text", fill(worded(card.text, with_name), parts))
    conflict = game.play(m.OpenConflict(("saint", "ram")))
    for side, *pair in card.stakes:
        for winning, words in zip((True, False), pair, strict=True):
            key = texts.stake_key(scene, conflict, "saint" if side == "lead" else "ram", winning=winning)
            game.write(key, fill(worded(words, with_name), parts))
    game.play(m.GiveIn("ram" if won else "saint"))
    return game, f"s{scene}/c{conflict}"


@pytest.mark.slow
@pytest.mark.parametrize("won", [True, False])
def test_each_cards_conflict_has_a_passage_that_is_told_in_place_of_its_stakes(won):
    current = [
        id for id in outcomes._file("conflicts") if (card := load_deck().get(id)) and outcomes.has_a_passage(card)
    ]
    assert len(current) > 0.9 * len(outcomes._file("conflicts"))
    for id in current:
        game, conflict = quarrelled(load_deck().get(id), won=won, with_name=won)
        words = offered(game)
        assert words and "$" not in words, id
        game.write(f"{conflict}/happened/gm", words)
        assert story(game.view()) == words, id


@pytest.mark.parametrize("id", ["a-razor-and-a-lighter", "a-few-words"])
def test_the_thread_that_a_prompt_opens_with_is_no_part_of_a_name(id):
    game, _ = quarrelled(load_deck().get(id), won=False)
    key, plain = texts.scene_key(game.view().story.current.id, "text"), offered(game)
    game.write(key, f"Saint owes Lt. Ames forty dollars. He has not paid. {game.view().text(key)}")
    assert plain and offered(game) == plain


def test_the_passage_follows_who_won_and_is_not_offered_once_a_stake_is_rewritten():
    card = load_deck().get("shake-hands")
    assert offered(quarrelled(card, won=True)[0]).endswith("made Ram apologize with the whole squad listening.")
    game, conflict = quarrelled(card, won=False)
    assert offered(game).startswith("Saint told his side so bitterly")
    game.write(f"{conflict}/lose/saint", "You are sent to the rear.")
    assert offered(game) is None


def test_a_passage_is_not_offered_for_a_card_whose_stakes_have_changed_since():
    card = load_deck().get("shake-hands")
    assert outcomes.has_a_passage(card)
    assert not outcomes.has_a_passage(replace(card, stakes=(("lead", "$lead sulks.", "$lead weeps."), card.stakes[1])))


@pytest.mark.parametrize(
    ("who", "status", "withheld"),
    [("skid", "dead", True), ("skid", "evacuated", True), ("skid", "wounded", False), ("bull", "dead", False)],
)
def test_no_line_is_offered_that_names_a_man_whom_the_fight_killed_or_evacuated(who, status, withheld):
    game = fought("come-and-ask-me", 0)
    assert "Skid" in offered(game)
    game.play(m.SetStatus(who, status))
    assert (offered(game) is None) == withheld
