"""The war diary: the journal's lines gathered into paragraphs, and what became of each man."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from companion.report import harm
from companion.report.figures.pools import history
from companion.report.formal import long_date
from companion.report.harm import HARMS, Casualty
from companion.rules import events as e
from companion.rules.profiles import a
from companion.rules.squad import GM, listed, name, names, sentence
from companion.rules.state import Telling
from companion.story import texts
from companion.story.chapters import Chapter
from companion.story.evenings import held
from companion.story.labels import FATES
from companion.story.numbers import in_words
from companion.story.sentences import CLOSING_WORDS, Line, flowing, lines
from companion.story.view import View

_LONG_PARAGRAPH = 480
_SHORT_TELLING = 900
_MOST_TOLD = 8
_MOST_CHANGES = 3


@dataclass(slots=True)
class Passage:
    """A paragraph of our sentences ("told"), or one line that stands apart."""

    kind: str
    lines: list[Line] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Scene:
    chapter: Chapter
    title: str
    setting: str
    evening: str
    passages: list[Passage]
    ending: list[Passage]


def scenes(view: View) -> list[Scene]:
    """Every chapter, the setup included. What follows the first telling is held back as the `ending`."""
    evenings = held(view) if held(view)[1:] else []
    opens = {evening.first_scene: f"Played on {long_date(evening.date)}" for evening in evenings}
    found = []
    for chapter in view.story.chapters:
        told = (line for line in lines(view, chapter) if line.kind not in ("dice", "correction"))
        story = [line for line in told if line.text != CLOSING_WORDS]
        end = next((at for at, line in enumerate(story) if line.kind == "telling"), len(story))
        setting = " · ".join(filter(None, (view.text(texts.scene_key(chapter.id, p)) for p in ("place", "date"))))
        passages, ending = _passages(chapter, story[:end]), _ending(chapter, story[end:])
        evening = opens.get(chapter.number, "")
        found.append(Scene(chapter, view.heading(chapter), sentence(setting), evening, passages, ending))
    return found


def _passages(chapter: Chapter, story: Iterable[Line]) -> list[Passage]:
    passages: list[Passage] = []
    length = seq = 0
    for line in story:
        if line.kind == "note" and not line.words:
            continue  # a star that nobody wrote up
        kind = line.kind if line.kind in ("note", "telling", "casualty") else "told"
        turns = line.seq != seq and (line.seq in chapter.contests or length > _LONG_PARAGRAPH)
        if kind != "told" or not passages or passages[-1].kind != "told" or turns:
            passages.append(Passage(kind))
            length = 0
        passages[-1].lines.append(line)
        length, seq = length + len(line.plain), line.seq
    return [Passage(passage.kind, flowing(passage.lines)) for passage in passages]


def _ending(chapter: Chapter, story: list[Line]) -> list[Passage]:
    """Tellings that nobody wrote down are reported in a paragraph, since a heading would have nothing under it."""
    tellings = {seq: event.telling for seq, event in chapter.beats if isinstance(event, e.Told)}
    ended = [seq for seq, event in chapter.beats if isinstance(event, e.GameEnded)]
    fates = [line for line in story if line.seq in ended and line.kind == "outcome"]
    passages = []
    for untold, run in groupby((x for x in story if x not in fates), lambda x: x.kind == "telling" and not x.words):
        if untold:
            said = _unwritten([tellings[line.seq] for line in run])
            passages.append(Passage("aside", [Line(0, "story", " ".join(said))]))
        else:
            passages += _passages(chapter, run)
    return passages + ([Passage("fates", fates)] if fates else [])


def last_telling(ending: list[Passage]) -> int:
    """Where the ending's last written telling begins, or its length if that is too long to keep on one page."""
    at = max((at for at, passage in enumerate(ending) if passage.kind == "telling"), default=len(ending))
    return (
        at
        if sum(len(line.plain) for passage in ending[at:] for line in passage.lines) < _SHORT_TELLING
        else len(ending)
    )


def _unwritten(tellings: list[Telling]) -> Iterator[str]:
    for kind, run in groupby(tellings, lambda telling: telling.kind):
        if kind == "epilogue":
            men = [telling.who for telling in run]
            yield f"Then came the Epilogue{'s' * (len(men) > 1)} of {names(men)}."
            continue
        for telling in run:
            who, about = name(telling.who), names(telling.about)
            yield {
                "denouement": f"{who} told what became of {'himself' if telling.about == (telling.who,) else about}.",
                "victory": f"{who} had the last word against {about}.",
                "defeat": f"{who} told how it was to lose to {about}.",
            }.get(kind, f"{who} told his own ending.")


def in_scenes(numbers: Iterable[int]) -> str:
    distinct = list(dict.fromkeys(numbers))
    if distinct == [0]:
        return "before the first scene"
    if len(distinct) > _MOST_TOLD:
        return f"in {len(distinct)} scenes"
    return f"in scene{'s' * (len(distinct) > 1)}\N{NO-BREAK SPACE}{listed(map(str, distinct))}"


def path(view: View, who: str) -> str:
    """His way through the Profiles."""
    first, *turns = history(view, who)[1]
    began = f"He set out {a(first.profile)}"
    if not turns:
        return f"{began}, and {'never changed' if view.state.finished else 'is one still'}."
    if len(turns) > _MOST_CHANGES:
        last = f"{'ended' if view.state.finished else 'is now'} {a(turns[-1].profile)}"
        return f"{began}, changed {in_words(len(turns))} times and {last}."
    return f"{began}, and became {listed(f'{a(turn.profile)} {in_scenes([turn.scene])}' for turn in turns)}."


def leavers(view: View) -> dict[str, int]:
    """Men who were Grunts once and are Fodder now, with the number of the scene in which their players left."""
    left = view.story.events(e.PlayerLeft)
    return {event.who: chapter.number for chapter, event in left if event.who not in view.state.grunts}


def wounds(who: str, roll: list[Casualty]) -> str:
    his = [casualty for casualty in roll if casualty.who == who and casualty.source != "ending"]
    when = {words: [casualty.scene for casualty in his if casualty.harm == what] for what, words in HARMS.items()}
    told = [f"{words} {in_scenes(numbers)}" for words, numbers in sorted(when.items(), key=lambda w: w[1]) if numbers]
    return f"He was {'; '.join(told)}." if told else ""


def outcome(view: View, who: str, roll: list[Casualty]) -> str:
    """His line in the roll."""
    grunt, worst = view.state.grunts.get(who), harm.worst(roll).get(who)
    fate = f"{sentence(FATES[grunt.fate])}." if grunt and grunt.fate else ""
    if worst and worst.source == "ending" and worst.harm in harm.LOST:
        return f"{sentence(HARMS[worst.harm])} at the end."
    if not worst or worst.source == "ending":
        return fate or ("Came through unhurt." if view.state.finished and not grunt else "Unhurt.")
    choice = f", by {name(worst.chooser)}’s choice" if worst.chooser not in ("", GM, who) else ""
    return f"{sentence(HARMS[worst.harm])} {in_scenes([worst.scene])}{choice}. {fate}".strip()
