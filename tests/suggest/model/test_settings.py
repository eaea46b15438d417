import os
import subprocess
import sys

import pytest

from companion.errors import Malformed
from companion.suggest.model import PRESETS, Model, Settings, client, forget_settings, save_settings, typed_settings
from tests.model_server import MODEL, ModelServer

KEY = "sk-saved-0123456789"


def test_nothing_is_sent_until_a_model_is_named_whatever_keys_lie_about(server, tmp_path, task, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.address)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    save_settings(tmp_path, server.address, key=KEY)
    model = Model(tmp_path)
    assert not model.named
    assert model.draft(task).notice == model.test().sentence == "No model is named, so nothing was sent."
    assert (server.requests, model.last_request) == ([], None)


def test_listing_needs_no_model_and_saves_nothing(server, tmp_path):
    assert Model(tmp_path).list_models(typed_settings(tmp_path, server.address.removesuffix("/v1"))) == [MODEL]
    assert [(request.path, request.body) for request in server.requests] == [("/v1/models", {})]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_the_sdk_is_not_loaded_until_it_is_needed():
    code = "import sys, companion.table.drafting; sys.exit('openai' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_saved_key_is_its_owners_alone_until_forgotten(server, tmp_path):
    save_settings(tmp_path, server.address, MODEL, f" {KEY}\n")
    (file,) = tmp_path.iterdir()
    assert os.name == "nt" or file.stat().st_mode & 0o777 == 0o600
    assert save_settings(tmp_path, server.address, "another").key == KEY
    assert not save_settings(tmp_path, server.address, MODEL, forget_key=True).has_key
    forget_settings(tmp_path)
    assert not Model(tmp_path).named


def test_a_saved_key_goes_only_to_the_address_it_was_saved_for(server, tmp_path, monkeypatch):
    model = Model(tmp_path)
    save_settings(tmp_path, server.address, MODEL, KEY)
    assert model.test().ok
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    with ModelServer() as other:
        model.list_models(typed_settings(tmp_path, other.address))
        with monkeypatch.context() as exported:
            other.export(exported)
            model.test()
        save_settings(tmp_path, other.address, MODEL)
        model.test()
        assert [request.headers.get("authorization") for request in other.requests] == [None] * 3
    assert KEY not in (tmp_path / "model.json").read_text(encoding="utf-8")


def test_the_environments_secrets_do_not_follow_a_saved_address(server, tmp_path, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "ambient")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: ambient\nAuthorization: ambient")
    save_settings(tmp_path, server.address, MODEL)
    assert Model(tmp_path).test().ok
    assert "ambient" not in str(server.requests)


def test_the_environment_outranks_the_page_and_its_key_is_never_saved(model, server, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    settings = save_settings(tmp_path, server.address, "saved-model")
    assert (settings.model, settings.key, settings.from_environment) == (MODEL, KEY, True)
    assert KEY not in (tmp_path / "model.json").read_text(encoding="utf-8")


def test_a_local_server_is_not_reached_through_a_proxy(model, server, monkeypatch):
    with ModelServer() as proxy:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.address.removesuffix("/v1"))
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        assert model.test().ok
        assert (len(server.requests), proxy.requests) == (1, [])


@pytest.mark.parametrize(("scheme", "said"), [("socks5", "answered in"), ("socks", "ALL_PROXY")])
def test_a_remote_server_is_reached_through_a_socks_proxy_or_the_variable_is_named(model, monkeypatch, scheme, said):
    monkeypatch.setattr(Settings, "local", False)
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with ModelServer() as proxy:
        answer = proxy.finish_request

        def shake_hands_and_answer(connection, address):
            for reply in (b"\5\0", b"\5\0\0\1" + bytes(6)):
                connection.recv(300)
                connection.sendall(reply)
            answer(connection, address)

        proxy.finish_request = shake_hands_and_answer
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:{proxy.server_port}")
        assert said in model.test().sentence
        assert len(proxy.requests) == (scheme == "socks5")


def test_anthropics_list_alone_takes_the_key_in_its_own_header():
    theirs, other = (Settings("", f"https://{host}/v1", KEY) for host in ("api.anthropic.com", "models.test"))
    assert client.credentials(theirs, "/v1/models") == {"x-api-key": KEY, "anthropic-version": "2023-06-01"}
    for settings, path in ((theirs, "/v1/chat/completions"), (other, "/v1/models")):
        assert client.credentials(settings, path) == {"authorization": f"Bearer {KEY}"}


def test_the_last_request_is_what_was_sent(model, server, task):
    model.draft(task)
    assert model.last_request.prompt.messages == server.requests[0].body["messages"]
    assert (model.last_request.model, model.last_request.address) == (MODEL, server.address)


@pytest.mark.parametrize(
    ("typed", "preset"),
    [
        ("127.0.0.1:11434", "ollama"),
        (" http://127.0.0.1:1234/v1/ ", "lm-studio"),
        ("HTTP://127.0.0.1:9931/v1/chat/completions", "llama-cpp"),
        ("API.OpenAI.com", "openai"),
        ("https://openrouter.ai", "openrouter"),
    ],
)
def test_an_address_is_understood_as_people_type_it(server, tmp_path, typed, preset):
    settings = typed_settings(tmp_path, typed)
    assert (settings.address, settings.preset) == (PRESETS[preset].address, preset)


@pytest.mark.parametrize(
    "fields",
    [
        *(
            {"address": bad}
            for bad in ("", "ftp://a.test", "http://", "a.test:port", "http://[", "a b", f"u:{KEY}@a.test")
        ),
        *({"timeout": bad} for bad in ("0", "-1", "nan", "soon", "99999")),
        {"key": f"{KEY} “x”"},
        {"model": "one\ntwo"},
    ],
)
def test_a_bad_field_is_refused_and_changes_nothing(server, tmp_path, fields):
    before = save_settings(tmp_path, server.address, MODEL, KEY)
    with pytest.raises(Malformed) as refusal:
        save_settings(tmp_path, **{"address": server.address, **fields})
    assert KEY not in str(refusal.value)
    assert Model(tmp_path).settings == before


@pytest.mark.parametrize("raw", [b"", b"[]", b"{", b'{"model": 3, "address": 4}', b"\xff\xfe\x00"])
def test_a_spoiled_file_is_named_and_can_be_saved_over(server, tmp_path, raw):
    (tmp_path / "model.json").write_bytes(raw)
    assert "model.json" in Model(tmp_path).test().sentence
    assert save_settings(tmp_path, server.address, MODEL).problem == ""


@pytest.mark.parametrize("name", ["COMPANION_MODEL_TIMEOUT", "OPENAI_BASE_URL"])
def test_a_bad_variable_is_named_and_nothing_is_sent(model, server, task, monkeypatch, name):
    monkeypatch.setenv(name, "very soon")
    assert name in model.draft(task).notice
    assert server.requests == []
