import json
import sys

import pytest

from companion.simulate import simulate
from companion.table import files
from tests.remote.caller import Caller
from tests.remote.proxy import behind_nginx

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent there")]


@pytest.fixture
def site(tmp_path):
    with behind_nginx(tmp_path) as made:
        yield made


@pytest.fixture
def gm(site):
    caller = Caller(site)
    caller.text(f"/gm?key={site.key}")
    return caller


@pytest.fixture
def game(gm):
    # Padded past what nginx takes by default.
    file = json.dumps(json.loads(files.export(simulate(scenes=0, words=False, seed=1)))).encode()
    return gm.api("/import", file + b" " * 2_000_000)["id"]


def test_a_player_joins_over_https_hears_each_change_and_outlasts_a_restart(site, gm, game):
    player = Caller(site)
    assert player.take_seat(game, gm.invite(game), "jewel") == f"{site.url}/seat/{game}"
    assert [cookie.secure for cookie in (*player.cookies, *gm.cookies)] == [True, True]
    assert player.status(f"/api/games/{game}") == 403

    # A buffering proxy would hold these few bytes back until the read timed out.
    heard = player.stamps(game)
    before = next(heard)
    gm.api(f"/games/{game}/texts/player/jewel", {"text": "Linh"}, "PUT")
    changed = next(stamp for stamp in heard if stamp != before)

    site.stop_app()
    assert set(heard) <= {changed}
    assert player.status(f"/seat/{game}") == 502
    site.start_app()
    heard = player.stamps(game)
    assert next(heard) == changed
    gm.api(f"/games/{game}/texts/player/jewel", {"text": "Quang"}, "PUT")
    next(stamp for stamp in heard if stamp != changed)
    assert "Quang" in player.text(f"/table/{game}")
    with player.open(f"/seat/{game}") as page:
        assert (page.status, page.url) == (200, f"{site.url}/seat/{game}")


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")
def test_one_players_wrong_codes_do_not_shut_out_another(site, gm, game):
    code, clumsy = gm.invite(game), Caller(site, "127.0.0.2")
    assert [clumsy.status("/join?code=WRONG") for _ in range(11)] == [404] * 10 + [429]
    assert Caller(site, "127.0.0.3").status(f"/join?code={code}") == 200


def test_an_app_restarted_without_its_public_address_lets_nobody_through_the_proxy(site):
    site.stop_app()
    site.start_app(public=False)
    assert [Caller(site).status("/api/games", **named) for named in ({}, {"Host": "localhost"})] == [403, 403]
