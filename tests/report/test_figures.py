import math
from itertools import combinations
from xml.etree import ElementTree

import pytest

from companion.report import figures
from companion.report.figures.pools import history
from companion.rules import events as e
from companion.simulate import simulate
from companion.story import tension


@pytest.fixture(scope="module", params=[2, 3, 5, 8])
def view(request):
    return simulate(players=request.param, seed=3, scenes=9, words=False).view()


def marks(svg, kind=""):
    return [mark for mark in ElementTree.fromstring(svg).iter() if mark.tag.endswith(kind)]


def test_figures_use_the_pages_ink_and_no_styles(view):
    drawn = [figures.tension_map(view), figures.squad_thinning(view), figures.dog_tags(view)]
    for svg in [*drawn, *(figures.pool_chart(view, who) for who in view.state.grunts)]:
        assert marks(svg)[0].get("aria-label")
        assert not any("style" in mark.attrib or mark.tag.endswith("style") for mark in marks(svg))
        assert {mark.get(paint) for mark in marks(svg) for paint in ("fill", "stroke")} <= {
            None,
            "none",
            "currentColor",
        }


def test_no_two_men_overlap_on_the_tension_map(view):
    seats = [
        [float(ring.get(part)) for part in ("cx", "cy", "r")] for ring in marks(figures.tension_map(view), "circle")
    ]
    assert len(seats) == len(view.state.grunts)
    assert all(math.dist(a[:2], b[:2]) > 2 * a[2] + 30 for a, b in combinations(seats, 2))


def test_the_tension_table_counts_every_act(view):
    assert sum(sum(row[2:]) for row in figures.tension_rows(view)) == len(tension.acts(view.story)) > 0


def test_a_pool_touches_zero_at_each_profile_change_and_ends_where_it_stands(view):
    for who, grunt in view.state.grunts.items():
        dice, turns = history(view, who)
        changes = [event.profile for _, event in view.story.events(e.ProfileChanged) if event.who == who]
        assert [turn.profile for turn in turns[1:]] == changes
        assert all((turn.when, 0) in dice for turn in turns[1:])
        assert dice[-1] == (9, len(grunt.pool))


def test_only_evacuated_men_have_the_solid_square():
    view = simulate(seed=7, words=False).view()
    svg = figures.squad_thinning(view)
    solid = [mark for mark in marks(svg, "path") if mark.get("fill") == "currentColor"]
    # One more in the key.
    assert len(solid) == [*view.state.fodder.values()].count("evacuated") + 1
    assert "seriously wounded, fought on" in svg
