"""What a script can do beside the moves."""

import pytest

from tests.web.visitors import MEN


@pytest.fixture
def at(client):
    at = client.post("/api/games", json={"grunts": MEN}).location
    client.post(f"{at}/moves", json={"type": "deal-for-us"})
    return at


def test_limits_are_read_as_a_phones_are_and_a_list_left_out_stays(client, at):
    assert client.put(f"{at}/limits", json={"lines": ["Racism"]}).json["lines"] == ["racism"]
    client.put(f"{at}/limits", json={"veils": ["zeppelins"]})
    assert client.get(f"{at}/limits").json == {"lines": ["racism"], "veils": ["zeppelins"]}


def test_a_pause_refuses_all_but_the_limits(client, at):
    assert client.put(f"{at}/pause", json={"paused": True}).json["paused"]
    refused = client.post(f"{at}/undo", json={}), client.put(f"{at}/texts/title", json={"text": "Hill 9"})
    assert [answer.json["error"]["message"] for answer in refused] == ["The game is paused."] * 2
    assert client.put(f"{at}/limits", json={"veils": ["gore"]}).status_code == 200
    client.put(f"{at}/pause", json={"paused": False})
    assert client.post(f"{at}/undo", json={}).status_code == 200


def test_a_dealt_prompt_is_framed_once_and_its_conflict_opens_with_its_stakes(client, at):
    prompt = next(one for one in client.get(f"{at}/prompts?count=9").json["prompts"] if one["stakes"])
    assert [client.post(f"{at}/frame", json={"prompt": prompt, "id": "a"}).json["move"] for _ in range(2)] == [3, 3]
    sides = client.post(f"{at}/likely-conflict", json={}).json["conflict"]["sides"]
    assert {side["winning"] for side in sides} >= {winning for _, winning, _ in prompt["stakes"]}


def test_a_starred_card_is_dealt_first_and_can_be_framed_by_its_id(client, at):
    card = client.get(f"{at}/prompts?count=9").json["prompts"][-1]
    assert client.put(f"{at}/cards/{card['id']}", json={"starred": True}).json == {"starred": [card["id"]]}
    assert client.get(f"{at}/prompts").json["prompts"][0]["id"] == card["id"]
    client.post(f"{at}/frame", json={"card": card["id"]})
    assert card["title"] in [text["text"] for text in client.get(f"{at}/texts").json["texts"]]


def test_a_struck_scenes_words_leave_the_report_until_it_is_restored(client, at):
    client.post(f"{at}/moves", json={"type": "frame-scene"})
    client.put(f"{at}/texts/s3/note/a", json={"text": "Zeppelins."})
    for struck in (True, False):
        client.put(f"{at}/scenes/3", json={"struck": struck})
        assert ("Zeppelins" in client.get(f"{at}/report?format=md").text) != struck


def test_a_script_can_go_to_any_move_and_choose_who_rolls(client, at):
    assert [client.post(f"{at}/go-to", json={"move": move}).json["move"] for move in (1, 2)] == [1, 2]
    assert client.put(f"{at}/real-dice", json={"by_hand": ["jewel", "gm"]}).json == {"by_hand": ["gm", "jewel"]}
    assert client.put(f"{at}/real-dice", json={"by_hand": ["ram"]}).status_code == 422


@pytest.mark.parametrize(
    ("lines", "typed", "opens"),
    [
        (["sexual-violence"], "I get the radio working", "You get the radio working"),
        (["sexual-violence"], "I get the old woman to trust me", "You get the old woman to trust you"),
        (["sexual-violence"], "I stop Jewel from following that woman in", "You get what you asked for"),
        (["sexual-violence"], "I am the one who guards her", "You get what you asked for"),
        (["racism"], "I get the radio working", "You get what you asked for"),
        ([], "I am the one who guards her", "You are the one who guards her"),
    ],
)
def test_whole_drafts_repeat_no_typed_words_that_could_hint_at_a_line(client, at, lines, typed, opens):
    client.put(f"{at}/limits", json={"lines": lines})
    drafts = client.post(f"{at}/stakes", json={"text": typed, "grunt": "cowboy"}).json["drafts"]
    assert [draft["text"].split(",")[0] for draft in drafts] == [opens] * 3
