"""What the phones and the table screen say at each step."""

import re

import pytest

from companion.rules import engine
from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.squad import name
from companion.simulate import simulate
from companion.story import texts
from tests.web.visitors import MEN, said


@pytest.mark.slow
def test_copy_as_text_says_where_the_game_stands(house):
    jewel = house.seat(game := house.conflict(), "jewel")
    jewel.fill("If you win", "I keep\nthe canteen.").press("Save")
    house.play(game, m.PickDie("gm", die=house.view(game).state.gm_pool[0]))
    lines = jewel.text(f"/table/{game}/text").splitlines()
    assert lines[1].startswith("Scene 1") and lines[2] == "Waiting for Jewel and Cowboy to pick their opening dice."
    assert {"  If he wins: I keep the canteen.", "The GM has chosen", "Cowboy is choosing"} <= set(lines)
    assert lines[-1].startswith("Fodder standing, 13 of 13: ")


@pytest.mark.parametrize("typed", [True, False])
def test_it_is_the_officers_turn_until_his_order_is_typed_or_answered(house, typed):
    game = house.game(m.FrameScene("action"))
    officer, state = house.seat(game, "anaconda"), house.view(game).state
    assert officer.offers("Your turn")
    if typed:
        house.write(game, texts.order_key(state.scene.id, state.firefight.id, 1), "Hold.")
    else:
        house.play(game, m.AnswerOrder("jewel", obeys=True, agrees=True, die=state.pool("jewel")[0]))
    assert not officer.go().offers("Your turn")


def test_the_vote_for_endgame_is_counted_on_every_screen(house):
    game = house.game(m.FrameScene())
    jewel, cowboy = house.seat(game, "jewel"), house.seat(game, "cowboy")
    jewel.press("Vote for Endgame")
    for path in (cowboy.path, f"/table/{game}", f"/table/{game}/text"):
        assert "1 of 3 has voted for Endgame: Jewel." in cowboy.text(path)
    assert "2 of 3 have voted for Endgame: Jewel and you." in cowboy.press("Vote for Endgame").words


def test_the_gms_row_is_marked_only_while_he_holds_the_game_up(house):
    for game, marked in ((house.game(), True), (house.game(m.FrameScene()), False), (house.conflict(), True)):
        assert bool(house.gm(f"/table/{game}").page.select("#gm-dice.waited")) == marked


def test_push_odds_show_only_to_a_camp_that_is_not_leading(house):
    pools = (m.Recount(who, (4, 6, 6)) for who in MEN)
    game = house.game(*pools, m.FrameScene(), m.OpenConflict(MEN, allies=(("jewel", "anaconda"),)))
    house.set_desk(game, by_hand=MEN)
    house.play(game, *(m.PickDie(who, "violent", 6) for who in MEN))
    house.play(game, m.Roll("anaconda", 1), m.Roll("jewel", 5), m.Roll("cowboy", 3))
    house.play(game, *(m.GiveDie(who, "gm") for who in MEN))
    asked = {who: house.seat(game, who).within("#turn") for who in MEN}
    assert [who for who in MEN if "%" in asked[who]] == ["cowboy"]
    assert "You have 1. Cowboy has 3. Jewel leads for your side." in asked["anaconda"]


def firefight(house, *faces):
    """Rolled: Jewel's d6 and Anaconda's d4 for the order, with Cowboy's Burden Die against it."""
    game = house.game(m.Recount("jewel", (6, 6)), m.Recount("anaconda", (4, 8)), m.FrameScene("action"))
    with house.table.edit(game) as playing:
        left = list(faces)
        playing.roll = lambda size: left.pop(0)
        playing.set_desk(by_hand=() if faces else MEN)
    answers = m.AnswerOrder("jewel", True, True, 6), m.AnswerOrder("cowboy", False, False, burden=True)
    house.play(game, *answers, m.CallRoll(), m.AddDie("anaconda", 4))
    if house.view(game).questions[0].kind == "add":
        house.play(game, m.AddDie("gm"))
    return game


def pools_shown(visitor):
    """The words of the two action pools, as a screen reader has them."""
    for die in visitor.page.select("#action-pools .die"):
        die.string = die["class"][1]
    return [" ".join(said(row).replace("→", "").split()) for row in visitor.page.select("#action-pools .rolls")]


def test_a_firefight_roll_shows_each_face_on_its_side_and_whose_burden_die_it_is(house):
    game = firefight(house, 3, 5, 1, 2)
    for path in ("table", "games"):
        assert pools_shown(house.gm(f"/{path}/{game}")) == ["d4 shows 3 d6 shows 5", "d6 shows 1 Cowboy’s Burden Die"]
    house.play(game, m.RerollBurden("cowboy"))
    assert pools_shown(house.seat(game, "cowboy"))[1] == "d6 shows 2 Your Burden Die, rerolled from 1"


def test_real_dice_in_a_firefight_show_their_total_and_no_face_until_rolled(house):
    house.play(game := firefight(house), m.Roll("anaconda", 7))
    assert pools_shown(house.gm(f"/table/{game}")) == ["d4 d6 show 7", "d6 Cowboy’s Burden Die"]


@pytest.mark.slow
def test_after_a_tie_the_faces_stand_beside_the_dice_still_to_roll(house):
    house.play(game := firefight(house, 1, 2, 3), m.JudgeAction(), m.AnswerOrder("jewel", True, True, 6))
    assert pools_shown(house.gm(f"/table/{game}"))[0] == "d4 shows 1 d6 shows 2 d6"


@pytest.mark.slow
def test_the_gm_watches_the_officer_build_the_fallout_on_his_phone(house):
    house.play(game := firefight(house, 3, 5, 1), m.JudgeAction())
    assert "on his phone" not in (gm := house.gm(f"/games/{game}")).words
    house.seat(game, "anaconda").press("Deadwood: kill")
    assert re.match("Anaconda is choosing on his phone. So far: .*Deadwood", gm.go().within("#choosing"))


@pytest.mark.slow
def test_undone_fallout_is_back_in_the_officers_basket_until_he_changes_it(house):
    officer = house.seat(game := firefight(house, 3, 5, 3), "anaconda")
    house.play(game, m.JudgeAction())
    for victim in ("ram", "saint"):
        gm = house.gm(f"/games/{game}")
        if gm.offers("Start over"):
            gm.press("Start over")
        gm.press(f"{name(victim)}: kill").press("Commit the fallout").press("Undo")
        assert [one["aria-label"] for one in officer.go().page.select("#hits [aria-pressed=true]")] == [
            f"{name(victim)}: kill, 5"
        ]
        assert "0 of 5 spent" in officer.press("Start over").words


class Evening:
    """A simulated game with every Grunt on a phone, that can be taken to any moment."""

    def __init__(self, house):
        self.house, self.played = house, simulate(players=3, seed=5)
        self.id = house.add(self.played)
        self.phones = {who: house.seat(self.id, who) for who in self.played.state.grunts}

    def moments(self, wanted):
        for seq, moment in self.played.log.moments.items():
            for question in engine.questions(moment.state):
                if wanted(question, moment):
                    with self.house.table.edit(self.id) as game:
                        game.go_to(seq)
                    yield question, moment

    def gm(self, door="games"):
        return self.house.gm(f"/{door}/{self.id}")


@pytest.mark.slow
def test_the_narrator_has_his_brief_and_everyone_sees_the_numbers(house):
    evening = Evening(house)
    tellings = evening.moments(lambda question, _: question.kind == "tell")
    question, moment = next(tellings)
    assert [who for who, phone in evening.phones.items() if phone.go().page.find(id="brief")] == [question.who]
    assert "You speak first" in evening.phones[question.who].words
    for screen in (*evening.phones.values(), evening.gm("table")):
        numbers = re.findall(r"\d+ rolled \+ \d+ still carried = (\d+)", screen.within("#numbers"))
        assert list(map(int, numbers)) == list(moment.state.endgame.scores.values())
    assert "worse than the one before" in evening.phones[next(tellings)[0].who].go().words


@pytest.mark.slow
def test_a_player_gives_his_own_mans_fate_with_his_epilogue(house):
    evening = Evening(house)
    tellings = (question for question, _ in evening.moments(lambda question, _: question.kind == "tell"))
    who = next(one.who for one in tellings if "Your Epilogue" in evening.phones[one.who].go().within("#turn"))
    evening.phones[who].press("Stayed in the war")
    assert house.view(evening.id).state.grunts[who].fate == "stayed"


@pytest.mark.slow
def test_the_gms_screen_points_at_whoever_endgame_waits_for(house):
    evening, kinds = Evening(house), set()
    for question, moment in evening.moments(lambda question, _: question.kind in ("target", "tell")):
        kinds.add(question.kind)
        marked = {said(one) for one in evening.gm().page.select("#squad .waited a")}
        assert marked == {name(asked.who) for asked in engine.questions(moment.state)}
    assert kinds == {"target", "tell"}


@pytest.mark.slow
def test_fallout_says_which_die_a_grunt_lost(house):
    def lost(moment):
        spent = (event for event in moment.record.events if isinstance(event, e.FalloutSpent))
        return [hit for event in spent for hit in event.hits if hit.die]

    evening, kinds = Evening(house), set()
    for question, moment in evening.moments(lambda _, moment: lost(moment)):
        hit = lost(moment)[0]
        kinds.add(question.kind)
        assert f"You lost a d{hit.die}." in evening.phones[hit.who].go().words
        for screen in (evening.gm("table"), evening.gm()):
            assert f"{name(hit.who)} lost a d{hit.die}." in screen.words
    assert kinds >= {"scene", "change"}


@pytest.mark.slow
def test_a_phone_asks_in_the_second_person_and_says_how_to_decline_what_is_optional(house):
    evening, seen = Evening(house), set()
    for question, _ in evening.moments(lambda q, _: q.who != "gm" and (q.kind, q.optional) not in seen):
        seen.add((question.kind, question.optional))
        phone = evening.phones[question.who].go()
        assert ("You do not have to" in phone.within("#turn")) == question.optional
        assert not re.search(
            r"\b([Hh]e|[Hh]is)\b", " ".join(map(said, phone.page.select("#turn :is(h2, summary, small)")))
        )
    assert seen >= {("push", True), ("reroll", True), ("change", False)}
