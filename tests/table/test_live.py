"""Who keeps a live stream, and who keeps a seat when two servers share a folder."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from companion.simulate import simulate
from companion.table import live as streams
from companion.table.live import Live, Watcher
from companion.table.seats import Seats
from companion.table.table import Table


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.setattr(streams, "HEARTBEAT", 0)
    monkeypatch.setattr(streams, "_GRACE", 0)
    with closing(Table(tmp_path)) as made:
        yield made


@pytest.fixture
def live(table):
    return Live(table)


@pytest.fixture
def game(table, live):
    live.seats.invite(id := table.add(simulate(scenes=0, words=False).archive()))
    return id


def opened(live, game, **shown):
    stream = live.follow(game, Watcher(**shown))
    next(stream)
    return stream


def is_open(stream):
    return next(stream, None) is not None


def test_a_holder_with_too_many_streams_loses_only_his_own_oldest(live, game):
    code, token = live.seats.of(game).code, live.seats.take(game, "jewel")
    others = [opened(live, game, gm=True), opened(live, game, token=token), opened(live, game, code=code, address="tv")]
    for greedy in ({"code": code, "address": "guest"}, {"token": live.seats.take(game, "cowboy")}):
        his = [opened(live, game, **greedy) for _ in range(40)]
        assert list(map(is_open, his)) == [n >= 40 - streams.MAX_FOR_A_HOLDER for n in range(40)]
        assert all(map(is_open, others))


def test_when_every_stream_is_taken_visitors_give_way_and_everyone_still_hears_the_stamp(live, game, monkeypatch):
    monkeypatch.setattr(streams, "MAX_STREAMS", 5)
    code = live.seats.of(game).code
    players = [opened(live, game, gm=True), opened(live, game, gm=True)]
    crowd = [opened(live, game, code=code, address=str(n)) for n in range(20)]
    players += [opened(live, game, token=live.seats.take(game, who)) for who in ("jewel", "cowboy", "raven")]
    crowd.append(opened(live, game, code=code, address="late"))
    assert all(map(is_open, players))
    assert not any(map(is_open, crowd))
    assert live.count() == 5


def test_a_stream_ends_with_one_last_stamp_when_its_holder_is_shut_out(live, game):
    code, token = live.seats.of(game).code, live.seats.take(game, "jewel")
    visitor, seat = opened(live, game, code=code), opened(live, game, code=code, token=token)
    live.seats.invite(game, afresh=True)
    assert (list(visitor), next(seat)) == (["1.3"], "1.3")
    live.seats.free(game, "jewel")
    assert (list(seat), live.count()) == (["1.4"], 0)
    assert list(live.follow(game, Watcher(code=code, token=token))) == []


def test_a_seat_freed_on_one_server_is_free_on_another_and_stays_free(tmp_path):
    token = (one := Seats(tmp_path)).take("game", "jewel")
    other = Seats(tmp_path)
    assert other.holder("game", token) == "jewel"
    one.free("game", "jewel")
    assert other.holder("game", token) is None
    other.lock("another", True)
    assert (one.of("game").holders, one.of("another").locked) == ({}, True)


def test_servers_that_change_the_seats_together_lose_no_change(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: Seats(tmp_path).take("game", f"man-{n}"), range(8)))
    assert len(Seats(tmp_path).of("game").holders) == 8
