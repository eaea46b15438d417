"""The PDF, read back and compared with the log."""

import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from pypdfium2 import raw

from companion.report import Options, typesetter
from companion.report.handouts import Starred
from companion.rules import events as e
from companion.rules.editions import Rules
from companion.rules.squad import GM, SQUAD, name
from companion.simulate import simulate
from companion.story.contests import conflicts
from companion.story.view import EVERYONE, THE_GM
from companion.table import printing
from companion.table.sample import sample_game
from tests.needs import need_pango
from tests.report.games import VIETNAMESE, awkward_game, secretive_game
from tests.report.reading import Printed, squeezed

need_pango()
pytestmark = pytest.mark.slow
HARM = {"kill": "Killed", "serious": "Seriously wounded", "wound": "Wounded", "shock": "Shell-shocked"}


def printed(game, viewer=EVERYONE, **options):
    return Printed(printing.render(game.view(viewer), Options(**options), "pdf"))


def capitals(who):
    return SQUAD[who].surname.upper()


@pytest.fixture(scope="module")
def sample():
    game = sample_game()
    return game, printed(game)


@pytest.fixture(scope="module")
def untyped():
    game = simulate(players=3, seed=2, rules=Rules(edition="2005", out_by="shock"), words=False)
    return game, printed(game, paper="a4", ledger=True)


@pytest.fixture(params=["sample", "untyped"])
def report(request):
    return request.getfixturevalue(request.param)


def test_the_casualty_roll_is_the_logs_fallout_in_order(report):
    game, pdf = report
    rows = [
        squeezed(
            f"{SQUAD[hit.who].rank} {capitals(hit.who)} ({name(hit.who)}) {scene.number} {HARM[hit.effect]}In action"
        )
        for scene, spent in game.view().story.events(e.FalloutSpent)
        for hit in spent.hits
    ]
    roll = pdf.between(". Results.", "Strength by item").replace("NameItemCasualtyCause", "")
    assert len(rows) > 10
    assert "".join(dict.fromkeys(rows)) in roll


def test_the_totals_count_each_man_once(report):
    game, pdf = report
    dead = [*game.state.fodder.values()].count("dead") + sum(g.fate == "killed" for g in game.state.grunts.values())
    totals = pdf.between("Of 16 men:", "Each is counted")
    assert sum(map(int, re.findall(r"\d+", totals))) == 16
    assert totals.startswith(f"{dead}killed")


def test_each_scene_reports_the_outcome_that_the_log_holds(untyped):
    game, pdf = untyped
    items = re.split(r"\(\d+\)", pdf.between("Events were as follows.", ". Results."))[1:]
    for scene, item in zip(game.view().story.scenes, items, strict=True):
        decided = [event.winner for event in scene.events(e.ActionDecided)]
        assert ("concludedsuccessfully" in item, "notachieved" in item) == ("officer" in decided, "gm" in decided)
        for conflict in conflicts(scene):
            if len(conflict.sides) == 2 and conflict.winners:
                alone = "withsuccess" if conflict.won else "withoutsuccess"
                assert (alone if GM in conflict.sides else f"infavorof{capitals(conflict.won[0])}") in item


def test_the_diary_calls_the_whole_roll_and_has_the_closing_words_once(report):
    _, pdf = report
    roll = pdf.between("ROLL CALL", "HEADQUARTERS")
    assert all(squeezed(man.full_name) in roll for man in SQUAD.values())
    assert squeezed(pdf.text).count(squeezed("And the war continued on...")) == 1


@pytest.mark.parametrize("paper", ["letter", "a4", "a5"])
def test_the_story_starts_on_the_third_page_even_with_eight_players(paper):
    assert printed(simulate(players=8, seed=1, scenes=1), paper=paper).bookmarks()["War Diary"] == 3


def test_no_page_is_blank_and_none_ends_on_a_heading(report):
    _, pdf = report
    headings = {squeezed(title).lower() for title in pdf.bookmarks()}
    for page in pdf.pages[2:]:
        lines = page.strip().splitlines()
        assert len(lines) > 2
        assert squeezed(lines[-1]).lower() not in headings


def test_a_grunts_page_is_one_page_even_on_the_smallest_paper():
    marks = printed(game := sample_game(), paper="a5").bookmarks()
    assert marks["The people they met"] - marks[SQUAD["locker"].full_name] == len(game.state.grunts)


def test_each_grunt_has_a_page_and_the_contents_agree_with_the_bookmarks(sample):
    game, pdf = sample
    marks = pdf.bookmarks()
    first, *others = (marks[SQUAD[who].full_name] for who in game.state.grunts)
    assert others == [first + 1, first + 2, first + 3]
    for title in ("War Diary", "The people they met", "Roll call", "Combat After Action Report"):
        assert re.search(rf"{squeezed(title)}\.+{marks[title]}", squeezed(pdf.pages[1]))


def test_it_is_titled_tagged_marked_as_fiction_and_set_in_our_fonts(sample):
    game, pdf = sample
    assert pdf.document.get_metadata_value("Title") == f"{game.view().title}: after-action report"
    assert raw.FPDFCatalog_IsTagged(pdf.document)
    assert all("FICTION" in squeezed(page.get_textpage().get_text_range()) for page in pdf.document)
    assert {font[:8] for font in pdf.fonts()} == {"IBM-Plex"}
    assert pdf.document[0].get_size() == (612, 792)


def test_a_part_with_nothing_in_it_is_left_out(untyped):
    _, pdf = untyped
    assert not any(part in pdf for part in ("Place and Dates", "Mission", "Commander’s Analysis"))
    assert "1. Task Organization" in pdf


def test_the_ledger_has_the_house_rules_and_every_roll(untyped):
    game, pdf = untyped
    ledger = pdf.between("Dice Ledger", "no such words")
    assert "Shell shock takes Fodder out too." in pdf
    openings = [event for _, event in game.view().story.events(e.Rolled) if event.throw.why == "opening"]
    assert ledger.count("openedwith") == len(openings) > 0
    assert round(pdf.document[0].get_width()) == 595


def test_long_entries_and_long_words_stay_on_the_smallest_page():
    pdf = printed(awkward_game(players=2, scenes=2), paper="a5")
    assert round(pdf.document[0].get_width()) == 420
    assert "LASTWORD" in pdf
    assert VIETNAMESE in pdf
    assert pdf.narrowest_margin() > 36


def test_no_word_is_stranded_when_the_rest_of_a_paragraph_just_fits_its_line():
    game = simulate(players=2, seed=1, scenes=1, words=False)
    first = "It fell to Big White. Big White stood on principle. Something gave in Big White, and the"
    fills_a_line = "Warrior became a Companion, done with deciding. Big White fell short, but it was close."
    game.write(f"s{game.view().story.current.id}/text", f"{first} {fills_a_line} *Very.*")
    assert fills_a_line in printed(game).text.splitlines()


def test_a_count_goes_on_and_hebrew_runs_from_the_right():
    game = simulate(players=2, seed=1, scenes=1, words=False)
    game.write("debrief", "1. Cross\nIt rains.\n2. Burn\nIt smokes.\n3. Run\n\nא **ב** ג\n\nHe said ד *ה* ו twice")
    pdf = printed(game, diary=False)
    assert re.findall(r"\d\.", pdf.between("Analysis.", "no such words")) == ["1.", "2.", "3."]
    letters = pdf.document[len(pdf.pages) - 1].get_textpage()
    left = {
        chr(raw.FPDFText_GetUnicode(letters, at)): letters.get_charbox(at)[0] for at in range(letters.count_chars())
    }
    assert left["א"] > left["ב"] > left["ג"]
    assert left["ד"] > left["ה"] > left["ו"]


def test_the_players_pdf_holds_nothing_private_struck_or_undone():
    pdf = printed(secretive_game(), ledger=True)
    assert "PUBLICWORDS" in pdf
    assert not re.findall("PRIVATE[A-Z]+|STRUCK[A-Z]+|UNDONE[A-Z]+|OLDREVISION", squeezed(pdf.text))


@pytest.fixture
def listener():
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/", asked
        server.shutdown()


def test_neither_typed_text_nor_the_page_itself_can_fetch_a_file_or_an_address(listener, tmp_path):
    address, asked = listener
    (file := tmp_path / "own.txt").write_text("contents", encoding="utf-8")
    markup = f'<img src="{address}"><link rel="attachment" href="{file.as_uri()}"><style>@import "{address}";</style>'
    game = simulate(players=2, seed=1, scenes=1, words=False)
    game.write("title", f'"></title></style><img src="{address}">')
    game.write("debrief", f"{markup}\n\n![picture]({address}) [file]({file.as_uri()})")
    typed, unescaped = printed(game, THE_GM, diary=False), Printed(typesetter.typeset(f"<html lang=en>{markup}<p>x"))
    assert markup in typed
    assert (asked, typed.document.count_attachments(), unescaped.document.count_attachments()) == ([], 0, 0)


def test_only_letters_that_no_font_has_are_missing():
    game = simulate(players=2, seed=1, scenes=1, words=False)
    game.write("debrief", f"{VIETNAMESE}, Привет\u200d")
    assert printing.missing_letters(game.view()) == []
    game.write("prep/notes", "An unassigned letter: \U0003fffd")
    assert printing.missing_letters(game.view()) == ["\U0003fffd"]
    assert printing.missing_letters(game.view(EVERYONE)) == []


@pytest.mark.parametrize("edition", ["third-printing", "2005"])
def test_the_handouts_follow_the_tables_own_rules(edition):
    rules = Rules(edition=edition, fodder_costs={"wound": 2, "shock": 4, "serious": 6, "kill": 9})
    view = simulate(players=3, seed=1, scenes=1, rules=rules).view()
    pdf = Printed(printing.handouts(view, [Starred("The <b>well", "It is *dry*.")], "a4"))
    assert all(SQUAD[who].full_name in pdf for who in view.state.grunts)
    assert all(man.manner in pdf for man in SQUAD.values())
    assert f"Profile {' '.join(map(str.title, rules.book.approaches))} Accuser d8 d12 d10 d6" in pdf
    assert "Fodder 2 4 6 9" in pdf
    assert "The <b>well It is dry." in pdf
    assert f"start with {sum(SQUAD[who].months_in for who in view.state.grunts) + 6} dice" in pdf
    assert ("Burden" in pdf) == rules.book.burdens
