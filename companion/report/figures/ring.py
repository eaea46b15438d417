"""The ring of Profiles, for the handouts."""

import math

from markupsafe import Markup

from companion.report.figures.drawing import circle, line, svg, text
from companion.rules.editions import Rules
from companion.rules.profiles import CARDINAL

_MIDDLE, _RADIUS, _NODE = 135, 96, 36


def profile_ring(rules: Rules) -> Markup:
    """Cardinal Profiles have a double rim."""
    turns = [math.tau * at / len(rules.ring) for at in range(len(rules.ring))]
    seats = [(_MIDDLE + _RADIUS * math.sin(turn), _MIDDLE - _RADIUS * math.cos(turn)) for turn in turns]
    marks = []
    for at, (profile, (x, y)) in enumerate(zip(rules.ring, seats, strict=True)):
        (back_x, back_y), rim = seats[at - 1], _NODE / _RADIUS
        marks.append(line(*((x + (back_x - x) * share, y + (back_y - y) * share) for share in (rim, 1 - rim))))
        marks += [circle(x, y, _NODE), text(x, y + 3.5, profile.title(), 10, "middle")]
        if profile in CARDINAL:
            marks.append(circle(x, y, _NODE - 3, width=0.6))
    return svg(2 * _MIDDLE, 2 * _MIDDLE, f"The ring: {', '.join(map(str.title, rules.ring))}, and around again.", marks)
