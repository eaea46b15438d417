import random

import pytest
from tests.web.screen import Controls, Screen

from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.simulate import simulate
from companion.story.limits import Limits
from companion.table.game import Game
from companion.web.app import create_app
from companion.web.services import services

THREE = ("cowboy", "jewel", "anaconda")
CONFLICT = (m.DealForUs(), m.FrameScene(), m.OpenConflict(("cowboy", "anaconda")))


def screen_after(client, *moves, rules=None, by_hand=(), id="seeded"):
    game = Game.start(rules or Rules(), THREE)
    game.set_desk(by_hand=by_hand)
    for move in moves:
        game.play(move)
    return Screen(client, services(client.application).table.add(game.archive(), id))


def start(client, **fields):
    form = Controls(client.get("/new").text).fields[None].to_dict(flat=False)
    return client.post("/new", data=form | {"grunt": list(THREE), "start": "deal"} | fields, follow_redirects=True)


@pytest.mark.parametrize(("edition", "by_hand"), [("third-printing", ()), ("2005", ("gm", "jewel"))])
def test_no_button_pressed_in_any_order_breaks_the_screen_or_strands_the_gm(client, edition, by_hand):
    chance, screen = random.Random(edition), screen_after(client, rules=Rules(edition), by_hand=by_hand)
    seen = set()
    for turn in range(500):
        if chance.random() < 0.05:
            screen.open(f"panel={chance.choice(['fix', 'bull', *THREE])}&pool={chance.choice(['gm', 'pile', *THREE])}")
        buttons = [one for one in screen.controls.buttons if one["form"] and one["name"] != "pause"]
        moves = [one for one in buttons if one["name"][:3] == "do:" != one["name"] and "endgame" not in one["value"]]
        button = chance.choice(moves if moves and chance.random() < 0.6 else buttons)
        ticked = {}
        for choice in screen.controls.choices:
            if choice["form"] == button["form"] and "allies" not in choice.get("value", "") and chance.random() < 0.6:
                ticked.setdefault(choice["name"], []).append(choice.get("value", "on"))
        screen.press(button, ticked)
        if screen.view.state.finished or len(screen.view.state.grunts) < 2:
            screen = screen_after(client, rules=Rules(edition), by_hand=by_hand, id=f"after{turn}")
        view = screen.view
        seen |= {question.kind for question in view.questions}
        needed = [q for q in view.questions if not q.optional and q.kind not in ("frame", "final")]
        offered = {one["name"] for one in screen.controls.buttons}
        assert not needed or any(f"do:{question.id}" in offered for question in needed)
    assert {"pick", "give", "answer", "fallout"} <= seen


def test_the_same_form_sent_twice_makes_one_move(client):
    screen = screen_after(client, m.DealForUs())
    first, frame = screen.controls, next(one for one in screen.controls.buttons if one["name"] == "frame")
    screen.press(frame)
    screen.controls = first
    assert screen.press(frame) == 200
    assert (screen.view.seq, screen.view.state.scenes) == (3, 1)


def test_a_second_tab_cannot_play_a_step_that_has_closed_and_its_typing_is_kept(client):
    one = screen_after(client, *CONFLICT)
    other = Screen(client, one.id)
    one.press("Give in, at no cost")
    assert other.press("Violent, d8", {other.field("win/cowboy"): "I keep the canteen"}) == 409
    assert "That step has already been played." in other.words
    assert other.view.text("s3/c4/win/cowboy") == "I keep the canteen"


def test_a_text_changed_elsewhere_is_handed_back_and_not_overwritten(client):
    one = screen_after(client, *CONFLICT)
    other = Screen(client, one.id)
    one.press("Save", {one.field("win/cowboy"): "First"})
    assert other.press("Save", {other.field("win/cowboy"): "Second"}) == 409
    assert other.view.text("s3/c4/win/cowboy") == "First"
    assert other.press("Save") == 200
    assert other.view.text("s3/c4/win/cowboy") == "Second"


def test_undo_and_redo_name_their_move_and_never_the_secret_die(client):
    screen = screen_after(client, *CONFLICT, m.PickDie("cowboy", "violent", 10))
    screen.press("Undo: Cowboy’s opening die")
    assert not screen.view.state.conflict.sides["cowboy"].opening
    screen.press("Redo: Cowboy’s opening die")
    assert "Die locked" in screen.words


def test_a_restart_resumes_in_the_middle_of_a_roll(client, tmp_path):
    picks = m.PickDie("cowboy", "violent", 8), m.PickDie("anaconda", "violent", 6)
    screen = screen_after(client, *CONFLICT, *picks, by_hand=THREE)
    screen.press("Cowboy rolled 7")
    restarted = create_app(tmp_path)
    again = Screen(restarted.test_client(), screen.id)
    again.press("Anaconda rolled 2")
    assert [(throw.total, throw.by_hand) for throw in again.view.state.throws] == [(7, True), (2, True)]
    services(restarted).table.close()


@pytest.mark.parametrize(
    ("typed", "said"),
    [("ten", "must be a whole number"), ("99", "comes to between 2 and 16, not 99"), (" 9 ", "Anaconda spends 9")],
)
def test_a_typed_total_is_checked_and_may_have_spaces_round_it(client, typed, said):
    answers = (m.AnswerOrder(who, True, True, 8) for who in ("cowboy", "jewel"))
    moves = m.DealForUs(), m.FrameScene("action"), *answers, m.CallRoll(), m.AddDie("anaconda")
    screen = screen_after(client, *moves, by_hand=THREE)
    screen.press("Enter the total", {screen.field("3.0"): typed})
    assert said in screen.words


def test_a_basket_is_built_by_hand_and_committed_only_when_it_comes_out_exactly(client):
    answers = (m.AnswerOrder(who, True, True, 8) for who in ("cowboy", "jewel"))
    moves = m.DealForUs(), m.FrameScene("action"), *answers, m.CallRoll(), m.AddDie("anaconda"), m.Roll("anaconda", 8)
    screen = screen_after(client, *moves, by_hand=THREE)
    for button in ("Deadwood: kill, 5", "Deadwood: serious wound, 3"):
        screen.press(button)
    assert screen.press("Commit the fallout") == 422
    assert "must come to exactly 8, and this one comes to 3" in screen.words
    screen.press("Cowboy: wound, 5")
    screen.press("Commit the fallout")
    assert screen.view.state.fodder["deadwood"] == "evacuated"
    assert len(screen.view.state.pool("cowboy")) == 2
    screen.press("Undo: the fallout on Deadwood and Cowboy")
    assert "8 of 8 spent" in screen.words


def test_hiding_private_things_hides_notes_prompts_and_drafts(client):
    screen = screen_after(client, m.DealForUs())
    screen.press("Add", {"note.text": "Locker is lying", "note.private": "on"})
    assert "Locker is lying" in screen.words and "Redeal" in screen.words
    screen.press("Hide private")
    assert "Locker is lying" not in screen.words and "Redeal" not in screen.words


def test_the_opponents_win_is_shown_with_the_drafts(client):
    screen = screen_after(client, m.DealForUs(), m.FrameScene(), m.OpenConflict(("cowboy", "jewel")))
    screen.press("Save", {screen.field("win/cowboy"): "I sell the canteen", screen.field("win/jewel"): "I get water"})
    assert "Jewel’s win comes true with it: I get water" in screen.words


def test_typed_text_stays_text(client):
    screen = screen_after(client, *CONFLICT)
    screen.press("Save", {screen.field("win/cowboy"): '</textarea><script>"x"</script>'})
    assert "<script>" not in screen.answer.text
    assert screen.controls.fields["now"][screen.field("win/cowboy")] == '</textarea><script>"x"</script>'


def test_a_scene_played_away_is_one_move_with_its_words_and_casualties(client):
    screen = screen_after(client, m.DealForUs())
    screen.open("panel=fix")
    screen.press(
        "Add the scene", {"away.text": "Mortars.", "away": "kind=action&victory=0", "away-hit": "hits=bull.kill"}
    )
    view = screen.view
    assert (view.seq, view.text("s3/text"), view.state.fodder["bull"]) == (3, "Mortars.", "dead")


def test_the_history_goes_back_to_any_move_and_forward_again(client):
    game = simulate(seed=3, scenes=3)
    screen = Screen(client, services(client.application).table.add(game.archive()))
    for seq in (5, game.log.head.record.seq):
        token = screen.controls.fields["now"]["csrf_token"]
        assert f'value="{seq}"' in client.get(f"/games/{screen.id}/history").text
        client.post(f"/games/{screen.id}/history", data={"csrf_token": token, "move": seq})
        assert screen.view.seq == seq


def test_every_step_links_to_a_paragraph_of_the_games_own_rules(client):
    screen = screen_after(client, *CONFLICT, rules=Rules(push_changes_approach=True))
    rules = client.get(f"/games/{screen.id}/rules").text
    assert f'/games/{screen.id}/rules#conflicts"' in screen.answer.text and 'id="conflicts"' in rules
    assert "with these changes" in rules


def test_house_rules_are_stored_with_the_game_and_offered_for_the_next(client):
    made = start(client, **{"edition": "2005", "fodder.kill": " 6 ", "cap.warrior.3": "8", "team_out": "bravo"})
    rules = services(client.application).table.view(made.request.path.split("/")[-1]).state.rules
    assert (rules.edition, rules.fodder_costs["kill"], rules.cap("warrior", "peaceful")) == ("2005", 6, 8)
    assert len(rules.left_out) == 5
    again = Controls(client.get("/new?reuse=1").text).fields[None]
    assert (again["fodder.kill"], len(again.getlist("left_out"))) == ("6", 5)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"grunt": ["ram"]}, "at least two players"),
        ({"ring.0": "soldier"}, "each of the six Profiles once"),
        ({"cap.soldier.0": "7"}, "Carry has no d7"),
        ({"grunt.wound": "0"}, "must cost from 1 to 30"),
        ({"left_out": ["jewel"]}, "Jewel was left out"),
    ],
)
def test_a_bad_setup_is_refused_with_its_cause_and_keeps_what_was_typed(client, fields, said):
    answer = start(client, title="Hill 881", **fields)
    assert said in answer.text and 'value="Hill 881"' in answer.text
    assert not services(client.application).table.summaries()


def test_a_new_game_form_sent_twice_makes_one_game(client):
    token = Controls(client.get("/new").text).fields[None]["csrf_token"]
    for _ in range(2):
        start(client, nonce="twice", csrf_token=token)
    assert len(services(client.application).table.summaries()) == 1


def test_the_prompts_hold_still_while_others_type_and_change_on_redeal(client):
    screen = screen_after(client, m.DealForUs())

    def dealt():
        return [button["value"] for button in screen.controls.buttons if button["name"] == "frame"]

    before = dealt()
    with services(client.application).table.edit(screen.id) as game:
        for who in THREE:
            game.write(f"burden/{who}/1", "I let my brother drown", author=who)
        game.set_desk(asking=("jewel",))
    screen.open()
    assert dealt() == before and "scene?" in screen.words
    screen.press("Redeal")
    assert dealt() != before


def test_a_line_from_a_phone_stays_before_the_gm_until_he_has_noted_it(client):
    screen = screen_after(client, *CONFLICT)
    with services(client.application).table.edit(screen.id) as game:
        game.set_desk(limits=Limits(lines=("snakes",)), unseen_limits=("snakes",))
    screen.open()
    assert "added a line: snakes" in screen.words
    screen.press("Noted")
    assert "drowning" not in screen.words
    screen.press("Pause")
    assert "Snakes" in screen.words
