"""The cover's picture: an identity tag for each man."""

from markupsafe import Markup

from companion.report.figures.drawing import INK, circle, svg, tag, text
from companion.rules.squad import SQUAD, Man
from companion.story.view import View

_WIDTH, _ACROSS, _TAG, _TALL, _GAP = 520, 4, 116, 58, 14


def dog_tags(view: View) -> Markup:
    """The Grunts' tags have a heavy rim. Nothing here gives away who comes back."""
    men = [SQUAD[who] for who in view.state.rules.squad]
    rows = [men[at : at + _ACROSS] for at in range(0, len(men), _ACROSS)]
    marks = []
    for down, row in enumerate(rows):
        for across, man in enumerate(row):
            x = (_WIDTH - len(row) * (_TAG + _GAP) + _GAP) / 2 + across * (_TAG + _GAP)
            marks += _tag(man, x, 2 + down * (_TALL + _GAP), played=man.id in view.state.grunts)
    return svg(_WIDTH, len(rows) * (_TALL + _GAP) - _GAP + 4, f"Identity tags of the {len(men)} men.", marks)


def dog_tag(who: str) -> Markup:
    return svg(_TAG + 4, _TALL + 4, f"{SQUAD[who].call_sign}’s identity tag.", _tag(SQUAD[who], 2, 2, played=True))


def _tag(man: Man, x: float, y: float, *, played: bool) -> list[Markup]:
    rim = {"stroke_width": 2 if played else 0.6, "fill_opacity": 0.07 if played else 0}
    return [
        tag("rect", x=x, y=y, width=_TAG, height=_TALL, rx=20, stroke=INK, fill=INK, **rim),
        circle(x + 11, y + _TALL / 2, 3.4, width=0.6),
        text(x + 24, y + 20, man.surname.upper(), 10, font_weight=600),
        text(x + 24, y + 32.5, f"{man.first_name}, {man.rank}".upper(), 9),
        text(x + 24, y + 45, f"“{man.call_sign.upper()}”", 9),
    ]
