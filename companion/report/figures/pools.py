"""One Grunt's pool over the game, above the Profiles that he passed through."""

from typing import NamedTuple

from markupsafe import Markup

from companion.report.figures.drawing import ADVANCE, Point, circle, line, shape, svg, text, ticks
from companion.rules import events as e
from companion.rules.profiles import Profile
from companion.rules.squad import name
from companion.story.view import View

_WIDTH, _LEFT, _TOP, _FLOOR, _BAND = 520, 40, 8, 56, 16


class Turn(NamedTuple):
    """He became `profile` at `when`, in scenes: 3.5 is halfway through the fourth."""

    when: float
    scene: int
    profile: Profile


def history(view: View, who: str) -> tuple[list[Point], list[Turn]]:
    """His dice at the end of each scene and either side of each Profile change, and each Profile he has had."""
    dice: list[Point] = []
    turns: list[Turn] = []
    for chapter in view.story.chapters:
        if who not in chapter.grunts:
            continue
        changes = [v for _, v in chapter.beats if isinstance(v, e.ProfileChanged | e.ProfileSet) and v.who == who]
        if not turns:
            first = changes[0].was if changes else chapter.grunts[who].profile
            turns.append(Turn(max(0, chapter.number - 1), chapter.number, first))
        for at, change in enumerate(changes, 1):
            when = max(0, chapter.number - 1 + at / (len(changes) + 1))
            turns.append(Turn(when, chapter.number, change.profile))
            if isinstance(change, e.ProfileChanged):
                dice += [(when, 0), (when, len(change.from_pile + change.spare))]
        dice.append((chapter.number, len(chapter.grunts[who].pool)))
    return dice, turns


def pool_chart(view: View, who: str) -> Markup:
    """Every Grunt's chart has the same scale, so that they can be compared."""
    dice, turns = history(view, who)
    scenes = max(1, len(view.story.scenes))
    pools = (len(grunt.pool) for chapter in view.story.chapters for grunt in chapter.grunts.values())
    most = max(10, *pools)
    # In a very long game the dips would blot out the line, so a change is only a tick in the band.
    if crowded := len(turns) > 24:
        dice = list({when: count for when, count in dice if when == int(when)}.items())
    right, foot = _WIDTH - 8, _FLOOR + 5 + _BAND

    def x(when: float) -> float:
        return _LEFT + (right - _LEFT) * when / scenes

    points = [(x(when), _FLOOR - (_FLOOR - _TOP) * count / most) for when, count in dice]
    marks = [
        shape((points[0][0], _FLOOR), *points, (points[-1][0], _FLOOR), fill_opacity=0.12),
        line((_LEFT, _TOP), (right, _TOP), width=0.4, stroke_opacity=0.4),
        line((_LEFT, _FLOOR), (right, _FLOOR), width=0.5),
        line(*points, width=1.3 if scenes < 60 else 0.7, stroke_linejoin="round"),
        *(text(_LEFT - 6, y + 3, words, 9, "end") for y, words in ((_TOP, most), (32, "dice"), (_FLOOR, 0))),
        line((_LEFT, foot), (right, foot), width=0.5),
        text(_LEFT - 6, foot + 12, "scene", 9, "end"),
        *(text(x(scene - 0.5), foot + 12, scene, 9, "middle") for scene in ticks(scenes)),
    ]
    marks += [text(_LEFT - 6, foot - 1, "change", 9, "end")] if crowded else []
    for turn, until in zip(turns, [*(later.when for later in turns[1:]), scenes], strict=True):
        start, room = x(turn.when), x(until) - x(turn.when)
        if turn is not turns[0]:
            marks.append(line((start, foot - 6 if crowded else _FLOOR), (start, foot), width=0.5))
            marks += [] if crowded else [circle(start, _FLOOR, 1.6, filled=True)]
        word = turn.profile.title()
        fits = [words for words in (word, f"{word[:3]}.", word[0]) if len(words) * 9 * ADVANCE + 3 < room]
        if fits and not crowded:
            marks.append(text(start + room / 2, foot - 7, fits[0], 9, "middle"))
    label = f"{name(who)}’s pool, scene by scene: {dice[0][1]:g} dice at first and {dice[-1][1]:g} at the last."
    return svg(_WIDTH, foot + 16, label, marks)
