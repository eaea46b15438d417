"""The GM's screen, without its script."""

import random

import pytest

from companion.rules import moves as m
from companion.simulate import simulate
from companion.story import tray
from companion.story.limits import Limits
from tests.web.visitors import MEN, House

CONFLICT = (m.FrameScene(), m.OpenConflict(("cowboy", "anaconda")))
ANSWERED = (m.FrameScene("action"), *(m.AnswerOrder(who, True, True, 8) for who in ("cowboy", "jewel")))
TO_ROLL = (*(m.Recount(who, (8, 8, 6)) for who in MEN), *ANSWERED, m.CallRoll(), m.AddDie("anaconda"))


def screen_after(house, *moves, by_hand=(), **options):
    house.set_desk(game := house.game(**options), by_hand=by_hand)
    house.play(game, *moves)
    return game, house.gm(f"/games/{game}")


@pytest.mark.slow
@pytest.mark.parametrize(("edition", "by_hand"), [("third-printing", ()), ("2005", ("gm", "jewel"))])
def test_no_button_pressed_in_any_order_breaks_the_screen_or_strands_the_gm(house, edition, by_hand):
    chance, seen = random.Random(edition), set()
    game, gm = screen_after(house, edition=edition, by_hand=by_hand)
    for press in range(600):
        # A walk can spend itself in one firefight, so short new ones follow until it has met each step.
        if press >= 220 and press % 20 == 0:
            if {"pick", "give", "answer"} <= seen:
                break
            game, gm = screen_after(house, edition=edition, by_hand=by_hand)
        if chance.random() < 0.05:
            gm.go(f"/games/{game}?panel={chance.choice(['fix', 'bull', *MEN])}&pool={chance.choice(['gm', *MEN])}")
        buttons = gm.page.select("#desk button:not([disabled], [type=button], [formaction*=share]), #undoing button")
        moves = [one for one in gm.page.select("#now button") if one in buttons and "ndgame" not in str(one)]
        for choice in gm.page.select("#now [name=sides], #now [name=stance]"):
            if chance.random() < 0.6:
                choice["checked"] = ""
        gm.press(chance.choice(moves if moves and chance.random() < 0.85 else buttons))
        if (state := house.view(game).state).finished or len(state.grunts) < 2:
            game = screen_after(house, edition=edition, by_hand=by_hand)[0]
        if gm.at.partition("?")[0] != f"/games/{game}":
            gm.go(f"/games/{game}")
        questions = house.view(game).questions
        seen |= {question.kind for question in questions}
        needed = [question.id for question in questions if not question.optional]
        assert not needed or any(f"question={id}" in gm.answer.body for id in needed)
    assert {"pick", "give", "answer"} <= seen


def test_the_same_form_sent_twice_makes_one_move(house):
    game, gm = screen_after(house)
    gm.press("Frame ", "#prompts").last()
    assert (house.view(game).seq, house.view(game).state.scenes, gm.refusal) == (3, 1, "")


@pytest.mark.slow
def test_a_second_tab_cannot_play_a_step_that_has_closed_and_its_typing_is_kept(house):
    game, one = screen_after(house, *CONFLICT)
    other = one.twin()
    one.press("Give in, at no cost")
    other.fill("If Cowboy wins", "I keep the canteen").press("Violent, d")
    assert "That step has already been played." in other.refusal
    assert house.view(game).text("s3/c4/win/cowboy") == "I keep the canteen"


@pytest.mark.slow
def test_a_text_changed_elsewhere_is_handed_back_and_not_overwritten(house):
    game, one = screen_after(house, *CONFLICT)
    other = one.twin()
    one.fill("If Cowboy wins", "First").press("Save")
    other.fill("If Cowboy wins", "Second").press("Save")
    assert other.refusal and house.view(game).text("s3/c4/win/cowboy") == "First"
    other.press("Save")
    assert house.view(game).text("s3/c4/win/cowboy") == "Second"


@pytest.mark.slow
def test_a_tab_that_typed_nothing_does_not_put_older_words_back(house):
    game, one = screen_after(house, *CONFLICT)
    other = one.twin()
    one.fill("If Cowboy wins", "First").press("Save")
    other.press("Violent, d")
    assert (other.refusal, house.view(game).text("s3/c4/win/cowboy")) == ("", "First")


def test_words_in_a_mans_panel_are_saved_by_a_button_outside_it(house):
    game, gm = screen_after(house, m.FrameScene())
    gm.press("Jewel", "#squad").fill("Your notes on him", "He is lying").press("End the scene")
    assert house.view(game).text("notes/jewel") == "He is lying" and not house.view(game).state.scene


def test_the_burdens_stay_on_the_screen_once_every_man_has_an_entry(house):
    game, gm = screen_after(house, m.FrameScene(), m.EndScene())
    for who in MEN:
        house.write(game, f"burden/{who}/1", "He owes Saint.")
    assert gm.go().value("Jewel’s Burden, entry 2") == ""


def test_the_burdens_are_called_written_only_when_every_entry_is(house):
    game, gm = screen_after(house)
    keys = [f"burden/{who}/{entry}" for who in ("anaconda", "cowboy", "jewel") for entry in (1, 2, 3)]
    headings = {0: "Write the Burdens first", 4: "No Burden is written yet for Jewel", 7: "Burdens: 7 of 9", 9: "The B"}
    for count, heading in headings.items():
        for key in keys[:count]:
            house.write(game, key, "He owes Saint.")
        assert gm.go().within("#burdens summary").startswith(heading)


@pytest.mark.slow
def test_undo_and_redo_name_their_move_and_never_the_secret_die(house):
    game, gm = screen_after(house, m.Recount("cowboy", (10, 4)), *CONFLICT, m.PickDie("cowboy", "violent", 10))
    assert gm.within("#undoing") == "Undo : Cowboy’s opening die"
    gm.press("Undo")
    assert not house.view(game).state.conflict.sides["cowboy"].opening
    assert "Die locked" in gm.press("Redo: Cowboy’s opening die").words


def test_a_restart_resumes_in_the_middle_of_a_roll(house, tmp_path):
    pools = m.Recount("cowboy", (8, 8)), m.Recount("anaconda", (6, 6))
    picks = m.PickDie("cowboy", "violent", 8), m.PickDie("anaconda", "violent", 6)
    game, gm = screen_after(house, *pools, *CONFLICT, *picks, by_hand=MEN)
    gm.press("Cowboy rolled 7")
    again = House(tmp_path)
    again.gm(f"/games/{game}").press("Anaconda rolled 2")
    assert [(throw.total, throw.by_hand) for throw in again.view(game).state.throws] == [(7, True), (2, True)]
    again.services.close()


@pytest.mark.parametrize(
    ("typed", "said"),
    [("ten", "whole number"), ("", "Type the total"), ("99", "between 2 and 16, not 99"), (" 9 ", "Anaconda spends 9")],
)
def test_a_typed_total_is_checked_and_may_have_spaces_round_it(house, typed, said):
    _, gm = screen_after(house, *TO_ROLL, by_hand=MEN)
    assert said in gm.fill("Anaconda’s total", typed).press("Enter the total").words


@pytest.mark.slow
def test_a_basket_is_built_by_hand_and_committed_only_when_it_comes_out_exactly(house):
    game, gm = screen_after(house, *TO_ROLL, m.Roll("anaconda", 8), by_hand=MEN)
    gm.press("Deadwood: kill, 5").press("Deadwood: serious wound, 3").press("Commit the fallout")
    assert "must come to exactly 8, and this one comes to 3" in gm.refusal
    gm.press("Cowboy: wound, 5").press("Commit the fallout")
    state = house.view(game).state
    assert (state.fodder["deadwood"], len(state.pool("cowboy"))) == ("evacuated", 1)
    assert "8 of 8 spent" in gm.press("Undo").words


@pytest.mark.slow
def test_a_basket_outlasts_every_other_tap_and_a_restart(house, tmp_path):
    game, gm = screen_after(house, *TO_ROLL, m.Roll("anaconda", 8), by_hand=MEN)
    gm.press("Deadwood: kill, 5")
    for label in ("Hide private", "Jewel", "Corrections", "Play"):
        assert "5 of 8 spent" in gm.press(label).words
    again = House(tmp_path)
    assert "5 of 8 spent" in again.gm(f"/games/{game}").words
    again.services.close()


@pytest.mark.slow
def test_a_second_tap_on_a_hit_takes_it_out_in_either_edition(house):
    for edition in ("third-printing", "2005"):
        _, gm = screen_after(house, *TO_ROLL, m.Roll("anaconda", 8), by_hand=MEN, edition=edition)
        assert "0 of 8 spent" in gm.press("Cowboy: wound").press("Cowboy: wound").words


@pytest.mark.slow
def test_a_latecomer_rolls_real_dice_if_the_other_players_do(house):
    game, gm = screen_after(house, by_hand=MEN)
    gm.press("Locker", "#squad").press("A latecomer plays him")
    assert "locker" in house.view(game).desk.by_hand


@pytest.mark.slow
def test_hiding_private_things_hides_notes_prompts_and_drafts(house):
    _, gm = screen_after(house)
    gm.fill("A note for the journal", "Locker is lying").tick("GM only").press("Add", "#jot")
    assert "Locker is lying" in gm.words and gm.offers("Redeal")
    gm.press("Hide private")
    assert "Locker is lying" not in gm.answer.body and not gm.offers("Redeal")


def test_a_note_marked_gm_only_stays_so_if_it_is_added_while_hiding(house):
    game, gm = screen_after(house)
    gm.press("Hide private").fill("A note for the journal", "Locker is lying").tick("GM only").press("Add", "#jot")
    assert [text.private for text in house.view(game).entries(0) if "Locker" in text.body] == [True]


def test_typed_text_stays_text(house):
    _, gm = screen_after(house, *CONFLICT)
    gm.fill("If Cowboy wins", words := '</textarea><script>"x"</script>').press("Save")
    assert "<script>" not in gm.answer.body and gm.value("If Cowboy wins") == words


@pytest.mark.slow
def test_a_scene_played_away_is_one_move_with_its_words_and_casualties(house):
    game, gm = screen_after(house)
    gm.press("Corrections").fill("What happened", "Mortars.").tick("A firefight, lost")
    gm.fill("What happened to Bull", "kill").press("Add the scene")
    view = house.view(game)
    assert (view.seq, view.text("s3/text"), view.state.fodder["bull"]) == (3, "Mortars.", "dead")


@pytest.mark.slow
def test_the_history_goes_back_to_any_move_and_forward_again(house):
    game = house.add(played := simulate(seed=3, scenes=3))
    for seq in (5, played.log.head.record.seq):
        house.gm(f"/games/{game}/history").press(f"Go to just after move {seq}")
        assert house.view(game).seq == seq


def test_every_step_links_to_a_paragraph_of_the_games_own_rules(house):
    _, gm = screen_after(house, *CONFLICT)
    anchor = gm.labeled("The rule", "a")[0]["href"].partition("#")[2]
    assert gm.press("The rule").page.find(id=anchor) and anchor == "conflicts"


@pytest.mark.slow
def test_the_prompts_hold_still_while_others_type_and_change_on_redeal(house):
    game, gm = screen_after(house)
    before = gm.within("#prompts")
    for who in MEN:
        house.write(game, f"burden/{who}/1", "I let my brother drown", author=who)
    house.set_desk(game, asking=("jewel",))
    assert gm.go().within("#prompts") == before and "Jewel asked for a scene" in gm.words
    assert gm.press("Redeal").within("#prompts") != before


def test_a_vote_for_endgame_shows_beside_the_squad(house):
    game, gm = screen_after(house, m.FrameScene(), m.EndScene())
    house.set_desk(game, votes=("jewel", "cowboy"))
    assert "2 of 3 want Endgame" in gm.go().within("#squad")


def test_a_line_from_a_phone_stays_before_the_gm_until_he_has_noted_it(house):
    game, gm = screen_after(house, *CONFLICT)
    house.set_desk(game, limits=Limits(lines=("snakes",)), unseen_limits=("snakes",))
    assert "added a line: snakes" in gm.go().words
    assert "snakes" not in gm.press("Noted").words
    assert "Snakes" in gm.press("Pause").within("#paused")


@pytest.mark.slow
def test_undoing_a_copy_of_the_tables_dice_gives_the_counts_back(house):
    game = house.game(deal=False)
    gm = house.gm(f"/games/{game}?pools=on-table")
    for who in ("Anaconda", "Jewel", "Cowboy", "the GM"):
        gm.fill(f"d8s for {who}", "3")
    gm.press("These are our dice").press("Undo")
    assert gm.value("d8s for Jewel") == "3"


def test_changing_the_theme_leaves_him_on_his_page(house):
    for path in ("/new", "/rules"):
        gm = house.gm(path).press("Dark")
        assert (gm.at, gm.page.html["data-theme"]) == (path, "dark")


def test_a_suggested_spend_is_offered_once_however_many_paces_come_to_it(house):
    _, gm = screen_after(house, *TO_ROLL, m.Roll("anaconda", 2), by_hand=MEN)
    spends = [one.text for one in gm.page.select("#paces .hint")]
    assert len(spends) == len(set(spends)) == 2


@pytest.mark.slow
def test_his_own_words_for_one_casualty_leave_the_next_mans_offer_as_it_was(house):
    for id in "abcdefgh":
        _, gm = screen_after(house, *TO_ROLL, m.Roll("anaconda", 2), by_hand=MEN, id=id)
        gm.press("Saint: wound").press("Ram: wound").press("Commit the fallout")
        first, second = (one["id"] for one in gm.page.select("#fallen section"))
        offer = gm.within(f"#{second} .offer p")
        assert gm.fill("What happened to", "He fell.", f"#{first}").press("Save").within(f"#{second} .offer p") == offer


def test_undoing_a_scene_of_ones_own_refills_its_form_and_keeps_its_words_in_the_tray(house):
    game, gm = screen_after(house)
    gm.fill("Title", "The well")
    gm.fill("What is happening", "Nobody will drink.")
    gm.press("Frame a squad scene")
    gm.press("Undo")
    assert (gm.value("Title"), gm.value("What is happening").strip()) == ("The well", "Nobody will drink.")
    gm.fill("Title", "Rain")
    gm.fill("What is happening", "It rains.")
    gm.press("Frame a squad scene")
    assert {text.body for text in tray.undone(house.view(game))} == {"The well", "Nobody will drink."}
