"""A tap that is answered with the page that it leads to."""

import pytest

from companion.rules import moves as m


@pytest.fixture
def game(house):
    return house.game(m.FrameScene())


def tap(visitor, path, fields=None, on=None):
    headers = {
        "X-Background": "1",
        "X-Page": on or visitor.at.partition("?")[0],
        "Referer": f"http://localhost{visitor.at}",
    }
    return visitor.open(path, "POST", data={"csrf_token": visitor.token, **(fields or {})}, headers=headers)


def test_a_tap_that_stays_on_its_page_is_answered_with_that_page(house, game):
    gm = house.gm(f"/games/{game}?panel=jewel")
    answer = tap(gm, f"/games/{game}/pause")
    assert (answer.status_code, answer.headers["Content-Location"]) == (200, gm.at)
    assert "The game is paused" in answer.body and answer.headers["Cache-Control"] == "no-store"


def test_a_tap_that_leads_elsewhere_is_answered_with_the_address(house, game):
    answer = tap(house.gm(f"/games/{game}/history"), f"/games/{game}/history", {"move": 2})
    assert (answer.status_code, answer.headers["Location"]) == (204, f"/games/{game}")


def test_no_page_is_drawn_for_a_cookie_that_the_tap_has_replaced(house, game):
    answer = tap(house.gm(f"/games/{game}"), f"/games/{game}/hide-private", {"hide": "1"})
    assert answer.status_code == 204 and "Set-Cookie" in answer.headers


def test_a_refused_tap_is_answered_with_its_sentence(house, game):
    answer = tap(house.gm(f"/games/{game}"), f"/games/{game}/redo", {"move": 9})
    assert answer.json["error"]["message"] == "There is nothing to redo."


def test_a_phones_tap_brings_only_a_page_that_the_phone_may_see(house, game):
    house.write(game, "s3/note/one", "Jewel is the informer.", private=True)
    jewel = house.seat(game, "jewel")
    own = tap(jewel, f"{jewel.path}/ask", {"on": "1"})
    assert own.status_code == 200 and "informer" not in own.body
    jewel.at = f"/games/{game}"
    gms = tap(jewel, f"{jewel.path}/ask", {"on": "0"})
    assert (gms.status_code, gms.body) == (204, "")
