"""Where the game stands, in a few plain lines to paste into a chat."""

from collections.abc import Iterator

from companion.rules import action, standings
from companion.rules.asking import ASKS
from companion.rules.dice import written
from companion.rules.squad import listed, name, names, sentence
from companion.rules.state import Conflict, Firefight
from companion.story import texts
from companion.story.sentences import CLOSING_WORDS
from companion.story.view import View


def waiting_for(view: View, but: str = "") -> str:
    """Who holds the game up, and for what."""
    men: dict[str, list[str]] = {}
    for question in view.questions:
        if not question.optional and question.who != but:
            men.setdefault(question.kind, []).append(question.who)
    if "scene" in men:
        return "The scene goes on." if view.story.current.contests else "Play the scene."
    if "push" in men:
        men.pop("resolve", None)  # the GM may resolve at any point, and nobody waits for that while men can push
    asks = [
        f"{names(who)} to {ASKS[kind].replace('his ', 'their ') if who[1:] else ASKS[kind]}"
        for kind, who in men.items()
    ]
    return f"Waiting for {listed(asks, 'and for')}." if asks else ""


def bulletin(view: View) -> str:
    state, chapter = view.state, view.story.current
    where = f"Scene {chapter.number}: {view.heading(chapter)}" if chapter.number else view.heading(chapter)
    now = "The game is paused." if view.desk.paused else CLOSING_WORDS if state.finished else waiting_for(view)
    pools = [
        f"{name(grunt.id)}, {grunt.profile.title()}: {written(grunt.pool)}"
        + (f" (Burden d{grunt.burden_die})" if grunt.burden_die else "")
        for grunt in state.grunts.values()
    ]
    parts = [
        [view.title, where, now],
        list(_conflict(view, state.conflict)) if state.conflict else [],
        list(_firefight(view, state.firefight)) if state.firefight else [],
        [*pools, f"The GM: {written(state.gm_pool)}"],
        [f"Fodder standing, {len(state.standing)} of {len(state.fodder)}: {names(state.standing) or 'none'}"],
    ]
    return "\n\n".join("\n".join(part) for part in parts if part) + "\n"


def _conflict(view: View, conflict: Conflict) -> Iterator[str]:
    scores = standings.standings(view.state)
    for who, side in conflict.sides.items():
        rolls = ", ".join(f"d{t.dice[0]} shows {t.total}" for t in view.state.throws if t.who == who and t.total)
        stands = "is out" if side.out else "has chosen" if side.opening else "is choosing"
        yield sentence(f"{name(who)} has {scores[who].total} ({rolls})" if who in scores else f"{name(who)} {stands}")
        for outcome, winning in (("wins", True), ("loses", False)):
            if stake := view.text(texts.stake_key(view.story.current.id, conflict.id, who, winning=winning)):
                yield f"  If he {outcome}: {' '.join(stake.split())}"


def _firefight(view: View, fight: Firefight) -> Iterator[str]:
    order = " ".join(view.text(texts.order_key(view.story.current.id, fight.id, fight.round)).split())
    yield f"{name(fight.officer)}’s orders, round {fight.round}" + (f": {order}" if order else "")
    for side, total in action.totals(view.state).items():
        rolled = f", rolled {total}" if view.state.throws else ""
        yield sentence(f"{name(fight.holder(side))}’s action pool: {written(fight.pool(side))}{rolled}")
