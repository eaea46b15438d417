"""What is kept from one page to the next never shows on a page that it is not true of."""

import pytest
from flask import render_template_string
from jinja2 import pass_context
from markupsafe import Markup, escape


def drawn(house, source, path="/", **names):
    with house.app.test_request_context(path):
        return render_template_string(source, **names)


def test_a_value_is_escaped_unless_it_is_markup_whatever_was_printed_before(house):
    for value in ("<b>'&\"", Markup("<b>'&\""), "<b>'&\"", 1, True, None, ["<"]):
        assert drawn(house, "{{ value }}", value=value) == escape(value)


def test_macros_and_functions_are_given_what_jinja_would_give_them(house):
    source = "{% macro m(a, b=2) %}<i>{{ a }}{{ b }}</i>{% endmacro %}"
    source += "{% for n in '<' %}{% set x = n %}{{ m(n, b=3) }}{{ plain(n=n) }}{{ asking() }}{% endfor %}"
    names = {"plain": lambda n: n * 2, "asking": pass_context(lambda context: context["x"])}
    assert drawn(house, source, **names) == "<i>&lt;3</i>&lt;&lt;&lt;"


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
