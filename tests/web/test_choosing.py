"""Players choose their men on their phones, before there is a game."""

import pytest

from tests.web.visitors import House, Visitor


@pytest.fixture
def gm(house):
    return house.gm("/new").press("Let them choose on their phones")


def phone(house, gm, name, man):
    return Visitor(house.app).go(f"/join?code={gm.within('#code')}").fill("Your name", name).press(man)


@pytest.mark.slow
def test_the_men_they_choose_become_the_grunts_and_each_phone_has_his_seat(house, gm):
    mai, sam = phone(house, gm, "Mai", "Bull"), phone(house, gm, "Sam", "Raven")
    sam.press("Saint")
    assert "Mai has Bull. Sam has Saint." in gm.go().words
    gm.tick("Jewel", ".man:has([value=jewel])").press("Deal for us").last()
    (game,) = house.table.summaries()
    assert set(game.grunts) == {"bull", "saint", "jewel"} and house.view(game.id).player("saint") == "Sam"
    assert (mai.go().within("h1"), sam.go().within("h1")) == ("Bull", "Saint")


def test_a_card_says_who_the_man_is(house, gm):
    card = phone(house, gm, "Mai", "Bull").within("#take-anaconda")
    assert "8 months in" in card and "Warrior." in card


def test_two_cannot_have_one_man_and_each_must_give_a_name(house, gm):
    late = Visitor(house.app).go(f"/join?code={gm.within('#code')}")
    phone(house, gm, "Mai", "Bull")
    assert "Someone already has Bull" in late.fill("Your name", "Sam").press("Bull").refusal
    assert late.value("Your name") == "Sam" and "Taken by Mai" in late.words
    assert "Give your name" in late.fill("Your name", " ").press("Raven").refusal


@pytest.mark.slow
def test_their_choices_outlast_a_restart(house, gm, tmp_path):
    phone(house, gm, "Mai", "Bull")
    again = House(tmp_path)
    gm.client.application = again.app
    assert gm.go().value("Who plays Bull") == "Mai"
    again.services.close()


@pytest.mark.slow
def test_the_gm_can_leave_the_page_and_come_back_to_their_choices(house, gm):
    phone(house, gm, "Mai", "Bull")
    assert "Mai has Bull." in gm.press("Read them the introduction").press("Choose the Grunts").words


@pytest.mark.slow
def test_if_he_does_without_phones_they_are_not_left_waiting(house, gm):
    mai = phone(house, gm, "Mai", "Bull")
    assert not gm.press("Do without phones").value("Who plays Bull") and mai.go().at == "/join"


@pytest.mark.slow
def test_a_choice_that_comes_after_the_game_has_begun_takes_no_seat(house, gm):
    late, *_ = (phone(house, gm, "Mai", man) for man in ("Bull", "Raven"))
    gm.go().press("Deal for us")
    assert late.press("Saint").within("h1") == "Bull"
