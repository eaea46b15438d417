"""A page for each Grunt, and a line for every man in the roll call."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.report.diary import Scene, is_afterward, is_pockets
from companion.report.options import Paper
from companion.report.places import place_of
from companion.rules import events as e
from companion.rules.squad import SQUAD, Man, listed, name, sentence
from companion.story import gist, grammar, harm, keys, markdown, texts
from companion.story.contests import conflicts, firefights
from companion.story.harm import HARMS, Casualty
from companion.story.labels import FATES
from companion.story.numbers import in_words
from companion.story.sentences import Line
from companion.story.sentences.casualties import told_in_prose
from companion.story.sentences.record import left_out
from companion.story.sentences.voice import Voice, mentions
from companion.story.view import View

MOMENTS = 3
_SMALL_OPENINGS = ("The ", "A ", "Near ", "Behind ", "Under ", "Among ", "At ", "In ", "On ", "Outside ")
_LONGEST_MOMENT, _OPENING = 330, 90
# About how many characters a page holds below its head, and what a short line or a gap wastes.
_ROOM: dict[Paper, int] = {"letter": 2200, "a4": 2400, "a5": 1650}
_A_LINE = 50


@dataclass(frozen=True, slots=True)
class Carried:
    key: str
    words: str
    became: str
    laid_down: bool


@dataclass(frozen=True, slots=True)
class Moment:
    """`words` are Markdown."""

    scene: Scene
    words: str


@dataclass(frozen=True, slots=True)
class Page:
    man: Man
    carried: list[Carried]
    moments: list[Moment]
    ending: list[Line]
    afterward: list[Line]
    fate: str


def page(view: View, who: str, scenes: list[Scene], roll: list[Casualty], paper: Paper) -> Page:
    tellings = [line for scene in scenes for line in scene.told if line.kind == "telling" and line.words]
    his = [line for line in tellings if who in line.men]
    carried = list(_carried(view, who, scenes))
    room = (
        _ROOM[paper]
        - sum(len(one.words) + _A_LINE for one in carried)
        - sum(len(one.words) + 2 * _A_LINE for one in his)
    )
    return Page(
        SQUAD[who],
        carried,
        _moments(view, who, scenes, room),
        [line for line in his if not is_afterward(line)],
        [line for line in his if is_afterward(line)],
        _fate(view, who, roll),
    )


def appears(scene: Scene, who: str) -> bool:
    named = any(who in line.men or mentions(line.words, who) for line in scene.told)
    return who in scene.chapter.cast or named or mentions(scene.framing.words, who)


def _carried(view: View, who: str, scenes: list[Scene]) -> Iterator[Carried]:
    laid = {ev.entry: scene for scene in scenes for ev in scene.chapter.events(e.EntryMarked) if ev.who == who}
    faced = {ev.entry: scene for scene in scenes for ev in scene.chapter.events(e.BurdenAddressed) if ev.who == who}
    for id, words, resolved in view.burdens(who):
        if resolved:
            became = f"Laid down in “{laid[id].title}”" if id in laid else "Laid down"
        elif id in faced:
            became = f"Faced in “{faced[id].title}”, and still carried"
        else:
            became = ""
        if words:
            yield Carried(texts.burden_key(who, id), words, became, resolved)


def _moments(view: View, who: str, scenes: list[Scene], room: int) -> list[Moment]:
    """The scenes that turned most on him, in their order, each after its opening if the page has room."""
    told = [Moment(scene, words) for scene in scenes[1:] if (words := _his_part(view, scene, who))]
    best = sorted(told, key=lambda moment: (_weight(moment.scene, who), moment.scene.chapter.number))[-MOMENTS:]
    opened = [Moment(one.scene, f"{_opening(view, one)} {one.words}".strip()) for one in best]
    fitting = (some for some in (opened, best, best[-2:]) if sum(len(one.words) + _A_LINE for one in some) <= room)
    # If his ending alone runs over the page, there is a second one to fill.
    return sorted(next(fitting, opened), key=lambda moment: moment.scene.chapter.number)


def _opening(view: View, moment: Moment) -> str:
    framing, room = moment.scene.framing, _LONGEST_MOMENT + _OPENING - len(moment.words)
    words = "" if framing.apart or _private(view, framing.key) else " ".join(framing.words.split())
    return gist.shortened(words, room) if len(grammar.sentences_of(words)[0]) < room else ""


def _weight(scene: Scene, who: str) -> int:
    chapter, hurt = scene.chapter, list(harm.in_scene(scene.chapter))
    fights, quarrels = firefights(chapter), [one for one in conflicts(chapter) if who in one.men]
    deaths = sum(one.harm == "kill" for one in hurt)
    weights = (
        (4, any(ev.who == who and ev.resolved for ev in chapter.events(e.EntryMarked))),
        (3, bool(quarrels)),
        (3, any(line.words and line.form == "run" and mentions(line.words, who) for line in scene.told)),
        (3, any(who in fight.refused for fight in fights)),
        (2 + min(deaths, 2), any(fight.officer == who for fight in fights)),
        (2, chapter.lead == who or mentions(scene.framing.words, who)),
        (3, any(one.who == who and one.harm != "shock" for one in hurt)),
        (1, any(ev.who == who for ev in chapter.events(e.ProfileChanged))),
    )
    return sum(weight for weight, holds in weights if holds)


def _his_part(view: View, scene: Scene, who: str) -> str:
    lines = [line for line in scene.told if line.kind != "telling" and not _private(view, line.key)]
    # A letter that he wrote afterward is nothing that he did in the scene.
    his = [line for line in lines if _tells_of(line, who) and not (line.kind == "note" and line.text)]
    # What he did comes before what he said, and the story has the rest.
    deeds = [line for line in his if line.kind in ("outcome", "stake", "story", "casualty")] or his
    said = [gist.as_prose(line) for line in deeds]
    for fight in firefights(scene.chapter):
        if who in fight.refused:
            # A refusal makes no sense without the order.
            orders = [line for line in lines if "/order/" in line.key and (not deeds or line.seq <= deeds[0].seq)]
            said = [*map(gist.as_prose, orders[-1:]), *(said or [f"{name(who)} disobeyed {name(fight.officer)}."])]
        elif who == fight.officer and said:
            said += _cost(view, scene, " ".join(said))
    return gist.shortened(" ".join(dict.fromkeys(said)), _LONGEST_MOMENT)


def _cost(view: View, scene: Scene, said: str) -> list[str]:
    """The worst that befell the men under him, unless his part has just told of each."""
    fallen = harm.each_man(list(harm.in_scene(scene.chapter)))
    worst = next((men for what in HARMS if (men := [one for one in fallen if one.harm == what])), [])
    voice = Voice(view, scene.chapter)
    told = all(
        mentions(said, one.who)
        and (told_in_prose(voice, one) or any(one.who in line.men and line.plain in said for line in _falls(scene)))
        for one in worst
    )
    return [] if told else gist.casualties(scene.chapter)[:1]


def _falls(scene: Scene) -> list[Line]:
    return [line for line in scene.told if line.kind == "casualty"]


def _tells_of(line: Line, who: str) -> bool:
    named = not line.text and line.kind in ("outcome", "note") and mentions(line.words, who)
    return (named or who in line.men) and bool(line.words or line.kind in ("story", "outcome"))


def _private(view: View, key: str) -> bool:
    return bool((text := view.entry(key)) and text.private)


def _fate(view: View, who: str, roll: list[Casualty]) -> str:
    grunt = view.state.grunts.get(who)
    his = [casualty.harm for casualty in roll if casualty.who == who and casualty.source != "ending"]
    wounds = sum(what in ("wound", "serious") for what in his)
    times = {1: "once", 2: "twice"}.get(wounds, f"{in_words(wounds)} times")
    hurt = [f"wounded {times}"] * bool(wounds) + ["shell-shocked"] * ("shock" in his) + ["killed"] * ("kill" in his)
    said = f"{name(who)} was {listed(hurt)}" if hurt else ""
    if grunt and grunt.fate:
        was = "was listed as " if grunt.fate == "missing" else "was " * (grunt.fate in ("killed", "captured"))
        fate = was + FATES["home" if wounds and grunt.fate == "wounded" else grunt.fate]
        return f"{said}, and in the end he {fate}." if said else f"{name(who)} {fate}."
    return f"{said}." if said else ""


def pockets(scenes: list[Scene], who: str) -> list[Line]:
    return [line for scene in scenes for line in scene.told if is_pockets(line) and line.words and who in line.men]


def untold_falls(view: View, scenes: list[Scene]) -> dict[str, list[str]]:
    """For each man, the keys of the falls that the story left to the roll call."""
    found: dict[str, list[str]] = {}
    for scene in scenes:
        for line in left_out(view, scene.chapter, scene.told):
            found.setdefault(keys.parse(line.key).man, []).append(line.key)
    return found


def roll_call(view: View, who: str, scenes: list[Scene], roll: list[Casualty]) -> str:
    """What became of him, and where."""
    grunt, worst = view.state.grunts.get(who), harm.worst(roll).get(who)
    fate = f"{sentence(FATES[grunt.fate])}." if grunt and grunt.fate else ""
    if worst and worst.source == "ending" and worst.harm in harm.LOST:
        return f"{sentence(HARMS[worst.harm])} at the end."
    if not worst or worst.source == "ending":
        return fate or ("Came through unhurt." if view.state.finished else "Unhurt.")
    chapter = scenes[worst.scene].chapter
    place, title = map(markdown.plain, (place_of(view, chapter), view.text(texts.scene_key(chapter.id, "title"))))
    where = f", {place[:1].lower() + place[1:] if place.startswith(_SMALL_OPENINGS) else place}" if place else ""
    where = where or (f", in “{title}”" if title else "")
    return f"{sentence(HARMS[worst.harm])}{where.rstrip('.')}. {fate}".strip()
