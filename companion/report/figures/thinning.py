"""The squad thinning: a line for each man, which stops where he fell."""

from markupsafe import Markup

from companion.report.figures.drawing import ADVANCE, circle, line, shape, svg, text, ticks
from companion.rules.squad import SQUAD
from companion.story import harm
from companion.story.harm import HARMS
from companion.story.view import View

_WIDTH, _LEFT, _TOP, _ROW, _MARK = 520, 76, 28, 12.5, 10
_KEY = {
    "kill": "killed",
    "missing": "missing",
    "captured": "taken prisoner",
    "serious": "evacuated",
    "stayed": "seriously wounded, fought on",
    "wound": "wounded",
    "shock": "shell-shocked",
}


def squad_thinning(view: View) -> Markup:
    state, scenes = view.state, max(1, len(view.story.scenes))
    roll = harm.casualties(view)
    fell = harm.gone(view)
    standing = len(state.rules.squad) - len(fell)
    men = sorted(state.rules.squad, key=lambda who: (who not in state.grunts, -fell.get(who, scenes + 1)))
    step, foot = (_WIDTH - _LEFT - 8) / scenes, _TOP + _ROW * len(men)

    def x(scene: float) -> float:
        return _LEFT + step * max(0, scene - 0.5)

    marks = [text(0, 12, "Item"), text(0, foot + 12, "Standing")]
    for scene in (chapter for chapter in view.story.scenes if chapter.number in ticks(scenes)):
        at = x(scene.number)
        marks.append(line((at, 18), (at, foot - 3), width=0.4, stroke_opacity=0.3))
        marks.append(text(at, 12, scene.number, 10, "middle"))
        count = standing if scene.number == scenes else scene.standing + len(scene.grunts)
        marks.append(text(at, foot + 12, count, 10, "middle"))
    drawn: set[str] = set()
    for row, who in enumerate(men):
        y, end = _TOP + _ROW * row, x(fell.get(who, scenes + 0.5))
        marks.append(text(0, y + 3.5, SQUAD[who].surname.upper()))
        marks.append(line((_LEFT, y), (end, y), width=2.2 if who in state.grunts else 0.7))
        worst_by_scene = {
            c.scene: c.harm for c in sorted(roll, key=lambda c: -list(HARMS).index(c.harm)) if c.who == who
        }
        room = end + _MARK
        # Latest first, so that where marks would overlap it is an earlier one that gives way.
        for number, what in sorted(worst_by_scene.items(), reverse=True):
            if what != "fit" and x(number) <= room - _MARK + 0.01:
                room = x(number)
                # A Grunt fights on with a wound that takes Fodder out of the squad.
                drawn.add(
                    mark := "stayed" if what == "serious" and (who in state.grunts or fell.get(who) != number) else what
                )
                marks.append(_mark(room, y, mark))
    left, y = 0.0, foot + 34
    for kind, words in _KEY.items():
        if kind in drawn:
            room = 26 + len(words) * 10 * ADVANCE
            left, y = (0, y + 16) if left + room > _WIDTH + 14 else (left, y)
            marks += [_mark(left + 6, y - 3.5, kind), text(left + 16, y, words)]
            left += room
    return svg(
        _WIDTH, y + 6, f"The squad, scene by scene: {len(men)} set out and {standing} were left standing.", marks
    )


def _mark(x: float, y: float, what: str) -> Markup:
    match what:
        case "kill":
            return line((x - 4, y - 4), (x + 4, y + 4), width=2) + line((x - 4, y + 4), (x + 4, y - 4), width=2)
        case "serious":
            return shape((x - 4, y - 4), (x + 4, y - 4), (x + 4, y + 4), (x - 4, y + 4))
        case "stayed":
            return line((x - 4, y - 4), (x + 4, y - 4), (x + 4, y + 4), (x - 4, y + 4), (x - 4, y - 4), (x + 4, y - 4))
        case "wound":
            return circle(x, y, 3.2, filled=True)
        case "shock":
            return circle(x, y, 4)
        case "captured":
            return shape((x - 5, y + 4), (x, y - 5), (x + 5, y + 4))
    return line((x - 5.5, y), (x, y - 5.5), (x + 5.5, y), (x, y + 5.5), (x - 5.5, y))
