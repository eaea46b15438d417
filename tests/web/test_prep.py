"""The prep board, through its forms."""

import re
from dataclasses import replace

import pytest

from companion.rules.editions import Rules
from companion.story.desk import OwnCard
from companion.story.limits import Limits
from companion.suggest import scenes
from companion.table import listing, people, prep
from companion.table.sample import sample_game
from tests.needs import need_pango
from tests.report.reading import Printed
from tests.suggest.scenes.playing import started
from tests.web.board import FERRY, Board


@pytest.fixture
def board(house):
    return Board(house, started())


@pytest.mark.slow
@pytest.mark.parametrize("game", [started, lambda: started(rules=Rules(edition="2005")), sample_game])
def test_every_page_opens_at_the_start_and_end_of_a_game(house, game):
    board = Board(house, game())
    odd = "?page=x&lead=gm&take=-4&for=x&kind=x&person=x&thread=x&on=x&endpoint=x&game=x"
    pages = ["", "/deck", "/people", "/tension", "/write", "/new"]
    for path in (*pages, *(page + odd for page in pages), f"/card/{scenes.load_deck().cards[0].id}{odd}"):
        assert board.gm.open(board.at + path).status_code == 200, path
    assert board.gm.open(f"{board.at}/card/none").status_code == 404


@pytest.mark.slow
def test_every_card_has_a_page_that_casts_it_or_says_why_not(board):
    for entry in listing.of(board.view, scenes.load_deck()):
        page = board.gm.text(f"{board.at}/card/{entry.card.id}")
        assert ("Edit a copy" in page) != ('<p class="notice">' in page), entry.card.id


def test_search_ignores_case_and_accents_and_filters_combine(board):
    board.write(text="The ferry at Đại Lộc is late, by zeppelin.")
    assert board.titles("?q=DAI+loc+zeppelin") == board.titles("?only=mine") == ["The ferry"]
    assert board.titles("?only=mine&kind=action") == []
    assert len(board.titles("?only=game")) == sum(card.from_game for card in scenes.load_deck().cards) > 0


@pytest.mark.slow
def test_starred_scenes_are_dealt_in_the_order_given(board):
    first, second = scenes.deal(board.view, scenes.load_deck(), count=9)[-2:]
    for prompt in (first, second, second):
        board.post("/star", card=prompt.id)
    board.go().press(f"Move {second.title} up").last()
    assert [prompt.id for prompt in scenes.deal(board.view, scenes.load_deck())[:2]] == [second.id, first.id]
    board.go().press(f"Unstar {second.title}")
    assert board.view.desk.starred == (first.id,)


def test_a_starred_scene_says_what_it_is_waiting_for(board):
    board.write(text="$lead thinks of this: $burden Does he say so?", starred=True)
    assert "Burden entry" in board.go().within("#starred")
    board.post("/idea", who="jewel", idea="One.")
    assert "Burden entry" not in board.go().within("#starred")


@pytest.mark.slow
def test_a_starred_prompt_is_marked_on_the_play_screen(board):
    board.write(starred=True)
    words = board.play().within("#prompts")
    assert "The ferry starred" in words and words.count("starred") == 1


def test_one_tap_frames_what_was_read_and_a_second_page_is_stale(board):
    card = scenes.deal(board.view, scenes.load_deck(), kind="squad")[0]
    gm = board.go(f"/card/{card.id}?lead={card.lead}")
    other, read = gm.twin(), gm.within(".aloud")
    assert gm.press("Frame this scene").at == f"/games/{board.id}"
    assert board.view.text(f"s{board.view.state.scene.id}/text") == read
    assert other.press("Frame this scene").refusal and "A scene is being played" in other.words


@pytest.mark.slow
def test_a_line_says_how_many_cards_it_removes_and_each_card_names_it(board):
    for title in ("One", "Two"):
        own = board.write(title=title, text="Zeppelins pass.", tags="gore")
    board.go().fill("Our own lines", "zeppelin, quagga").press("Add to our lines")
    gm = board.gm.press("Line", "[aria-label='Graphic wounds and the dead']")
    assert re.search("quagga × removes no cards.*zeppelin × removes 2 cards", gm.within("#limits"))
    assert board.titles("?line=zeppelin") == ["One", "Two"]
    for path in ("/deck?line=zeppelin", f"/card/{own.id}"):
        assert "the lines “Graphic wounds and the dead” and “zeppelin”." in board.go(path).words


def test_the_deck_is_one_page_with_every_closing_question(board):
    gm, entries = board.go("/deck"), listing.of(board.view, scenes.load_deck())
    assert len(gm.page.select("#cards h2")) == len(entries) and "(his Burden)" not in gm.words
    assert len(gm.page.select("#cards .ask")) == sum(not entry.barred for entry in entries)


@pytest.mark.slow
def test_starred_scenes_print_with_stakes_or_orders_even_if_they_cannot_be_cast_yet(house, board):
    deck = scenes.load_deck()
    for card in (entry.card for entry in listing.of(board.view, deck)):
        house.set_desk(board.id, starred=(card.id,), limits=Limits(()))
        (scene,) = listing.for_handouts(board.view, deck)
        assert (bool(scene.stakes), len(scene.orders)) == (bool(card.stakes), len(card.orders)), card.id
        assert not re.search(r"\$[a-z]", str(scene)), card.id


@pytest.mark.slow
def test_a_full_board_refuses_one_more_and_hands_it_back(house, board):
    cards = tuple(OwnCard(str(n), "T", "Text") for n in range(prep.MAX_CARDS))
    house.set_desk(board.id, cards=cards, places=tuple(map(str, range(people.MAX_PLACES))))
    assert "at most 200 cards" in board.post("/write", **FERRY).body
    assert board.post("/write", **FERRY, id="7").status_code == 204
    gm = board.go("/people").fill("A place", "Hill 9").press("Add the place")
    assert gm.refusal and gm.value("A place") == "Hill 9"


@pytest.mark.slow
def test_changing_one_limit_leaves_the_others(board):
    board.write()
    gm = board.go().fill("Our own lines", "spiders, ferry").press("Add to our lines")
    gm.press("Veil", "[aria-label='Graphic wounds and the dead']").press("Lift “spiders”")
    assert board.view.desk.limits == Limits(("ferry", "sexual-violence"), ("gore",))
    words = board.go("/deck?only=mine").words
    assert "crosses a line" in words and "Does he pay" not in words


@pytest.mark.slow
def test_an_idea_fills_an_empty_entry_and_replaces_nothing(board):
    typed = {"texts.burden/jewel/1.words": "His own.", "texts.burden/jewel/1.revision": 0}
    for idea in ("One.", "One.", "Two."):
        board.post("/idea", who="jewel", idea=idea, **typed)
    assert board.post("/idea", who="jewel", idea="Three.").status_code == 422
    assert [words for _, words, _ in board.view.burdens("jewel")] == ["His own.", "One.", "Two."]


def test_ideas_that_cross_a_line_are_not_shown(board):
    assert "Canada" in board.go().within("#ideas")
    assert "Canada" not in board.gm.fill("Our own lines", "Canada").press("Add to our lines").within("#ideas")


@pytest.mark.slow
def test_the_time_to_finish_is_set_checked_and_cleared(board):
    gm = board.go().fill("Time to finish", "9:30").press("Set")
    assert gm.fill("Time to finish", "25:00").press("Set").refusal and board.view.desk.finish_at == "09:30"
    gm.press("Clear")
    assert not board.view.desk.finish_at


@pytest.mark.slow
def test_hiding_private_things_hides_the_prep_and_loses_none_of_it(board):
    own = board.write(title="SECRET", starred=True).id
    board.post("/places", name="SECRET")
    gm = board.go().fill("Private notes", "SECRET").press("Hide private")
    before = board.view.desk
    for path in ("", "/deck", "/people", "/tension", f"/write?card={own}", f"/card/{own}", "/new", "/handouts.pdf"):
        assert not re.search("SECRET|Endgame targets", gm.text(board.at + path)), path
    gm.press("Veil", "[aria-label='Graphic wounds and the dead']").fill("Our own veils", "ferries")
    gm.press("Add to our veils")
    assert board.view.desk == replace(before, limits=Limits(veils=("ferries", "gore")))
    assert board.view.text("prep/notes") == "SECRET"


def test_bad_card_and_twist_files_are_named(board, tmp_path):
    for folder in ("scenes", "stakes"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / f"my-{folder}.yaml").write_text("- title: [", encoding="utf-8")
    assert re.search("my-scenes.yaml, line.*my-stakes.yaml, line", board.go().within("#problems"))


@pytest.mark.slow
def test_the_handouts_carry_the_starred_scenes_on_the_paper_chosen(board):
    need_pango()
    board.write(cast="jewel", losing="He swims.", orders="Hold the bank.", starred=True)
    pdf = Printed(board.gm.open(f"{board.at}/handouts.pdf?paper=a4").data)
    assert round(pdf.document[0].get_width()) == 595
    assert all(words in pdf for words in ("Jewel waits at", "He swims.", "Hold the bank."))
    assert board.gm.open(f"{board.at}/handouts.pdf?paper=a0").status_code == 400
