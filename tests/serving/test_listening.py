"""Listening, sharing and streaming, with real servers on loopback addresses."""

import errno
import json
import re
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from flask import session
from itsdangerous import TimestampSigner

from companion.errors import Refusal
from companion.simulate import simulate
from companion.table import live
from companion.table.table import Table
from companion.web import listener, sharing, whereabouts
from companion.web.services import services
from companion.web.serving import Server
from tests.cli.serving import COMPANION, environment

pytestmark = pytest.mark.slow

two_addresses = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")


@pytest.fixture
def server(app):
    made = Server(app, port=0)
    yield made
    made.close()


@pytest.fixture
def game(app):
    return services(app).table.add(simulate(scenes=0, words=False).archive())


def get(url, path, **headers):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=20)
    connection.request("GET", path, headers=headers)
    return connection.getresponse()


def stamps(stream):
    return (line[6:].strip().decode() for line in iter(stream.readline, b"") if line.startswith(b"data: "))


@two_addresses
def test_sharing_opens_a_second_listener_and_stopping_shuts_it(server):
    server.sharing.start()
    url, key = server.sharing.url, {"Authorization": f"Bearer {server.sharing.key}"}
    assert url.startswith("http://127.0.0.2:")
    assert [get(at, "/api/games").status for at in (url, server.url)] == [403, 403]
    assert get(url, "/api/games", **key).status == 200
    server.sharing.start("127.0.0.3")
    moved = HTTPConnection(urlsplit(server.sharing.url).netloc, timeout=20)
    moved.request("GET", "/join")
    assert b"Join a game" in moved.getresponse().read()
    server.sharing.stop()
    assert moved.sock.recv(1) == b""
    assert get(server.url, "/api/games").status == 200


def test_sharing_takes_only_this_computers_addresses_and_says_when_there_is_none(server):
    with pytest.raises(Refusal, match="not one of this computer’s addresses"):
        server.sharing.start("127.0.0.77")
    server.sharing.addresses = list
    with pytest.raises(Refusal, match="not on a local network"):
        server.sharing.start()
    assert not server.sharing.url


def test_listening_beyond_loopback_unshared_is_refused_before_anything_is_bound(app, monkeypatch):
    monkeypatch.setattr("companion.web.serving.bind", lambda *_: pytest.fail("It was bound."))
    with pytest.raises(Refusal, match="Add --share"):
        Server(app, "0.0.0.0")


@pytest.mark.parametrize(
    "url", ["carry.test", "ftp://carry.test", "https://carry.test/carry", "http://[", "http://a:b"]
)
def test_a_public_address_must_be_a_bare_web_address(app, url):
    with pytest.raises(Refusal, match="A public address looks like"):
        Server(app, port=0, public_url=url)


def test_behind_a_tunnel_the_key_is_always_needed(app):
    server = Server(app, port=0, public_url="https://Carry.test/")
    assert server.sharing.url == "https://carry.test"
    assert get(server.url, "/join", Host="carry.test", Via="tunnel").status == 200
    with pytest.raises(Refusal, match="command line"):
        server.sharing.stop()
    assert get(server.url, "/files").status == 403
    server.close()


@pytest.mark.parametrize(
    ("adapters", "best_first"),
    [
        (
            {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.5", "wlan0": "192.168.1.20"},
            ["192.168.1.20", "10.0.0.5", "172.17.0.1"],
        ),
        ({"eth1": "169.254.3.3", "ppp0": "8.8.8.8"}, []),
        ({"unplugged": "192.168.1.20", "Wi-Fi": "10.0.0.5"}, ["10.0.0.5"]),
        ({"tailscale0": "100.101.4.9", "wlan0": "172.20.10.2"}, ["172.20.10.2", "100.101.4.9"]),
        ({"Ethernet 2": "192.168.56.1", "Wi-Fi": "10.0.0.5"}, ["10.0.0.5", "192.168.56.1"]),
    ],
)
def test_the_likeliest_address_comes_first(monkeypatch, adapters, best_first):
    six = SimpleNamespace(family=socket.AF_INET6, address="fe80::1")
    found = {name: [six, SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in adapters.items()}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: found)
    monkeypatch.setattr("psutil.net_if_stats", lambda: {one: SimpleNamespace(isup=one != "unplugged") for one in found})
    assert sharing.local_addresses() == best_first


def test_a_stream_begins_with_the_stamp_and_tells_of_each_change(app, server, game, monkeypatch):
    monkeypatch.setattr(live, "HEARTBEAT", 600)
    heard = stamps(get(server.url, f"/live/{game}"))
    assert next(heard) == "1.0"
    with services(app).table.edit(game) as playing:
        playing.set_desk(paused=True)
    assert next(heard) == "2.0"
    services(app).live.seats.invite(game)
    assert next(heard) == "2.1"


def test_a_heartbeat_finds_what_another_process_changed(server, game, tmp_path, monkeypatch):
    monkeypatch.setattr(live, "HEARTBEAT", 0.05)
    monkeypatch.setattr(live, "LIFETIME", 15)
    heard, other = stamps(get(server.url, f"/live/{game}")), Table(tmp_path)
    assert next(heard) == "1.0"
    with other.edit(game) as playing:
        playing.set_desk(paused=True)
    other.close()
    assert "2.0" in heard


def test_streams_never_use_up_the_threads(server, game, monkeypatch):
    monkeypatch.setattr(live, "MAX_FOR_A_HOLDER", 1000)
    streams = [get(server.url, f"/live/{game}") for _ in range(listener.THREADS + 5)]
    assert {next(stamps(stream)) for stream in streams} == {"1.0"}
    assert get(server.url, f"/api/games/{game}").status == 200


def test_threads_are_started_only_as_they_are_needed(app, game):
    before = set(threading.enumerate())
    with closing(Server(app, port=0)) as quiet:
        assert get(quiet.url, f"/api/games/{game}").status == 200
        assert len(set(threading.enumerate()) - before) < 5


def test_a_stream_ends_by_itself_and_at_once_when_the_app_stops(app, server, game, monkeypatch):
    monkeypatch.setattr(live, "HEARTBEAT", 600)
    heard = stamps(get(server.url, f"/live/{game}"))
    next(heard)
    monkeypatch.setattr(live, "LIFETIME", -1)
    assert list(stamps(get(server.url, f"/live/{game}"))) == []
    services(app).live.close()
    assert list(heard) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_the_command_prints_the_gms_link_and_stops_cleanly_with_a_stream_open(tmp_path, game):
    line = [*COMPANION, "serve", "--data", tmp_path, "--share", "--host", "127.0.0.1", "--port", "0", "--no-browser"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=environment()) as process:
        try:
            url, link = re.search(r"(http://\S+)(/gm\?key=\w+)", process.stdout.readline().decode()).groups()
            cookie = get(url, link).headers["Set-Cookie"].partition(";")[0]
            stream = get(url, f"/live/{game}", Cookie=cookie)
            assert next(stamps(stream)) == "1.0"
            process.send_signal(signal.SIGINT)
            assert (process.wait(20), process.stderr.read()) == (0, b"")
        finally:
            process.kill()


def test_a_stalled_connection_is_dropped_and_a_quiet_stream_is_not(app, game, monkeypatch):
    monkeypatch.setattr(listener, "STALLED", 1)
    monkeypatch.setattr(live, "HEARTBEAT", 600)
    with closing(Server(app, port=0)) as server:
        heard = stamps(get(server.url, f"/live/{game}"))
        next(heard)
        with socket.create_connection(("127.0.0.1", urlsplit(server.url).port), timeout=20) as stalled:
            stalled.sendall(b"GET / HTTP/1.1\r\nHost: 127.")
            assert stalled.recv(1) == b""
        services(app).live.seats.invite(game)
        assert next(heard) == "1.1"


@pytest.mark.parametrize(("declared", "sent"), [(70_000_000, 70), (5_000_000_000, 0)])
def test_a_body_past_the_limit_gets_the_documented_error(server, declared, sent):
    connection = HTTPConnection(urlsplit(server.url).netloc, timeout=60)
    headers = {"Content-Type": "application/json", "Content-Length": str(declared)}
    connection.request("POST", "/api/import", [b" " * 1_000_000] * sent, headers)
    answer = connection.getresponse()
    assert answer.status == 413
    assert json.load(answer)["error"]["code"] in ("too-large", "request-entity-too-large")


def test_reserved_ports_are_passed_over_and_the_port_found_is_used_again(app, monkeypatch):
    create = socket.create_server

    def reserving(address, **options):
        if address[1] in range(8000, 8100):
            raise PermissionError(errno.EACCES, "Permission denied")
        return create(address, **options)

    monkeypatch.setattr(socket, "create_server", reserving)
    with pytest.raises(Refusal, match="Port 8070 is reserved by the system"):
        Server(app, port=8070)
    with closing(Server(app)) as first:
        assert get(first.url, "/api/games").status == 200
    Server(app, port=0).close()  # a port that was asked for is not remembered
    with closing(Server(app)) as again:
        assert again.url == first.url


@two_addresses
def test_sharing_resumes_where_the_phones_left_it_until_the_gm_stops_it(app):
    with closing(Server(app, port=0)) as server:
        server.sharing.start("127.0.0.3")
        url = server.sharing.url
    with closing(Server(app, port=0)) as server:
        assert (server.sharing.url, get(url, "/join").status) == (url, 200)
        assert "key=" in server.gm_link
        server.sharing.stop()
    with closing(Server(app, port=0)) as server:
        assert not server.sharing.url
        server.sharing.start()
        assert server.sharing.url == url


@two_addresses
def test_sharing_does_not_resume_on_another_network(app):
    Server(app, port=0, share=True).close()
    for addresses in (["127.0.0.3"], ["127.0.0.2"]):
        services(app).sharing.addresses = addresses.copy
        with closing(Server(app, port=0)) as server:
            assert not server.sharing.url


@pytest.mark.parametrize("spoiled", [b"", b"[]", b"\xff\xfe{", b'{"port": 70000}', b'{"sharing": true}'])
def test_a_spoiled_note_of_the_last_address_is_passed_over(app, tmp_path, spoiled):
    (tmp_path / whereabouts.FILE_NAME).write_bytes(spoiled)
    with closing(Server(app, port=0)) as server:
        assert (server.sharing.url, whereabouts.recall(tmp_path).port) == ("", 0)


@pytest.mark.parametrize(("days", "kept"), [(2, True), (-2, True), (-400, False)])
def test_a_cookie_is_good_for_a_year_and_outlasts_setting_the_clock_back(app, monkeypatch, days, kept):
    sessions = app.session_interface
    with monkeypatch.context() as then:
        then.setattr(TimestampSigner, "get_timestamp", lambda _: int(time.time()) + days * 86400)
        cookie = sessions.get_signing_serializer(app).dumps({"seat": "jewel"})
    for value, expected in ((cookie, kept), (f"x{cookie}", False)):
        with app.test_request_context(headers={"Cookie": f"{sessions.get_cookie_name(app)}={value}"}):
            assert ("seat" in session) == expected
