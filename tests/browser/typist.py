"""Someone who types into one field at a person's speed, is interrupted, and looks for his words afterward."""

import re
import time
from contextlib import suppress

from playwright.sync_api import Error

PATIENCE = 25
_WORDS = ("rain", "wire", "Hạnh", "ferry", "dawn", "radio", "lied", "Đông")
# Buttons that are meant to abandon words, or that take the page away for good.
_NOT_TAPPED = re.compile(
    r"Cancel|Close|Back|Clear|Strike|Remove|Delete|Give up|Leave|leave|bin|Forget|Download|Markdown"
)


class Lost(AssertionError):
    pass


class Typist:
    def __init__(self, app, gm, page, game, field, chance):
        self.app, self.gm, self.page, self.field, self.chance = app, gm, page, field, chance
        self.game, self.at, self.path = game, f"/games/{game}", field.path.replace("ID", game)
        self.words = " ".join((f"w{chance.randrange(10**5)}", *chance.sample(_WORDS, 2)))
        self.is_text = field.name.startswith(("texts.", "text:"))
        self.move, self.private, self.tapped = app.api(self.at)["move"], False, ""

    @property
    def box(self):
        name = re.sub(r"^text:\d+", "", self.field.name)
        return self.page.locator(f'[name{"$" if name != self.field.name else ""}="{name}"]').nth(self.field.number)

    def arrive(self):
        self.page.goto(self.path)
        self.settle()
        self.box.evaluate(
            """box => {
            for (let one = box; one; one = one.parentElement) if (one.tagName === "DETAILS") one.open = true;
            if (!box.offsetParent) box.closest(".card").querySelector("[type=checkbox]:not(:checked)")?.click();
        }""",
            timeout=5000,
        )

    def settle(self):
        self.page.wait_for_selector("html.scripted:not([aria-busy=true])", state="attached")

    @property
    def mark(self):
        """The GM only box that goes with this field, if it has one."""
        owner = "xpath=ancestor::*[self::form or @data-editor][1]"
        return self.box.locator(owner).get_by_label("GM only")

    def begin(self):
        self.arrive()
        if self.mark.count() and self.chance.random() < 0.7:
            self.mark.check()
            self.private = True
        self.in_editor = self.box.evaluate("box => !!box.closest('[data-editor]')")
        self.box.click()
        self.page.keyboard.press("ControlOrMeta+A")
        self.cut = self.chance.randrange(3, len(self.words) - 1)
        self.type(self.words[: self.cut])

    def type(self, words):
        for letter in words:
            self.page.keyboard.type(letter)
            time.sleep(self.chance.uniform(0.04, 0.13))

    def go_on(self):
        """Without touching the field again: it must still be under his hand."""
        self.type(self.words[self.cut :])

    def finish(self):
        self.page.keyboard.press("ControlOrMeta+Enter" if self.is_text and self.in_editor else "Tab")

    def revisions(self):
        marker = self.words.split()[0][:3]
        part = "speaker" if self.field.name.endswith(".speaker") else "body"
        texts = self.app.api(f"{self.at}/export")["texts"]
        return [one | {"body": one[part]} for one in texts if one.get(part, "").startswith(marker)]

    def check_stored(self):
        until = time.monotonic() + PATIENCE
        while not any(one["body"] == self.words for one in self.revisions()):
            if time.monotonic() > until:
                raise Lost(f"typed “{self.words}”, stored {[one['body'] for one in self.revisions()]}")
            self.page.wait_for_timeout(300)
        stored = self.revisions()
        if any(one["body"] != self.words for one in stored):
            raise Lost(f"half-typed words were sent: {[one['body'] for one in stored]}")
        if self.private and not all(one["private"] for one in stored):
            raise Lost("a private text was stored as public")

    def check(self):
        """A text must reach the app by itself. Words in a form must be there when he comes back to it."""
        if self.is_text:
            return self.check_stored()
        self.put_the_game_back()
        self.arrive()
        if self.box.input_value() != self.words:
            raise Lost(f"typed “{self.words}”, found “{self.box.input_value()}”")
        if self.private and not self.mark.is_checked():
            raise Lost("the words lost their GM only mark")
        if self.private and self.field.name in ("words", "note.text"):
            self.box.press("ControlOrMeta+Enter")
            self.check_stored()

    def put_the_game_back(self):
        self.settle()
        self.gm.goto(self.at)
        for words in ("Resume", "Show private"):
            if self.gm.get_by_role("button", name=words).count():
                self.gm.get_by_role("button", name=words).first.click()
                self.gm.get_by_role("button", name=words).first.wait_for(state="detached")
        while (move := self.app.api(self.at)["move"]) != self.move:
            self.app.api(f"{self.at}/{'undo' if move > self.move else 'redo'}", {})

    def others(self, kinds):
        """What can be tapped, outside the field's own form."""
        mine = "one.form === box.form" if not self.is_text else "false"
        found = self.box.evaluate(f"""box => [...document.querySelectorAll("{kinds}")].map((one) =>
            one.checkVisibility() && one.getBoundingClientRect().width > 9 && !one.disabled && !({mine}) &&
            !one.closest("[data-cancel], .skip") ? `${{one.textContent}} ${{one.ariaLabel}}` : null)""")
        tappable = [at for at, words in enumerate(found) if words and not _NOT_TAPPED.search(words)]
        return self.page.locator(kinds).nth(self.chance.choice(tappable)) if tappable else None


def a_button(typist):
    typist.go_on()
    if not (button := typist.others("button:not([type=button])")):
        return a_reload(typist)
    typist.tapped = button.inner_text()
    button.click()
    if "Pause" in typist.tapped:
        typist.page.get_by_role("heading", name="The game is paused").wait_for()
        if typist.page is not typist.gm:
            typist.gm.goto(typist.at)
        typist.gm.get_by_role("button", name="Resume").first.click()
        typist.box.wait_for()
        typist.box.focus()
        typist.finish()


def a_link(typist):
    typist.go_on()
    link = typist.others("a[href^='/']:not([href*='.pdf'], [href*='.html'], [href$=export], [href$=print], [target])")
    if not link:
        return a_reload(typist)
    typist.tapped = link.inner_text()
    link.click()
    typist.page.wait_for_timeout(300)


def a_download(typist):
    """The file itself must hold the words."""
    typist.go_on()
    link = typist.page.locator("a[href$='/export'], a[href$='report.html']").first
    if not link.count():
        return a_reload(typist)
    link.evaluate("one => { for (; one; one = one.parentElement) if (one.tagName === 'DETAILS') one.open = true; }")
    with typist.page.expect_download() as download:
        link.click()
    if typist.is_text and not typist.field.seat and typist.words not in download.value.path().read_text("utf-8"):
        raise Lost("the file lacks the words")


def a_reload(typist):
    if typist.box.input_value() != typist.words:
        typist.go_on()
    typist.page.reload()


def a_closed_tab(typist):
    typist.go_on()
    old, typist.page = typist.page, typist.page.context.new_page()
    old.close()
    typist.gm = typist.page if typist.gm is old else typist.gm
    typist.page.goto(typist.path)


def a_live_update(typist):
    """Someone else plays on, which may take away the step that the field is in."""
    for _ in range(typist.chance.randrange(1, 5)):
        if asked := [one for one in typist.app.api(typist.at)["waiting_for"] if not one["optional"]]:
            typist.app.api(f"{typist.at}/moves", asked[-1]["options"][-1 if asked[-1]["kind"] == "pick" else 0])
    typist.app.api(f"{typist.at}/texts/player/bull", {"text": "Big."}, "PUT")
    typist.page.wait_for_timeout(typist.chance.randrange(600))
    typist.go_on()
    typist.finish()


def _while_away(typist):
    typist.go_on()
    typist.finish()
    typist.page.wait_for_timeout(700)
    if typist.is_text and "not saved" not in typist.page.locator("body").inner_text().lower():
        raise Lost("nothing says that the words are not saved")


def a_cut_network(typist):
    typist.page.context.set_offline(True)
    try:
        _while_away(typist)
    finally:
        typist.page.context.set_offline(False)


def a_proxys_error_page(typist):
    status = typist.chance.choice((200, 404, 502))
    typist.page.route(
        "**/*", lambda route: route.fulfill(status=status, content_type="text/html", body="<h1>Gateway</h1>")
    )
    try:
        _while_away(typist)
    finally:
        typist.page.unroute_all(behavior="ignoreErrors")


def a_lost_answer(typist):
    """The app gets the words, and its answer never comes."""

    def swallow(route):
        with suppress(Error):
            route.fetch()
            route.abort()

    typist.go_on()
    if typist.is_text:
        typist.page.route("**/texts", swallow, times=1)
    typist.finish()


def a_restart(typist):
    typist.app.kill()
    try:
        _while_away(typist)
    finally:
        typist.app.start()


INTERRUPTIONS = (
    *(a_button, a_link, a_live_update, a_reload, a_button, a_cut_network, a_closed_tab, a_live_update),
    *(a_download, a_proxys_error_page, a_button, a_lost_answer, a_link, a_live_update, a_restart),
)
