"""The prep board, through its forms."""

import html
import re
import secrets
import threading
from dataclasses import replace

import pytest
from tests.web.screen import Screen

from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.story import texts
from companion.story.desk import Character, OwnCard
from companion.story.limits import Limits
from companion.suggest import scenes
from companion.table import prep, printing
from companion.table.sample import sample_game
from companion.web.prep.board import starred_scenes
from companion.web.prep.deck import listing
from companion.web.services import services
from tests.model_server import ModelServer, fails, says
from tests.suggest.scenes.playing import started

FERRY = {"title": "The ferry", "text": "$lead waits at $hill. Does he pay?", "kind": "squad", "keep": "1"}
DRAFT = "Title: The last cigarette\nJewel has one dry cigarette left, and Cowboy has seen it. Does Jewel share it?"


class Board:
    def __init__(self, app, game):
        self.app, self.client, self.table = app, app.test_client(), services(app).table
        self.id = self.table.add(game.archive())
        self.at = f"/games/{self.id}/prep"
        self.token = re.search(r'name="csrf_token" value="([^"]+)', self.client.get(self.at).text)[1]

    @property
    def view(self):
        return self.table.view(self.id)

    def get(self, path=""):
        return self.client.get(self.at + path)

    def post(self, path, fields):
        form = {"csrf_token": self.token, "nonce": secrets.token_hex(8), **fields}
        return self.client.post(path if path.startswith("/games") else self.at + path, data=form)

    def hide(self):
        self.client.post("/switch", data={"csrf_token": self.token, "private": "hide"})

    def titles(self, query):
        return [html.unescape(title) for title in re.findall(r"<h2><a [^>]*>(.*?)</a>", self.get("/deck" + query).text)]

    def drafted(self, path, **fields):
        """Ask, wait for the job to end, and give its page."""
        address = self.post(path, {"ask": "1", **fields}).location
        drafting, job = services(self.app).drafting, re.search(r"draft=([\w-]+)", address)[1]
        assert drafting.poll(job, seen=1, wait=30).done
        return address, self.client.get(address).text


def value(page, name):
    return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', page)[1])


@pytest.fixture
def board(app):
    return Board(app, started())


@pytest.fixture
def server(app, monkeypatch):
    with ModelServer() as made:
        made.export(monkeypatch)
        made.answers(says(DRAFT))
        yield made


@pytest.fixture
def card(board):
    return scenes.deal(board.view, scenes.load_deck(), kind="squad")[0]


@pytest.mark.parametrize("game", [started, lambda: started(rules=Rules(edition="2005")), sample_game])
def test_every_page_opens_at_the_start_and_end_of_a_game(app, game):
    board = Board(app, game())
    odd = "?page=x&lead=gm&take=-4&for=x&draft=x&kind=x&edit=x&endpoint=x&game=x"
    pages = ["", "/deck", "/people", "/tension", "/write", "/new"]
    for path in (*pages, *(page + odd for page in pages), f"/card/{scenes.load_deck().cards[0].id}{odd}"):
        assert board.get(path).status_code == 200, path
    assert 'id="limits"' in board.get().text and 'id="burdens"' in board.get().text
    assert board.get("/card/none").status_code == 404


def test_every_card_has_a_page_that_casts_it_or_says_why_not(board):
    for card in scenes.load_deck().cards:
        page = board.get(f"/card/{card.id}").text
        assert ('class="aloud"' in page) != ('<p class="notice">' in page), card.id


def test_search_ignores_case_and_accents_and_filters_combine(board):
    board.post("/write", FERRY | {"text": "The ferry at Đại Lộc is late."})
    assert board.titles("?q=DAI+loc") == board.titles("?only=mine") == ["The ferry"]
    assert board.titles("?only=mine&kind=action") == []
    assert len(board.titles("?only=game")) == 13


def test_starred_scenes_are_dealt_in_the_order_given(board):
    first, second = (prompt.id for prompt in scenes.deal(board.view, scenes.load_deck(), count=9)[-2:])
    for id in (first, second, second):
        board.post("/deck", {"star": id})
    for _ in range(2):
        board.post("", {"move": f"0:{second}"})
    assert [prompt.id for prompt in scenes.deal(board.view, scenes.load_deck())[:2]] == [second, first]
    board.post("", {"unstar": second})
    assert board.view.desk.starred == (first,)


def test_a_starred_scene_says_what_it_is_waiting_for(board):
    board.post("/write", FERRY | {"text": "$lead thinks of this: $burden Does he say so?"})
    board.post("", {"star": board.view.desk.cards[0].id})
    assert re.search(r'waits">[^<]*Burden entry', board.get().text)
    board.post("", {"who": "jewel", "idea": "One."})
    assert 'waits">' not in board.get().text


def test_one_tap_frames_what_was_read_and_a_second_page_is_stale(board, card):
    page = board.get(f"/card/{card.id}?lead={card.lead}").text
    tap = {"prompt": value(page, "prompt"), "frame": value(page, "frame")}
    assert board.post(f"/card/{card.id}", tap).location == f"/games/{board.id}"
    scene = board.view.state.scene
    assert (board.view.text(f"s{scene.id}/text"), scene.cast) == (card.text, card.cast)
    again = board.post(f"/card/{card.id}", tap)
    assert again.status_code == 409 and "A scene is being played" in again.text


def test_a_card_is_written_once_then_edited_and_deleted(board):
    for _ in range(2):
        board.post("/write", FERRY | {"nonce": "twice", "orders": "Hold.\r\n\r\nCross.", "cast": ["jewel"]})
    (own,) = board.view.desk.cards
    board.post("/people", {"add-place": "1", "place": "Hill 9"})
    assert own.orders == ("Hold.", "Cross.") and "Jewel waits at Hill 9." in board.get(f"/card/{own.id}").text
    board.post("/write", FERRY | {"id": own.id, "title": "<b>Late</b>"})
    board.post("/deck", {"star": own.id})
    assert len(board.view.desk.cards) == 1 and "&lt;b&gt;Late" in board.get().text
    board.post("/write", {"delete": own.id})
    assert (board.view.desk.cards, board.view.desk.starred) == ((), ())


def test_a_copy_keeps_both_sides_and_their_stakes(board):
    deck = scenes.load_deck()
    prompts = [one for one in scenes.deal(board.view, deck, count=40, kind="squad") if len(one.stakes) == 2]
    assert {"gm" in prompt.sides for prompt in prompts} == {True, False}
    for prompt in prompts:
        with board.table.edit(board.id) as game:
            prep.keep_card(game, prep.card_from(prompt, "copy"))
        copy = scenes.cast_card(board.view, deck, "copy")
        assert (set(copy.sides), set(copy.stakes)) == (set(prompt.sides), set(prompt.stakes)), prompt.id


def test_an_opponent_must_be_there_and_is_taken_from_the_cast_if_not_named(board):
    theirs = FERRY | {"cast": ["jewel", "cowboy"], "their_winning": "He swims."}
    assert "Choose both men" in board.post("/write", theirs | {"against": "anaconda"}).text
    assert "Cowboy wins</dt><dd>He swims." in board.client.get(board.post("/write", theirs).location).text


def test_a_card_keeps_the_lead_it_was_written_for_and_offers_only_its_own_grunts(board):
    address = board.post("/write", FERRY | {"cast": ["jewel", "cowboy", "saint"], "lead": "cowboy"}).location
    page = board.client.get(address).text
    assert "Cowboy waits" in page and "lead=jewel" in page and "lead=anaconda" not in page
    other = board.client.get(f"{address}?lead=jewel&take=1").text
    assert "Jewel waits" in other and "offered with Cowboy as its lead" in other
    assert 'name="lead" value="cowboy" checked' in board.get(f"/write?card={board.view.desk.cards[0].id}").text


def test_a_lead_must_be_there_and_with_nobody_ticked_every_grunt_is(board):
    refused = board.post("/write", FERRY | {"cast": ["jewel"], "lead": "cowboy"}).text
    assert "Cowboy cannot lead a scene that he is not in" in refused and 'name="lead" value="cowboy" checked' in refused
    assert 400 <= board.post("/write", FERRY | {"lead": "nobody"}).status_code < 500
    board.post("/write", FERRY | {"lead": "cowboy"})
    assert [card.cast for card in board.view.desk.cards] == [("cowboy", "anaconda", "jewel")]


def test_a_recast_passes_the_lead_or_says_that_it_can_change_nothing(board):
    for title, cast in (("Pair", ["jewel", "cowboy"]), ("Alone", ["anaconda", "saint"])):
        board.post("/write", FERRY | {"title": title, "cast": cast})
        board.post("/deck", {"star": board.view.desk.cards[-1].id})
    screen = Screen(board.client, board.id)
    screen.press("Recast Pair")
    assert "Cowboy waits" in screen.words and "Nobody else fits" not in screen.words
    screen.press("Recast Alone")
    assert "Anaconda waits" in screen.words and "Nobody else fits" in screen.words


def test_a_starred_prompt_is_marked_on_the_play_screen(board):
    board.post("/write", FERRY)
    board.post("/deck", {"star": board.view.desk.cards[0].id})
    words = Screen(board.client, board.id).words
    assert "The ferry starred" in words and words.count("starred") == 1


def test_the_burdens_are_called_written_only_when_every_entry_is(board):
    keys = [texts.burden_key(who, id) for who in board.view.state.grunts for id, _, _ in board.view.burdens(who)]
    headings = {
        0: "Write the Burdens first",
        4: "No Burden is written yet for Jewel",
        7: "Burdens: 7 of 9 entries written",
        9: "The Burdens are written",
    }
    for count, heading in headings.items():
        with board.table.edit(board.id) as game:
            for key in keys[:count]:
                game.write(key, "He owes Saint.")
        assert heading in Screen(board.client, board.id).words


def test_a_card_for_two_grunts_sets_them_against_each_other(board):
    for cast, sides in ((["jewel", "ram", "cowboy"], ("jewel", "cowboy")), (["jewel", "ram"], ("jewel", "gm"))):
        board.post("/write", FERRY | {"cast": cast, "winning": "He pays."})
        assert scenes.cast_card(board.view, scenes.load_deck(), board.view.desk.cards[-1].id).sides == sides


@pytest.mark.parametrize(
    "wrong", [{"title": " "}, {"title": "x" * 81}, {"kind": "x"}, {"tags": "x"}, {"cast": "x"}, {"orders": "a\n" * 7}]
)
def test_a_refused_card_is_handed_back(board, wrong):
    answer = board.post("/write", FERRY | wrong)
    assert answer.status_code in (400, 413) and FERRY["text"] in answer.text and not board.view.desk.cards


@pytest.mark.parametrize("field", ["text", "winning", "their_losing", "orders"])
def test_a_misspelled_slot_is_named_and_the_words_are_kept(board, field):
    page = board.post("/write", FERRY | {field: "Back to $vilage."}).text
    assert "“$vilage”, which is not a slot. Did you mean $village?" in page and "Back to $vilage." in page
    assert "not filled in a title" in board.post("/write", FERRY | {"title": "$lead"}).text
    assert not board.view.desk.cards
    assert board.post("/write", FERRY | {field: "$40 for $Village."}).status_code == 303


def test_a_line_says_how_many_cards_it_removes_and_each_card_names_it(board):
    for title in ("One", "Two"):
        board.post("/write", FERRY | {"title": title, "text": "Zeppelins pass.", "tags": "gore"})
    board.post("", {"words": "1", "lines": "zeppelin, quagga"})
    board.post("", {"limit": "line:gore"})
    page = board.get().text
    assert 'line=zeppelin">removes 2 cards' in page and "removes no cards" in page
    assert board.titles("?line=zeppelin") == ["One", "Two"]
    for path in ("/deck?line=zeppelin", f"/card/{board.view.desk.cards[0].id}"):
        assert "the lines “Graphic wounds and the dead” and “zeppelin”." in board.get(path).text


def test_the_deck_is_one_page_with_every_closing_question(board):
    page, entries = board.get("/deck").text, listing(board.view, scenes.load_deck())
    assert len(board.titles("")) == len(entries) and "(his Burden)" not in page
    assert page.count('<p class="ask">') == sum(not entry.barred for entry in entries)
    for entry in entries:
        said = " ".join("".join(pieces) for pieces in entry.told())
        assert re.findall(r"\w+", said) == re.findall(r"\w+", entry.card.summary)


@pytest.mark.parametrize(("drop", "back"), [({"drop-place": "Hill 9"}, "add-place"), ({"drop": "Hạnh"}, "keep")])
def test_a_removed_place_or_character_is_named_and_can_be_put_back(board, drop, back):
    board.post("/people", {"add-place": "1", "place": "Hill 9"})
    board.post("/people", {"keep": "", "name": "Hạnh", "role": "enemy", "note": 'a "widow" & more'})
    before = board.view.desk
    page = board.client.get(board.post("/people", drop).location).text
    assert f"Removed {next(iter(drop.values()))}." in page and board.view.desk != before
    form = page[page.index('id="removed"') :].partition("</form>")[0]
    fields = {key: value(form, key) for key in re.findall(r'name="(\w+)"', form)}
    after = board.client.get(board.post("/people", fields | {back: ""}).location).text
    assert board.view.desk == before and "Removed" not in after


def test_starred_scenes_print_with_stakes_or_orders_even_if_they_cannot_be_cast_yet(board):
    for card in scenes.load_deck().cards:
        with board.table.edit(board.id) as game:
            game.set_desk(starred=(card.id,), limits=Limits(()))
        with board.app.app_context():
            (scene,) = starred_scenes(board.view)
        assert (bool(scene.stakes), len(scene.orders)) == (bool(card.stakes), len(card.orders)), card.id
        assert not re.search(r"\$[a-z]", str(scene)), card.id


def test_a_full_board_refuses_one_more(board):
    with board.table.edit(board.id) as game:
        game.set_desk(
            cards=tuple(OwnCard(str(n), "T", "Text") for n in range(prep.MAX_CARDS)),
            places=tuple(map(str, range(prep.MAX_PLACES))),
        )
    assert "at most 200 cards" in board.post("/write", FERRY).text
    assert board.post("/write", FERRY | {"id": "7"}).status_code == 303
    assert 'value="Hill 9"' in board.post("/people", {"add-place": "1", "place": "Hill 9"}).text


def test_a_character_is_edited_but_never_overwritten_by_a_namesake(board):
    widow = {"keep": "", "name": "Hạnh", "role": "villager", "note": "a widow"}
    board.post("/people", widow)
    assert "needs a local woman" in board.get("/people").text
    assert board.post("/people", widow | {"note": "other"}).status_code == 422
    board.post("/people", widow | {"keep": "Hạnh", "name": "Bà Hạnh"})
    assert board.view.desk.characters == (Character("Bà Hạnh", "villager", "a widow"),)


def test_a_name_from_a_list_takes_the_part_that_the_list_is_for(board):
    lists = scenes.name_lists()
    for listed in lists.values():
        board.post("/people", {"pick": listed.names[-1]})
    desk = board.view.desk
    assert [*map(scenes.slot_for_place, desk.places)] == list(lists)[-len(desk.places) :]


def test_changing_one_limit_leaves_the_others(board):
    board.post("", {"words": "1", "lines": "snakes, ferry"})
    board.post("", {"limit": "veil:gore"})
    board.post("", {"limit": "allow:snakes"})
    assert board.view.desk.limits == Limits(("ferry", "sexual-violence"), ("gore",))
    board.post("/write", FERRY)
    page = board.get("/deck?only=mine").text
    assert "crosses a line" in page and "Does he pay" not in page


def test_an_idea_fills_an_empty_entry_and_replaces_nothing(board):
    for idea in ("One.", "One.", "Two."):
        board.post("", {"who": "jewel", "idea": idea, "text:0:burden/jewel/1": "His own."})
    assert board.post("", {"who": "jewel", "idea": "Three."}).status_code == 422
    assert [words for _, words, _ in board.view.burdens("jewel")] == ["His own.", "One.", "Two."]


def test_turning_to_another_man_saves_what_was_typed(board):
    assert board.post("", {"bearer": "cowboy", "text:0:burden/jewel/1": "His own."}).location.endswith("for=cowboy")
    assert board.view.text("burden/jewel/1") == "His own."


def test_ideas_that_cross_a_line_are_not_shown(board):
    assert "went to Canada" in board.get().text
    board.post("", {"words": "1", "lines": "Canada"})
    assert "went to Canada" not in board.get().text


def test_the_time_to_finish_is_set_checked_and_cleared(board):
    board.post("", {"finish": "set", "at": "9:30"})
    assert board.post("", {"finish": "set", "at": "25:00"}).status_code == 400
    assert board.view.desk.finish_at == "09:30"
    board.post("", {"finish": "clear", "at": "09:30"})
    assert not board.view.desk.finish_at


def test_hiding_private_things_hides_the_prep_and_loses_none_of_it(board):
    board.post("/write", FERRY | {"title": "SECRET"})
    board.post("", {"save": "1", "text:0:prep/notes": "SECRET"})
    board.post("/people", {"add-place": "1", "place": "SECRET"})
    own = board.view.desk.cards[0].id
    board.post("", {"star": own})
    before = board.view.desk
    board.hide()
    for path in ("", "/deck", "/people", "/tension", f"/write?card={own}", f"/card/{own}", "/new", "/handouts.pdf"):
        assert "SECRET" not in board.get(path).text and "Endgame targets" not in board.get(path).text
    assert board.post("", {"unstar": own}).status_code == 403
    board.post("", {"save": "1", "text:1:prep/notes": ""})
    board.post("", {"limit": "veil:gore"})
    board.post("", {"words": "1", "veils": "rats"})
    assert board.view.desk == replace(before, limits=Limits(veils=("gore", "rats")))
    assert board.view.text(prep.NOTES) == "SECRET"


def test_bad_card_and_twist_files_are_named(board, tmp_path):
    for folder in ("scenes", "stakes"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / f"my-{folder}.yaml").write_text("- title: [", encoding="utf-8")
    page = board.get().text
    assert "my-scenes.yaml, line" in page and "my-stakes.yaml, line" in page


def test_the_handouts_carry_the_starred_scenes_on_the_paper_chosen(board):
    if obstacle := printing.obstacle():
        pytest.skip(obstacle)
    import pypdfium2

    board.post("/write", FERRY | {"cast": "jewel", "losing": "He swims.", "orders": "Hold the bank."})
    board.post("", {"star": board.view.desk.cards[0].id})
    pdf = pypdfium2.PdfDocument(board.get("/handouts.pdf?paper=a4").data)
    assert round(pdf[0].get_width()) == 595
    printed = "".join(page.get_textpage().get_text_range() for page in pdf)
    assert all(words in printed for words in ("Jewel waits at", "Jewel loses", "He swims.", "Hold the bank."))
    assert board.get("/handouts.pdf?paper=a0").status_code == 400


def test_only_a_post_asks_the_model(board, server, card):
    for path in ("/new", "/new?ask=1&draft=x", f"/card/{card.id}?lead={card.lead}&ask=1"):
        board.get(path)
    address, page = board.drafted(f"/card/{card.id}")
    board.client.get(address)
    assert len(server.requests) == 1 and card.title in server.requests[0].text and "one dry cigarette" in page


def test_an_edited_draft_is_framed_with_its_cards_conflict(board, server, card):
    address, page = board.drafted(f"/card/{card.id}?lead={card.lead}")
    edits = {"title": "Smoke", "text": "My words.", "cast": list(card.cast)}
    board.post(address, edits | {"prompt": value(page, "prompt"), "frame": value(page, "frame")})
    view = board.view
    assert view.text(f"s{view.state.scene.id}/text") == "My words." and view.desk.offers[-1].stakes == card.stakes


def test_something_new_is_kept_as_a_card_even_after_the_draft_is_forgotten(board, server):
    address, page = board.drafted("/new", kind="action", about="jewel")
    services(board.app).drafting.forget()
    form = {"prompt": value(page, "prompt"), "keep": "1", "text": "My words.", "cast": "jewel"}
    assert "My words." in board.post(address, form | {"title": ""}).text
    board.post(address, form | {"title": "Smoke"})
    assert [(own.title, own.kind, own.cast) for own in board.view.desk.cards] == [("Smoke", "action", ("jewel",))]


def test_a_dead_man_on_his_feet_is_flagged_and_not_cast(board, server):
    with board.table.edit(board.id) as game:
        game.play(m.SetStatus("ram", "dead"))
    server.answers(says("Title: Orders\nRam walks over and hands Jewel the radio. Does Jewel take it?"))
    page = board.drafted("/new")[1]
    assert re.search(r'id="warning">[^<]*Ram', page) and 'value="ram"' not in page


def test_a_draft_can_be_canceled_and_a_fault_is_one_sentence(board, server):
    server.answers(says(threading.Event()), fails(401))
    address = board.post("/new", {"ask": "1"}).location
    page = board.client.get(address).text
    assert "data-poll" in page and server.waiting.wait(30)
    board.post(address, {"cancel": value(page, "cancel")})
    assert server.hung_up.wait(30) and "data-poll" not in board.client.get(address).text
    assert re.search(r"data-announce>[^<]*key", board.drafted(address, ask="again")[1])
