"""No typed word is lost, in any field on any page, however the typing is interrupted.

By default each kind of field is tried once. INTERRUPTIONS=1000 tries that many, and CHECKOUT names another copy of
the app to try them on.
"""

import os
import random
from pathlib import Path

import pytest
from playwright.sync_api import Error

from tests.browser import site
from tests.browser.conftest import LAPTOP
from tests.browser.party import PHONE
from tests.browser.typist import INTERRUPTIONS, Lost, Typist

SHARES = 4
WANTED = int(os.environ.get("INTERRUPTIONS", 0))
CHECKOUT = Path(os.environ.get("CHECKOUT", Path(__file__).parents[2]))


def blank_page(browser):
    """The last tab again, which is quicker than a new one."""
    page = (browser.pages or [browser.new_page()])[0]
    try:
        page.goto("/static/any/icon.svg")
    except Error:  # it was on its way somewhere else, and closing it then can hang
        page.wait_for_timeout(1000)
        page.goto("/static/any/icon.svg")
    return page


class Table:
    """A GM's browser and a player's, and a fresh copy of the game for every try."""

    def __init__(self, chromium, app):
        self.app, self.files = app, site.moments(app)
        self.laptop = chromium.new_context(viewport=LAPTOP, base_url=app.url)
        self.phone = chromium.new_context(**PHONE, base_url=app.url)

    def sit(self, moment, seat):
        """The game's id, the GM's page, and the page of whoever types."""
        gm, phone = (blank_page(browser) for browser in (self.laptop, self.phone))
        self.laptop.clear_cookies()  # or Hide private would carry over
        self.laptop.request.get(f"/gm?key={self.app.key}", max_redirects=0)
        game = self.app.api("/import", self.files[moment])["id"]
        if not seat:
            return game, gm, gm
        gm.goto(f"/games/{game}/seats")
        if not gm.locator("#code").count():
            gm.get_by_role("button", name="Start sharing").click()
        phone.goto(f"/join?code={gm.locator('#code').inner_text()}")
        phone.get_by_label("Your name").fill("Mai")
        phone.locator(f"#take-{seat}").click()
        phone.wait_for_url("**/seat/*")
        return game, gm, phone

    def fields(self):
        """One field of each kind."""
        found, followed = [], set()
        for moment in sorted(self.files, key=lambda moment: moment != "frame"):
            game, gm, _ = self.sit(moment, "")
            followed = {shape for shape in followed if moment not in ("over", "scene") or shape[0] != "/games/ID"}
            found += site.fields_from(gm, f"/games/{game}", game, moment, "", followed)
            asked = [one["who"] for one in self.app.api(f"/games/{game}")["waiting_for"] if one["who"] != "gm"]
            for seat in ("anaconda", "jewel") if moment == "call" else asked[:1] or ["jewel"]:
                game, _, phone = self.sit(moment, seat)
                found += site.fields_from(phone, f"/seat/{game}", game, moment, seat, followed)
        return list({field.kind: field for field in reversed(found)}.values())


@pytest.fixture(scope="module")
def table(chromium, tmp_path_factory):
    app = site.App(tmp_path_factory.mktemp("interrupted"), CHECKOUT)
    table = Table(chromium, app)
    yield table
    table.laptop.close()
    table.phone.close()
    app.kill()


@pytest.fixture(scope="module")
def fields(table):
    return sorted(table.fields(), key=lambda field: field.kind)


def test_fields_are_found_on_the_gms_screen_the_board_the_journal_and_the_phone(fields):
    pages = {field.kind[1].removeprefix("/games/ID") for field in fields}
    assert pages >= {"", "/prep", "/prep/write", "/journal", "/text", "/new", "/settings", "/seat/ID"}


@pytest.mark.parametrize("share", range(SHARES))
def test_no_typed_word_is_lost(table, fields, share):
    lost, tries = [], range(share, WANTED or len(fields), SHARES)
    for number in tries:
        chance, field = random.Random(number), fields[number % len(fields)]
        # Each time round the fields, each meets another interruption.
        interrupt = INTERRUPTIONS[(number % len(fields) + number // len(fields)) % len(INTERRUPTIONS)]
        typist = None
        try:
            game, gm, page = table.sit(field.moment, field.seat)
            typist = Typist(table.app, gm, page, game, field, chance)
            typist.begin()
            interrupt(typist)
            typist.check()
            typist.settle()  # or an editor's Save could lead to its next page in the middle of the next try
        except (Lost, Error) as fault:
            lost.append(
                f"{number}: {field}, {interrupt.__name__} {typist and typist.tapped!r}: {str(fault).splitlines()[0]}"
            )
            print(lost[-1], flush=True)
    print(f"{len(tries)} interruptions in {len(fields)} kinds of field, {len(lost)} lost")
    assert not lost, "\n".join(lost)
