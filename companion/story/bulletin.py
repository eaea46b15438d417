"""Where the game stands, in a few plain lines to paste into a chat."""

from collections.abc import Iterator

from companion.rules import action, standings
from companion.rules.asking import ASKS
from companion.rules.dice import written
from companion.rules.squad import listed, name, names, sentence
from companion.rules.state import Conflict, Endgame, Firefight
from companion.story import texts
from companion.story.sentences import CLOSING_WORDS, telling_title
from companion.story.view import View

_ASKS_OF_SEVERAL = {"fill": "fill their pools", "pick": "pick their opening dice", "give": "give their dice away"}


def awaited(view: View) -> dict[str, list[str]]:
    """Who holds the game up, by kind of question. While a scene is being played, nobody does."""
    men: dict[str, list[str]] = {}
    for question in view.questions:
        if not question.optional and question.kind != "scene":
            men.setdefault(question.kind, []).append(question.who)
    if "push" in men:
        men.pop("resolve", None)  # the GM may resolve at any point, and nobody waits for that while men can push
    return men


def waiting_for(view: View, but: str = "") -> str:
    if any(question.kind == "scene" for question in view.questions):
        return "The scene goes on." if view.story.current.contests else "Play the scene."
    asks = [
        f"{names(others)} to {_ASKS_OF_SEVERAL.get(kind, ASKS[kind]) if others[1:] else ASKS[kind]}"
        for kind, men in awaited(view).items()
        if (others := [who for who in men if who != but])
    ]
    return f"Waiting for {listed(asks, 'and for')}." if asks else ""


def vote(view: View, you: str = "") -> str:
    """How the vote to end the game stands, while there is one."""
    state = view.state
    men = [who for who in state.at_table if who in view.desk.votes]
    if not men or not any(question.kind in ("frame", "scene") for question in view.questions):
        return ""
    voters = listed("you" if who == you else name(who) for who in men)
    aim = "to finish" if state.endgame else "for Endgame"
    return f"{len(men)} of {len(state.at_table)} {'have' if men[1:] else 'has'} voted {aim}: {voters}."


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
        [view.title, where, now, *filter(None, [vote(view)])],
        list(_conflict(view, state.conflict)) if state.conflict else [],
        list(_firefight(view, state.firefight)) if state.firefight else [],
        list(_endings(state.endgame)) if state.endgame and not state.finished else [],
        [*pools, f"The GM: {written(state.gm_pool)}"],
        [f"Fodder standing, {len(state.standing)} of {len(state.fodder)}: {names(state.standing) or 'none'}"],
    ]
    return "\n\n".join("\n".join(part) for part in parts if part) + "\n"


def _conflict(view: View, conflict: Conflict) -> Iterator[str]:
    scores = standings.standings(view.state)
    for who, side in conflict.sides.items():
        rolls = ", ".join(f"d{t.dice[0]} shows {t.total}" for t in view.state.throws if t.who == who and t.total)
        stands = "is out" if side.out else "has chosen" if side.opening else "is choosing"
        stands = f"has {scores[who].total} ({rolls})" if who in scores else stands
        yield sentence(f"{name(who)}, {side.approach.title()}, {stands}" if side.approach else f"{name(who)} {stands}")
        for outcome, winning in (("wins", True), ("loses", False)):
            if stake := view.text(texts.stake_key(view.story.current.id, conflict.id, who, winning=winning)):
                yield f"  If he {outcome}: {' '.join(stake.split())}"


def _firefight(view: View, fight: Firefight) -> Iterator[str]:
    order = " ".join(view.text(texts.order_key(view.story.current.id, fight.id, fight.round)).split())
    yield f"{name(fight.officer)}’s orders, round {fight.round}" + (f": {order}" if order else "")
    for side, total in action.totals(view.state).items():
        rolled = f", rolled {total}" if view.state.throws else ""
        leaning = "For" if side == "officer" else "Against"
        yield f"{leaning} the order ({name(fight.holder(side))}): {written(fight.pool(side))}{rolled}"


def _endings(endgame: Endgame) -> Iterator[str]:
    if endgame.scores:
        yield f"Endgame numbers: {', '.join(f'{name(who)} {score}' for who, score in endgame.scores.items())}"
    for turn in endgame.tellings[endgame.told : endgame.told + 1]:
        yield f"Now: {telling_title(turn)}"
