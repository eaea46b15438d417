"""Who may come in, by which way, and to which route."""

import pytest
from flask import Response

from companion.web.guards import FROM_OUTSIDE
from companion.web.services import services
from tests.web.visitors import Visitor

GM, SEAT = frozenset({"gm", "script"}), frozenset({"seat"})
INVITED = GM | SEAT | {"guest"}
ANYONE = INVITED | {"stranger", "other game’s seat"}
# Every other route is the GM's alone.
OPEN = {
    ANYONE: ("GET /static/<version>/<filename>", "GET /gm", "GET /join", "POST /theme"),
    INVITED: (
        "GET /choose/<game>",
        "POST /choose/<game>",
        "GET /join/<game>",
        "POST /join/<game>",
        "GET /live/<game>",
        "GET /table/<game>",
        "GET /table/<game>/text",
    ),
    SEAT: (
        *("GET /seat/<game>", "GET /seat/<game>/report.<format>", "GET /seat/<game>/write-up"),
        *(f"POST /seat/<game>/{act}" for act in ("ask", "vote", "real-dice", "noted", "leave", "moves", "texts")),
        *(f"POST /seat/<game>/{act}" for act in ("pause", "limits", "write-up", "called-on")),
        *(f"POST /seat/<game>/basket/{act}" for act in ("suggest", "add", "spare", "die", "clear", "commit")),
    ),
}
AUDIENCE = {route: who for who, routes in OPEN.items() for route in routes}
LET_IN = 299


def test_every_route_in_the_table_exists(house):
    assert {f"{method} {rule}" for rule, method, _ in house.addresses("x")} >= set(AUDIENCE)


@pytest.mark.slow
def test_every_route_lets_in_exactly_those_in_the_table(house):
    # Runs after the guards and in place of the view, so that the walk deletes and restores nothing.
    walking = []
    house.app.before_request(lambda: Response(status=LET_IN) if walking else None)
    game, other = house.game(), house.game()
    script = house.gm()
    with script.client.session_transaction() as session:
        del session["gm"]
    script.client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {house.sharing.key}"
    guest, stranger = Visitor(house.app), house.seat(other, "cowboy")
    guest.open(f"/join?code={house.seats.of(game).code}")
    with stranger.client.session_transaction() as session:  # he keeps a good CSRF token, and nothing else
        del session["seats"], session["codes"]
    visitors = {
        "gm": house.gm(),
        "script": script,
        "seat": house.seat(game, "jewel"),
        "guest": guest.go(f"/join/{game}"),
        "other game’s seat": house.seat(other, "jewel"),
        "stranger": stranger,
    }
    walking.append(True)
    for rule, method, address in house.addresses(game):
        for verb in (method, "HEAD") if method == "GET" else (method,):
            answers = {
                who: visitor.open(address, verb, json={}, headers={"X-CSRFToken": visitor.token})
                for who, visitor in visitors.items()
            }
            let_in = {who for who in answers if answers[who].status_code == LET_IN}
            assert let_in == AUDIENCE.get(f"{method} {rule}", GM), (verb, rule)
            for answer in answers.values():
                assert answer.status_code in (LET_IN, 403) or answer.location.startswith("/join"), (verb, rule)


@pytest.mark.slow
def test_a_new_route_is_the_gms_until_it_says_otherwise(house):
    house.app.add_url_rule("/fresh", "fresh", lambda: "new")
    assert Visitor(house.app).open("/fresh").status_code == 403
    assert house.gm().text("/fresh") == "new"


@pytest.mark.slow
def test_every_form_needs_its_csrf_token(house):
    game = house.game()
    both = house.seat(game, "jewel")
    both.open(f"/gm?key={house.sharing.key}")
    for rule, method, address in house.addresses(game):
        # No page of another site can send a DELETE.
        if method not in ("GET", "DELETE"):
            answer = both.open(address, method, data={"on": "1"})
            assert answer.status_code == 400, rule
            assert ("Content-Type" if rule.startswith("/api/") else "out of date") in answer.body, rule


def test_while_shared_even_loopback_needs_the_key(house):
    local = Visitor(house.app, "127.0.0.1")
    assert local.open("/api/games").json["error"]["code"] == "not-allowed"
    for wrong in ("Bearer", "Bearer ", "Bearer é", f"Basic {house.sharing.key}", f"Bearer {house.sharing.proof}"):
        assert local.open("/api/games", headers={"Authorization": wrong}).status_code == 403
    assert local.open("/gm").status_code == local.open("/gm?key=wrong").status_code == 403
    assert local.open("/files").status_code == 403


def test_the_link_swaps_the_key_for_a_cookie_that_does_not_hold_it(house):
    gm = Visitor(house.app)
    answer = gm.open(f"/gm?key={house.sharing.key}")
    assert (answer.status_code, answer.location) == (303, "/")
    assert "HttpOnly" in answer.headers["Set-Cookie"] and "SameSite=Lax" in answer.headers["Set-Cookie"]
    with gm.client.session_transaction() as session:
        assert house.sharing.key not in str(dict(session))
    assert gm.open("/files").status_code == 200


def test_unshared_it_needs_no_key_and_answers_only_its_own_computer(app):
    local = Visitor(app, "127.0.0.1")
    assert local.open("/api/games").status_code == 200
    assert Visitor(app, "192.0.2.7").open("/api/games").status_code == 403
    assert local.open("/api/games", environ_overrides={FROM_OUTSIDE: True}).status_code == 403
    for header in ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via"):
        assert local.open("/", headers={header: "192.0.2.7"}).status_code == 403
    for host in ("rebound.test", "localhost.rebound.test", "192.0.2.7", "[broken"):
        assert local.open("/join", headers={"Host": host}).status_code in (400, 403)


def test_shared_it_answers_to_addresses_and_its_public_name_only(house):
    house.sharing.fix("https://carry.test")
    visitor = Visitor(house.app)
    for host, status in {"carry.test": 200, "192.0.2.7:8068": 200, "rebound.test": 403, "x.carry.test": 403}.items():
        assert visitor.open("/join", headers={"Host": host, "X-Forwarded-For": "192.0.2.9"}).status_code == status
    link = f"/gm?key={house.sharing.key}"
    assert "Secure" in visitor.open(link, headers={"Host": "carry.test"}).headers["Set-Cookie"]
    assert "Secure" not in visitor.open(link).headers["Set-Cookie"]


def test_the_api_refuses_another_sites_page(house):
    answer = house.gm().open("/api/games", "POST", json={}, headers={"Origin": "http://elsewhere.test"})
    assert answer.status_code == 403


def test_the_policy_allows_nothing_inline_or_foreign(house):
    for path in ("/join", "/files", "/nowhere"):
        policy = Visitor(house.app).open(path).headers["Content-Security-Policy"]
        assert {word for part in policy.split(";") for word in part.split()[1:]} == {"'none'", "'self'"}


@pytest.mark.slow
def test_wrong_codes_are_limited_for_a_minute(house):
    now = [0.0]
    services(house.app).guesses.clock = lambda: now[0]
    code = house.seats.of(house.game()).code
    clumsy = Visitor(house.app)
    assert [clumsy.open("/join?code=AAAAAA").status_code for _ in range(11)] == [404] * 10 + [429]
    assert clumsy.open(f"/join?code={code}").status_code == 429
    assert Visitor(house.app, "127.0.0.10").open(f"/join?code={code}").status_code == 303
    now[0] = 61
    assert clumsy.open(f"/join?code={code[:3].lower()}-{code[3:]} ").status_code == 303


def test_wrong_codes_are_limited_across_addresses_too(house):
    services(house.app).guesses.clock = lambda: 0.0
    statuses = [Visitor(house.app, f"127.0.1.{n}").open("/join?code=").status_code for n in range(61)]
    assert statuses == [404] * 60 + [429]
