"""A real server on loopback and real Chromium."""

import random
import secrets

import pytest
from playwright.sync_api import expect, sync_playwright

from companion.web.serving import Server
from tests.browser.gm import GM
from tests.needs import need_chromium

LAPTOP = {"width": 1366, "height": 768}
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def chromium():
    path = need_chromium()
    # Another name for loopback is not a secure context, which is what a phone on plain HTTP has.
    flags = ["--disable-background-networking", "--host-resolver-rules=MAP *.test 127.0.0.1"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        yield browser
        browser.close()


@pytest.fixture(autouse=True)
def seeded_ids(monkeypatch):
    """Room codes and the ids of forms."""
    chance = random.Random(7)
    monkeypatch.setattr(secrets, "choice", chance.choice)
    monkeypatch.setattr(secrets, "token_hex", lambda size=32: chance.randbytes(size).hex())


@pytest.fixture
def address(app):
    server = Server(app, port=0)
    yield server.url
    server.close()


@pytest.fixture
def open_page(chromium, address):
    """Opens a page in a browser of its own. A script error or a CSP violation fails the test."""
    contexts, faults = [], []

    def opened(**options):
        contexts.append(chromium.new_context(**{"viewport": LAPTOP, "base_url": address, **options}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def gm(open_page, app):
    return GM(open_page(), app)
