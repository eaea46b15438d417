"""Taking a seat, and what may be done from it."""

import os
import re

import pytest

from companion.rules import engine
from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.squad import name
from companion.rules.state import Hit
from companion.simulate import simulate
from companion.story import texts
from companion.table import seats
from tests.web.visitors import MEN, House, Visitor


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
    assert (after.desk.limits.lines, after.desk.limits.veils) == (
        ("confinement", "sexual-violence", "snakes"),
        ("burns",),
    )
    assert after.desk.paused and "jewel" not in repr(after.desk) and "cowboy" not in repr(after.desk)


def test_copy_as_text_says_where_the_game_stands(house):
    game = house.conflict()
    jewel, state = house.seat(game, "jewel"), house.table.view(game).state
    jewel.tap({f"text:0:s{state.scene.id}/c{state.conflict.id}/win/jewel": "I keep\nthe canteen."})
    house.play(game, m.PickDie("gm", die=state.gm_pool[0]))
    lines = jewel.text(f"/table/{game}/text").splitlines()
    assert lines[1:3] == ["Scene 1: With the squad", "Waiting for Jewel and Cowboy to pick their opening dice."]
    assert {"  If he wins: I keep the canteen.", "The GM has chosen", "Cowboy is choosing"} <= set(lines)
    assert lines[-1].startswith("Fodder standing, 13 of 13: ")


def test_a_moved_player_is_told_and_what_he_sends_as_his_old_man_is_refused(house):
    game, gm = house.game(), house.gm()
    phone = house.seat(game, "jewel")
    assert "has moved you" not in phone.page()
    gm.post(f"/games/{game}/seats", {"move": "jewel:cowboy"})
    late = phone.tap({"seat": "jewel", "letter": "on", "letter.text": "From Jewel"})
    assert late.status_code == 409 and "From Jewel" not in late.body
    assert not house.table.view(game).text(texts.scene_key(0, "letter", "cowboy"))
    assert "The GM has moved you from Jewel to Cowboy." in phone.page()
    phone.tap({"noted": "1"})
    assert "has moved you" not in phone.page()


def test_a_freed_player_is_told_and_one_who_left_by_himself_is_not(house):
    game, gm = house.game(), house.gm()
    freed, left = house.seat(game, "jewel"), house.seat(game, "cowboy")
    gm.post(f"/games/{game}/seats", {"free": "jewel"})
    left.tap({"leave": "1"})
    assert "has freed your seat" in freed.text(f"/join/{game}")
    assert "has freed your seat" not in left.text(f"/join/{game}")
    gm.post(f"/games/{game}/seats", {"replace": "1"})
    assert ["has freed your seat" in freed.text("/join") for _ in range(2)] == [True, False]


def test_it_is_the_officers_turn_until_his_order_is_typed_or_answered(house):
    for typed in (True, False):
        game = house.game(m.FrameScene("action"))
        officer, state = house.seat(game, "anaconda"), house.table.view(game).state
        assert 'class="your-turn"' in officer.page()
        if typed:
            officer.tap({f"text:0:{texts.order_key(state.scene.id, state.firefight.id, 1)}": "Hold."})
        else:
            house.play(game, m.AnswerOrder("jewel", obeys=True, agrees=True, die=state.pool("jewel")[0]))
        assert 'class="your-turn"' not in officer.page()
        assert ("✓ Sent" in officer.page()) == typed


def test_the_vote_for_endgame_is_counted_on_every_screen(house):
    game = house.game(m.FrameScene())
    jewel, cowboy = house.seat(game, "jewel"), house.seat(game, "cowboy")
    jewel.tap({"vote": "on"})
    for page in (cowboy.page(), cowboy.text(f"/table/{game}"), cowboy.text(f"/table/{game}/text")):
        assert "1 of 3 has voted for Endgame: Jewel." in page
    cowboy.tap({"vote": "on"})
    assert "2 of 3 have voted for Endgame: Jewel and you." in cowboy.page()


def test_the_gms_row_is_marked_only_while_he_holds_the_game_up(house):
    for game, marked in ((house.game(), True), (house.game(m.FrameScene()), False), (house.conflict(), True)):
        assert ("holder gm waited" in house.gm().text(f"/table/{game}")) == marked


def test_push_odds_show_only_to_a_camp_that_is_not_leading(house):
    pools = (m.Recount(who, (4, 6, 6)) for who in MEN)
    game = house.game(*pools, m.FrameScene(), m.OpenConflict(MEN, allies=(("jewel", "anaconda"),)))
    with house.table.edit(game) as playing:
        playing.set_desk(by_hand=tuple(sorted(MEN)))
    house.play(game, *(m.PickDie(who, "violent", 6) for who in MEN))
    house.play(game, m.Roll("anaconda", 1), m.Roll("jewel", 5), m.Roll("cowboy", 3))
    house.play(game, *(m.GiveDie(who, "gm") for who in MEN))
    pages = {who: house.seat(game, who).page() for who in MEN}
    assert [who for who in MEN if "with the chance to lead" in pages[who]] == ["cowboy"]
    assert "You have 1. Cowboy has 3. Jewel leads for your side." in pages["anaconda"]


def firefight(house, *faces):
    """Rolled: Jewel's d6 and Anaconda's d4 for the order, with Cowboy's Burden Die against it."""
    game = house.game(m.Recount("jewel", (6, 6)), m.Recount("anaconda", (4, 8)), m.FrameScene("action"))
    with house.table.edit(game) as playing:
        left = list(faces)
        playing.roll = lambda size: left.pop(0)
        playing.set_desk(by_hand=() if faces else tuple(sorted(MEN)))
    answers = m.AnswerOrder("jewel", True, True, 6), m.AnswerOrder("cowboy", False, False, burden=True)
    house.play(game, *answers, m.CallRoll(), m.AddDie("anaconda", 4))
    if house.table.view(game).questions[0].kind == "add":
        house.play(game, m.AddDie("gm"))
    return game


def pools_shown(page):
    """The words of the two action pools, as a screen reader has them."""
    rows = re.findall(r'(?s)<p class="row rolls[^>]*>(.*?)</p>', page)
    rows = (re.sub(r'<span class="die d(\d+).*?</span>', r" d\1 ", row) for row in rows)
    return [" ".join(re.sub(r"<[^>]*>|→", "", row).split()) for row in rows]


def test_a_firefight_roll_shows_each_face_on_its_side_and_whose_burden_die_it_is(house):
    game, gm = firefight(house, 3, 5, 1, 2), house.gm()
    for path in ("table", "games"):
        assert pools_shown(gm.text(f"/{path}/{game}")) == ["d4 shows 3 d6 shows 5", "d6 shows 1 Cowboy’s Burden Die"]
    house.play(game, m.RerollBurden("cowboy"))
    assert pools_shown(house.seat(game, "cowboy").page())[1] == "d6 shows 2 Your Burden Die, rerolled from 1"
    assert pools_shown(gm.text(f"/games/{game}")) == [
        "For the order, 8: d4 shows 3 d6 shows 5",
        "Against the order, 2: d6 shows 2 Cowboy’s Burden Die, rerolled from 1",
    ]


def test_real_dice_in_a_firefight_show_their_total_and_no_face_until_rolled(house):
    game = firefight(house)
    house.play(game, m.Roll("anaconda", 7))
    assert pools_shown(house.gm().text(f"/table/{game}")) == ["d4 d6 show 7", "d6 Cowboy’s Burden Die"]


def test_after_a_tie_the_faces_stand_beside_the_dice_still_to_roll(house):
    game = firefight(house, 1, 2, 3)
    house.play(game, m.JudgeAction(), m.AnswerOrder("jewel", True, True, 6))
    assert pools_shown(house.gm().text(f"/table/{game}"))[0] == "d4 shows 1 d6 shows 2 d6"


def test_the_gm_is_told_when_the_officer_has_a_phone_to_choose_fallout_on(house):
    game, gm = firefight(house, 3, 5, 1), house.gm()
    house.play(game, m.JudgeAction())
    assert "is choosing on his phone" not in gm.text(f"/games/{game}")
    house.seat(game, "anaconda")
    assert "Anaconda is choosing on his phone." in gm.text(f"/games/{game}")


def test_undone_fallout_is_back_in_the_officers_basket_until_he_changes_it(house):
    game = firefight(house, 3, 5, 3)
    officer, address = house.seat(game, "anaconda"), f"/seat/{game}?hit=skid.wound."
    house.play(game, m.JudgeAction())
    for victim in ("ram", "saint"):
        house.play(game, m.SpendFallout((Hit(victim, "kill"),)))
        with house.table.edit(game) as playing:
            playing.undo()
        for page in (officer.page(), officer.text(address)):
            assert "5 of 5 spent" in page and f"hits={victim}.kill." in page
        address = officer.post(address, {"basket": "clear"}).location
        assert "0 of 5 spent" in officer.text(address)


def test_only_his_own_words_can_be_reopened_and_each_has_one_box(house):
    game = house.conflict()
    jewel, state = house.seat(game, "jewel"), house.table.view(game).state
    stake = texts.stake_key(state.scene.id, state.conflict.id, "jewel", winning=True)
    for key in (stake, "burden/cowboy/1", "notes/jewel", "player/jewel", "no/such/text", ""):
        assert 'id="unfinished"' not in jewel.text(f"{jewel.path}?finish={key}")
    page = jewel.text(f"{jewel.path}?finish=burden/jewel/1&finish=burden/jewel/1&finish={stake}")
    assert 'id="unfinished"' in page
    assert page.count('id="burden/jewel/1"') == page.count(f'id="{stake}"') == 1


class Evening:
    """A simulated game with every Grunt on a phone, that can be taken to any moment."""

    def __init__(self, house):
        self.house, self.played = house, simulate(players=3, seed=5)
        house.seats.invite(id := house.table.add(self.played.archive()))
        self.id, self.phones = id, {who: house.seat(id, who) for who in self.played.state.grunts}

    def moments(self, wanted):
        for seq, moment in self.played.log.moments.items():
            for question in engine.questions(moment.state):
                if wanted(question, moment):
                    with self.house.table.edit(self.id) as game:
                        game.go_to(seq)
                    yield question, moment

    def table(self):
        return self.house.gm().text(f"/table/{self.id}")


def test_the_narrator_has_his_brief_and_everyone_sees_the_numbers(house):
    evening = Evening(house)
    tellings = evening.moments(lambda question, _: question.kind == "tell")
    question, moment = next(tellings)
    pages = {who: phone.page() for who, phone in evening.phones.items()}
    assert [who for who, page in pages.items() if 'id="brief"' in page] == [question.who]
    assert "You speak first" in pages[question.who]
    for page in (*pages.values(), evening.table()):
        numbers = re.findall(r"\d+ rolled \+ \d+ unresolved = (\d+)", page)
        assert list(map(int, numbers)) == list(moment.state.endgame.scores.values())
    assert "worse than the one before" in evening.phones[next(tellings)[0].who].page()


def test_the_gms_screen_points_at_whoever_endgame_waits_for(house):
    evening, gm, kinds = Evening(house), house.gm(), set()
    for question, moment in evening.moments(lambda question, _: question.kind in ("target", "tell")):
        kinds.add(question.kind)
        marked = re.findall(r'(?s)class="holder waited.*?panel=(\w+)', gm.text(f"/games/{evening.id}"))
        assert set(marked) == {asked.who for asked in engine.questions(moment.state)}
    assert kinds == {"target", "tell"}


def test_fallout_says_which_die_a_grunt_lost(house):
    def lost(moment):
        spent = (event for event in moment.record.events if isinstance(event, e.FalloutSpent))
        return [hit for event in spent for hit in event.hits if hit.die]

    evening, kinds = Evening(house), set()
    for question, moment in evening.moments(lambda _, moment: lost(moment)):
        hit = lost(moment)[0]
        kinds.add(question.kind)
        assert f"You lost a d{hit.die}." in evening.phones[hit.who].page()
        for page in (evening.table(), house.gm().text(f"/games/{evening.id}")):
            assert f"{name(hit.who)} lost a d{hit.die}." in page
    assert kinds >= {"scene", "change"}


def test_a_phone_asks_in_the_second_person_and_says_how_to_decline_what_is_optional(house):
    evening, seen = Evening(house), set()
    for question, _ in evening.moments(lambda q, _: q.who != "gm" and (q.kind, q.optional) not in seen):
        seen.add((question.kind, question.optional))
        asked = re.search(r'(?s)id="turn".*?</section>', evening.phones[question.who].page())[0]
        assert ("to decline" in asked) == question.optional
        controls = " ".join(words for _, words in re.findall(r"(?s)<(h2|summary|small)\b[^>]*>(.*?)</\1>", asked))
        assert not re.search(r"\b([Hh]e|[Hh]is)\b", controls)
    assert seen >= {("push", True), ("reroll", True), ("change", False)}
