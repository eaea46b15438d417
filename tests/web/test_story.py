"""People and threads on the prep board and the GM's screen."""

import pytest

from companion.rules import moves as m
from companion.rules.state import Hit
from companion.story import texts
from companion.table import people, threads

AMBUSH = m.AddScene("action", victory=False, hits=(Hit("skid", "kill"),))


@pytest.fixture
def game(house):
    with house.table.edit(id := house.game()) as game:
        people.add_person(game, "Minh", part="boy", status="dead")
        people.add_person(game, "Bà Sáu", note="Minh’s mother")
        threads.add_thread(game, "the boy at the well", "Jewel shot Minh", kind="secret")
    return id


def fiction(house, game):
    return house.view(game).fiction


@pytest.mark.slow
def test_a_person_is_added_given_a_part_and_a_tie_and_removed(house, game):
    gm = house.gm(f"/games/{game}/prep/people")
    gm.fill("A new person", "Tuan").fill("Note", "child, 9 years old", "#add-person").press("Add the person")
    assert "Tuan boy" in gm.within("#people")
    gm.press("Edit Tuan").fill("Part", "Local man").tick("Gone").fill("A tie", "brother of").press("Save")
    assert "someone to be tied to" in gm.refusal and gm.value("A tie") == "brother of"
    gm.fill("To whom", "Minh").press("Save")
    assert "Tuan local man gone brother of Minh; child" in gm.within("#people")
    gm.press("Edit Tuan").press("Remove for good")
    assert "Tuan" not in gm.within("#people")


@pytest.mark.slow
def test_a_new_thread_shows_what_was_guessed_and_can_be_sharpened(house, game):
    gm = house.gm(f"/games/{game}/prep/people")
    gm.fill("What it is", "Cowboy swore to get ba sau out").press("Add the thread")
    assert gm.value("Short name") == "Cowboy’s promise to Bà Sáu"
    gm.fill("Short name", "the truck").tick("Jewel", "[aria-label='Who knows']").press("Save")
    assert "The truck Cowboy’s promise" in gm.words and "Concerns Bà Sáu. Known to Jewel." in gm.words


@pytest.mark.slow
def test_a_name_from_a_list_takes_the_part_that_the_list_is_for(house, game):
    house.gm(f"/games/{game}/prep/people").press("Tèo").press("Hill 52")
    assert (fiction(house, game).people[-1].part, house.view(game).desk.places) == ("boy", ("Hill 52",))


@pytest.mark.slow
def test_a_burden_entry_is_given_a_kind_and_pinned(house, game):
    with house.table.edit(game) as playing:
        playing.write(texts.burden_key("cowboy", 1), "The ranch")
    house.gm(f"/games/{game}/prep/people").press("Home", "#carried").press("Pin Cowboy’s entry 1")
    assert fiction(house, game).burden_kinds == (("burden/cowboy/1", "home"),)
    assert fiction(house, game).threads[-1].text == "The ranch"


@pytest.mark.slow
def test_a_scenes_new_thread_is_kept_or_closed_in_one_tap_and_its_row_stays(house, game):
    house.play(game, AMBUSH)
    gm = house.gm(f"/games/{game}").press("Close Skid’s death")
    assert [one.name for one in fiction(house, game).open] == ["the boy at the well"]
    gm.press("Keep Skid’s death").press("Edit Skid’s death").fill("Short name", "the ford").press("Save")
    assert gm.at == f"/games/{game}" and "The ford" in gm.within("#at-hand")


def test_tapping_a_thread_or_a_person_deals_only_scenes_about_it(house, game):
    gm = house.gm(f"/games/{game}").press("The boy at the well", "#at-hand")
    assert gm.within("#prompts").count("Continues Jewel’s secret") == 3
    assert "Bà Sáu" in gm.press("Bà Sáu", "#at-hand").within("#prompts .words")


@pytest.mark.slow
def test_a_typed_name_is_offered_and_a_typed_death_is_asked_about(house, game):
    house.play(game, m.FrameScene())
    gm = (
        house.gm(f"/games/{game}")
        .fill("A note for the journal", "Sau is killed in front of Ông Tư.")
        .press("Add", "#jot")
    )
    gm.press("Add Ông Tư").press("Bà Sáu is dead").press("Pin as a thread: Sau is")
    assert [(one.name, one.status) for one in fiction(house, game).people][1:] == [
        ("Bà Sáu", "dead"),
        ("Ông Tư", "alive"),
    ]
    assert fiction(house, game).threads[-1].name == "what happened to Bà Sáu"


def test_a_person_can_speak_and_be_the_gms_side(house, game):
    house.play(game, m.FrameScene())
    gm = house.gm(f"/games/{game}").fill("A note for the journal", "Where is he?").fill("Who said it", "Bà Sáu")
    assert "Bà Sáu" in gm.press("Add", "#jot").within("#story .note")
    gm.tick("Jewel", "#step-scene").tick("Bà Sáu").press("Begin", "#step-scene form")
    assert list(house.view(game).state.conflict.sides) == ["jewel", "gm"] and "as Bà Sáu" in gm.within("#now")


@pytest.mark.slow
def test_hide_private_covers_private_threads_and_notes_during_a_scene(house, game):
    with house.table.edit(game) as playing:
        threads.add_thread(playing, "the informer", private=True)
        playing.write("prep/notes", "Mines tomorrow")
        playing.write(texts.burden_key("jewel", 1), "He cannot sleep")
        playing.play(m.FrameScene())
    gm = house.gm(f"/games/{game}")
    assert all(words in gm.within("#at-hand") for words in ("He cannot sleep", "informer", "Mines", "Minh’s mother"))
    gm.press("Hide private")
    assert "boy at the well" in gm.words and not any(one in gm.words for one in ("informer", "Mines", "Minh’s mother"))


@pytest.mark.slow
def test_changing_a_prompts_cast_changes_its_words_and_stakes(house, game):
    with house.table.edit(game) as playing:
        playing.set_desk(starred=("forty-dollars",))
    gm = house.gm(f"/games/{game}").press("Edit Forty dollars")
    gm.press("Cowboy", "#recasting nav:first-child").press("Raven", "#recasting nav:last-child")
    assert gm.value("What is happening").startswith("Cowboy has just lost")
    gm.fill("If Cowboy wins", "Cowboy keeps it all.").press("Frame a squad scene").press("Begin this conflict")
    assert house.view(game).state.scene.cast == ("cowboy", "raven")
    assert (gm.value("If Cowboy wins"), gm.value("If the GM wins")[:19]) == (
        "Cowboy keeps it all.",
        "Raven keeps the pot",
    )


def test_a_scene_of_his_own_can_continue_a_thread(house, game):
    house.gm(f"/games/{game}").fill("It continues", "the boy").press("Frame a squad scene")
    assert [visit.thread for visit in fiction(house, game).visits] == [fiction(house, game).threads[0].id]


def test_a_complication_goes_into_the_journal_and_gives_the_order(house, game):
    house.play(game, m.FrameScene("action"))
    pools = house.view(game).state.grunts
    house.play(
        game, *(m.AnswerOrder(man, True, True, pools[man].pool[0]) for man in ("jewel", "cowboy")), m.NextRound()
    )
    gm = house.gm(f"/games/{game}")
    first, second = gm.page.select("#complications button")
    gm.press(first).press(gm.page.select("#complications button")[1])
    view = house.view(game)
    notes = [text.body for text in view.entries(view.state.scene.id) if "/note/" in text.key]
    assert (gm.value("The order"), notes) == (second.q.get_text(), [second.span.get_text().strip()])
