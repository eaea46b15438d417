"""Cards that the GM writes, and those that a model drafts for him."""

import threading

import pytest

from companion.rules import moves as m
from companion.suggest import scenes
from companion.table import prep
from tests.model_server import fails, says
from tests.suggest.scenes.playing import started
from tests.web.board import FERRY, Board

DRAFT = "Title: The last cigarette\nJewel has one dry cigarette left, and Cowboy has seen it. Does Jewel share it?"


@pytest.fixture
def board(house):
    return Board(house, started())


@pytest.fixture
def form(board):
    return board.go("/write").fill("Title", FERRY["title"]).fill("To read aloud", FERRY["text"])


@pytest.fixture
def card(board):
    return scenes.deal(board.view, scenes.load_deck(), kind="squad")[0]


@pytest.mark.slow
def test_a_card_is_written_once_then_edited_and_deleted(board, form):
    board.post("/places", name="Hill 9")
    gm = form.fill("One a line", "Hold.\r\n\r\nCross.").tick("Jewel").press("Keep the card").last()
    (own,) = board.view.desk.cards
    assert own.orders == ("Hold.", "Cross.") and "Jewel waits at Hill 9." in gm.words
    gm.press("Edit").fill("Title", "<b>Late</b>").press("Keep the card").press("Star <b>Late")
    assert len(board.view.desk.cards) == 1 and "<b>Late</b>" in board.go().within("#starred")
    board.go(f"/write?card={own.id}").press("Delete it")
    assert (board.view.desk.cards, board.view.desk.starred) == ((), ())


@pytest.mark.slow
def test_a_copy_keeps_both_sides_and_their_stakes(board):
    deck = scenes.load_deck()
    prompts = [one for one in scenes.deal(board.view, deck, count=40, kind="squad") if len(one.stakes) == 2]
    assert {"gm" in prompt.sides for prompt in prompts} == {True, False}
    for prompt in prompts:
        with board.house.table.edit(board.id) as game:
            prep.keep_card(game, prep.card_from(prompt, "copy"))
        copy = scenes.cast_card(board.view, deck, "copy")
        assert (set(copy.sides), set(copy.stakes)) == (set(prompt.sides), set(prompt.stakes)), prompt.id


def test_an_opponent_must_be_there_and_is_taken_from_the_cast_if_not_named(board):
    theirs = {"cast": ["jewel", "cowboy"], "their_winning": "He swims."}
    assert "Choose both men" in board.post("/write", **FERRY, **theirs, against="anaconda").body
    assert "Cowboy wins He swims." in board.go(f"/card/{board.write(**theirs).id}").words


def test_a_card_keeps_the_lead_it_was_written_for_and_offers_only_its_own_grunts(board):
    gm = board.go(f"/card/{board.write(cast=['jewel', 'cowboy', 'saint'], lead='cowboy').id}")
    assert "Cowboy waits" in gm.words and not gm.offers("Anaconda")
    assert "Jewel waits" in gm.press("Jewel").words and "offered with Cowboy as its lead" in gm.words
    assert gm.press("Edit").page.select_one("[name=lead][checked]")["value"] == "cowboy"


def test_a_lead_must_be_there_and_with_nobody_ticked_every_grunt_is(board):
    assert "Cowboy cannot lead a scene" in board.post("/write", **FERRY, cast="jewel", lead="cowboy").body
    assert 400 <= board.post("/write", **FERRY, lead="nobody").status_code < 500
    assert board.write(lead="cowboy").cast == ("cowboy", "anaconda", "jewel")


@pytest.mark.slow
def test_a_recast_passes_the_lead_and_is_not_offered_when_it_could_change_nothing(board):
    board.write(title="Pair", cast=["jewel", "cowboy"], starred=True)
    alone = board.write(title="Alone", cast=["anaconda", "saint"], starred=True)
    gm = board.play().press("Other men for Pair")
    assert "Cowboy waits" in gm.words and "Nobody else fits" not in gm.words
    assert gm.offers("Edit Alone") and not gm.offers("Other men for Alone")
    assert "Anaconda waits" in gm.go(f"/games/{board.id}?recast={alone.id}").words and "Nobody else fits" in gm.words


def test_a_card_for_two_grunts_sets_them_against_each_other(board):
    for cast, sides in ((["jewel", "ram", "cowboy"], ("jewel", "cowboy")), (["jewel", "ram"], ("jewel", "gm"))):
        own = board.write(cast=cast, winning="He pays.")
        assert scenes.cast_card(board.view, scenes.load_deck(), own.id).sides == sides


@pytest.mark.parametrize(("label", "words"), [("Title", " "), ("Title", "x" * 81), ("One a line", "a\n" * 7)])
def test_a_refused_card_is_handed_back(board, form, label, words):
    form.fill(label, words).press("Keep the card")
    assert form.refusal and form.value("To read aloud") == FERRY["text"] and not board.view.desk.cards


@pytest.mark.parametrize("field", ["kind", "tags", "cast"])
def test_a_choice_that_is_not_offered_is_refused(board, field):
    assert board.post("/write", **FERRY | {field: "x"}).status_code == 400


@pytest.mark.parametrize("label", ["To read aloud", "If the lead wins", "If the opponent loses", "One a line"])
@pytest.mark.slow
def test_a_misspelled_slot_is_named_and_the_words_are_kept(board, form, label):
    form.fill(label, "Back to $vilage.").press("Keep the card")
    assert "“$vilage”, which is not a slot. Did you mean $village?" in form.refusal
    assert form.value(label) == "Back to $vilage." and not board.view.desk.cards
    assert not form.fill(label, "$40 for $Village.").press("Keep the card").refusal


def test_only_a_post_asks_the_model(model, board, card):
    model.answers(says(DRAFT))
    for path in ("/new", "/new?ask=1&draft=x", f"/card/{card.id}?lead={card.lead}&ask=1"):
        board.go(path)
    assert "one dry cigarette" in board.gm.press("Make it ours").wait().go().words
    assert len(model.requests) == 1 and card.title in model.requests[0].text


def test_a_draft_is_framed_with_its_cards_conflict(model, board, card):
    model.answers(says(DRAFT))
    gm = board.go(f"/card/{card.id}?lead={card.lead}")
    stakes = gm.within(".stakes")
    gm.press("Make it ours").wait().press("Frame the draft")
    assert "one dry cigarette" in board.view.text(f"s{board.view.state.scene.id}/text")
    assert board.view.desk.offers[-1].stakes[0][1] in stakes


def test_something_new_is_kept_as_a_card_even_after_the_draft_is_forgotten(house, model, board):
    model.answers(says(DRAFT))
    gm = board.go("/new").tick("Action").tick("Jewel").press("Draft a scene").wait()
    house.services.drafting.forget()
    assert "one dry cigarette" in gm.press("Edit it").value("To read aloud")
    assert [(own.title, own.kind) for own in board.view.desk.cards] == [("The last cigarette", "action")]


def test_a_dead_man_on_his_feet_is_flagged_and_not_cast(house, model, board):
    house.play(board.id, m.SetStatus("ram", "dead"))
    model.answers(says("Title: Orders\nRam walks over and hands Jewel the radio. Does Jewel take it?"))
    gm = board.go("/new").press("Draft a scene").wait()
    assert "Ram" in gm.within("#warning") and "Ram" not in gm.within("#draft .record")


def test_a_draft_can_be_stopped_and_a_fault_is_one_sentence(model, board):
    model.answers(says(threading.Event()), fails(401))
    gm = board.go("/new").press("Draft a scene")
    assert model.waiting.wait(30)
    assert not gm.press("Stop").offers("Stop") and model.hung_up.wait(30)
    assert "key" in gm.press("Draft a scene").wait().within("#failed")


def test_a_card_whose_words_cross_a_line_says_so_as_soon_as_it_is_kept(board, form):
    board.gm.post(f"/games/{board.id}/limits", {"how": "line", "words": "Torture"})
    form.fill("To read aloud", "Raven means to torture a prisoner. Does $lead let him?").press("Keep the card")
    assert "Never offered: it crosses the line “Torture" in form.words
