"""What is kept from one page to the next never shows on a page that it is not true of."""

import pytest
from flask import render_template_string


def drawn(house, source, path="/", **names):
    with house.app.test_request_context(path):
        return render_template_string(source, **names)


@pytest.mark.parametrize("source", ["{{ to('safety.pause') }}", "{{ post('safety.pause') }}"])
def test_an_address_is_that_of_its_own_game_and_side_of_the_table(house, source):
    for page in ("/games/one", "/seat/one", "/games/two"):
        assert f"{page}/pause" in drawn(house, source, page)


def test_a_refused_form_keeps_its_ticks_and_nobody_else_sees_them(house):
    game = house.game()
    jewel, cowboy = house.seat(game, "jewel"), house.seat(game, "cowboy")
    subject = jewel.page.select_one("#limits [name=subjects]")["value"]
    form = {"csrf_token": jewel.token, "form_id": "limits", "subjects": subject, "how": "neither"}
    jewel.open(f"{jewel.path}/limits", "POST", data=form, headers={"Referer": f"http://localhost{jewel.path}"})
    assert [box["value"] for box in jewel.go().page.select("#limits [checked]")] == [subject]
    assert not cowboy.go().page.select("#limits [checked]")
