"""People and threads from scripts."""

import pytest


@pytest.fixture
def send(house):
    at, client = f"/api/games/{house.game()}", house.app.test_client()
    key = {"Authorization": f"Bearer {house.sharing.key}"}

    def send(method, path, body=None):
        answer = client.open(path if path.startswith("/api") else at + path, method=method, json=body, headers=key)
        return answer.status_code, answer.json

    return send


def test_a_prompt_names_its_thread_and_the_people_in_it(send):
    send("POST", "/people", {"name": "Bà Sáu", "part": "grandmother"})
    _, debt = send("POST", "/threads", {"name": "the rice", "kind": "debt", "holder": "jewel", "about": ["Bà Sáu"]})
    first = send("GET", "/prompts")[1]["prompts"][0]
    assert (first["thread"], first["people"]) == (debt["id"], ["Bà Sáu"])


def test_people_and_threads_are_added_dealt_exported_changed_and_removed(send):
    _, minh = send("POST", "/people", {"name": "Minh", "part": "boy", "status": "dead"})
    status, sau = send("POST", "/people", {"name": "Bà Sáu", "ties": [{"how": "mother of", "to": "minh"}]})
    well = {"name": "the well", "kind": "secret", "holder": "jewel", "about": [minh["id"]], "known_to": ["Cowboy"]}
    _, thread = send("POST", "/threads", well)
    assert (status, sau["part"], thread["known_to"]) == (201, "grandmother", ["cowboy"])
    first = send("GET", "/prompts")[1]["prompts"][0]
    assert first["thread"] == thread["id"] and {"jewel", "cowboy"} <= set(first["cast"])

    copy = send("POST", "/api/import", send("GET", "/export")[1])[1]["id"]
    assert send("GET", f"/api/games/{copy}/threads")[1] == {"threads": [thread]}
    assert send("GET", f"/api/games/{copy}/people")[1] == {"people": [minh, sau]}

    assert send("PATCH", f"/threads/{thread['id']}", {"closed": True})[1] == thread | {"closed": True}
    assert send("PUT", f"/people/{sau['id']}", {"note": "sells charcoal"})[1] == sau | {"note": "sells charcoal"}
    assert send("DELETE", f"/people/{minh['id']}")[0] == send("DELETE", f"/threads/{thread['id']}")[0] == 200
    assert send("GET", "/threads")[1] == {"threads": []} and send("GET", f"/people/{minh['id']}")[0] == 404


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("/people", {}, "Give the person a name"),
        ("/people", {"name": "Minh", "part": "wizard"}, "A part is elder"),
        ("/threads", {"name": "x", "kind": "rumor"}, "kind is secret"),
        ("/threads", {"name": "x", "holder": "nobody"}, "Nobody in this game is called"),
        ("/threads", {"name": "x", "abuot": []}, "does not belong"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause_and_adds_nothing(send, path, body, cause):
    status, answer = send("POST", path, body)
    assert status == 400 and cause in answer["error"]["message"]
    assert send("GET", path)[1] == {path[1:]: []}
