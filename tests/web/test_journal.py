import re

import pytest

from companion.rules import moves as m
from companion.story import places, texts
from companion.table.sample import sample_game
from companion.web.services import services
from tests.model_server import ModelServer, fails, says
from tests.needs import need_pango
from tests.story.telling import new_game, sample_after, scene_id


class Reader:
    def __init__(self, app, game):
        self.table, self.client, self.drafting = services(app).table, app.test_client(), services(app).drafting
        self.id = self.table.add(game.archive())

    @property
    def view(self):
        return self.table.view(self.id)

    def get(self, path="journal"):
        return self.client.get(f"/games/{self.id}/{path}")

    def post(self, path, fields):
        token = re.search(r'name="csrf_token" value="([^"]+)"', self.get().text)[1]
        address = path if path.startswith("/") else f"/games/{self.id}/{path}"
        return self.client.post(address, data={"csrf_token": token, "nonce": "n", **fields})

    def draft(self, key, **fields):
        address = self.post(f"text/{key}", {"peek": "ask", **fields}).location
        self.drafting.poll(re.search("draft=([^&]+)", address)[1], seen=9, wait=20)
        return self.client.get(address).text


@pytest.fixture
def gm(app):
    return Reader(app, sample_after(6))


@pytest.fixture
def model(app, monkeypatch):
    with ModelServer() as server:
        server.export(monkeypatch)
        yield server


ONE, TWO, FIVE = (scene_id(sample_game(), number) for number in (1, 2, 5))


def test_story_only_leaves_out_the_dice_and_the_tools(gm):
    everything, reading = gm.get().text, gm.get("journal?show=story").text
    for detail in ("by real dice", "Add a note", "/text/"):
        assert detail in everything
        assert detail not in reading
    assert "Skid was killed." in reading


def test_a_long_game_is_paged_and_opens_at_its_end(app):
    game = new_game()
    scenes = [(game.play(m.FrameScene()), game.play(m.EndScene()))[0] for _ in range(32)]
    gm = Reader(app, game)

    def shown(query):
        return [int(id) for id in re.findall(r' id="scene-(\d+)"', gm.get(f"journal?{query}").text)]

    assert shown("") == shown("page=99") == shown("page=x") == scenes[30:]
    assert shown("page=1") == [0, *scenes[:15]]
    assert shown(f"scene={scenes[20]}") == scenes[15:30]


def test_every_text_of_the_sample_has_a_name_and_an_editor(app):
    game = sample_game()
    gm = Reader(app, game)
    for key in {re.sub(r"\d+|/[a-z]+$(?<=temple|locker|coyote)", "", key): key for key in game.revisions}.values():
        assert places.describe(key) != "Text"
        assert gm.get(f"text/{key}").status_code == 200


def test_a_double_click_adds_one_note_and_markup_stays_text(gm):
    for _ in range(2):
        gm.post("journal", {"act": "note", "scene": ONE, "words": "<script>x</script> *so*", "speaker": "<b>Hạnh"})
    page = gm.get().text
    assert page.count("&lt;script&gt;x&lt;/script&gt; <em>so</em>") == 1
    assert "<b>Hạnh" not in page


def test_a_refused_note_is_handed_back(gm):
    answer = gm.post(f"journal?write={TWO}", {"act": "note", "scene": TWO, "words": "Tell Ma", "kind": "last-words"})
    assert answer.status_code == 400
    assert "Give his call sign" in answer.text
    assert "Tell Ma</textarea>" in answer.text


def test_a_starred_moment_is_listed_until_it_is_written_up(gm):
    gm.post("journal", {"act": "note", "scene": ONE, "starred": "1"})
    key = re.search(r'/text/([^"]+)"><b>1</b><span>A moment in The Count', gm.get().text)[1]
    gm.post(f"text/{key}", {f"text:1:{key}": "She laughed."})
    assert 'id="starred"' not in gm.get().text
    assert "She laughed." in gm.get().text


def test_scene_details_are_saved_with_the_evening(gm):
    fields = {f"text:1:s{FIVE}/place": "Hội An", "first": 5, "date": "2025-11-09"}
    gm.post("journal", {"act": "details", "scene": FIVE, **fields})
    assert "Hội An · 27 October 1967" in gm.get().text
    assert "Evening 2 · Sunday 9 November 2025" in gm.get().text


@pytest.mark.parametrize("peek", ["1", ""])
def test_a_preview_saves_nothing_and_keeps_the_revision_it_started_from(gm, peek):
    answer = gm.post(f"text/s{ONE}/text", {f"text:0:s{ONE}/text": "**Rain**", "peek": peek})
    assert "<strong>Rain</strong>" in answer.text
    assert f'name="text:0:s{ONE}/text"' in answer.text
    assert gm.view.entry(f"s{ONE}/text").revision == 1


def test_an_edit_made_meanwhile_is_not_silently_overwritten(gm):
    key = f"s{ONE}/text"
    gm.post(f"text/{key}", {f"text:1:{key}": "First."})
    answer = gm.post(f"text/{key}", {f"text:1:{key}": "Second."})
    assert (answer.status_code, gm.view.text(key)) == (409, "First.")
    assert "Second.</textarea>" in answer.text


def test_a_removed_note_can_be_found_and_restored(gm):
    key = f"s{ONE}/note/2"
    words = gm.view.text(key)
    gm.post(f"text/{key}", {f"text:1:{key}": words, "remove": "1"})
    assert "Your ears are burnt" not in gm.get().text
    assert f'{key}">Note (removed)' in gm.get(f"journal?details={ONE}").text
    gm.post(f"text/{key}", {"restore": "1"})
    assert (gm.view.text(key), gm.view.entry(key).speaker) == (words, "ram")


def test_with_the_laptop_turned_round_private_words_are_nowhere(gm):
    key = next(text.key for text in gm.view.entries(FIVE) if text.private)
    paths = ("journal", "journal?q=tuesday", f"journal?write={FIVE}", f"text/{key}", f"text/s{FIVE}/last-words/jesus")
    assert "mortar crew" in gm.get().text
    gm.post("/switch", {"private": "hide"})
    assert not any("mortar crew" in gm.get(path).text for path in paths)
    assert gm.post(f"text/{key}", {f"text:1:{key}": "Gone"}).status_code == 404


def test_a_struck_scene_shows_no_words_and_erasing_names_the_backups(gm):
    gm.post("journal", {"act": "strike", "scene": TWO})
    assert not any("sidewalk" in gm.get(path).text for path in ("journal", f"text/s{TWO}/last-words/skid"))
    assert "Backups" in gm.get(f"journal?erase={TWO}").text
    gm.post("journal", {"act": "erase", "scene": TWO})
    gm.post("journal", {"act": "restore", "scene": TWO})
    assert "sidewalk" not in gm.get(f"text/s{TWO}/last-words/skid").text


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("journal", {}),
        ("journal", {"act": "strike", "scene": "x"}),
        ("journal", {"act": "strike", "scene": "9999"}),
        ("journal", {"act": "note", "scene": "0", "words": "x", "moment": "9" * 19}),
        ("journal", {"act": "take", "scene": "0", "key": "title"}),
        ("evening", {"evening.date": "soon"}),
        ("text/nowhere", {"save": "1"}),
        ("text/s9999/text", {"text:0:s9999/text": "x"}),
        ("text/debrief", {"save": "1"}),
        ("text/debrief", {"restore": "4"}),
        ("text/debrief", {"text:0:debrief": "x" * (texts.MAX_TEXT + 1)}),
        ("text/title", {"peek": "ask"}),
    ],
)
def test_bad_input_gets_a_sentence_and_changes_nothing(gm, path, fields):
    stamp = gm.view.stamp
    answer = gm.post(path, fields)
    assert 400 <= answer.status_code < 500
    assert 'id="refusal"' in answer.text
    assert gm.view.stamp == stamp


def test_a_diary_draft_enters_the_journal_only_when_taken(gm, model):
    key = f"s{FIVE}/note/diary-temple"
    model.answers(says("I said the gun was jammed, and it was not."))
    assert "it was not.</textarea>" in gm.draft(key)
    assert "mortar crew" not in model.requests[0].text
    assert not gm.view.entry(key)
    gm.post(f"text/{key}", {"take": "1", "draft": "It was not jammed."})
    assert re.search(r"From Temple’s diary.{,60}It was not jammed\.", gm.get().text, re.DOTALL)


@pytest.mark.parametrize("key", ["debrief", f"s{FIVE}/recap"])
def test_the_analysis_and_the_recap_can_be_drafted(gm, model, key):
    model.answers(says("The position was badly chosen."))
    assert "badly chosen.</textarea>" in gm.draft(key)


def test_a_failing_model_is_explained_and_offers_nothing_to_take(gm, model):
    model.answers(fails(401))
    page = gm.draft("debrief")
    assert "Try again" in page
    assert "Take it" not in page


def test_a_draft_keeps_and_honors_gm_only(gm, model):
    key = f"s{FIVE}/note/diary-temple"
    model.answers(says("I said the gun was jammed, and it was not."))
    assert re.search(r'name="private" value="1"[^>]* checked', gm.draft(key, private="1"))
    gm.post(f"text/{key}", {"take": "1", "draft": "It was not jammed.", "private": "1"})
    assert "not jammed" in gm.get("report.md?copy=gm").text
    assert "not jammed" not in gm.get("report.md").text


def test_an_erased_scene_says_so_and_offers_no_second_erasing(gm):
    gm.post("journal", {"act": "strike", "scene": TWO})
    assert all(words in gm.get().text for words in (">Struck<", "Erase for good"))
    gm.post("journal", {"act": "erase", "scene": TWO})
    page = gm.get(f"journal?erase={TWO}").text
    assert ">Erased<" in page
    assert not any(words in page for words in (">Struck<", "Erase for good"))


def test_a_struck_scene_has_one_name_in_the_journal_its_margin_and_the_report(gm):
    gm.post("journal", {"act": "strike", "scene": TWO})
    assert all(f"<{tag}>Skid is killed" in gm.get().text for tag in ("h2", "span"))
    assert "### 2. Skid is killed" in gm.get("report.md").text


def test_an_evening_started_in_the_journal_opens_the_gms_screen_on_previously(app):
    game = new_game()
    game.play(m.FrameScene())
    game.play(m.EndScene())
    gm = Reader(app, game)
    assert 'id="previously"' not in gm.client.get(f"/games/{gm.id}").text
    gm.post("journal", {"act": "evening", "date": "2025-11-14"})
    assert 'id="previously"' in gm.client.get(f"/games/{gm.id}").text


def test_the_tray_puts_notes_first_and_asks_before_dropping_one(app):
    game = new_game()
    scene = game.play(m.FrameScene())
    for part, words in (("title", "The well"), ("text", "It is dry."), ("note/a", "Worth keeping.")):
        game.write(f"s{scene}/{part}", words)
    game.undo()
    gm = Reader(app, game)
    page = gm.get().text
    assert page.index("An undone scene: The well") < page.index("Worth keeping.") < page.index("It is dry.")
    assert 'value="drop"' not in page
    assert gm.get(f"journal?drop=s{scene}/note/a").text.count('value="drop"') == 1
    gm.post("journal", {"act": "drop", "key": f"s{scene}/note/a"})
    assert "Worth keeping." not in gm.get().text


def test_a_place_line_opens_with_a_capital(gm):
    gm.post(f"text/s{ONE}/place", {f"text:1:s{ONE}/place": "the paddies"})
    assert all("The paddies · " in gm.get(path).text for path in ("journal", "report.md"))


def test_the_missing_font_warning_links_to_the_entry(gm):
    need_pango()
    gm.post(f"text/s{ONE}/text", {f"text:1:s{ONE}/text": "An unassigned letter: \U0003fffd"})
    assert f'/text/s{ONE}/text">Framing, scene 1</a>' in gm.get("print").text
