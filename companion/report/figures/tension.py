"""The tension map: who has backed, crossed and hurt whom."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from companion.report.figures.drawing import ADVANCE, Point, circle, line, shape, stroke, svg, text
from companion.rules.squad import name
from companion.story import tension
from companion.story.tension import Bond
from companion.story.view import View

_NODE, _TYPE = 40, 14
_SIGNS: dict[Bond, str] = {"backed": "+", "crossed": "\N{MINUS SIGN}", "hurt": "!"}
Curve = tuple[Point, Point, Point]
# Each bond differs in weight, dash and arrowhead, so none needs color: (width, dashes, head).
_PENS: dict[Bond, tuple[float, str, float]] = {
    "backed": (1.4, "0.1 5", 8),
    "crossed": (1, "7 7", 10),
    "hurt": (3, "none", 14),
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

    @property
    def counts(self) -> dict[Bond, int]:
        return {bond: count for bond in _PENS if (count := getattr(self, bond))}


def tension_rows(view: View) -> list[TensionRow]:
    """Every pair of Grunts with something between them, in seating order."""
    counts, men = tension.bonds(view.story), view.state.grunts
    rows = (
        TensionRow(name(a), name(b), counts[a, "backed", b], counts[a, "crossed", b], counts[a, "hurt", b])
        for a in men
        for b in men
    )
    return [row for row in rows if row.backed or row.crossed or row.hurt]


def tension_map(view: View, narrow: bool = False) -> Markup:
    """An arrow takes the style of its strongest bond, grows heavier with it, and is labeled with all three counts.

    A `narrow` map has no margins, so that its words can be read on a phone.
    """
    men = [name(who) for who in view.state.grunts]
    places, width, height = _seats(len(men), 400 if narrow else 520)
    seats = dict(zip(men, places, strict=True))
    rows = tension_rows(view)
    drawn = _strongest(rows, men)
    curves = [_curve(seats[row.who], seats[row.whom], places, (width / 2, height / 2)) for row in drawn]
    marks = [mark for row, curve in zip(drawn, curves, strict=True) for mark in _arrow(curve, row)]
    taken = [point for curve in curves for point in _trace(curve)]
    marks += [_label(curve, row, taken, places) for row, curve in zip(drawn, curves, strict=True)]
    for man, (x, y) in seats.items():
        marks += [circle(x, y, _NODE, width=1.2), text(x, y + 4.5, man, _TYPE - 0.5, "middle")]
    for at, bond in enumerate(_PENS):
        x, y = width / 2 + (-194, -62, 82)[at], height + 20
        marks += [line((x, y), (x + 22, y), width=_PENS[bond][0], **_dashes(bond)), _head((x + 32, y), 0, bond)]
        marks.append(text(x + 38, y + 4.5, f"{bond} ({_SIGNS[bond]})", _TYPE))
    if len(drawn) < len(rows):
        marks.append(text(width / 2, height + 48, "Only each man’s strongest ties are drawn.", _TYPE, "middle"))
    said = "; ".join(f"{row.who} {row.bond} {row.whom}" for row in drawn) or "nothing between the Grunts yet"
    return svg(width, height + (56 if len(drawn) < len(rows) else 32), f"Tension map: {said}.", marks)


def _seats(count: int, least: int) -> tuple[list[Point], float, float]:
    """Places around an oval, and the width and height that they take."""
    across, down = {0: (150, 0), 1: (150, 0), 2: (150, 0), 3: (175, 150), 4: (212, 190), 5: (163, 170)}.get(
        count, (175, 200) if count < 9 else (225, 225) if count < 13 else (290, 290)
    )
    # Starting half a step from the top gives an even number of men a level base.
    turns = [math.tau * (at - 0.5 * (count % 2 == 0)) / count for at in range(count)]
    points = [(across * math.sin(turn), -down * math.cos(turn)) for turn in turns]
    edge = _NODE + 4
    width = max(least, round(2 * (max((x for x, _ in points), default=0) + edge)))
    top = min((y for _, y in points), default=0) - edge
    return [(x + width / 2, y - top) for x, y in points], width, max((y for _, y in points), default=0) - top + edge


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


def _curve(start: Point, end: Point, seats: list[Point], center: Point) -> Curve:
    """Bowed to its own right, so that the arrow coming back runs beside it, and pulled in to clear a man in the way."""
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    if any(math.dist(middle, seat) < _NODE + 24 for seat in seats if seat not in (start, end)):
        middle = _toward(middle, _heading(middle, center), 60)
    bend = _toward(middle, _heading(start, end) + math.pi / 2, 16)
    leaving, arriving = _heading(start, middle) + 0.17, _heading(end, middle) - 0.17
    return _toward(start, leaving, _NODE + 4), bend, _toward(end, arriving, _NODE + 2)


def _arrow(curve: Curve, row: TensionRow) -> Iterator[Markup]:
    (a, bend, tip), (width, _, head) = curve, _PENS[row.bond]
    b = _toward(tip, _heading(tip, bend), head - 2)
    width += min(math.sqrt(row.counts[row.bond]) - 1, 3) * 0.8
    d = f"M{a[0]:.1f} {a[1]:.1f} Q{bend[0]:.1f} {bend[1]:.1f} {b[0]:.1f} {b[1]:.1f}"
    yield stroke(d, width, **_dashes(row.bond))
    yield _head(tip, _heading(bend, tip), row.bond)


def _label(curve: Curve, row: TensionRow, taken: list[Point], seats: list[Point]) -> Markup:
    """The counts, along the arrow's outer side where there is most room. Its place is added to `taken`."""
    words = " ".join(f"{_SIGNS[bond]}{count}" for bond, count in row.counts.items())
    heading, half = _heading(curve[0], curve[2]), (len(words) - 1) * _TYPE * ADVANCE / 2
    outward = math.copysign(math.pi / 2, math.sin(_heading(curve[0], curve[1]) - heading))
    others = set(taken) - set(_trace(curve))

    def spot(share: float) -> list[Point]:
        middle = _toward(_along(curve, share), heading + outward, 12)
        return [_toward(middle, heading, half * step / 2) for step in (0, -2, -1, 1, 2)]

    def room(points: list[Point]) -> float:
        rims = (math.dist(point, seat) - _NODE for point in points for seat in seats)
        return min(20, *rims, *(math.dist(point, other) for point in points for other in others))

    best = max((spot(0.5 + step / 20) for step in sorted(range(-7, 8), key=abs)), key=room)
    taken += [_toward(point, heading + math.pi / 2, side) for point in best for side in (-5, 5)]
    (x, y), upright = best[0], (math.degrees(heading) + 90.5) % 180 - 90.5
    return text(0, 5, words, _TYPE, "middle", transform=f"translate({x:.1f} {y:.1f}) rotate({upright:.1f})")


def _trace(curve: Curve) -> list[Point]:
    return [_along(curve, step / 20) for step in range(21)]


def _along(curve: Curve, share: float) -> Point:
    x, y = ((1 - share) ** 2 * a + 2 * share * (1 - share) * b + share**2 * c for a, b, c in zip(*curve, strict=True))
    return x, y


def _heading(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def _dashes(bond: Bond) -> dict[str, str]:
    return {"stroke_dasharray": _PENS[bond][1], "stroke_linecap": "round"}


def _head(tip: Point, heading: float, bond: Bond) -> Markup:
    left, right = (_toward(tip, heading + math.pi + side, _PENS[bond][2]) for side in (-0.42, 0.42))
    return line(left, tip, right, width=1.2) if bond == "backed" else shape(left, tip, right)


def _toward(point: Point, heading: float, distance: float) -> Point:
    return point[0] + distance * math.cos(heading), point[1] + distance * math.sin(heading)
