"""Prompts that continue a thread."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from companion.errors import Illegal
from companion.rules import moves as m
from companion.rules.state import Hit
from companion.story import sentences, texts
from companion.story.fiction import HEAD, KINDS, Fiction, Thread
from companion.story.limits import Limits
from companion.suggest.scenes import Prompt, cast_card, deal, load_deck
from companion.suggest.scenes.business import as_business
from companion.suggest.scenes.phrasing import adds_something, among, phrase_for, worded
from companion.suggest.scenes.roles import Role, facts_of
from companion.suggest.scenes.situation import Tie
from companion.suggest.scenes.survey import survey
from companion.suggest.scenes.takes import prompts
from companion.table import framing, journal, people, threads
from tests.suggest.scenes.playing import THREE, idle, started
from tests.suggest.scenes.test_deck import BROKEN

DECK = load_deck()
FOLLOW_UPS = [card for card in DECK.cards if card.thread]


@pytest.fixture
def game():
    return started()


@pytest.fixture
def well(game):
    """A killing, a false report and a grieving mother."""
    people.add_place(game, "Xóm Cát")
    people.add_person(game, "Minh", part="boy", status="dead")
    people.add_person(game, "Bà Sáu", note="Minh’s mother")
    return threads.add_thread(game, "The boy at the well", "Jewel shot Minh and filed a false report", kind="secret")


def dealt(game, **choices):
    return deal(game.view(), DECK, **choices)


def play(game, prompt):
    framing.frame(game, prompt)
    game.play(m.EndScene())


def test_a_hand_continues_an_open_thread_with_its_own_people(game, well):
    first = dealt(game)[0]
    assert (first.thread, first.lead, first.people) == (well.id, "jewel", ("Bà Sáu",))
    assert "The boy at the well" in first.why and first.text.startswith("Jewel shot Minh and filed a false report. ")
    assert f"{first.situation} {first.question}" == first.text and first.text.count("false report") == 1
    threads.change_thread(game, well.id, closed=True)
    assert [prompt.thread for prompt in dealt(game)] == [None] * 3


def test_a_grieving_mother_is_known_from_the_words_as_a_gm_types_them_and_has_scenes(game):
    mother = people.add_person(game, "Bà Hạnh", note="she signals the VC")
    son = people.add_person(game, "Tuấn", known_as="her son, 14, shot dead at the ferry")
    words = "Jewel shot Tuấn and reported him as a sapper. His mother Bà Hạnh wants the truth."
    threads.add_thread(game, "the boy at the ferry", words, kind="secret")
    assert (mother.part, son.status) == ("grandmother", "dead")
    assert [prompt.people for prompt in dealt(game, about=mother.id)] == [("Bà Hạnh",)] * 3
    assert "kin" in DECK.get(dealt(game)[0].id).asks


def test_a_man_whom_a_threads_words_name_is_not_cast_as_a_stranger_to_it(game):
    thread = threads.add_thread(game, "the deal", "Jewel sold Saint’s rifle.", kind="secret", holder="jewel", about=[])
    assert "concerned" in as_business(game.view(), thread, {}).facts["saint"]


def test_a_redeal_brings_other_cards_for_threads_and_burdens_too(game, well):
    game.write(texts.burden_key("cowboy", 1), "He cannot read.")
    game.play(m.AddScene("action", victory=False, hits=(Hit("skid", "kill"),)))
    hands = []
    for redeal in range(3):
        game.set_desk(deal=redeal)
        hands.append({prompt.id for prompt in dealt(game)})
    assert not hands[0] & hands[1] and not hands[1] & hands[2] and all(len(hand) == 3 for hand in hands)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("holder", ["jewel", "skid", ""])
def test_any_thread_comes_back_worse_until_it_comes_to_a_head(game, kind, holder):
    thread, steps = threads.add_thread(game, "the radio", kind=kind, holder=holder), []
    while HEAD not in steps and len(steps) < 5:
        prompt = next(prompt for prompt in dealt(game, kind="squad") if prompt.thread == thread.id)
        play(game, prompt)
        steps.append(prompt.step)
    assert steps == sorted(set(steps)) and steps[-1] == HEAD


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("holder", ["jewel", "skid", ""])
def test_a_thread_with_no_people_has_a_card_for_every_step(game, kind, holder):
    thread = threads.add_thread(game, "the radio", kind=kind, holder=holder)
    assert {one.step for one in dealt(game, about=thread.id, kind="squad", count=99)} == set(range(HEAD + 1))


def test_a_head_closes_a_thread_that_play_left_but_never_one_of_the_gms(game, well):
    game.play(m.AddScene("action", victory=False, hits=(Hit("skid", "kill"),)))
    for card in ("in-front-of-everyone", "a-few-words"):
        play(game, cast_card(game.view(), DECK, card))
    assert [thread.id for thread in game.view().fiction.open] == [well.id]


@pytest.mark.parametrize("note", ["our prisoner, a schoolteacher", "wounded prisoner", "a captured NVA POW"])
def test_a_prisoner_is_met_only_as_one(game, note):
    binh = people.add_person(game, "Bình", part="soldier", note=note)
    thread = threads.add_thread(game, "the watch", kind="question", holder="jewel", about=[binh.id])
    with_him = [DECK.get(one.id) for one in dealt(game, about=thread.id, count=99) if "Bình" in one.people]
    assert with_him and all("prisoner" in card.asks for card in with_him)


def test_a_man_who_finds_out_knows_until_that_scene_is_undone(game, well):
    prompt = cast_card(game.view(), DECK, "two-and-two")
    framing.frame(game, prompt)
    assert game.view().fiction.thread(well.id).known_to == prompt.cast[1:]
    game.undo()
    assert game.view().fiction.thread(well.id).known_to == ()


@pytest.mark.parametrize("starred", [(), ("the-dog", "the-barber", "forty-dollars")])
@pytest.mark.parametrize("framed", ["by hand", "by a move", "first thread"])
def test_none_of_five_threads_waits_more_than_four_hands(game, starred, framed):
    game.set_desk(starred=starred)
    waits = {threads.add_thread(game, f"the {kind}", kind=kind, holder="jewel").id: 0 for kind in KINDS[:5]}
    for _ in range(12):
        hand = dealt(game)
        open_ids = {thread.id for thread in game.view().fiction.open}
        waits = {id: 0 if id in {one.thread for one in hand} else n + 1 for id, n in waits.items() if id in open_ids}
        assert max(waits.values()) <= 4
        if framed == "by a move":
            idle(game)
        else:
            following = replace(next(prompt for prompt in hand if prompt.thread), kind="squad")
            play(game, following if framed == "first thread" else replace(following, id="", thread=None))


def test_a_costly_night_is_in_the_very_next_hand(game, well):
    threads.add_thread(game, "the radio", kind="debt", holder="cowboy")
    framing.frame(game, dealt(game)[0])
    game.play(m.EndScene())
    game.play(m.AddScene("action", victory=False, hits=tuple(Hit(man, "kill") for man in ("skid", "bull", "ram"))))
    assert any("the fight that cost three men" in prompt.why for prompt in dealt(game))


@pytest.mark.parametrize("how", ["dead", "gone", "noted"])
def test_the_dead_and_gone_are_never_put_on_stage(game, how):
    cast = [people.add_person(game, name, part=part) for name, part in (("Tí", "boy"), ("Lt. Ames", "lieutenant"))]
    for kind in KINDS:
        threads.add_thread(game, f"the {kind}", kind=kind, holder="jewel", about=["Tí", "Ames"], known_to=["Tí"])
    assert {"Tí", "Lt. Ames"} <= {name for prompt in dealt(game, count=99) for name in prompt.people}
    for person in cast:
        if how == "noted":
            journal.add_note(game, 0, person.id, f"{person.name} is killed by a mine.")
        else:
            people.change_person(game, person.id, status=how)
    offered = [*dealt(game, count=99), *(one for its in game.view().fiction.open for one in dealt(game, about=its.id))]
    assert not [one.id for one in offered if {"Tí", "Lt. Ames"} & set(one.people) or "lieutenant" in one.text.lower()]


@pytest.mark.parametrize(("field", "on_stage"), [("happened/gm", False), ("win/jewel", True)])
def test_a_death_counts_once_it_is_told_and_not_while_it_is_only_at_stake(game, field, on_stage):
    people.add_person(game, "Khang", part="boy")
    framing.frame(game, cast_card(game.view(), DECK, "the-price-of-a-buffalo", lead="jewel"))
    framing.open_offered(game)
    scene = game.view().story.scenes[-1]
    game.write(texts.scene_key(scene.id, f"c{game.state.conflict.id}", field), "Khang is killed by a mine.")
    assert ("Khang" in cast_card(game.view(), DECK, "the-boy-with-the-sodas").people) == on_stage


def test_the_gms_word_that_a_person_lives_overrules_the_journal(game):
    boy = people.add_person(game, "Khang", part="boy")
    journal.add_note(game, 0, "n", "Khang is dead, they say.")
    assert "Khang" not in cast_card(game.view(), DECK, "the-boy-with-the-sodas").people
    game.clock = lambda: "2999"
    people.change_person(game, boy.id, status="alive")
    assert "Khang" in cast_card(game.view(), DECK, "the-boy-with-the-sodas").people


def test_a_person_can_be_tapped_for_scenes_about_him(game, well):
    doc, minh = people.add_person(game, "Doc Ruiz"), game.view().fiction.people[0]
    assert [prompt.people for prompt in dealt(game, about=doc.id)] == [("Doc Ruiz",)]
    assert [prompt.thread for prompt in dealt(game, about=minh.id)][:1] == [well.id]


def test_a_card_brings_in_its_people_and_leaves_its_thread(game):
    prompt = cast_card(game.view(), DECK, "the-price-of-a-buffalo", lead="jewel")
    framing.frame(game, prompt)
    framing.open_offered(game)
    game.play(m.GiveIn("jewel"))
    (farmer,), (debt,) = game.view().fiction.people, game.view().fiction.open
    assert (farmer.name, farmer.part) == (prompt.people[0], "farmer")
    assert (debt.name, debt.kind, debt.holder, debt.about) == ("the buffalo money", "debt", "jewel", (farmer.id,))
    game.play(m.EndScene())
    assert farmer.name in next(one for one in dealt(game) if one.thread).people
    for _ in range(4):
        game.undo()
    assert game.view().fiction == Fiction()


def test_a_thread_that_crosses_a_line_is_not_dealt_and_a_private_one_is_marked(game, well):
    threads.change_thread(game, well.id, private=True)
    assert dealt(game)[0].private
    assert not [one.id for one in dealt(game, about=well.id, count=99) if "at the well" in one.text]
    game.set_desk(limits=Limits(("harm-to-children",)))
    assert not [prompt for prompt in (*dealt(game), *dealt(game, about=well.id)) if prompt.thread]


def test_no_card_puts_a_private_threads_name_in_words_that_the_table_will_read(game, well):
    threads.change_thread(game, well.id, private=True)
    card = DECK.get(dealt(game)[0].id)
    careless = replace(card, text="$lead thinks about $thread.")
    prompt = cast_card(game.view(), replace(DECK, cards=(careless,)), card.id, about=well.id)
    assert prompt.situation.endswith("thinks about a private matter.")


def test_the_final_scene_draws_on_what_is_still_open(game, well):
    game.play(m.CallEndgame())
    assert [(p.kind, "the boy at the well" in p.text) for p in dealt(game) if p.thread] == [("final", True)]


def test_a_burden_entrys_kind_is_seen_in_a_confession_and_can_be_set_by_hand(game):
    game.write(texts.burden_key("jewel", 1), "I killed a boy at the well, and his mother doesn’t know")
    assert cast_card(game.view(), DECK, "the-old-woman-knows").lead == "jewel"
    threads.set_burden_kind(game, "jewel", 1, "home")
    assert cast_card(game.view(), DECK, "the-sealed-bag").entry == 1
    with pytest.raises(Illegal, match="about guilt"):
        cast_card(game.view(), DECK, "the-old-woman-knows")


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("The boy at the well.", "the boy at the well"),
        ("Who is tipping off the VC?", "who is tipping off the VC"),
        ("Lt. Ames’s map", "Lt. Ames’s map"),
        ("Jewel owes Saint $200", "the business with Saint"),
        ("saint and jewel went on", "the business with Saint"),
        ("left him out there", "the business with Saint"),
        ("left prof out there", "the business with Saint"),
        ("box in the ice", "the box in the ice"),
        ("find the radio", "the business with Saint"),
        ("the ambush he gave away", "the business with Saint"),
        ("my poker losses", "the poker losses"),
        ("getting Saint to Da Nang", "getting Saint to Da Nang"),
        ("Jewel’s false report", "the false report"),
        ("jewels seat", "the seat"),
        ("Saint’s brother", "Saint’s brother"),
        ("the photo of Saint", "the photo"),
        ("missing morphine", "the missing morphine"),
        ("whats in the tin box", "what’s in the tin box"),
        ("the 6:10 train", "the 6:10 train"),
        ("Con Thien", "Con Thien"),
        ("the saint in the wall", "the saint in the wall"),
    ],
)
def test_typed_words_go_into_a_sentence_only_as_a_name_that_reads_after_about(name, phrase):
    cast = ["Jewel", "Saint"]
    said = phrase_for(Thread("t1", name, kind="secret", holder="jewel", about=("saint",)), Fiction())
    assert (among(said, cast) if adds_something(said, "secret", cast) else said) == phrase


@pytest.mark.parametrize(
    ("name", "told"),
    [("the ford", "speaking, with nothing settled about the ford."), ("hates him", "speaking.")],
)
def test_a_card_reads_whole_with_the_threads_name_or_without(game, name, told):
    threads.add_thread(game, name, kind="grudge", holder="jewel", about=["cowboy"])
    assert f"Jewel and Cowboy are barely {told} Now" in cast_card(game.view(), DECK, "one-canteen", lead="jewel").text


def test_someone_who_is_being_looked_for_is_not_met(game):
    people.add_person(game, "Tommy", part="marine", status="alive")
    thread = threads.add_thread(game, "whether Tommy is alive", "He was on that bird", kind="question", holder="jewel")
    offered = dealt(game, about=thread.id, count=99)
    assert "Tommy" in offered[0].text and not [one.id for one in offered if "Tommy" in one.people]


def test_fodder_whom_a_note_sends_to_the_brig_is_not_cast(game):
    idle(game)
    journal.add_note(game, game.view().story.current.id, "n", "Jewel signed, and Bull goes to the brig")
    assert not [prompt.id for prompt in dealt(game, count=99) if "bull" in prompt.cast]


def test_cards_keep_to_the_gms_ground_and_do_not_come_straight_back(game):
    game.write("briefing/mission", "Dig in on Hill 412 and keep the relay up")
    people.add_place(game, "Hill 412")
    offered = []
    for _ in range(3):
        offered += dealt(game)
        play(game, Prompt("", "", "squad", "", THREE))
    assert len({prompt.id for prompt in offered}) == 9
    assert not [one.id for one in offered if DECK.get(one.id).slots & {"village", "road"}]
    assert set(re.findall(r"Hill \d+|LZ \w+|Camp \w+", " ".join(one.text + one.place for one in offered))) == {
        "Hill 412"
    }


def test_a_cards_hill_is_the_place_that_the_squad_holds(game):
    game.write("briefing/mission", "Hold the wire")
    people.add_place(game, "Con Thien")
    assert "listening post outside Con Thien" in cast_card(game.view(), DECK, "the-listening-post").text


def kinds_of_card(game, thread):
    return {kind for one in dealt(game, about=thread.id, count=99) for kind in DECK.get(one.id).thread}


def test_a_promise_made_to_its_holder_is_never_his_to_keep_even_once_it_is_sharpened(game):
    people.add_person(game, "capt doyle")
    seat = threads.add_thread(game, "jewels seat", "doyle promised jewel a seat", kind="promise", holder="jewel")
    assert kinds_of_card(game, seat) == {"claim"}
    threads.change_thread(game, seat.id, text="doyle has not heard yet")
    assert kinds_of_card(game, seat) == {"claim"}
    threads.change_thread(game, seat.id, text="now jewel has promised it to doyle")
    assert "promise" in kinds_of_card(game, seat)


def test_a_secret_that_is_out_is_no_longer_kept(game, well):
    threads.change_thread(game, well.id, text="Jewel confessed, and nothing has come of it")
    assert kinds_of_card(game, well) == {"exposed"}


@pytest.mark.parametrize(("words", "guilty"), [("jewel sold the rice", True), ("jewel saw who sold the rice", False)])
def test_a_man_who_only_knows_a_secret_is_not_made_guilty_of_it(game, words, guilty):
    thread = threads.add_thread(game, "the rice", words, kind="secret", holder="jewel")
    assert ("the-wrong-man" in [one.id for one in dealt(game, about=thread.id, count=99)]) == guilty


@pytest.mark.parametrize(
    ("words", "behind"),
    [("Bao saw Jewel meet them", True), ("Bao will be shot for it", False), ("Bao suspects Lien", False)],
)
def test_one_who_is_under_a_threat_is_not_taken_for_its_source(game, words, behind):
    people.add_person(game, "Bao", part="farmer")
    thread = threads.add_thread(game, "the ferry", words, kind="threat", holder="jewel", about=["Bao"])
    sources = {card.id for card in FOLLOW_UPS if "person" in card.roles and card.roles["person"].demands("counterpart")}
    assert any(one.id in sources for one in dealt(game, about=thread.id, count=99)) == behind


@pytest.mark.parametrize(
    ("note", "journal_says", "met"),
    [
        ("the ferryman", "Bao laughs.", True),
        ("a voice on the radio", "Bao laughs.", False),
        ("both legs broken", "Bao laughs.", False),
        ("the ferryman", "bao walks them back down and stays there", False),
        ("the ferryman", "got across. no bao", False),
    ],
)
def test_a_person_comes_on_stage_only_if_he_is_within_reach(game, note, journal_says, met):
    people.add_person(game, "Bao", part="farmer", note=note)
    thread = threads.add_thread(game, "the boat", kind="promise", holder="jewel", about=["Bao"])
    idle(game)
    journal.add_note(game, game.view().story.current.id, "n", journal_says)
    assert any(one.people for one in dealt(game, about=thread.id, count=99)) == met


def test_a_story_of_the_gms_own_gets_cards_that_are_set_where_it_is_and_none_twice_in_three_hands(game):
    game.write("briefing/mission", "Keep the ice plant running")
    threads.add_thread(game, "the tags", "jewel switched them", kind="secret", holder="jewel", known_to=["cowboy"])
    offered = []
    for _ in range(6):
        play(game, Prompt("", "", "squad", "", THREE, place="The loading dock"))
        offered += dealt(game)
    assert {len({one.id for one in offered[at : at + 9]}) for at in range(0, 12, 3)} == {9}
    assert all(DECK.get(one.id).anywhere for one in offered)
    assert {one.place for one in offered} == {"Near the loading dock"}
    assert all(one.text.startswith("Jewel switched them. ") for one in offered if one.thread)


def test_a_firefight_finds_the_squad_where_it_is_and_with_whoever_is_there(game):
    tan = people.add_person(game, "mr tan", part="elder")
    play(game, Prompt("", "", "squad", "tan will not leave his engine", THREE, place="water tower"))
    prompt = cast_card(game.view(), DECK, "hands-up")
    assert prompt.text.startswith("Firing breaks out near the water tower,") and "With Mr Tan looking on" in prompt.text
    assert prompt.people == ("mr tan",) and "harm-to-civilians" in prompt.tags
    people.change_person(game, tan.id, status="dead")
    assert "Tan" not in cast_card(game.view(), DECK, "hands-up").text


def test_a_card_that_is_set_anywhere_assumes_no_ground_and_no_officer():
    assumes = (
        r"\b(?:village|hamlet|paddy|trail|hill|bunker|foxhole|tent|office|mail|radio|helicopter|truck|Gunny|rain)\b"
    )
    said = (
        (card.id, f"{card.text} {card.ask}")
        for card in DECK.cards
        if card.anywhere and not (card.settings or card.cues)
    )
    assert [id for id, words in said if re.search(assumes, words)] == []


def test_no_order_is_spoken_to_the_man_who_gives_it(game):
    card = replace(DECK.get("hands-up"), roles={"lead": Role()}, text="$lead waits.", profiles={}, ask="Does he?")
    card = replace(card, orders=("Shoot, $lead.", "Hold."), worse=(("More come.", "$lead, run."),))
    officers, other = (cast_card(game.view(), replace(DECK, cards=(card,)), card.id, lead=man) for man in THREE[::2])
    assert game.state.officer == officers.lead
    assert (officers.orders, officers.worse) == (("Hold.",), ())
    assert other.orders == ("Shoot, Jewel.", "Hold.") and other.worse


def test_the_grudge_that_a_card_leaves_is_the_losers(game):
    prompt = cast_card(game.view(), DECK, "forty-dollars", lead="jewel")
    left = dict(prompt.leaves)["jewel"]
    assert (left.kind, left.holder, left.about) == ("grudge", prompt.cast[1], ("jewel",))


def test_one_whom_a_card_brought_in_gets_no_twin_under_his_short_name(game):
    framing.frame(game, prompt := cast_card(game.view(), DECK, "the-price-of-a-buffalo"))
    people.add_person(game, prompt.people[0].split()[-1], note="owed for a buffalo")
    assert [(one.name, one.note) for one in game.view().fiction.people] == [(prompt.people[0], "owed for a buffalo")]


def test_every_kind_of_thread_has_a_card_for_every_step_and_for_the_final_scene():
    cells = Counter((kind, "final" if c.kind == "final" else c.step) for c in FOLLOW_UPS for kind in c.thread)
    assert [(kind, step) for kind in KINDS for step in (*range(HEAD + 1), "final") if not cells[kind, step]] == []


def worlds():
    """Threads that between them meet every condition a follow-up card can ask for."""
    game = started()
    game.play(m.AddScene("action", victory=False, hits=(Hit("skid", "kill"), Hit("bull", "serious"))))
    minh = people.add_person(game, "Minh", part="boy", status="dead")
    parts = ("woman", "girl", "soldier", "captain", "scout", "corpsman", "home", "")
    living = [people.add_person(game, f"Lan {part}", part=part, note="Minh’s sister") for part in parts]
    view = game.view()
    base = survey(view, {})
    base = replace(base, ties={(man, "anaconda"): (Tie("hurt-him", 1), Tie("defied-him", 1)) for man in THREE})
    lost = people.add_person(game, "Tommy", part="marine", status="gone")
    living.append(people.add_person(game, "Bình", part="soldier", note="our prisoner"))
    view = game.view()
    base = replace(base, fiction=view.fiction)
    for holder, about in (
        *(("cowboy", (who,)) for who in (*(one.id for one in living), "jewel", "anaconda")),
        *(("anaconda", (who, minh.id)) for who in (*(one.id for one in living), "cowboy", "skid", "bull", lost.id)),
        ("anaconda", ("jewel", living[0].id)),
        ("cowboy", ("raven",)),
        ("saint", ()),
        ("saint", ("anaconda",)),
        ("raven", ()),
    ):
        for knows in ((), (*about, "jewel", "temple")):
            for kind in ("secret", "grudge", "debt"):
                thread = Thread("t1", "the ford", "", kind, holder, about, knows, place="the ford")
                yield base.about(as_business(view, thread, {}))


@pytest.mark.slow
def test_every_follow_up_card_can_be_cast_and_reads_whole():
    games = list(worlds())
    for card in FOLLOW_UPS:
        prompt = next((one for game in games for lead in THREE for one in prompts(card, lead, game)), None)
        assert prompt, card.id
        assert len(card.orders) >= 3 if card.kind == "action" else len(set(prompt.sides)) == 2, card.id
        assert len(prompt.orders) >= min(len(card.orders), 2), card.id
        assert prompt.question.endswith("?") and len(prompt.text.split()) <= 90, card.id
        stakes = (words for _, *pair in prompt.stakes for words in pair)
        for words in (prompt.text, *prompt.orders, *stakes, *(words for pair in prompt.worse for words in pair)):
            assert not BROKEN.search(words) and not words[0].islower() and "[" not in words, words


def test_a_threads_name_stands_only_where_any_name_can():
    said = [words for card in FOLLOW_UPS for words in card.wording()]
    assert [
        words for words in said if re.search(r"(?<!about )(?<!about \[)(?<!over )(?<!over \[)\$thread", words, re.I)
    ] == []
    assert [words for words in said if "$thread" in worded(words, with_name=False)] == []
    assert [words for card in DECK.cards for words in card.wording() if "$burden" in words] == []


@pytest.mark.parametrize(
    ("part", "note", "she"), [("soldier", "she runs the tunnels", True), ("farmer", "his wife is sick", False)]
)
def test_a_persons_pronouns_follow_the_part_and_then_the_note(game, part, note, she):
    assert ("she" in facts_of(people.add_person(game, "Tư", part=part, note=note), "alive")) == she


@pytest.mark.parametrize(
    ("words", "marks", "opening"),
    [
        ("jewel sold the squads rice", {}, "Jewel sold the squad’s rice. "),
        ("I sold the rice", {}, ""),
        ("Jewel sold the rice.", {"private": True}, ""),
    ],
)
def test_a_prompt_opens_with_its_threads_words_if_the_table_can_hear_them(game, words, marks, opening):
    thread = threads.add_thread(game, "the sacks", words, kind="secret", holder="jewel", **marks)
    for prompt in dealt(game, about=thread.id):
        assert prompt.text.startswith(opening) and ("rice" in prompt.quote) == ("rice" not in prompt.text) == (
            not opening
        )


def test_the_diary_tells_a_threads_words_once_however_many_prompts_open_with_them(game):
    thread = threads.add_thread(game, "the sacks", "Jewel sold the village rice.", kind="secret", holder="jewel")
    for _ in range(2):
        framing.frame(game, dealt(game, about=thread.id, kind="squad")[0])
        game.play(m.EndScene())
    view = game.view()
    first, second = (sentences.framing(view, scene) for scene in view.story.scenes[-2:])
    assert first.words.startswith("Jewel sold the village rice. ") and "village rice" not in second.words
    assert not (first.behind or second.behind)


@pytest.mark.parametrize(
    ("words", "topic"),
    [
        ("Jewel left the gate open.", "guilt"),
        ("Jewel saw the deserter in the loft.", "shielding"),
        ("Jewel can barely hear.", "failing"),
    ],
)
def test_a_secret_is_his_wrong_another_mans_or_his_weakness(game, words, topic):
    thread = threads.add_thread(game, "the night", words, kind="secret", holder="jewel")
    assert as_business(game.view(), thread, {}).topics & {"guilt", "shielding", "failing"} == {topic}


def test_a_person_whom_the_diary_calls_a_voice_on_the_radio_is_not_put_on_stage(game):
    people.add_person(game, "Royce", part="captain", known_as="a voice on the radio")
    thread = threads.add_thread(game, "the report", "Royce will charge Jewel.", kind="threat", holder="jewel")
    assert [one.id for one in dealt(game, about=thread.id, count=99) if "Royce" in one.people] == []


def test_no_scene_is_set_at_the_place_that_the_squad_has_yet_to_reach(game):
    game.write("briefing/mission", "No birds flying. Take the prisoner to LZ Baldy.")
    people.add_place(game, "LZ Baldy")
    assert not any("Baldy" in prompt.place for prompt in dealt(game))
