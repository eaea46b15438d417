import io
import re

import pytest
from werkzeug.http import parse_options_header

from companion.rules.moves import FrameScene
from companion.store import backups, gamefile
from companion.store.database import driver
from companion.table import files
from companion.table.sample import sample_game
from companion.web.services import services
from tests.store.games import in_conflict, started
from tests.web.visitors import Visitor


@pytest.fixture
def table(client):
    return services(client.application).table


def post(client, address, on="/files", **fields):
    token = re.search(r'name="csrf_token" value="([^"]+)"', client.get("/files").text)[1]
    page = {"Referer": f"http://localhost{on}"}
    return client.post(address, data={"csrf_token": token, **fields}, headers=page, follow_redirects=True)


def upload(client, raw: bytes):
    return post(client, "/files", file=(io.BytesIO(raw), "game.txt"))


def test_importing_an_exported_game_adds_a_second_and_its_title_stays_text(client, table):
    id = table.add(started(title='<i>Đồi</i> "881"').archive())
    exported = client.get(f"/games/{id}/export")
    assert parse_options_header(exported.headers["Content-Disposition"])[1]["filename"] == "carry-i-đồi-i-881.json"
    assert (table.folder / "secret-key").read_bytes() not in exported.data
    page = upload(client, exported.data).text
    assert "was added to your games" in page and "<i>" not in page
    assert [client.get(f"/games/{game.id}/export").data for game in table.summaries()] == [exported.data] * 2


def test_an_import_is_linked_from_its_notice_and_told_from_its_original(client, table):
    table.add(started().archive(), "zzzz")
    table.add(started(title="Another").archive())
    assert "added 1st" not in client.get("/").text
    page = upload(client, client.get("/games/zzzz/export").data).text
    copy = re.search(r'marked “added 2nd”.*href="/games/(\w+)">Open it', page, re.DOTALL)[1]
    with table.edit("zzzz") as game:
        game.play(FrameScene())
    table.database.scrub()
    for address in ("/", "/files"):
        marks = re.findall(r'href="/games/(\w+)">[^<]*</a>\s*<span class="tag">([^<]*)', client.get(address).text)
        assert dict(marks) == {"zzzz": "added 1st", copy: "added 2nd"}


@pytest.mark.slow
def test_a_file_larger_than_other_requests_is_taken(client, table):
    assert upload(client, files.export(sample_game()) + b" " * 3_000_000).status_code == 200
    assert table.summaries()[0].finished


def test_a_bad_file_or_none_gets_its_sentence_on_the_page_and_changes_nothing(client, table):
    assert "cut short" in upload(client, files.export(started())[:900]).text
    assert "Choose a game file" in post(client, "/files").text
    assert table.summaries() == []


def test_a_full_disk_is_said_on_the_page(client, table):
    driver(table.database.connection).execute("PRAGMA max_page_count = 1")
    assert "is full, so nothing was saved" in upload(client, files.export(sample_game())).text


def test_a_full_disk_hands_back_what_was_typed(client, table):
    id, words = table.add(in_conflict().archive()), "We hold the hill. " * 900
    driver(table.database.connection).execute("PRAGMA max_page_count = 1")
    gm = Visitor(client.application).go(f"/games/{id}").fill("If Anaconda wins", words).press("Save")
    assert "is full, so nothing was saved" in gm.refusal and gm.value("If Anaconda wins") == words


def test_a_file_over_the_limit_is_told_the_way_round_it(client, monkeypatch):
    monkeypatch.setattr(gamefile, "MAX_BYTES", 2**20)
    assert "import FILE" in upload(client, b" " * 2**22).text
    answer = client.post("/api/import", data=b" " * 2**22, content_type="application/json")
    assert answer.status_code == 413 and "import FILE" in answer.json["error"]["message"]


def test_a_game_goes_to_the_bin_and_comes_back(client, table):
    id = table.add(started().archive())
    assert client.post(f"/games/{id}/bin").status_code == 400
    assert "“Hill 881” is in the bin." in post(client, f"/games/{id}/bin").text
    assert "Hill 881" not in client.get("/").text
    post(client, f"/files/bin/{id}/restore")
    assert "Hill 881" in client.get("/").text


def test_a_game_deleted_for_good_comes_back_from_a_backup(client, table):
    id = table.add(started().archive())
    assert "on request" in post(client, "/files/backups").text
    post(client, f"/games/{id}/bin")
    assert "Hill 881" not in post(client, f"/files/bin/{id}/delete").text
    (backup,) = backups.listing(table.folder)
    assert "Brought back 1 game." in post(client, f"/files/backups/{backup.path.stem}/restore").text
    assert table.view(id).title == "Hill 881"


def test_pages_list_the_other_games_beside_an_unreadable_one(client, table):
    table.add(started().archive())
    bad = table.add(started().archive())
    driver(table.database.connection).executescript(
        f"DELETE FROM move WHERE game = '{bad}'; UPDATE game SET summary = '' WHERE id = '{bad}'"
    )
    for address in ("/", "/files"):
        page = client.get(address).text
        assert "Hill 881" in page and "A game that cannot be read" in page
    assert "No backup holds it" in client.get(f"/games/{bad}/export").text
