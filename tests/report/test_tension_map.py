"""The tension map's numbers and weights."""

from xml.etree import ElementTree

import pytest

from companion.report.figures import tension as figure
from companion.report.figures.tension import TensionRow
from companion.simulate import simulate


@pytest.fixture(scope="module")
def view():
    return simulate(players=4, seed=3, scenes=1, words=False).view()


def test_an_arrow_shows_every_count_and_grows_with_its_own(view, monkeypatch):
    a, b = (who.title() for who in list(view.state.grunts)[:2])
    monkeypatch.setattr(figure, "tension_rows", lambda _: [TensionRow(a, b, 11, 9, 0), TensionRow(b, a, 0, 1, 0)])
    marks = list(ElementTree.fromstring(figure.tension_map(view)))
    assert {"+11 \N{MINUS SIGN}9", "\N{MINUS SIGN}1"} <= {mark.text for mark in marks}
    nine, one = (float(mark.get("stroke-width")) for mark in marks if "Q" in mark.get("d", ""))
    assert nine > 2 * one


def test_its_words_are_over_eleven_pixels_on_a_phone(view):
    svg = ElementTree.fromstring(figure.tension_map(view, narrow=True))
    scale = 350 / float(svg.get("viewBox").split()[2])
    assert min(float(mark.get("font-size")) for mark in svg if mark.get("font-size")) * scale > 11
