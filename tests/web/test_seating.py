"""Taking a seat, and what may be done from it."""

import os

import pytest

from companion.rules import moves as m
from companion.story import texts
from companion.table import seats
from tests.web.visitors import House, Visitor


@pytest.fixture
def house(tmp_path):
    made = House(tmp_path)
    yield made
    made.table.close()


def test_a_seat_outlasts_the_server(house, tmp_path):
    game = house.game()
    jewel = house.seat(game, "jewel")
    again = House(tmp_path)
    jewel.client.application = again.app
    assert "<h1>Jewel</h1>" in jewel.page()
    assert jewel.tap({"ask": "on"}).status_code == 303
    assert again.table.view(game).desk.asking == ("jewel",)
    again.table.close()


def test_no_token_is_on_disk_and_no_code_or_key_leaves_in_a_game_file_or_backup(house, tmp_path):
    game, gm = house.game(), house.gm()
    with house.seat(game, "jewel").client.session_transaction() as session:
        token = session["seats"][0][1]
    gm.post("/files/backups", {})
    files = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    assert not [path for path, held in files.items() if token.encode() in held]
    for secret, home in ((house.seats.of(game).code, "seats.json"), (house.sharing.key, "gm-key")):
        assert [path.name for path, held in files.items() if secret.encode() in held] == [home]
        assert secret not in gm.text(f"/games/{game}/export")
        assert os.name == "nt" or (tmp_path / home).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("spoiled", [b"", b"[1]", b'{"x": {"holders": 3}}', b"\xff\xfe{", b"[" * 100_000])
def test_a_spoiled_seats_file_only_means_joining_again(tmp_path, spoiled):
    (tmp_path / seats.FILE_NAME).write_bytes(spoiled)
    kept = seats.Seats(tmp_path)
    assert kept.holder("x", kept.take("x", "jewel")) == "jewel"


def test_a_taken_or_locked_seat_cannot_be_had(house):
    game, gm = house.game(), house.gm()
    jewel = house.seat(game, "jewel")
    assert "Someone already has Jewel" in house.seat(game, "jewel").joined.body
    assert "is Fodder" in house.seat(game, "ram").joined.body
    gm.post(f"/games/{game}/seats", {"lock": "on"})
    assert "locked the seats" in house.seat(game, "cowboy").joined.body
    assert list(house.seats.of(game).holders) == ["jewel"]
    assert house.table.view(game).player("cowboy") == ""
    assert "<h1>Jewel</h1>" in jewel.page()


def test_the_gm_frees_and_moves_seats(house):
    game, gm = house.game(), house.gm()
    first, second = house.seat(game, "jewel"), house.seat(game, "cowboy")
    gm.post(f"/games/{game}/seats", {"move": "jewel:cowboy"})
    assert "<h1>Cowboy</h1>" in first.page() and "<h1>Jewel</h1>" in second.page()
    assert house.table.view(game).player("cowboy") == "P-jewel"
    gm.post(f"/games/{game}/seats", {"free": "cowboy"})
    assert first.open(first.path).location == f"/join/{game}"
    assert first.tap({"pause": "on"}).status_code == 403
    assert gm.text(f"/games/{game}").count('aria-label="Has a phone"') == 1


def test_a_man_who_leaves_the_game_takes_his_seat_with_him(house):
    game = house.game()
    jewel = house.seat(game, "jewel")
    house.play(game, m.LeaveGame("jewel"))
    assert jewel.open(jewel.path).location == f"/join/{game}"
    assert jewel.tap({"ask": "on"}).status_code == 422


def test_a_new_code_shuts_out_watchers_and_keeps_seats(house):
    game = house.game()
    jewel, watcher, old = house.seat(game, "jewel"), Visitor(house.app), house.seats.of(game).code
    watcher.open(f"/join?code={old}")
    assert watcher.open(f"/table/{game}").status_code == 200
    house.gm().post(f"/games/{game}/seats", {"replace": "1"})
    assert watcher.open(f"/table/{game}").location == "/join"
    assert watcher.open(f"/join?code={old}").status_code == 404
    assert jewel.open(jewel.path).status_code == jewel.open(f"/table/{game}").status_code == 200


def test_a_seat_moves_only_for_his_own_man(house):
    game = house.conflict()
    jewel, before = house.seat(game, "jewel"), house.table.view(game).seq
    die = house.table.view(game).state.pool("jewel")[-1]
    for move in (
        "type=give-in&who=cowboy",
        "type=give-in&who=gm",
        "type=cancel",
        "type=recount&who=jewel&dice=12",
        "type=set-burden-die&who=jewel&die=12",
        f"type=pick-die&who=jewel&approach=peaceful&die={die}&anyway=1",
    ):
        assert jewel.move(move).status_code == 403, move
    jewel.tap({"undo": str(before), "frame-own": "squad"})
    assert house.table.view(game).seq == before
    assert jewel.move("type=give-in&who=jewel").status_code == 303
    with house.table.read(game) as played:
        assert played.log.head.record.actor == "jewel"


def test_his_turn_in_the_draft_does_not_let_him_deal_for_all(house):
    game = house.game(deal=False)
    house.play(game, m.TakeGmDice((6,) * 6))
    jewel = house.seat(game, "jewel")
    assert "Take a die from the tray" in jewel.page()
    assert jewel.move("type=deal-for-us").status_code == jewel.move("type=set-pools").status_code == 403


def test_a_seat_writes_only_his_own_words(house):
    game = house.conflict()
    jewel, state = house.seat(game, "jewel"), house.table.view(game).state
    scene, contest = f"s{state.scene.id}", f"s{state.scene.id}/c{state.conflict.id}"
    his = [f"{contest}/win/jewel", "burden/jewel/1", "burden/anaconda/2", "burden/cowboy/3", f"{scene}/letter/jewel"]
    others = [f"{contest}/win/cowboy", f"{contest}/lose/jewel", f"{contest}/order/1", "burden/jewel/2", "title"]
    others += ["notes/jewel", "prep/notes", f"{scene}/text", f"{scene}/epilogue/jewel", "s999/letter/jewel"]
    statuses = {key: jewel.tap({f"text:0:{key}": "Words"}).status_code for key in his + others}
    assert statuses == dict.fromkeys(his, 303) | dict.fromkeys(others, 403)
    assert [key for key in statuses if house.table.view(game).text(key)] == his


def test_a_letter_is_sent_once_and_not_over_one_the_gm_has_hidden(house):
    game = house.game()
    jewel, key = house.seat(game, "jewel"), texts.scene_key(0, "letter", "jewel")
    for words in ("Dear Ma,", "Dear Ma,", "It rains."):
        jewel.tap({"letter": "on", "letter.text": words})
    assert house.table.view(game).text(key) == "Dear Ma,\n\nIt rains."
    assert "It rains." in jewel.text(f"{jewel.path}/report.md")
    with house.table.edit(game) as playing:
        playing.write(key, "Hidden", private=True)
    refused = jewel.tap({"letter": "on", "letter.text": "Still mine"})
    assert refused.status_code == 403 and "Still mine" in refused.body and "Hidden" not in refused.body


def test_a_pause_stops_every_screen_and_only_the_gm_lifts_it(house):
    game, gm = house.conflict(), house.gm()
    jewel, cowboy = house.seat(game, "jewel"), house.seat(game, "cowboy")
    jewel.tap({"pause": "on"})
    jewel.tap({"pause": "off"})
    for page in (cowboy.page(), gm.text(f"/games/{game}"), gm.text(f"/table/{game}"), gm.text(f"/table/{game}/text")):
        assert "The game is paused" in page
    assert cowboy.move("type=give-in&who=cowboy").status_code == 422
    gm.post(f"/games/{game}", {"pause": "off"})
    assert cowboy.move("type=give-in&who=cowboy").status_code == 303


def test_a_pause_or_a_line_leaves_no_trace_of_who_or_when_or_in_what_order(house):
    game = house.game()
    jewel, cowboy = house.seat(game, "jewel"), house.seat(game, "cowboy")
    with house.table.read(game) as playing:
        before = playing.archive()
    typed = {"text:0:burden/jewel/1": "A text would carry his name and the time"}
    jewel.tap({"pause": "on"} | typed)
    jewel.tap({"limit": "lines", "limit.text": "snakes"} | typed)
    cowboy.tap({"limit": "lines", "limit.text": "drowning"})
    cowboy.tap({"limit": "veils", "limit.text": "burns"})
    with house.table.read(game) as playing:
        after = playing.archive()
    assert (after.records, after.texts) == (before.records, before.texts)
    assert (after.desk.limits.lines, after.desk.limits.veils) == (("drowning", "sexual-violence", "snakes"), ("burns",))
    assert after.desk.paused and "jewel" not in repr(after.desk) and "cowboy" not in repr(after.desk)


def test_copy_as_text_says_where_the_game_stands(house):
    game = house.conflict()
    jewel, state = house.seat(game, "jewel"), house.table.view(game).state
    jewel.tap({f"text:0:s{state.scene.id}/c{state.conflict.id}/win/jewel": "I keep\nthe canteen."})
    house.play(game, m.PickDie("gm", die=state.gm_pool[0]))
    lines = jewel.text(f"/table/{game}/text").splitlines()
    assert lines[1:3] == ["Scene 1: With the squad", "Waiting for Jewel and Cowboy to pick their opening die."]
    assert {"  If he wins: I keep the canteen.", "The GM has chosen", "Cowboy is choosing"} <= set(lines)
    assert lines[-1].startswith("Fodder standing, 13 of 13: ")
