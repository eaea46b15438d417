"""The script's modules, each by itself in a bare page on loopback."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from companion.paths import ROOT

BARE = """<!doctype html><html data-theme="auto"><title>Bare</title><body data-writer="/games/one" {}>
<form id="page"><input type="hidden" name="csrf_token" value="fresh"></form><div id="unsent"></div>
<div id="here">{}</div></body></html>"""
OURS = {"X-Carry": "1"}
# Stands in for the app's stream, so that a test can say what is heard and when.
STREAM = """window.streams = [];
window.EventSource = class {
  static CONNECTING = 0; static CLOSED = 2; readyState = 1;
  constructor() { streams.push(this); }
  close() { this.readyState = 2; }
};"""


@pytest.fixture(scope="module")
def address():
    files = partial(SimpleHTTPRequestHandler, directory=ROOT / "companion" / "web" / "static")
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


class Bare:
    """`body` and `inside` are what the page holds the next time that it is fetched."""

    def __init__(self, page):
        self.page, self.body, self.inside, self.fetched = page, "", "", 0
        page.route("**/bare", self._serve)

    def _serve(self, route):
        self.fetched += 1
        route.fulfill(headers=OURS, content_type="text/html", body=BARE.format(self.body, self.inside))

    def load(self, module, inside=""):
        self.inside = inside
        self.page.goto("/bare")
        self.page.evaluate(f"async () => void Object.assign(window, await import('/{module}.js'))")
        return self.page


@pytest.fixture
def bare(open_page):
    return Bare(open_page())


def test_the_outbox_outlasts_the_page_and_is_listed_by_writer(bare):
    bare.load("outbox").evaluate("put('one a', {words: 'Hạnh'}), put('two a', {}), put('one b', {}), drop('one b')")
    assert bare.load("outbox").evaluate("all('one ')") == [["one a", {"words": "Hạnh"}]]


def test_a_change_does_not_bring_back_what_has_left_the_outbox(bare):
    page = bare.load("outbox")
    assert page.evaluate("put('a', {x: 1}), change('a', {y: 2}), get('a')") == {"x": 1, "y": 2}
    assert page.evaluate("drop('a'), change('a', {y: 3}), get('a')") is None


def test_a_full_storage_keeps_the_newest_words_for_as_long_as_the_page_lasts(bare):
    page = bare.load("outbox")
    page.evaluate("put('a', {words: 'old'}), put('a', {words: 'x'.repeat(6e6)})")
    assert page.evaluate("[all('').length, get('a').words.length, isLasting()]") == [1, 6_000_000, False]
    assert page.evaluate("put('a', {words: 'new'}), [get('a').words, isLasting()]") == ["new", True]


def patch(page, inside):
    """Patches round whichever field has the focus. Gives whether anything was held back."""
    return page.evaluate(
        """inside => {
        const fresh = Object.assign(document.createElement("div"), { id: "here", innerHTML: inside });
        return patch(document.getElementById("here"), fresh, { field: document.querySelector("textarea:focus") });
    }""",
        inside,
    )


@pytest.mark.parametrize(
    "fresh",
    [
        "",
        '<p id="b">Two</p><p id="a">One</p>',
        'Words <b class="new">and</b><p id="a" hidden="">One</p><i></i>',
        '<section id="a"><p id="b">Two</p></section>',
    ],
)
def test_patching_gives_the_fresh_page(bare, fresh):
    page = bare.load("patching", '<p id="a" class="old">One</p>loose<p id="b">Two</p><b>and</b>')
    assert patch(page, fresh) is False
    assert page.locator("#here").inner_html() == fresh


def test_patching_leaves_open_a_fold_that_he_opened(bare):
    page = bare.load("patching", '<details id="a"><summary>Fold</summary>Old</details>')
    page.get_by_text("Fold").click()
    patch(page, '<p>Above</p><details id="a"><summary>Fold</summary>New</details>')
    assert page.locator("details").inner_text().split() == ["Fold", "New"]


@pytest.mark.parametrize(
    ("fresh", "held"),
    [
        ('<p>New</p><div id="step"><textarea id="words"></textarea><button>Go</button></div>', False),
        ("<p>New</p>", True),
        ('<p>New</p><div id="next"><div class="field"><textarea id="words"></textarea></div></div>', True),
    ],
    ids=["it stays", "it is gone", "it has moved"],
)
def test_patching_keeps_the_field_that_he_is_in_with_his_words_and_his_place(bare, fresh, held):
    page = bare.load("patching", '<div id="step"><textarea id="words"></textarea><button>Go</button></div>')
    page.locator("#words").fill("Rain wire")
    for _ in "wire":
        page.keyboard.press("ArrowLeft")
    assert patch(page, fresh) is held
    page.keyboard.type("on the ")
    assert page.locator("#words").input_value() == "Rain on the wire"
    assert page.get_by_text("New").is_visible()
    assert page.get_by_role("button").is_disabled() is held


ASK = "request('/asked', {patience: 500}).then(({status}) => status, (error) => error instanceof Lost && 'lost')"


@pytest.mark.parametrize(
    "answer",
    [
        lambda route: route.fulfill(status=200, body="Sign in to the Wi-Fi"),
        lambda route: route.fulfill(status=502, body="Bad Gateway"),
        lambda route: route.fulfill(headers=OURS, content_type="application/json", body='{"cut sh'),
        lambda route: route.abort(),
        lambda route: None,
    ],
    ids=["a portal", "a proxy", "half an answer", "no connection", "silence"],
)
def test_anything_but_the_apps_own_answer_is_a_lost_connection(bare, answer):
    page = bare.load("sending")
    page.route("**/asked", answer)
    assert [page.evaluate(ASK), page.evaluate("isLost()")] == ["lost", True]
    page.route("**/asked", lambda route: route.fulfill(status=409, headers=OURS))
    assert [page.evaluate(ASK.replace("500", "20000")), page.evaluate("isLost()")] == [409, False]


def test_kept_words_are_posted_with_this_pages_token(bare):
    page = bare.load("sending")
    page.route("**/asked", lambda route: route.fulfill(headers=OURS, body=route.request.post_data))
    assert page.evaluate("post('/asked', {words: 'a', csrf_token: 'old'})")["text"] == "words=a&csrf_token=fresh"


def test_work_is_done_in_turn_and_a_lost_request_does_not_stop_the_rest(bare):
    done = bare.load("sending").evaluate("""async () => {
        const done = [];
        inTurn(() => new Promise((wake) => setTimeout(wake, 30)).then(() => done.push("slow")));
        inTurn(() => { throw new Lost(); });
        await inTurn(() => done.push(isBusy()));
        return [...done, isBusy()];
    }""")
    assert done == ["slow", True, False]


@pytest.fixture
def live(bare):
    bare.body = 'data-live="/stream" data-stamp="1"'
    bare.page.add_init_script(STREAM)
    bare.page.clock.install()
    bare.load("live", "Before").evaluate("document.dispatchEvent(new Event('redrawn'))")
    bare.body, bare.inside, bare.fetched = 'data-live="/stream" data-stamp="2"', "After", 0
    return bare


def test_only_a_new_stamp_redraws_the_page_and_only_once(live):
    live.page.evaluate("streams[0].onmessage({data: '1'})")
    assert live.page.get_attribute("html", "aria-busy") is None
    live.page.evaluate("streams[0].onmessage({data: '2'}), streams[0].onmessage({data: '2'})")
    live.page.get_by_text("After").wait_for()
    live.page.wait_for_selector("html[aria-busy=false]")
    assert live.fetched == 1


def test_a_silent_stream_is_replaced_and_the_page_catches_up(live):
    live.page.clock.run_for(12_000)
    live.page.get_by_text("After").wait_for()
    assert live.page.evaluate("streams.map((one) => one.readyState)") == [2, 1]


def test_a_hidden_page_gives_up_its_stream_until_it_is_shown(live):
    for hidden, streams in ((True, [2]), (False, [2, 1])):
        live.page.evaluate(
            """value => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
            hidden,
        )
        assert live.page.evaluate("streams.map((one) => one.readyState)") == streams


def test_patching_removes_what_held_the_focus(bare):
    page = bare.load("patching", '<div id="old"><h2 tabindex="-1">Old</h2></div><p>Stays</p>')
    page.get_by_text("Old").focus()
    patch(page, '<div id="new"></div><p>Stays</p>')
    assert page.locator("#here").inner_html() == '<div id="new"></div><p>Stays</p>'
