"""Prompts that can be framed as they stand: typed words, wounds, what is news, and which card is chosen."""

from dataclasses import replace

import pytest

from companion.errors import Illegal
from companion.rules import moves as m
from companion.rules.state import Hit
from companion.story.fiction import Fiction, Person, Thread
from companion.story.limits import Limits
from companion.story.place_names import with_a_preposition
from companion.suggest.scenes import Card, Prompt, cast_card, deal, load_deck
from companion.suggest.scenes.phrasing import phrase_for
from companion.suggest.scenes.roles import Role
from companion.table import framing, threads
from tests.suggest.scenes.playing import THREE, idle, started

HOLDER = {"lead": Role((frozenset({"holder"}),))}


@pytest.fixture
def game():
    return started()


def fresh(id, kind="squad", text="$lead waits.", **keys):
    return Card(id, id, kind, text, place="$here", **keys)


def follow_up(id, kind="squad", thread=("secret", "grudge", "loss"), **keys):
    return fresh(id, kind, thread=thread, roles=HOLDER, **keys)


def deck(*cards):
    return replace(load_deck(), cards=cards)


def hand(game, *cards):
    return deal(game.view(), deck(*cards))


def scene(game, place=""):
    framing.frame(game, Prompt("", "", "squad", "", THREE, place=place))
    game.play(m.EndScene())


def fight(game, **hits):
    game.play(m.AddScene("action", victory=False, hits=tuple(Hit(*hit) for hit in hits.items())))


def secrets(game, count):
    return [threads.add_thread(game, f"the {n} tags", kind="secret", holder=THREE[n]).id for n in range(count)]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Among the tombs", "among the tombs"),
        ("The ferry", "near the ferry"),
        ("water tower", "near the water tower"),
        ("phu binh", "near Phu Binh"),
        ("Hoi An", "near Hoi An"),
        ("Sayre's bunker", "near Sayre's bunker"),
        ("The relay on Hill 812", "near the relay on Hill 812"),
        ("South end of the bridge", ""),
        ("The dike path at dawn", ""),
        ("The yard gate, 2 a.m.", ""),
        ("A mile short of Ca Lu", ""),
        ("The pharmacy counter", ""),
        ("mais hootch", ""),
        ("On patrol", ""),
        ("", ""),
    ],
)
def test_a_typed_place_goes_into_a_sentence_only_if_it_reads_as_a_name(typed, said):
    assert with_a_preposition(typed) == said


@pytest.mark.parametrize("since", ["", "Night halt, mile six"])
def test_a_place_that_the_squad_may_have_left_is_not_used(game, since):
    scene(game, "The ford")
    assert hand(game, fresh("a"))[0].place == "Near the ford"
    scene(game, since)
    assert hand(game, fresh("a"))[0].place == "The squad’s position"


@pytest.mark.parametrize(
    ("name", "words", "phrase"),
    [
        ("Left Jewel", "Saint left Jewel", ""),
        ("why sorry", "", ""),
        ("Two for one", "Two men died for one pilot", ""),
        ("Charges", "There will be a court-martial", ""),
        ("ortiz", "jewel saw ortiz die", ""),
        ("Short round", "It was napalm", ""),
        ("The body surfaced", "", ""),
        ("Guide's pay", "The guide wants his pay", ""),
        ("tuan", "jewel hid tuan", "Tuan"),
        ("Toll money", "Jewel took the money", "the toll money"),
        ("Letter", "Jewel invented the last letter", "the letter"),
        ("Mercer's death", "Mercer died on a mine", "Mercer's death"),
    ],
)
def test_a_label_is_read_out_only_if_it_plainly_names_a_thing(name, words, phrase):
    thread = Thread("t1", name, words, "secret", "jewel")
    assert phrase_for(thread, Fiction(people=(Person("p1", "Tuan"),))) == (phrase or "Jewel’s secret")


def test_a_light_wound_is_no_loss(game):
    fight(game, skid="wound")
    assert not game.view().fiction.open
    mourns = replace(fresh("a", text="$gone is missed."), roles={"lead": Role(), "gone": Role((frozenset({"out"}),))})
    with pytest.raises(Illegal):
        cast_card(game.view(), deck(mourns), "a")
    fight(game, bull="wound", ram="serious")
    assert [one.about for one in game.view().fiction.open] == [("ram",)]


def test_the_grudge_of_a_lightly_wounded_man_is_not_mourned(game):
    threads.add_thread(game, "the rope", kind="grudge", holder="skid", about=["jewel"])
    fight(game, skid="wound")
    assert not hand(game, follow_up("a"))


def test_a_wounded_grunt_is_not_put_on_watch_while_another_man_or_card_will_do(game):
    (secret,) = secrets(game, 1)
    fight(game, anaconda="serious")
    watch = "$lead is on watch."
    cards = [fresh(id, text=watch, favor=8) for id in "ab"]
    dealt = hand(game, *cards, follow_up("watch", text=watch, favor=8), follow_up("talk"))
    assert [(one.id, one.thread) for one in dealt if one.lead == "anaconda"] == [("talk", secret)]


def test_what_has_just_happened_comes_before_older_business(game):
    secrets(game, 2)
    for _ in range(3):
        scene(game)
    fight(game, skid="kill")
    dealt = hand(game, *(follow_up(id, favor=8) for id in "abc"))
    assert any("Skid’s death" in one.why for one in dealt[:2])  # A man who is owed the lead still goes first.


def test_a_loss_that_nobody_takes_up_is_dropped_after_three_scenes(game):
    fight(game, skid="kill")
    offered = []
    for _ in range(4):
        offered.append(bool(hand(game, follow_up("a"))))
        idle(game)
    assert offered == [True, True, True, False]


def test_no_firefight_is_offered_straight_after_one_unless_it_is_asked_for(game):
    fight(game)
    cards = (fresh("raid", "action", favor=8), fresh("talk"))
    assert [one.id for one in hand(game, *cards)] == ["talk"]
    assert deal(game.view(), deck(*cards), kind="action")


def test_a_guessed_grudge_is_not_dealt_to_a_gm_who_writes_his_own_threads(game):
    game.play(m.FrameScene())
    game.play(m.OpenConflict(("cowboy", "jewel")))
    game.play(m.GiveIn("jewel"))
    game.play(m.EndScene())
    card = follow_up("a", thread=("grudge",))
    assert hand(game, card)
    secrets(game, 1)
    assert not hand(game, card)


def test_a_hand_holds_only_favored_cards_while_any_fit(game):
    game.write("briefing/mission", "Hold.")
    cards = [fresh(id, favor=8 if id in "xyz" else 3) for id in "abcdefxyz"]
    assert {one.id for one in hand(game, *cards)} == set("xyz")


def test_a_favored_card_is_rested_when_passed_over_and_soon_comes_back(game):
    game.write("briefing/mission", "Hold.")
    cards = deck(fresh("sure", favor=8), *(fresh(f"other-{n}") for n in range(12)))
    offered = []
    for _ in range(4):
        dealt = deal(game.view(), cards)
        offered.append("sure" in [one.id for one in dealt])
        scene(game)
        visits = game.desk.fiction.visits
        seen = replace(visits[-1], cards=tuple(one.id for one in dealt))
        game.set_desk(fiction=replace(game.desk.fiction, visits=(*visits[:-1], seen)))
    assert offered == [True, False, False, True]


@pytest.mark.parametrize(("favor", "continued"), [(3, 3), (10, 2)])
def test_a_fresh_card_takes_a_threads_place_only_if_it_is_likelier_to_be_framed(game, favor, continued):
    secrets(game, 3)
    dealt = hand(game, fresh("stock", favor=favor), *(follow_up(id, favor=7) for id in "abc"))
    assert len(dealt) == 3 and len({one.thread for one in dealt if one.thread}) == continued


def test_one_prompt_continues_a_thread_however_good_the_fresh_cards(game):
    (id,) = secrets(game, 1)
    dealt = hand(game, *(fresh(id, favor=10) for id in "xyz"), follow_up("a", favor=1))
    assert [one.thread for one in dealt if one.thread] == [id]


@pytest.mark.parametrize(
    ("words", "dealt"), [("Jewel can’t read", True), ("he cant read a map", False), ("Jewel drinks", False)]
)
def test_a_card_with_cues_waits_for_a_thread_or_a_burden_that_has_one(game, words, dealt):
    cued = {"cues": ("can't read", "illitera*"), "unless": ("map",)}
    threads.add_thread(game, "the letters", words, kind="secret", holder="jewel")
    game.write("burden/jewel/1", words)
    offered = hand(game, follow_up("a", **cued), fresh("b", burden=("any",), **cued))
    assert sorted(one.id for one in offered) == (["a", "b"] if dealt else [])


@pytest.mark.parametrize(
    ("mission", "id"), [("Guard the supply dump.", "rear"), ("Ride shotgun on the convoy.", "road"), ("Hold.", "post")]
)
def test_a_card_is_dealt_where_the_briefing_suits_it(game, mission, id):
    game.write("briefing/mission", mission)
    rear, road = fresh("rear", settings=("in-the-rear",)), fresh("road", settings=("on-the-road",))
    assert hand(game, rear, road, fresh("post", never=("in-the-rear", "on-the-road")))[0].id == id


def test_a_line_in_the_tables_own_words_stops_a_card_that_only_hints_at_it(game):
    cards = fresh("hint", text="$lead finds Bull alone with a pistol.", implies=("suicide",)), fresh("other")
    assert len(hand(game, *cards)) == 2
    game.set_desk(limits=Limits(("self harm",)))
    assert [one.id for one in hand(game, *cards)] == ["other"]


def test_a_debt_to_a_dead_man_is_mourned_and_not_collected(game):
    debt = threads.add_thread(game, "the loan", "Jewel owes Skid forty dollars.", kind="debt", holder="jewel")
    cards = deck(follow_up("pay", thread=("debt",)), follow_up("mourn", thread=("loss",)))
    assert [one.id for one in deal(game.view(), cards, about=debt.id)] == ["pay"]
    fight(game, skid="kill")
    assert [one.id for one in deal(game.view(), cards, about=debt.id)] == ["mourn"]
    threads.change_thread(game, debt.id, text="Jewel owes Bull for what he did to Skid.", about=["skid", "bull"])
    assert [one.id for one in deal(game.view(), cards, about=debt.id)] == ["pay"]


def test_a_burden_card_that_waits_for_its_cue_says_so(game):
    game.write("burden/jewel/1", "He drinks.")
    with pytest.raises(Illegal, match="has words such as “illitera”"):
        cast_card(game.view(), deck(fresh("a", burden=("any",), cues=("illitera*",))), "a", lead="jewel")


@pytest.mark.parametrize("typed", ["whats under the wire", "a fire is lit at night, is it her", "why now"])
def test_a_question_typed_without_its_mark_is_still_asked(typed):
    assert Thread("t1", "", typed).words == f"{typed}?" and Thread("t1", "", "What he saw").words == "What he saw"


def test_a_firefight_that_is_due_continues_a_thread_if_it_can(game):
    secrets(game, 1)
    for lead in THREE:
        idle(game, lead=lead)
    cards = [fresh("raid", "action", favor=8), fresh("x"), fresh("y"), follow_up("talk", favor=8)]
    assert "raid" in [one.id for one in hand(game, *cards)]
    dealt = hand(game, *cards, follow_up("his-raid", "action", favor=8))
    assert [one.id for one in dealt if one.kind == "action"] == ["his-raid"]
