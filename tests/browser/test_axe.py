"""axe finds nothing serious on any screen, dark or light."""

import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from companion.rules import engine
from companion.simulate import simulate
from companion.suggest.scenes import load_deck
from companion.web.services import services
from tests.browser.party import PHONE, TV
from tests.story.telling import sample_after, scene_id

AUDIT = """async () => {
  for (const fold of document.querySelectorAll("details:not(.menu)")) fold.open = true;
  await document.fonts.ready;
  const found = [];
  for (const theme of ["light", "dark"]) {
    document.documentElement.dataset.theme = theme;
    // Only color differs between the two.
    const only = theme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
    const { violations } = await axe.run(document, { resultTypes: ["violations"], iframes: false, ...only });
    for (const { id, impact, nodes } of violations) {
      if (["serious", "critical"].includes(impact)) found.push(`${theme} ${id}: ${nodes[0].html.slice(0, 160)}`);
    }
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) found.push("it scrolls sideways");
  return found;
}"""
# Files, data, redirects and the report that stands alone, which runs no script.
NOT_SCREENS = re.compile(
    r"\.yaml|/api/|/static/|/live/|/gm$|/export$|/text$|/progress$|/preview$|\.(pdf|txt|<format>)$"
)
# These need a seat or a scene, and are looked at by name.
ELSEWHERE = ("seat.page", "join.choose", "choosing.page", "scenes_told.casualties")


class Audit:
    def __init__(self, app, scenes=None):
        self.table, self.seats = services(app).table, services(app).seats
        self.played = simulate(players=3, seed=5, scenes=scenes)
        self.id = self.table.add(self.played.archive())
        self.found = []

    def look(self, page, path, label=""):
        answer = page.goto(path)
        assert answer.status == (404 if path == "/nowhere" else 200), path
        page.evaluate(AXE_SCRIPT)
        self.found += [f"{path} {label}: {fault}" for fault in page.evaluate(AUDIT)]

    def moments(self, wanted):
        """Take the game to the first moment of each kind of question, and then to its end."""
        seen = set()
        for seq, moment in self.played.log.moments.items():
            for question in engine.questions(moment.state):
                if question.kind not in seen and wanted(question):
                    seen.add(question.kind)
                    self.go_to(seq)
                    yield question
        self.go_to(self.played.log.head.record.seq)

    def go_to(self, seq, **desk):
        with self.table.edit(self.id) as game:
            game.go_to(seq)
            game.set_desk(**desk)


@pytest.fixture
def audit(app):
    return Audit(app)


@pytest.fixture
def still(open_page):
    """Pages that do not redraw under axe while the game is moved about."""

    def opened(**options):
        page = open_page(reduced_motion="reduce", **options)
        page.route("**/live/*", lambda route: None)
        return page

    return opened


def test_every_page_of_the_gms(app, still):
    audit = Audit(app, scenes=3)
    page, man = still(), next(iter(audit.played.state.grunts))
    audit.go_to(audit.played.log.head.story.scenes[1].id)  # so that the journal has a tray, and history undone moves
    card = load_deck(audit.table.folder).cards[0].id
    values = {"door": "games", "game": audit.id, "key": f"burden/{man}/1", "card": card}
    for rule in app.url_map.iter_rules():
        if "GET" in rule.methods and not NOT_SCREENS.search(rule.rule) and rule.endpoint not in ELSEWHERE:
            path = re.sub(r"<(?:[^:>]+:)?(\w+)>", lambda part: values[part[1]], rule.rule)
            # The whole deck is hundreds of cards that are drawn alike.
            audit.look(page, f"{path}?q=river" if rule.endpoint == "deck.page" else path)
    scene = audit.table.view(audit.id).story.scenes[0].id
    for path in (f"?panel={man}", "?panel=fix&pool=gm", "/journal?q=the", f"/journal?write={scene}"):
        audit.look(page, f"/games/{audit.id}{path}")
    audit.look(page, "/nowhere")
    audit.go_to(1, paused=True)
    audit.look(page, f"/games/{audit.id}", "paused")
    audit.look(page, "/", "paused")
    assert not audit.found, "\n".join(audit.found)


def test_the_pages_that_a_story_fills(app, still):
    """A simulated game has no words, threads or people, and the sample has."""
    audit, page = Audit(app, scenes=1), still()
    told = sample_after(6)
    id, scene = audit.table.add(told.archive()), scene_id(told, 5)
    assert audit.table.view(id).fiction.open
    for path in ("", "/prep/people", f"/casualties?scene={scene}", "/write-up"):
        audit.look(page, f"/games/{id}{path}")
    assert not audit.found, "\n".join(audit.found)


def test_choosing_men_on_the_phones(app, audit, still):
    laptop, phone = still(), still(**PHONE)
    laptop.goto("/new")
    laptop.get_by_role("button", name="Let them choose on their phones").click()
    code = laptop.locator("#code").inner_text()
    audit.look(phone, f"{services(app).sharing.url}/join?code={code}")
    assert "/choose/" in phone.url
    audit.look(laptop, laptop.url)
    assert not audit.found, "\n".join(audit.found)


def test_the_gms_screen_at_each_step(audit, still):
    page = still()
    for question in audit.moments(lambda question: question.kind not in ("resolve", "judge")):
        audit.look(page, f"/games/{audit.id}", question.kind)
    audit.look(page, f"/games/{audit.id}", "over")
    assert not audit.found, "\n".join(audit.found)


def test_the_phone_the_table_screen_and_the_invitation_at_each_step(app, audit, still, address):
    phone, tv, held = still(**PHONE), still(**TV), next(iter(audit.played.state.grunts))
    services(app).sharing.fix(address)
    audit.seats.invite(audit.id)
    tv.goto(f"/gm?key={services(app).sharing.key}")
    audit.look(phone, "/join")
    audit.look(phone, f"/join?code={audit.seats.of(audit.id).code}")
    phone.locator(f"#take-{held}").click()
    phone.wait_for_selector("#now")
    audit.look(tv, f"/games/{audit.id}/seats")

    def look(label, table=True):
        audit.look(phone, f"/seat/{audit.id}", label)
        if table:
            audit.look(tv, f"/table/{audit.id}", label)

    for question in audit.moments(lambda question: question.who != "gm" or question.kind in ("frame", "scene")):
        if question.who not in (held, "gm"):
            audit.seats.move(audit.id, held, held := question.who)
        look(question.kind, table=question.kind in ("tray", "scene", "push", "fallout", "tell"))
    look("over")
    audit.look(phone, f"/seat/{audit.id}/write-up")
    audit.go_to(1, paused=True)
    look("paused")
    assert not audit.found, "\n".join(audit.found)
