"""Listening, sharing and streaming, with real servers on loopback addresses."""

import re
import signal
import subprocess
import sys
from http.client import HTTPConnection
from threading import Thread
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from companion.errors import Refusal
from companion.simulate import simulate
from companion.table import live
from companion.table.table import Table
from companion.web import sharing, turns
from companion.web.serving import Server
from tests.cli.serving import COMPANION, environment


@pytest.fixture
def server(app):
    made = Server(app, port=0)
    yield made
    made.close()


@pytest.fixture
def game(app):
    return app.extensions["table"].add(simulate(scenes=0, words=False).archive())


def get(url, path, **headers):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=20)
    connection.request("GET", path, headers=headers)
    return connection.getresponse()


def stamps(stream):
    return (line[6:].strip().decode() for line in iter(stream.readline, b"") if line.startswith(b"data: "))


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")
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
    monkeypatch.setattr("companion.web.serving.listen", lambda *_: pytest.fail("It was bound."))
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


def test_the_address_is_read_from_the_adapters_with_the_home_network_first(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.5", "wlan0": "192.168.1.20"}
    found |= {"eth1": "169.254.3.3", "ppp0": "8.8.8.8", "v6": ("fe80::1", 0, 2)}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert sharing.local_addresses() == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]


def test_a_stream_begins_with_the_stamp_and_tells_of_each_change(app, server, game, monkeypatch):
    monkeypatch.setattr(live, "HEARTBEAT", 600)
    heard = stamps(get(server.url, f"/live/{game}"))
    assert f'data-stamp="{next(heard)}"' in get(server.url, f"/games/{game}/journal").read().decode()
    with app.extensions["table"].edit(game) as playing:
        playing.set_desk(paused=True)
    assert next(heard) == "2.0"
    app.extensions["live"].seats.invite(game)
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


def test_streams_never_use_up_the_threads_and_one_game_cannot_use_up_the_streams(app, server, game):
    streams = [get(server.url, f"/live/{game}") for _ in range(live.MAX_FOR_A_GAME)]
    assert {next(stamps(stream)) for stream in streams} == {"1.0"}
    assert get(server.url, f"/games/{game}").status == 200
    with pytest.raises(Refusal, match="Too many screens"):
        app.extensions["live"].check_room(game)


def test_a_stream_ends_by_itself_and_at_once_when_the_app_stops(app, server, game, monkeypatch):
    monkeypatch.setattr(live, "HEARTBEAT", 600)
    heard = stamps(get(server.url, f"/live/{game}"))
    next(heard)
    monkeypatch.setattr(live, "LIFETIME", -1)
    assert list(stamps(get(server.url, f"/live/{game}"))) == []
    app.extensions["live"].close()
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


def test_a_redraw_waits_for_a_tap_and_a_tap_for_nothing(monkeypatch):
    monkeypatch.setattr(turns, "_PATIENCE", 600)
    queue, order = turns.Turns(), []

    def answer(method, path):
        with queue.taken(method, path):
            order.append(f"{method} {path}")

    with queue.taken("POST", "/games/one"):
        (redraw := Thread(target=answer, args=("GET", "/seat/two"))).start()
        redraw.join(0.1)
        answer("POST", "/seat/two")
        answer("GET", "/seat/two/report.pdf")
    redraw.join()
    assert order == ["POST /seat/two", "GET /seat/two/report.pdf", "GET /seat/two"]
