"""One man of the squad, as his sheet shows him."""

from dataclasses import dataclass

from companion.rules import changes, roster
from companion.rules.dice import Pool
from companion.rules.editions import Status
from companion.rules.profiles import Approach, Profile
from companion.rules.squad import SQUAD, Man
from companion.rules.state import Grunt
from companion.story.chapters import Chapter
from companion.story.now.squad import Carried, burden_of
from companion.story.view import View


@dataclass(frozen=True, slots=True)
class Sheet:
    """`draw` is what a latecomer who took him would draw, or None if none may. `outranks` is whom he would outrank."""

    id: str
    facts: Man
    grunt: Grunt | None
    status: Status | None
    profile: Profile
    caps: tuple[tuple[Approach, int], ...]
    burden: tuple[Carried, ...]
    last_seen: Chapter | None
    draw: Pool | None
    outranks: str


def sheet(view: View, who: str) -> Sheet:
    state, facts = view.state, SQUAD[who]
    played = state.ever_played.get(who)
    profile = played.profile if played else facts.profile
    return Sheet(
        who,
        facts,
        state.grunts.get(who),
        state.fodder.get(who),
        profile,
        tuple(zip(state.rules.book.approaches, state.rules.caps[profile], strict=True)),
        burden_of(view, who) if played else (),
        next((chapter for chapter in reversed(view.story.scenes) if who in chapter.cast), None),
        changes.fair_draw(state, who, profile) if who in roster.open_to_latecomers(state) else None,
        state.officer if facts.seniority > SQUAD[state.officer].seniority else "",
    )
