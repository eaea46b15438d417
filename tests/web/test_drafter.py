"""The GM sets a conflict's stakes as its outcomes, with drafts beside them."""

import pytest

from companion.rules import moves as m
from companion.story import texts
from companion.story.limits import Limits
from tests.model_server import ModelServer, says
from tests.web.visitors import said

WRITTEN = "Cowboy gets his way, and you are the one who has to hand over the spare batteries."


@pytest.fixture
def server(monkeypatch):
    with ModelServer() as server:
        server.export(monkeypatch)
        server.answers(says(WRITTEN), says(WRITTEN))
        yield server


def staked(house, *sides, **winning):
    """The GM's screen, once he has typed each winning stake and left its field."""
    id = house.game(m.FrameScene(), m.OpenConflict(sides))
    gm, state = house.gm(f"/games/{id}"), house.view(id).state
    for who, words in winning.items():
        gm.write(f"/games/{id}", texts.stake_key(state.scene.id, state.conflict.id, who, winning=True), words)
    return id, gm.go()


def offered(gm, within="#drafts"):
    return [said(button) for button in gm.page.select(f"{within} button")]


def written(house, gm):
    """The model's drafts, once it has finished."""
    for job in list(house.services.drafting._jobs):
        house.services.drafting.poll(job, seen=99, wait=20)
    return offered(gm.go(), "#model-slot")


@pytest.mark.slow
def test_between_two_each_card_is_one_outcome_and_a_taken_twist_joins_the_winners(house):
    id, gm = staked(house, "jewel", "cowboy", jewel="Charlie gets the radio", cowboy="Bravo gets it")
    assert gm.within("#follows") == "Cowboy gets his way: Bravo gets it"
    assert all(words.startswith("…and ") and "radio" not in words for words in offered(gm))
    gm.press(gm.page.select_one("#drafts button"))
    assert gm.value("If Cowboy wins", "#stakes-cowboy") == "Bravo gets it"
    assert gm.value("And Jewel loses", "#stakes-cowboy").startswith("Cowboy gets his way, and ")
    assert gm.within("#panel h2") == "If Cowboy loses"
    assert (
        house.seat(id, "anaconda")
        .within("#outcome-cowboy")
        .startswith("If Cowboy wins Bravo gets it Jewel loses: …and ")
    )


@pytest.mark.slow
def test_a_players_phone_shows_each_losing_stake_once(house):
    id, gm = staked(house, "jewel", "cowboy", jewel="Charlie gets the radio", cowboy="Bravo gets it")
    gm.fill("And Jewel loses", "You sulk.").fill("And Cowboy loses", "You shrug.").press("Save", "#stakes-jewel")
    phone = house.seat(id, "jewel")
    assert (phone.words.count("You sulk."), phone.words.count("You shrug.")) == (1, 1)
    assert phone.within("#outcome-jewel") == "If you win Charlie gets the radio Cowboy loses: You shrug."


@pytest.mark.slow
def test_both_can_happen_gives_inversions_shown_alone_and_stored_whole(house):
    _, gm = staked(house, "jewel", "cowboy", jewel="I keep the radio", cowboy="Bravo goes first")
    gm.press("Both can happen")
    twist = offered(gm)[0].removeprefix("…")
    assert gm.within("#follows").endswith("I keep the radio") and gm.offers("Only one can")
    assert gm.press(gm.page.select_one("#drafts button")).value("And Jewel loses") == f"You keep the radio, {twist}"


@pytest.mark.slow
def test_an_answer_from_the_fold_brings_its_own_twists(house):
    _, gm = staked(house, "jewel", "gm", jewel="the geese stay quiet")
    assert [card["aria-label"] for card in gm.page.select(".camp")] == ["Jewel", "The GM"]
    assert not gm.offers("Both can happen") and len(gm.page.select("#aims > .aims a")) == 4
    before = offered(gm)
    gm.press("Stay unseen by the enemy", "#aims details")
    assert offered(gm) != before and "enemy" in offered(gm)[0]
    assert said(gm.page.select_one("#aims > .aims [aria-current]")).startswith("Stay unseen")


@pytest.mark.slow
def test_with_three_sides_the_outcomes_are_set_out_under_the_cards(house):
    _, gm = staked(house, "jewel", "cowboy", "gm", jewel="We cross", cowboy="We wait")
    gm.press("He just fails")
    assert gm.value("If Jewel loses") == "It goes against you."
    assert gm.within("#outcome-cowboy") == "If Cowboy wins We wait Jewel loses: It goes against you."


def test_a_draft_from_a_conflict_that_has_ended_is_not_put_into_the_next(house):
    id, gm = staked(house, "jewel", "cowboy", jewel="We cross")
    house.play(id, m.GiveIn("jewel"), m.OpenConflict(("jewel", "cowboy")))
    assert gm.press(gm.page.select_one("#drafts button")).refusal.startswith("That conflict is over.")
    assert gm.go().value("And Jewel loses") == ""


@pytest.mark.slow
def test_the_model_is_asked_once_when_a_stake_is_finished_and_never_while_it_is_typed(house, server):
    id, gm = staked(house, "jewel", "cowboy", cowboy="Bravo gets it")
    written(house, gm)
    for words in ("Charlie", "Charlie gets the"):
        assert "If Jewel loses" in gm.post(f"/games/{id}/stakes/jewel/preview", {"words": words}).body
    assert len(server.requests) == 1
    gm.fill("If Jewel wins", "Charlie gets the radio").press("Save", "#stakes-jewel")
    assert written(house, gm) == ["…and you are the one who has to hand over the spare batteries."]
    assert len(server.requests) == 2 and "The winner gets: Bravo gets it" in server.requests[1].text


@pytest.mark.slow
def test_a_line_added_later_withdraws_the_models_draft(house, server):
    id, gm = staked(house, "jewel", "cowboy", jewel="Charlie gets the radio")
    assert written(house, gm)
    with house.table.edit(id) as game:
        game.set_desk(limits=Limits(("batteries",)))
    assert written(house, gm) == []
