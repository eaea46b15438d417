"""Where the game stands, in a few plain lines to paste into a chat."""

from collections.abc import Iterator

from companion.rules.dice import written
from companion.rules.squad import name, names, sentence
from companion.story.now import Now
from companion.story.now.conflict import OpenConflict
from companion.story.now.endgame import Ending
from companion.story.now.firefight import OpenFirefight
from companion.story.sentences import CLOSING_WORDS


def bulletin(now: Now) -> str:
    view, state, chapter = now.view, now.view.state, now.view.story.current
    where = f"Scene {chapter.number}: {view.heading(chapter)}" if chapter.number else view.heading(chapter)
    waiting = "The game is paused." if view.desk.paused else CLOSING_WORDS if state.finished else now.wait.sentence
    pools = [
        f"{name(grunt.id)}, {grunt.profile.title()}: {written(grunt.pool)}"
        + (f" (Burden d{grunt.burden_die})" if grunt.burden_die else "")
        for grunt in state.grunts.values()
    ]
    parts = [
        list(filter(None, [view.title, where, waiting, now.wait.vote])),
        list(_conflict(now.conflict)) if now.conflict else [],
        list(_firefight(now.firefight)) if now.firefight else [],
        list(_endings(now.endgame)) if now.endgame and not state.finished else [],
        [*pools, f"The GM: {written(state.gm_pool)}"],
        [f"Fodder standing, {len(state.standing)} of {len(state.fodder)}: {names(state.standing) or 'none'}"],
    ]
    return "\n\n".join("\n".join(part) for part in parts if part) + "\n"


def _conflict(conflict: OpenConflict) -> Iterator[str]:
    for who, one in conflict.sides.items():
        rolls = ", ".join(f"d{face.die} shows {face.shows}" for face in one.faces)
        stands = "is out" if one.side.out else "has chosen" if one.side.opening else "is choosing"
        stands = f"has {one.total} ({rolls})" if one.total else stands
        approach = f", {one.side.approach.title()}," if one.side.approach else ""
        yield sentence(f"{name(who)}{approach} {stands}")
        for outcome, stake in (("wins", one.winning), ("loses", one.losing)):
            if stake:
                yield f"  If he {outcome}: {' '.join(stake.split())}"


def _firefight(fight: OpenFirefight) -> Iterator[str]:
    order = f": {' '.join(fight.order.split())}" if fight.order else ""
    yield f"{name(fight.officer)}’s orders, round {fight.round}{order}"
    for pool in fight.pools:
        rolled = "" if pool.total is None else f", rolled {pool.total}"
        yield f"{pool.leaning} the order ({name(pool.holder)}): {written(pool.dice)}{rolled}"


def _endings(ending: Ending) -> Iterator[str]:
    if ending.numbers:
        yield f"Endgame numbers: {'; '.join(f'{name(who)} {number}' for who, number in ending.numbers.items())}"
    if ending.current:
        yield f"Now: {ending.current.title}"
