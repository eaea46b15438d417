"""The war diary's scenes, in paragraphs."""

from dataclasses import dataclass

from companion.report.formal import long_date
from companion.report.places import place_of
from companion.rules.events import GameEnded
from companion.rules.squad import sentence
from companion.story import evenings, gist, grammar, keys, markdown, sentences, texts
from companion.story.chapters import Chapter
from companion.story.sentences import CLOSING_WORDS, Framing, Line
from companion.story.sentences.voice import Voice
from companion.story.view import View

# These close a man's own page, as well as the story.
_AFTERWARD = ("epilogue", "ending")
_LONGEST_MISSION = 800


@dataclass(frozen=True, slots=True)
class Scene:
    """`told` is every line of its story. `coda` is what was written under the scene after the tellings began."""

    chapter: Chapter
    title: str
    setting: str
    evening: str
    recap: str
    framing: Framing
    told: list[Line]
    paragraphs: list[list[Line]]
    coda: list[list[Line]]
    fates: str
    opening: str  # What lay behind it and its framing as one paragraph, if they can be.

    @property
    def empty(self) -> bool:
        return not (self.framing.words or self.framing.behind or self.paragraphs or self.coda or self.recap)


def scenes(view: View) -> list[Scene]:
    """Every chapter, the setup included."""
    held = evenings.held(view)
    opens = {evening.first_scene: f"Played on {long_date(evening.date)}" for evening in held if held[1:]}
    found, recap = [], ""
    for chapter in view.story.chapters:
        told = sentences.story(view, chapter)
        printed = [line for line in told if _printed(line)]
        ended = {seq for seq, event in chapter.beats if isinstance(event, GameEnded)}
        fates = [line for line in printed if line.seq in ended and line.kind == "outcome" and not line.key]
        first = min((line.seq for line in told if line.kind == "telling"), default=float("inf"))
        coda = [line for line in printed if line.kind == "note" and line.seq >= first and "/note/" in line.key]
        setting = " · ".join(filter(None, (place_of(view, chapter), view.text(texts.scene_key(chapter.id, "date")))))
        scene = Scene(
            chapter,
            _spelled(view, view.heading(chapter)),
            _spelled(view, setting),
            opens.get(chapter.number, ""),
            recap,
            framing := sentences.framing(view, chapter),
            told,
            sentences.paragraphs(line for line in printed if line not in (*coda, *fates)),
            sentences.paragraphs(coda),
            " ".join(line.text for line in fates),
            _opening(view, framing),
        )
        found.append(scene)
        # A recap is kept on the scene that it follows.
        recap = key if view.text(key := texts.scene_key(chapter.id, "recap")) else ""
    return found


def _opening(view: View, framing: Framing) -> str:
    behind = framing.behind
    if not (behind and behind.form == "run" and framing.words) or framing.apart or "\n" in framing.words:
        return ""
    private = any(text.private for key in (behind.key, framing.key) if (text := view.entry(key)))
    return "" if private else f"{behind.words} {framing.words}"


def mission(view: View) -> str:
    """Its start, if it is so long that it would keep the story off its first page."""
    words = Voice(view, view.story.chapters[0]).neat(view.text("briefing/mission"))
    return (
        words
        if len(words) <= _LONGEST_MISSION
        else gist.shortened(markdown.escape(markdown.plain(words)), _LONGEST_MISSION)
    )


def private_entries(view: View, scenes: list[Scene]) -> list[tuple[str, str]]:
    """Each under a heading, for a GM's copy that has no diary to hold them."""
    return [
        (f"{scene.title}: {keys.parse(line.key).label}", text.body)
        for scene in scenes
        for line in scene.told
        if (text := view.entry(line.key)) and text.private and text.body
    ]


def _spelled(view: View, heading: str) -> str:
    people = tuple(person.name for person in view.fiction.people)
    return sentence(grammar.as_heading(heading, people) if heading.islower() else heading)


def _printed(line: Line) -> bool:
    if line.kind in ("note", "telling"):
        return bool(line.words) and not is_pockets(line)
    return line.text != CLOSING_WORDS


def is_pockets(line: Line) -> bool:
    """These are kept for the roll call."""
    return line.kind == "note" and keys.parse(line.key).kind.name == "pockets"


def is_afterward(line: Line) -> bool:
    return line.kind == "telling" and keys.parse(line.key).kind.name in _AFTERWARD
