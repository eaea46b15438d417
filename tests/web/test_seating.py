"""Taking a seat, and what may be done from it."""

import os

import pytest

from companion.rules import moves as m
from companion.table import seats
from tests.web.visitors import House, Visitor


def inviting(house, game):
    return house.gm(f"/games/{game}/seats")


def test_a_seat_outlasts_the_server(house, tmp_path):
    jewel = house.seat(game := house.game(m.FrameScene()), "jewel")
    again = House(tmp_path)
    jewel.client.application = again.app
    jewel.press("Ask for a scene")
    assert again.view(game).desk.asking == ("jewel",)
    again.services.close()


def test_no_token_is_on_disk_and_no_code_or_key_leaves_in_a_game_file_or_backup(house, tmp_path):
    game, gm = house.game(), house.gm("/files")
    with house.seat(game, "jewel").client.session_transaction() as session:
        token = session["seats"][0][1]
    gm.press("Back up now")
    files = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    assert not [path for path, held in files.items() if token.encode() in held]
    for secret, home in ((house.seats.of(game).code, "seats.json"), (house.sharing.key, "gm-key")):
        assert [path.name for path, held in files.items() if secret.encode() in held] == [home]
        assert secret not in gm.text(f"/games/{game}/export")
        assert os.name == "nt" or (tmp_path / home).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("spoiled", [b"", b"[1]", b'{"x": {"holders": 3}}', b"\xff\xfe{", b"[" * 100_000], ids=len)
def test_a_spoiled_seats_file_only_means_joining_again(tmp_path, spoiled):
    (tmp_path / seats.FILE_NAME).write_bytes(spoiled)
    kept = seats.Seats(tmp_path)
    assert kept.holder("x", kept.take("x", "jewel")) == "jewel"


def test_a_taken_or_locked_seat_cannot_be_had(house):
    jewel = house.seat(game := house.game(), "jewel")
    assert "Someone already has Jewel" in house.seat(game, "jewel").joined.body
    assert "is Fodder" in house.seat(game, "ram").joined.body
    inviting(house, game).press("Lock the seats")
    assert "locked the seats" in house.seat(game, "cowboy").joined.body
    assert (list(house.seats.of(game).holders), house.view(game).player("cowboy")) == (["jewel"], "")
    assert jewel.go().within("h1") == "Jewel"


@pytest.mark.slow
def test_the_gm_frees_and_moves_seats(house):
    game = house.game()
    first, second = house.seat(game, "jewel"), house.seat(game, "cowboy")
    gm = inviting(house, game).press("Swap with Cowboy")
    assert (first.go().within("h1"), second.go().within("h1")) == ("Cowboy", "Jewel")
    assert house.view(game).player("cowboy") == "P-jewel"
    gm.press("Free Cowboy’s seat")
    assert first.open(first.path).location == f"/join/{game}"
    assert first.post(f"{first.path}/pause").status_code == 403
    assert len(gm.press("Back to the game").labeled("Has a phone", "span")) == 1


def test_a_players_name_goes_with_him_and_is_not_left_for_the_next(house):
    phone = house.seat(game := house.game(), "jewel")
    phone.press("Give up Jewel").fill("Your name", "Mai").press("Cowboy")
    assert [house.view(game).player(who) for who in ("jewel", "cowboy")] == ["", "Mai"]
    inviting(house, game).press("Free Cowboy’s seat")
    assert "Give your name" in Visitor(house.app).go(f"/join?code={house.seats.of(game).code}").press("Cowboy").refusal


@pytest.mark.slow
def test_a_man_who_leaves_the_game_takes_his_seat_with_him(house):
    jewel = house.seat(game := house.game(), "jewel")
    house.play(game, m.LeaveGame("jewel"))
    assert 400 <= jewel.post(f"{jewel.path}/ask", {"on": 1}).status_code < 500
    assert "no longer a Grunt" in jewel.go().words


def test_a_new_code_shuts_out_watchers_and_keeps_seats(house):
    game = house.game()
    jewel, watcher, old = house.seat(game, "jewel"), Visitor(house.app), house.seats.of(game).code
    watcher.open(f"/join?code={old}")
    assert watcher.open(f"/table/{game}").status_code == 200
    inviting(house, game).press("Replace the code")
    assert watcher.open(f"/table/{game}").location == "/join"
    assert watcher.open(f"/join?code={old}").status_code == 404
    assert jewel.open(jewel.path).status_code == jewel.open(f"/table/{game}").status_code == 200


def test_a_seat_moves_only_for_his_own_man(house):
    game = house.conflict()
    jewel, before = house.seat(game, "jewel"), house.view(game).seq
    for type, fields in (
        ("give-in", {"who": "cowboy"}),
        ("give-in", {"who": "gm"}),
        ("cancel", {}),
        ("recount", {"who": "jewel", "counts.12": 1}),
        ("set-burden-die", {"who": "jewel", "die": 12}),
        ("pick-die", {"who": "jewel", "approach": "peaceful", "die": 12, "anyway": 1}),
    ):
        assert jewel.move(type, **fields).status_code == 403, type
    assert house.view(game).seq == before
    jewel.press("Give in and lose")
    with house.table.read(game) as played:
        assert played.log.head.record.actor == "jewel"


def test_his_turn_in_the_draft_does_not_let_him_deal_for_all(house):
    house.play(game := house.game(deal=False), m.TakeGmDice((6,) * 6))
    jewel = house.seat(game, "jewel")
    assert "Take a die from the tray" in jewel.words
    assert jewel.move("deal-for-us").status_code == jewel.move("set-pools").status_code == 403


def test_a_seat_writes_only_his_own_words(house):
    game = house.conflict()
    jewel, state = house.seat(game, "jewel"), house.view(game).state
    scene, contest = f"s{state.scene.id}", f"s{state.scene.id}/c{state.conflict.id}"
    his = [f"{contest}/win/jewel", "burden/jewel/1", "burden/anaconda/2", "burden/cowboy/3", f"{scene}/letter/jewel"]
    others = [f"{contest}/win/cowboy", f"{contest}/lose/jewel", f"{contest}/order/1", "burden/jewel/2", "title"]
    others += ["notes/jewel", "prep/notes", f"{scene}/text", f"{scene}/epilogue/jewel", "s999/letter/jewel"]
    saved = {key: jewel.write(jewel.path, key, "Words", private=1).status_code == 200 for key in his + others}
    assert saved == dict.fromkeys(his, True) | dict.fromkeys(others, False)
    assert [key for key in saved if house.view(game).text(key)] == his
    assert not any(house.view(game).entry(key).private for key in his)


def test_a_letter_reaches_the_report_and_is_not_written_over_one_the_gm_has_hidden(house):
    jewel = house.seat(game := house.game(), "jewel")
    jewel.fill("Your first letter", "Dear Ma, it rains.").press("Save").last()
    assert jewel.text(f"{jewel.path}/report.md").count("it rains.") == 1
    house.write(game, "s0/letter/jewel", "Hidden", private=True)
    jewel.fill("Your first letter", "Still mine").press("Save")
    assert jewel.refusal and "Hidden" not in "".join(jewel.received)
    assert house.view(game).text("s0/letter/jewel") == "Hidden"


def test_a_stake_that_the_gm_has_hidden_does_not_keep_its_man_from_playing(house):
    jewel = house.seat(game := house.conflict(), "jewel")
    jewel.fill("If you win", "I keep it").press("Save")
    house.write(game, "s3/c4/win/jewel", "I keep it", private=True)
    assert "Your die is locked" in jewel.press(jewel.page.select_one("#turn .roll:not(.dimmed)")).words


@pytest.mark.slow
def test_a_pause_stops_every_screen_and_only_the_gm_lifts_it(house):
    game, gm = house.conflict(), house.gm()
    jewel, cowboy = house.seat(game, "jewel"), house.seat(game, "cowboy")
    jewel.press("Pause")
    assert jewel.post(f"{jewel.path}/resume").status_code == 403
    pages = [f"/games/{game}{path}" for path in ("", "/journal", "/prep", "/seats", "/print", "/history", "/rules")]
    for path in (*pages, f"/table/{game}", f"/table/{game}/text", "/", "/files", "/settings", "/rules", "/new"):
        assert "is paused" in gm.text(path), path
    assert cowboy.move("give-in", who="cowboy").status_code == 422
    assert gm.post(f"/games/{game}/undo", {"move": house.view(game).seq}).status_code == 422
    gm.go(f"/games/{game}/journal").press("Resume")
    assert cowboy.move("give-in", who="cowboy").status_code == 204


def test_a_pause_or_a_line_leaves_no_trace_of_who_or_when_or_in_what_order(house):
    game = house.game()
    jewel, cowboy = house.seat(game, "jewel"), house.seat(game, "cowboy")
    with house.table.read(game) as playing:
        before = playing.archive()
    typed = {"texts.burden/jewel/1.words": "It would carry his name and the time", "texts.burden/jewel/1.revision": 0}
    jewel.post(f"{jewel.path}/limits", {"how": "line", "words": "zeppelins"} | typed)
    jewel.post(f"{jewel.path}/pause", typed)
    cowboy.go().fill("Or in your own words", "quaggas", "#paused").press("Add a line", "#paused")
    cowboy.tick("Torture", "#paused").press("Add a veil", "#paused")
    with house.table.read(game) as playing:
        after = playing.archive()
    assert (after.records, after.texts) == (before.records, before.texts)
    assert (after.desk.limits.lines, after.desk.limits.veils) == (
        ("quaggas", "sexual-violence", "zeppelins"),
        ("torture",),
    )
    assert after.desk.paused and "jewel" not in repr(after.desk) and "cowboy" not in repr(after.desk)


def test_a_moved_player_is_told_and_what_he_sends_as_his_old_man_is_refused(house):
    phone = house.seat(game := house.game(), "jewel")
    assert "has moved you" not in phone.words
    inviting(house, game).press("To Cowboy")
    phone.fill("Your first letter", "From Jewel").press("Save")
    assert phone.refusal and not any(house.view(game).text(f"s0/letter/{who}") for who in ("cowboy", "jewel"))
    assert "The GM has moved you from Jewel to Cowboy." in phone.go(phone.path).words
    assert "has moved you" not in phone.press("OK").words


def test_a_freed_player_is_told_and_one_who_left_by_himself_is_not(house):
    game = house.game()
    freed, left = house.seat(game, "jewel"), house.seat(game, "cowboy")
    gm = inviting(house, game).press("Free Jewel’s seat")
    assert "has freed your seat" in freed.go().words
    assert "has freed your seat" not in left.press("Give up Cowboy").words
    gm.press("Replace the code")
    assert ["has freed your seat" in freed.text("/join") for _ in range(2)] == [True, False]
