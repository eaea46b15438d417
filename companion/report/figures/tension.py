"""The tension map: who has backed, crossed and hurt whom."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from companion.report.figures.drawing import Point, circle, line, shape, stroke, svg, text
from companion.rules.squad import name
from companion.story import tension
from companion.story.tension import Bond
from companion.story.view import View

_WIDTH, _NODE = 520, 39
# Each bond differs in weight, dash and arrowhead, so none needs color: (width, dashes, head).
_PENS: dict[Bond, tuple[float, str, float]] = {
    "backed": (1.5, "0.1 4", 7),
    "crossed": (1.4, "7 5", 9),
    "hurt": (3, "none", 13),
}


class TensionRow(NamedTuple):
    """How often `who` backed, crossed and hurt `whom`. Both are call signs."""

    who: str
    whom: str
    backed: int
    crossed: int
    hurt: int

    @property
    def bond(self) -> Bond:
        """A wound outweighs everything, and a quarrel outweighs two favors."""
        return "hurt" if self.hurt else "crossed" if self.crossed * 2 > self.backed else "backed"


def tension_rows(view: View) -> list[TensionRow]:
    """Every pair of Grunts with something between them, in seating order."""
    counts, men = tension.bonds(view.story), view.state.grunts
    rows = (
        TensionRow(name(a), name(b), counts[a, "backed", b], counts[a, "crossed", b], counts[a, "hurt", b])
        for a in men
        for b in men
    )
    return [row for row in rows if row.backed or row.crossed or row.hurt]


def tension_map(view: View) -> Markup:
    men = [name(who) for who in view.state.grunts]
    places, height = _seats(len(men))
    seats = dict(zip(men, places, strict=True))
    rows = tension_rows(view)
    drawn = _strongest(rows, men)
    marks = [mark for row in drawn for mark in _arrow(seats[row.who], seats[row.whom], row.bond)]
    for man, (x, y) in seats.items():
        marks += [circle(x, y, _NODE, width=1.2), text(x, y + 4, man, 12.5, "middle")]
    for at, bond in enumerate(_PENS):
        x, y = 72 + at * 138, height + 22
        marks += [line((x, y), (x + 40, y), width=_PENS[bond][0], **_dashes(bond)), _head((x + 50, y), 0, bond)]
        marks.append(text(x + 58, y + 4, bond, 12))
    if len(drawn) < len(rows):
        marks.append(text(_WIDTH / 2, height + 48, "Only each man’s strongest ties are drawn.", 11, "middle"))
    said = "; ".join(f"{row.who} {row.bond} {row.whom}" for row in drawn) or "nothing between the Grunts yet"
    return svg(_WIDTH, height + (56 if len(drawn) < len(rows) else 34), f"Tension map: {said}.", marks)


def _seats(count: int) -> tuple[list[Point], float]:
    """Places around an oval, and the height that they take."""
    across, down = (150, 0) if count < 3 else (170, 118) if count < 6 else (210, 165) if count < 10 else (218, 218)
    # Starting half a step from the top gives an even number of men a level base.
    turns = [math.tau * (at - 0.5 * (count % 2 == 0)) / count for at in range(count)]
    points = [(_WIDTH / 2 + across * math.sin(turn), -down * math.cos(turn)) for turn in turns]
    top = min((y for _, y in points), default=0) - _NODE - 4
    return [(x, y - top) for x, y in points], max((y for _, y in points), default=0) - top + _NODE + 4


def _strongest(rows: list[TensionRow], men: list[str]) -> list[TensionRow]:
    """Past four men, every arrow would be a thicket: keep each man's worst deeds and his closest tie."""
    if len(men) <= 4:
        return rows
    kept = []
    for man in men:
        his = sorted((row for row in rows if row.who == man), key=lambda row: (-row.hurt, -row.crossed))
        kept += [row for row in his if row.bond != "backed"][: 2 if len(men) < 7 else 1]
        kept += sorted((row for row in his if row.bond == "backed"), key=lambda row: -row.backed)[:1]
    return kept


def _arrow(start: Point, end: Point, bond: Bond) -> Iterator[Markup]:
    """Bowed to its own right, so that the arrow coming back runs beside it."""
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    bend = _toward(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), heading + math.pi / 2, 22)
    leaving, arriving = (math.atan2(bend[1] - y, bend[0] - x) for x, y in (start, end))
    width, _, head = _PENS[bond]
    a, b = _toward(start, leaving, _NODE + 4), _toward(end, arriving, _NODE + head)
    yield stroke(f"M{a[0]:.1f} {a[1]:.1f} Q{bend[0]:.1f} {bend[1]:.1f} {b[0]:.1f} {b[1]:.1f}", width, **_dashes(bond))
    yield _head(_toward(end, arriving, _NODE + 2), arriving + math.pi, bond)


def _dashes(bond: Bond) -> dict[str, str]:
    return {"stroke_dasharray": _PENS[bond][1], "stroke_linecap": "round"}


def _head(tip: Point, heading: float, bond: Bond) -> Markup:
    left, right = (_toward(tip, heading + math.pi + side, _PENS[bond][2]) for side in (-0.42, 0.42))
    return line(left, tip, right, width=1.2) if bond == "backed" else shape(left, tip, right)


def _toward(point: Point, heading: float, distance: float) -> Point:
    return point[0] + distance * math.cos(heading), point[1] + distance * math.sin(heading)
