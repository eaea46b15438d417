"""The model settings page. Only a loopback server of the test's own is ever listed or tested."""

import threading

import pytest

from companion.suggest.model import PRESETS
from tests.model_server import MODEL, ModelServer, fails, says

KEY = "sk-not-a-real-key"


@pytest.fixture
def server():
    with ModelServer() as made:
        yield made


@pytest.fixture
def gm(house, server):
    return house.gm("/settings").press("Ollama").fill("Address", server.address)


@pytest.fixture
def saved(house):
    return lambda: house.services.drafting.model.settings


def test_a_preset_fills_in_its_address_and_saves_nothing(house, saved):
    for preset in PRESETS.values():
        assert house.gm("/settings").press(preset.label).value("Address") == preset.address
    assert not saved().address


def test_saving_and_looking_contact_nothing(gm, server, saved):
    gm.fill("Model", MODEL).fill("Deadline", "45").press("Save")
    assert MODEL in gm.go("/settings?test=1&list=1&then=test").within("#status")
    assert saved().timeout == 45 and not server.requests


def test_a_listed_model_is_chosen_and_tested_with_a_key_that_is_never_shown(gm, server, saved):
    gm.fill("API key", KEY).press("Save and list").wait()
    assert not saved().model
    gm.press(MODEL).press("Save and test").wait()
    assert "answered in" in gm.within("#verdict") and server.requests[-1].body["messages"][-1]["content"] in gm.words
    assert [request.headers["authorization"] for request in server.requests] == [f"Bearer {KEY}"] * 2
    assert KEY not in "".join(gm.received)


def test_a_failed_list_or_test_names_its_cause(gm, server):
    server.listing = fails(401)
    server.answers(fails(401))
    for button in ("Save and list", "Save and test"):
        assert "key" in gm.fill("Model", MODEL).press(button).wait().within("#verdict")


def test_a_test_that_hangs_can_be_stopped(gm, server):
    server.answers(says(threading.Event()))
    gm.fill("Model", MODEL).press("Save and test")
    assert server.waiting.wait(30)
    assert not gm.press("Stop").offers("Stop") and server.hung_up.wait(30)


@pytest.mark.slow
def test_a_refusal_hands_back_all_but_the_secrets(gm, server, saved):
    gm.fill("Model", "mine").fill("API key", KEY).fill("Deadline", "soon").press("Save")
    assert gm.refusal and [*map(gm.value, ("Address", "Model", "Deadline"))] == [server.address, "mine", "soon"]
    for address in (f"{server.address}?key={KEY}", server.address.replace("//", f"//me:{KEY}@")):
        assert gm.fill("Deadline", "9").fill("Address", address).press("Save").refusal
    assert KEY not in "".join(gm.received) and not saved().address


def test_turning_off_keeps_the_key_until_it_is_forgotten(gm, saved, tmp_path):
    gm.fill("Model", MODEL).fill("API key", KEY).press("Save")
    assert "nothing is sent" in gm.press("Turn it off").within("#status")
    assert (saved().model, saved().key) == ("", KEY)
    gm.press("Forget the key")
    assert not saved().key
    gm.press("Forget the server")
    assert not (tmp_path / "model.json").exists()


def test_a_model_from_the_environment_can_be_tested_but_not_changed(house, model):
    gm = house.gm("/settings")
    assert not gm.offers("Save") and "answered in" in gm.press("Test the connection").wait().words


@pytest.mark.slow
def test_the_last_request_is_private(house, gm):
    assert gm.fill("Model", MODEL).press("Save and test").wait().page.find(id="last-request")
    gm.go(f"/games/{house.game()}").press("Hide private")
    assert not gm.go("/settings").page.find(id="last-request")


def test_an_unreadable_file_is_named_and_can_be_forgotten(house, tmp_path):
    (tmp_path / "model.json").write_text("{", encoding="utf-8")
    assert "cannot be read" in (gm := house.gm("/settings")).words
    assert "cannot be read" not in gm.press("Forget the server").words
