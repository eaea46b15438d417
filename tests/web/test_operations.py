"""Operations on the pages and in the API."""

from io import BytesIO

import pytest

from companion.story.limits import Limits
from companion.table import length
from tests.web.test_new_game import choose

MINE = "title: The bridge\npeople:\n  - name: Ông Ba\n    ties: {friend of: Temple}\n"


def new(house):
    return choose(house.gm("/new"), "Cowboy", "Jewel", "Anaconda")


def view(house, gm):
    return house.view(gm.at.split("/")[2].partition("?")[0])


def add(gm, text):
    sent = {"csrf_token": gm.token, "file": (BytesIO(text.encode()), "sent.yaml")}
    return gm._show(gm.open("/operations", "POST", data=sent, follow_redirects=True))


@pytest.mark.slow
def test_an_operation_names_its_subjects_and_opens_with_its_briefing_and_opener(house):
    gm = new(house)
    assert "captivity" in gm.within("label:has([value=the-long-way-down])")
    gm.tick("The Long Way Down").press("Deal for us")
    assert "she is your prisoner" in gm.within("#briefing") and "misread the map" in gm.within("#operation-ideas")
    assert gm.within("#prompts h3") == "The doctor’s hands"
    assert not gm.press("Frame The doctor’s hands").page.select("#briefing")


@pytest.mark.slow
def test_a_line_set_later_takes_its_paragraph_from_the_screen_and_the_report(house):
    gm = new(house).tick("The Long Way Down").press("Deal for us")
    id = view(house, gm).id
    assert "she is your prisoner" in gm.text(f"/api/games/{id}/report?format=md")
    house.set_desk(id, limits=Limits(lines=("captivity",)))
    for page in (gm.at, f"/api/games/{id}/report?format=md"):
        assert "count trails" in (words := gm.text(page)) and "Liên" not in words


@pytest.mark.slow
def test_a_phone_gets_the_burden_ideas_and_none_of_the_cards_or_notes(house):
    id = view(house, new(house).tick("Fog on Hill 740").press("Deal for us")).id
    house.seats.invite(id)
    words = house.seat(id, "jewel").words
    assert "a full canteen hidden" in words and "peaches" not in words and "Chosin" not in words


@pytest.mark.slow
def test_a_man_is_told_the_thread_that_his_operation_gives_him(house):
    gm = new(house).tick("Fog on Hill 740").press("Deal for us")
    game = view(house, gm)
    secret = next(one for one in game.fiction.open if one.kind == "secret")
    house.seats.invite(game.id)
    told = [who for who in game.state.grunts if secret.text in house.seat(game.id, who).words]
    assert told == [secret.holder] and secret.text in gm.within("#briefing")


@pytest.mark.slow
def test_the_suggested_squad_is_one_tap_and_is_not_kept_as_a_house_rule(house):
    gm = new(house).tick("2 hours").tick("Leave out the men who").press("Deal for us")
    game = view(house, gm)
    assert len(game.state.standing) == length.plan(3, 120).fodder and game.desk.finish_at
    assert not gm.go("/new").offers("Use our last house rules")
    assert len(view(house, new(house).tick("2 hours").press("Deal for us")).state.standing) == 13


@pytest.mark.slow
def test_prep_is_saved_downloaded_and_offered_on_new_game(house):
    id = house.game()
    house.write(id, "briefing/mission", "Hold the ford.")
    gm = house.gm(f"/games/{id}/prep").fill("Title of the operation", "The Ford").press("Save the operation")
    assert "mission: Hold the ford." in gm.press("Download it").answer.body
    assert "Hold the ford." in new(house).tick("The Ford").press("Deal for us").within("#briefing")


@pytest.mark.slow
def test_a_friends_file_is_added_and_chosen_and_the_man_it_needs_cannot_be_left_out(house):
    gm = add(house.gm("/new"), MINE)
    assert gm.page.select_one("[name=operation][checked]")["value"] == "the-bridge"
    assert "needs Temple" in choose(gm, "Cowboy", "Jewel").tick("Temple", "#house").press("Deal for us").refusal


def test_a_faulty_file_is_refused_with_its_line_and_not_kept(house):
    assert "sent.yaml, line 4: “Tempel”" in add(house.gm("/new"), MINE.replace("Temple", "Tempel")).words
    assert not house.services.operations.files


@pytest.mark.slow
def test_the_api_lists_operations_and_starts_a_game_from_one(client):
    listed = client.get("/api/operations").json["operations"]
    assert (listed[1]["id"], listed[1]["title"]) == ("fog-on-hill-740", "Fog on Hill 740")
    asked = {"grunts": ["jewel", "bull"], "operation": "fog-on-hill-740"}
    id = client.post("/api/games", json=asked).json["id"]
    assert len(client.get(f"/api/games/{id}/people").json["people"]) == 7
    assert client.post("/api/games", json=asked | {"operation": "none"}).status_code == 404
