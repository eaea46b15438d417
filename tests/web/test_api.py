import json
import re
import subprocess
import sys
from random import Random

import pytest

from companion.paths import ROOT
from companion.rules.moves import MOVES
from companion.table import files
from companion.table.sample import sample_game
from companion.web.services import services
from tests.cli.serving import environment, serving
from tests.needs import need_pango
from tests.store.games import in_conflict

pytestmark = pytest.mark.slow


def imported(client, game) -> str:
    return client.post("/api/import", data=files.export(game), content_type="application/json").location


@pytest.fixture
def at(client):
    """The address of a game in which Anaconda and the GM are about to pick, in conflict 4 of scene 3."""
    return imported(client, in_conflict())


def fits(value, schema, schemas) -> bool:
    """Enough of JSON Schema for our own document."""
    if "$ref" in schema:
        return fits(value, schemas[schema["$ref"].rpartition("/")[2]], schemas)
    if "discriminator" in schema:
        return fits(value, {"$ref": schema["discriminator"]["mapping"][value["type"]]}, schemas)
    if "anyOf" in schema:
        return any(fits(value, one, schemas) for one in schema["anyOf"])
    kinds = {"object": dict, "array": list, "string": str, "integer": int, "boolean": bool, "null": type(None)}
    if type(value) is not kinds.get(schema.get("type"), type(value)) or value not in schema.get("enum", [value]):
        return False
    if isinstance(value, dict):
        known = schema.get("properties", {})
        whole = set(schema.get("required", ())) <= set(value)
        return whole and all(fits(value[key], known[key], schemas) for key in value if key in known)
    return not isinstance(value, list) or all(fits(item, schema.get("items", {}), schemas) for item in value)


@pytest.mark.parametrize("edition", ["third-printing", "2005"])
def test_a_bot_can_play_to_the_end_from_the_options_alone_and_every_answer_is_as_documented(client, edition):
    schemas, luck = client.get("/api/openapi.json").json["components"]["schemas"], Random(1)
    rules = {"left_out": ["ram", "saint", "temple", "raven", "skid", "jesus", "coyote", "locker", "bull", "deadwood"]}
    made = client.post(
        "/api/games", json={"grunts": ["anaconda", "cowboy", "jewel"], "edition": edition, "rules": rules}
    )
    assert (made.status_code, made.json["edition"]) == (201, edition)
    services(client.application).table._games[made.json["id"]].roll = lambda size: luck.randint(1, size)
    game = made.json
    while not game["finished"]:
        assert game["move"] < 3000
        move = luck.choice([move for question in game["waiting_for"] for move in question["options"]])
        game = client.post(f"{made.location}/moves", json=move).json
        assert fits(game, schemas["GameNow"], schemas), game
    assert set(game) == set(schemas["GameNow"]["properties"])
    assert fits(listed := client.get("/api/games").json, schemas["SavedGames"], schemas)
    assert listed["games"][0]["finished"]


def test_the_openapi_document_has_every_route_and_move_and_no_loose_reference(client):
    document = client.get("/api/openapi.json").json
    rules = [rule for rule in client.application.url_map.iter_rules() if rule.endpoint.startswith("api.")]
    served = {
        (re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule), method.lower())
        for rule in rules
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    described = {
        (path, method): one["operationId"] for path, ways in document["paths"].items() for method, one in ways.items()
    }
    assert served - set(described) == {("/api/openapi.json", "get")}
    assert len(set(described.values())) == len(described)
    schemas = document["components"]["schemas"]
    assert set(schemas["Move"]["discriminator"]["mapping"]) == set(MOVES)
    assert schemas["GiveDie"]["required"] == ["type", "who", "to"]
    assert set(re.findall(r'"#/components/schemas/(\w+)"', json.dumps(document))) <= set(schemas)


def test_a_move_sent_twice_with_one_id_is_made_once(client, at):
    move = {"type": "add-entry", "who": "cowboy", "id": "once"}
    assert [client.post(f"{at}/moves", json=move).json["move"] for _ in range(2)] == [5, 5]


def test_a_secret_pick_is_in_no_answer(client, at):
    game = client.post(f"{at}/moves", json={"type": "pick-die", "who": "gm", "die": " 12 "}).json
    assert [(side["picked"], side["opening"]) for side in game["conflict"]["sides"]] == [(False, None), (True, None)]
    assert game["gm_pool"] == [6, 8, 12]
    assert "12" not in game["undo"]["label"]
    assert b"die-picked" not in client.get(f"{at}/export").data


def test_undo_and_redo_name_their_move_and_never_reroll(client, at):
    client.post(f"{at}/moves", json={"type": "pick-die", "who": "gm", "die": 12})
    pick = {"type": "pick-die", "who": "anaconda", "approach": "violent", "die": 8}
    rolled = client.post(f"{at}/moves", json=pick).json
    assert client.post(f"{at}/undo", json={"move": 5}).status_code == 409
    assert client.post(f"{at}/undo", content_type="application/json").json["rolls"] == []
    assert client.post(f"{at}/redo", json={"move": 6}).json == rolled


def test_stakes_are_written_and_newer_words_are_not_overwritten(client, at):
    key = "s3/c4/win/anaconda"
    written = client.put(f"{at}/texts/{key}", json={"text": " We hold <the> hill. ", "revision": 0}).json
    assert written == {"key": key, "text": "We hold <the> hill.", "revision": 1, "private": False}
    assert client.put(f"{at}/texts/{key}", json={"text": "Older", "revision": 0}).status_code == 409
    assert client.get(at).json["conflict"]["sides"][0]["winning"] == "We hold <the> hill."
    assert written in client.get(f"{at}/texts").json["texts"]


def test_prompts_and_stakes_are_as_documented(client, at):
    schemas = client.get("/api/openapi.json").json["components"]["schemas"]
    dealt = client.get(f"{at}/prompts?count=2").json
    assert len(dealt["prompts"]) == 2 and fits(dealt, schemas["Prompts"], schemas)
    for address in ("/api/stakes", f"{at}/stakes"):
        drafted = client.post(address, json={"text": "I get the canteen", "grunt": "Cowboy", "against": "gm"}).json
        assert len(drafted["drafts"]) >= 3 and fits(drafted, schemas["StakesDrafted"], schemas)


def test_a_game_larger_than_other_requests_goes_in_and_out_unchanged(client):
    game = sample_game()
    for number in range(120):
        game.write("debrief", f"{number} " + "x" * 19_000)
    assert client.get(f"{imported(client, game)}/export").data == files.export(game)


def test_the_report_is_the_players_copy_unless_the_gms_is_asked_for(client, at):
    client.put(f"{at}/texts/s3/note/1", json={"text": "The well is mined.", "private": True})
    assert b"well is mined" not in client.get(f"{at}/report?format=md").data
    assert b"well is mined" in client.get(f"{at}/report?format=md&copy=gm").data


def test_the_report_is_a_pdf_by_default(client, at):
    need_pango()
    answer = client.get(f"{at}/report")
    assert (answer.mimetype, answer.data[:4]) == ("application/pdf", b"%PDF")


@pytest.mark.parametrize(
    ("request_", "body", "status", "cause"),
    [
        ("GET /api/games/nothing", None, 404, "no saved game"),
        ("GET /api/nothing", None, 404, "no such"),
        ("DELETE ~", "{}", 405, "cannot be used"),
        ("GET ~/prompts?count=many", None, 400, "whole number"),
        ("GET ~/report?format=docx", None, 400, "“format” must be"),
        ("POST /api/games", "{}", 400, "“grunts” is missing"),
        ("POST /api/games", '{"grunts": ["cowboy"]}', 422, "at least two players"),
        ("POST /api/games", '{"grunts": ["cowboy", "ram"], "rules": {"burden_die": 7}}', 400, "no d7"),
        ("POST /api/games", '{"grunts": ["cowboy", "ram"], "by_hand": ["rambo"]}', 400, "no man called"),
        ("POST /api/import", "{}", 400, "not a Carry Companion game file"),
        ("POST /api/stakes", '{"text": "I win", "grunt": "rambo"}', 400, "no man called"),
        ("POST /api/stakes", '{"text": " "}', 400, "Give the winning stake"),
        ("POST ~/moves", '{"type": "pick', 400, "cut short"),
        ("POST ~/moves", "[]", 400, "must be an object"),
        ("POST ~/moves", '{"type": "dance"}', 400, "no move called"),
        ("POST ~/moves", '{"type": "give-in", "who": "gm", "why": 1}', 400, "“why” does not belong"),
        ("POST ~/moves", '{"type": "give-in", "who": "\\ud800"}', 400, "not Unicode"),
        ("POST ~/moves", '{"type": "give-in", "who": "gm", "question": "pick:gm:1"}', 409, "already been played"),
        ("POST ~/moves", '{"type": "pick-die", "who": "anaconda", "approach": "peaceful", "die": 8}', 422, "a d4"),
        pytest.param("POST ~/moves", "[" * 50_000, 413, "nested", id="deep"),
        pytest.param("POST ~/moves", " " * 3_000_000, 413, "more than the app takes", id="large"),
        ("POST ~/redo", "{}", 422, "nothing to redo"),
        ("PUT ~/texts/s3/c9/win/gm", '{"text": "x"}', 404, "no conflict"),
        ("PUT ~/texts/s9/title", '{"text": "x"}', 404, "no scene"),
        ("PUT ~/texts/nowhere", '{"text": "x"}', 400, "no place"),
    ],
)
def test_a_callers_mistake_gets_a_code_and_a_sentence_and_changes_nothing(client, at, request_, body, status, cause):
    before = client.get(f"{at}/export").data
    method, path = request_.replace("~", at).split()
    answer = client.open(path, method=method, data=body, content_type="application/json")
    assert (answer.status_code, bool(answer.json["error"]["code"])) == (status, True)
    assert cause in answer.json["error"]["message"]
    assert client.get(f"{at}/export").data == before
    assert len(client.get("/api/games").json["games"]) == 1


def test_a_form_post_or_a_foreign_origin_is_refused(client, at):
    assert client.post(f"{at}/undo", data={"move": "4"}).status_code == 400
    assert client.post(f"{at}/undo", json={}, headers={"Origin": "https://elsewhere.example"}).status_code == 403
    assert client.get(at).json["move"] == 4


def test_no_move_of_any_shape_is_a_server_error(client, at):
    luck, statuses = Random(0), set()
    values = (
        None,
        True,
        -1,
        0,
        6,
        10**12,
        "",
        "gm",
        "pile",
        "cowboy",
        "anaconda",
        "jewel",
        "rambo",
        "violent",
        "action",
    )
    values += ([], [6, 6], ["gm", "cowboy"], [[]], [["cowboy"]], {"gm": [6]}, [{"who": "gm", "effect": "wound"}])
    for _ in range(1000):
        name, kind = luck.choice(list(MOVES.items()))
        move = {field: luck.choice(values) for field in kind.__dataclass_fields__ if luck.random() < 0.8}
        answer = client.post(f"{at}/moves", json={"type": name, **move})
        assert answer.status_code < 500, (name, move)
        statuses.add(answer.status_code)
    assert statuses == {200, 400, 422}
    assert files.open_game(client.get(f"{at}/export").data).log.head.record.seq == client.get(at).json["move"]


def test_the_script_in_the_docs_plays_a_conflict(tmp_path):
    (script,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "api.md").read_text("utf-8"), re.DOTALL)
    with serving("--data", tmp_path) as server:
        said = subprocess.check_output([sys.executable, "-c", script, server.address], env=environment(no_proxy="*"))
        (game,) = server.api("/games")["games"]
        report = server.fetch(f"/api/games/{game['id']}/report?format=md")
    assert re.search(rb"cowboy rolled \d+", said) and re.search(rb"gm rolled \d+", said)
    assert b"wade" in report
