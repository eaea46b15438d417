"""The model settings page. Only a loopback server of the test's own is ever listed or tested."""

import re

import pytest

from companion.suggest.model import PRESETS
from companion.web.services import services
from tests.model_server import MODEL, ModelServer, fails

KEY = "sk-not-a-real-key"


@pytest.fixture
def server():
    with ModelServer() as made:
        yield made


@pytest.fixture
def post(client):
    token = re.search(r'name="csrf_token" value="([^"]+)', client.get("/settings").text)[1]
    return lambda to="/settings", **fields: client.post(to, data={"csrf_token": token, **fields})


@pytest.fixture
def saved(app):
    return lambda: services(app).drafting.model.settings


def test_a_preset_fills_in_its_address_and_saves_nothing(client, saved):
    for id, preset in PRESETS.items():
        assert f'name="address" value="{preset.address}"' in client.get(f"/settings?preset={id}").text
    assert not saved().address


def test_saving_and_looking_contact_nothing(client, post, server, saved):
    post(address=server.address, model=MODEL, timeout="45", save="1")
    assert MODEL in client.get("/settings?test=1&list=1").text
    assert saved().timeout == 45 and not server.requests


def test_a_listed_model_is_chosen_and_tested_with_a_key_that_is_never_shown(client, post, server, saved):
    listed = post(address=server.address, key=KEY, list="1").text
    assert f'name="use" value="{MODEL}"' in listed and not saved().model
    post(address=server.address, use=MODEL)
    tested = post(address=server.address, model=MODEL, test="1").text
    assert "answered in" in tested and server.requests[-1].body["messages"][-1]["content"] in tested
    assert [request.headers["authorization"] for request in server.requests] == [f"Bearer {KEY}"] * 2
    assert KEY not in listed + tested + client.get("/settings").text


def test_a_failed_list_or_test_names_its_cause(post, server):
    server.listing = fails(401)
    server.answers(fails(401))
    for button in ("list", "test"):
        assert re.search(
            r'id="verdict" class="notice"[^<]*key', post(address=server.address, model=MODEL, **{button: "1"}).text
        )


def test_a_refusal_hands_back_all_but_the_secrets(post, server, saved):
    page = post(address=server.address, model="mine", key=KEY, timeout="soon", save="1")
    assert page.status_code == 400 and all(
        f'value="{words}"' in page.text for words in (server.address, "mine", "soon")
    )
    assert KEY not in page.text + post(address=f"{server.address}?key={KEY}", save="1").text
    assert not saved().address


def test_turning_off_keeps_the_key_until_it_is_forgotten(post, server, saved, tmp_path):
    post(address=server.address, model=MODEL, key=KEY, save="1")
    assert "nothing is sent" in post(off="1").text
    assert (saved().model, saved().key) == ("", KEY)
    post(address=server.address, **{"forget-key": "1"})
    assert not saved().key
    post(forget="1")
    assert not (tmp_path / "model.json").exists()


def test_a_model_from_the_environment_can_be_tested_but_not_changed(client, post, server, monkeypatch):
    server.export(monkeypatch)
    assert 'name="address"' not in client.get("/settings").text
    assert "answered in" in post(test="1").text


def test_the_last_request_is_private(client, post, server):
    assert 'id="last-request"' in post(address=server.address, model=MODEL, test="1").text
    post("/switch", private="hide")
    assert 'id="last-request"' not in client.get("/settings").text


def test_an_unreadable_file_is_named_and_can_be_forgotten(client, post, tmp_path):
    (tmp_path / "model.json").write_text("{", encoding="utf-8")
    assert "cannot be read" in client.get("/settings").text
    assert "cannot be read" not in post(forget="1").text
