"""What a model is told of a game. It all comes from a View, and nothing private is sent even from the GM's."""

from collections.abc import Iterable, Sequence

from companion.rules.profiles import HOW_TO_PLAY
from companion.rules.squad import SQUAD, name, names
from companion.story import sentences, texts
from companion.story.chapters import Chapter
from companion.story.view import View
from companion.suggest.model.prompt import Section, shorten

# What matters most when there is not room for everything. Dice and corrections are never sent.
_WEIGHT = {"casualty": 3, "outcome": 2, "telling": 2, "change": 1, "note": 1, "stake": 0, "story": 0}


def public(view: View, key: str) -> str:
    return entry.body if (entry := view.entry(key)) and not entry.private else ""


def out(view: View) -> list[str]:
    state = view.state
    lost = [grunt.id for grunt in state.grunts.values() if grunt.fate in ("killed", "missing", "captured")]
    return [*(man for man in state.fodder if man not in state.standing), *lost]


def briefing(view: View) -> Section:
    parts = {part: public(view, f"briefing/{part}") for part in ("operation", "place", "mission")}
    return Section("The briefing", [f"{part.title()}: {words}" for part, words in parts.items() if words], longest=80)


def cast(view: View, men: Iterable[str], heading: str = "The men", chapter: Chapter | None = None) -> Section:
    """Each man's manner, and a Grunt's Profile: today's, or as a chapter left it."""
    grunts = chapter.grunts if chapter else view.state.grunts
    lines, weights = [], []
    for man in (SQUAD[id] for id in men if id in SQUAD):
        how = f" Now: {HOW_TO_PLAY[grunts[man.id].profile]}" if man.id in grunts else ""
        profile = f", {grunts[man.id].profile.title()}" if man.id in grunts else ""
        lines.append(f"{man.call_sign} ({man.rank}{profile}). {man.manner}{how}")
        weights.append(int(man.id in grunts))
    return Section(heading, lines, weights)


def burdens(view: View, men: Iterable[str]) -> Section:
    grunts = view.state.grunts
    keys = [(who, texts.burden_key(who, entry)) for who in men if who in grunts for entry in grunts[who].unresolved]
    return Section(
        "What they carry", [f"{name(who)}: {w}" for who, key in keys if (w := public(view, key))], longest=60
    )


def roll_call(view: View) -> Section:
    gone = out(view)
    dead = [man for man in gone if view.state.fodder.get(man) == "dead"]
    groups = {"Dead": dead, "Wounded or gone": [man for man in gone if man not in dead]}
    return Section("No longer with the squad", [f"{how}: {names(men)}." for how, men in groups.items() if men])


def scene(view: View, chapter: Chapter) -> Section:
    """One scene, line by line."""
    framing = [public(view, texts.scene_key(chapter.id, part)) for part in ("title", "place", "text")]
    told = _told(view, chapter)
    weights = [2] * len(framing) + [_WEIGHT[line.kind] for line in told]
    return Section("What happened", [*framing, *(line.plain for line in told)], weights)


def scene_by_scene(view: View, chapters: Sequence[Chapter], heading: str = "What happened") -> Section:
    """A line a scene. In a long game the scenes with casualties are the last to be left out."""
    lines, weights = [], []
    for chapter in chapters:
        told = [line for line in _told(view, chapter) if _WEIGHT[line.kind]]
        # Ordered by weight, so that cutting a long line takes the least of it.
        told.sort(key=lambda line: -_WEIGHT[line.kind])
        about = public(view, texts.scene_key(chapter.id, "title")) or public(view, texts.scene_key(chapter.id, "text"))
        parts = [shorten(about, 30), *(shorten(line.plain, 60) for line in told[:8])]
        lines.append(f"Scene {chapter.number}: {' '.join(filter(None, parts))}" if any(parts) else "")
        weights.append(any(line.kind == "casualty" for line in told))
    return Section(heading, lines, weights, longest=130)


def _told(view: View, chapter: Chapter) -> list[sentences.Line]:
    return [line for line in sentences.story(view.public, chapter) if line.plain]
