"""What is dealt, to whom, and why."""

import random
from dataclasses import replace
from datetime import datetime

import pytest

from companion.errors import Illegal, Malformed, NotFound
from companion.rules import moves as m
from companion.rules.state import Hit
from companion.story import texts
from companion.story.desk import Character, OwnCard
from companion.story.limits import Limits
from companion.suggest.scenes import cast_card, deal, load_deck, slot_for_place
from companion.suggest.scenes.prepared import minutes_left
from tests.suggest.scenes.playing import THREE, idle, settle, started

DECK = load_deck()
# Favored cards go ahead of every reason, so the weaker reasons are seen only among equals.
EQUALS = replace(DECK, cards=tuple(replace(one, favor=3) for one in DECK.cards))


@pytest.fixture
def game():
    return started()


def dealt(game, **choices):
    return deal(game.view(), DECK, **choices)


def card(game, id, **choices):
    return cast_card(game.view(), DECK, id, **choices)


def test_three_varied_prompts_are_the_same_after_a_reload(game):
    prompts = dealt(game)
    assert prompts == dealt(started())
    assert {prompt.lead for prompt in prompts} == set(THREE)
    assert {prompt.kind for prompt in prompts} == {"squad", "action"}
    assert prompts == [card(game, prompt.id, lead=prompt.lead) for prompt in prompts]


def test_a_redeal_brings_three_other_cards(game):
    for redeal in range(1, 8):
        before = {prompt.id for prompt in dealt(game)}
        game.set_desk(deal=redeal)
        assert len({prompt.id for prompt in dealt(game)} - before) == 3


def test_prompts_can_be_filtered_by_kind_and_grunt(game):
    assert [(p.kind, p.lead) for p in dealt(game, kind="action", grunt="jewel", count=5)] == [("action", "jewel")] * 5
    with pytest.raises(Malformed, match="no kind of scene"):
        dealt(game, kind="battle")
    with pytest.raises(Illegal, match="Ram is Fodder"):
        dealt(game, grunt="ram")


def test_a_used_card_comes_back_only_when_no_other_fits(game):
    fitting = {prompt.id for prompt in dealt(game, kind="action", grunt="jewel", count=99)}
    for id in sorted(fitting)[1:]:
        idle(game, id)
    assert [prompt.id for prompt in dealt(game, kind="action", grunt="jewel", count=2)] == sorted(fitting)[:2]


def test_a_man_about_to_break_is_pressed(game):
    game.play(m.Recount("cowboy", (6,)))
    why = dealt(game)[0].why
    assert why.startswith("Cowboy is one die from a Profile change") and "trouble that force cannot answer" in why


def test_a_card_plays_differently_for_another_profile(game):
    assert "One hard word" in card(game, "stories-from-home", lead="cowboy").text
    game.play(m.SetProfile("cowboy", "companion"))
    assert "to settle it" in card(game, "stories-from-home", lead="cowboy").text


def test_an_unresolved_burden_entry_is_quoted_as_typed_and_apart_from_the_card(game):
    game.write(texts.burden_key("jewel", 2), "Hides $lead\nletters")
    prompt = card(game, "read-aloud")
    assert (prompt.lead, prompt.entry) == ("jewel", 2)
    assert prompt.quote == "“Hides $lead letters.”" and "letters" not in prompt.text
    game.play(m.MarkEntry("jewel", 2))
    with pytest.raises(Illegal, match="unresolved Burden entry"):
        card(game, "read-aloud")


def test_a_burden_card_waits_for_an_entry_that_it_suits_and_comes_one_to_a_deal(game):
    for man in THREE:
        game.write(texts.burden_key(man, 1), "He no longer prays.")
        game.write(texts.burden_key(man, 2), "He has a daughter he has never held.")
    assert [card(game, id).entry for id in ("ten-minutes-with-the-chaplain", "the-sealed-bag")] == [1, 2]
    with pytest.raises(Illegal, match="entry that is about debt"):
        card(game, "clear-by-morning")
    counts = set()
    for redeal in range(12):
        game.set_desk(deal=redeal)
        counts.add(sum(bool(prompt.entry) for prompt in deal(game.view(), EQUALS)))
    assert max(counts) == 1


def test_only_a_pairs_latest_result_is_a_score_to_settle(game):
    def conflict(*losers, sides=("cowboy", "jewel")):
        game.play(m.FrameScene())
        game.play(m.OpenConflict(sides))
        for loser in losers:
            game.play(m.GiveIn(loser))
        game.play(m.EndScene())

    conflict("cowboy")
    assert "Jewel beat Cowboy in scene 1." in card(game, "best-of-three", lead="cowboy").why
    conflict("jewel", "anaconda", sides=THREE)
    assert "Cowboy beat Jewel in scene 2." in card(game, "best-of-three", lead="jewel").why
    with pytest.raises(Illegal, match="beat the lead"):
        card(game, "best-of-three", lead="cowboy")


def test_an_officer_is_faced_with_the_man_he_chose_for_fallout(game):
    game.play(m.FrameScene("action"))
    for man in ("cowboy", "jewel"):
        game.play(m.AnswerOrder(man, obeys=True, agrees=True, die=game.state.pool(man)[0]))
    settle(game, random.Random(0))
    assert "when Anaconda chose him for fallout" in card(game, "the-same-job", lead="anaconda").why
    with pytest.raises(Illegal, match="fallout that the lead spent"):
        card(game, "the-same-job", lead="cowboy")


@pytest.mark.parametrize("part", ["title", "place"])
def test_a_situation_played_without_a_card_is_not_soon_offered(game, part):
    scene = game.play(m.FrameScene())
    game.play(m.EndScene())
    before = [prompt.id for prompt in dealt(game, kind="action")]
    game.write(texts.scene_key(scene, part), DECK.get(before[0]).title.upper())
    assert before[0] not in [prompt.id for prompt in dealt(game, kind="action")]


def test_the_gms_own_card_keeps_its_opponent_and_his_stakes(game):
    own = OwnCard("own-1", "The well", "Well?", cast=THREE, winning="Up.", against="jewel", their_winning="Down.")
    game.set_desk(cards=(own, replace(own, id="own-2", against="gm", cast=THREE[:2])))
    assert card(game, "own-1").sides == ("anaconda", "jewel")
    assert card(game, "own-1").stakes == (("anaconda", "Up.", ""), ("jewel", "Down.", ""))
    assert card(game, "own-2").sides == ("anaconda", "gm")


def test_any_grunt_on_the_gms_card_can_lead_and_the_first_does_unless_another_is_asked_for(game):
    own = OwnCard("own-1", "The well", "$lead looks down.", cast=("skid", "cowboy", "jewel"), winning="Up.")
    game.set_desk(cards=(own,), starred=("own-1",))
    assert dealt(game)[0].lead == card(game, "own-1").lead == "cowboy"
    for prompt in (card(game, "own-1", lead="jewel"), dealt(game, grunt="jewel")[0]):
        assert (prompt.text, prompt.sides) == ("Jewel looks down.", ("jewel", "cowboy"))
    assert [card(game, "own-1", lead="cowboy", take=take).lead for take in range(3)] == ["cowboy", "jewel", "cowboy"]
    with pytest.raises(Illegal, match="needs Cowboy or Jewel as its lead"):
        card(game, "own-1", lead="anaconda")


@pytest.mark.parametrize(
    ("text", "sides"), [("$lead looks down.", ("jewel", "anaconda")), ("Anaconda looks down.", ("anaconda", "jewel"))]
)
def test_an_opponent_who_leads_changes_places_with_the_lead_unless_the_card_names_its_men(game, text, sides):
    own = OwnCard("own-1", "The well", text, cast=THREE, winning="Up.", against="jewel", their_winning="Down.")
    game.set_desk(cards=(own,))
    prompt = card(game, "own-1", lead="jewel")
    assert (prompt.lead, prompt.sides) == ("jewel", sides)
    assert prompt.stakes == ((sides[0], "Up.", ""), (sides[1], "Down.", ""))


def test_the_dead_are_remembered_and_never_present(game):
    with pytest.raises(Illegal, match="a man who is dead"):
        card(game, "his-effects")
    game.play(m.AddScene("action", victory=False, hits=(Hit("skid", "kill"),)))
    first = dealt(game)[0]
    assert "Skid" in first.text and "from scene 1: Skid’s death." in first.why and "skid" not in first.cast


def test_a_grudge_names_who_did_what_and_when(game):
    game.play(m.FrameScene("action"))
    game.play(m.AnswerOrder("cowboy", obeys=False, agrees=False, die=game.state.pool("cowboy")[0]))
    settle(game, random.Random(1))
    prompt = card(game, "the-order-he-refused", lead="anaconda")
    assert prompt.sides == ("anaconda", "cowboy") and "Cowboy disobeyed Anaconda in scene 1." in prompt.why


def test_agreeing_with_an_order_is_no_favor_to_call_in(game):
    game.play(m.FrameScene("action"))
    game.play(m.AnswerOrder("cowboy", obeys=True, agrees=True, die=game.state.pool("cowboy")[0]))
    settle(game, random.Random(1))
    with pytest.raises(Illegal, match="took the lead’s side"):
        card(game, "calling-it-in", lead="anaconda")


def test_a_fodder_who_has_just_had_a_scene_gives_way_to_another(game):
    first = card(game, "the-dog", lead="jewel")
    game.play(m.FrameScene(cast=first.cast))
    game.play(m.EndScene())
    assert card(game, "the-dog", lead="jewel").cast[1] not in first.cast


def test_the_man_who_just_led_is_not_offered_first_even_near_a_profile_change(game):
    for lead in THREE:
        idle(game, lead=lead)
    game.play(m.Recount(THREE[-1], (6,)))
    assert dealt(game)[0].lead != THREE[-1]


def test_games_with_one_id_and_other_men_get_other_places():
    squads = [(man, "jewel") for man in ("ram", "saint", "raven", "skid", "bull", "temple")]
    assert len({card(started(squad), "the-bait").place for squad in squads}) > 2


def test_stakes_that_came_true_want_one_consequence(game):
    scene = game.play(m.FrameScene())
    conflict = game.play(m.OpenConflict(("cowboy", "jewel")))
    game.write(texts.scene_key(scene, "place"), "The old ferry")
    game.write(texts.stake_key(scene, conflict, "cowboy", winning=True), "I keep the canteen")
    game.play(m.GiveIn("jewel"))
    game.play(m.EndScene())
    prompt = card(game, "take-it-back")
    assert "Cowboy’s part in that business the other day" in prompt.text
    assert prompt.why.startswith("Cowboy’s winning stakes came true in scene 1: “I keep the canteen.”")
    assert "the day Cowboy got the better of Jewel" in card(game, "best-of-three", lead="jewel").text
    idle(game, prompt.id, "cowboy")
    with pytest.raises(Illegal, match="stakes came true"):
        card(game, "a-few-questions")


def test_stakes_that_name_a_man_since_lost_are_not_quoted(game):
    scene = game.play(m.FrameScene())
    conflict = game.play(m.OpenConflict(("cowboy", "jewel")))
    game.write(texts.stake_key(scene, conflict, "cowboy", winning=True), "Skid carries my pack")
    game.play(m.GiveIn("jewel"))
    assert "Skid carries my pack" in card(game, "take-it-back").why
    game.play(m.SetStatus("skid", "dead"))
    with pytest.raises(Illegal, match="stakes came true"):
        card(game, "take-it-back")


@pytest.mark.parametrize(("id", "recalled"), [("forty-dollars", True), ("the-letter-to-hold", False)])
def test_only_a_public_matter_is_recalled_by_a_later_card(game, id, recalled):
    scene = game.play(m.FrameScene(card=id, lead="cowboy"))
    conflict = game.play(m.OpenConflict(("cowboy", "jewel")))
    game.write(texts.stake_key(scene, conflict, "cowboy", winning=True), "I have my way")
    game.play(m.GiveIn("jewel"))
    later = [prompt.text for prompt in dealt(game, count=99) if "stakes came true" in prompt.why]
    assert ["Cowboy’s part in the crooked card game" in text for text in later] == [True] * 3 * recalled


def test_a_gm_without_dice_is_offered_a_conflict_between_grunts(game):
    game.play(m.Recount("gm", ()))
    first = deal(game.view(), EQUALS)[0]
    assert "gm" not in first.sides and first.why.startswith("The GM has no dice")


def test_a_long_lull_or_a_late_hour_brings_a_firefight(game):
    game.set_desk(finish_at="22:30")
    assert dealt(game, now=datetime(2026, 1, 1, 18))[0].kind == "squad"
    late = dealt(game, now=datetime(2026, 1, 1, 22))[0]
    assert late.kind == "action" and "behind, with 30 minutes left: 13 Fodder stand." in late.why
    game.set_desk(finish_at="")
    for lead in THREE:
        idle(game, lead=lead)
    assert "No firefight for 3 scenes, and 13 Fodder stand." in dealt(game)[0].why


@pytest.mark.parametrize(
    ("finish_at", "left"),
    [("00:30", 90), ("9:00", 600), ("22:00", -60), ("2026-01-01T23:45", 45), ("2025-12-25T22:00", None), ("x", None)],
)
def test_the_time_to_finish_is_read_across_midnight(finish_at, left):
    assert minutes_left(finish_at, datetime(2026, 1, 1, 23)) == left


def test_a_line_keeps_a_card_out_even_if_starred_and_a_veil_marks_it(game):
    game.set_desk(starred=("what-she-came-to-say", "the-dog", "the-barber"), limits=Limits(("sexual-violence", "dogs")))
    assert dealt(game)[0].id == "the-barber"
    for id in ("what-she-came-to-say", "the-dog"):
        with pytest.raises(Illegal, match="lines"):
            card(game, id)
    game.set_desk(limits=Limits((), ("sexual-violence", "barbers")))
    assert [(p.id, p.veiled) for p in dealt(game)] == list(zip(game.desk.starred, (True, False, True), strict=True))


def test_a_man_owed_the_lead_goes_ahead_of_a_starred_card_that_cannot_be_his(game):
    game.set_desk(starred=("smoke-on-the-line",))
    for lead in ("cowboy", "anaconda", "cowboy"):
        idle(game, lead=lead)
    first, second, _ = dealt(game)
    assert (first.lead, second.id) == ("jewel", "smoke-on-the-line")


def test_the_gms_own_card_is_dealt_until_a_man_in_it_is_out(game):
    own = OwnCard("own-1", "The well", "$lead looks down.", cast=("skid", "jewel"), winning="Up.", losing="Wet.")
    game.set_desk(cards=(own, replace(own, id="own-2", cast=())), starred=("own-1",))
    first = dealt(game)[0]
    assert (first.text, first.cast, first.sides) == ("Jewel looks down.", ("jewel", "skid"), ("jewel", "gm"))
    assert set(card(game, "own-2").cast) == set(THREE)
    game.play(m.SetStatus("skid", "dead"))
    assert "own-1" not in [prompt.id for prompt in dealt(game, count=99)]


def test_cards_use_the_gms_places_and_characters(game):
    game.set_desk(places=("Xóm Cát", "Hill 881"), characters=(Character("Lê Gấm", "villager"),))
    text = card(game, "the-price-of-a-buffalo").place + card(game, "the-price-of-a-buffalo").text
    assert "Xóm Cát" in text and "Lê Gấm" in text and card(game, "the-dog").place == "Hill 881"
    assert [slot_for_place(place) for place in ("Sông Bé", "Khe Sanh", "the old well")] == ["river", "base", ""]


def test_a_recast_changes_the_lead_or_the_other_man(game):
    assert {card(game, "the-dog", take=take).lead for take in range(3)} == set(THREE)
    assert len({card(game, "the-dog", lead="jewel", take=take).cast for take in range(4)}) == 4
    with pytest.raises(NotFound):
        card(game, "no-such-card")


def test_a_private_is_never_set_over_a_sergeant():
    game = started(("ram", "temple"))
    with pytest.raises(Illegal, match="a Corporal or the Sergeant"):
        card(game, "smoke-on-the-line", lead="temple")
    assert all("ram" not in card(game, "the-dog", lead="temple", take=n).cast for n in range(16))


def test_an_absent_players_man_is_left_out(game):
    game.play(m.SetAbsent("cowboy"))
    assert not [p.id for p in dealt(game, count=99) if "cowboy" in p.cast or "Cowboy" in p.text]


def test_only_final_scenes_are_dealt_when_the_game_waits_for_one(game):
    assert "final" not in {prompt.kind for prompt in dealt(game, count=99)}
    game.play(m.CallEndgame())
    assert [(p.kind, set(p.cast)) for p in dealt(game, kind="squad")] == [("final", set(THREE))] * 3
