"""What the story is missing, as questions: one just after each conflict or firefight, and the few that matter most
when the game is written up."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.rules import events as e
from companion.rules.squad import GM, name, names
from companion.story import brief, gist, grammar, harm, markdown, sentences, texts
from companion.story.chapters import Chapter
from companion.story.contests import Conflict, Firefight, conflicts, firefights
from companion.story.harm import Casualty
from companion.story.sentences.casualties import told_in_prose
from companion.story.sentences.men import told_of
from companion.story.sentences.voice import Voice, mentions
from companion.story.view import View

# What is asked decides what is typed, and a jotting cannot be given back the names that it left out.
HOW_TO_ANSWER = "If you like: a whole sentence, with names, for a friend who was not there."
# About a minute each.
MOST = 10
_DEATH, _ENDING, _TURNING_POINT, _WORDLESS = 4, 3, 2, 1


@dataclass(frozen=True, slots=True)
class Gap:
    """The answer goes under `key`. `men` are the Grunts whose players could give it; `fallen` is who died."""

    key: str
    question: str
    chapter: Chapter
    men: tuple[str, ...] = ()
    weight: int = 0
    fallen: str = ""


@dataclass(frozen=True, slots=True)
class CalledOn:
    """A man rolled his Burden Die. One of `entries`, as (id, words), goes under `key`."""

    who: str
    key: str
    entries: tuple[tuple[int, str], ...]


def just_now(view: View, who: str = GM) -> Gap | None:
    """The question for the GM or one player about the contest that has just ended, answered or not."""
    chapter = view.story.current
    contest = max(_contests(chapter), key=lambda contest: contest.id, default=None)
    if not contest or not contest.ended or chapter.id in view.desk.struck:
        return None
    return _about(chapter, contest, who) if who == GM or who in _concerned(chapter, contest) else None


def cost_a_man(view: View) -> bool:
    return bool(harm.in_chapter(view, view.story.current))


def called_on(view: View) -> list[CalledOn]:
    """Those who drew on a Burden in the conflict that has just ended, without saying which part of it."""
    chapter = view.story.current
    latest = [one for one in conflicts(chapter) if one.ended and one.id == max(chapter.contests)]
    found = []
    for conflict in latest if chapter.id not in view.desk.struck else ():
        said = {event.who for event in conflict.events if isinstance(event, e.BurdenAddressed) and event.entry}
        pushed = (event.who for event in conflict.events if isinstance(event, e.Pushed) and event.burden)
        for who in (who for who in dict.fromkeys(pushed) if who not in said):
            entries = tuple((id, words) for id, words, resolved in view.burdens(who) if words and not resolved)
            if entries:
                found.append(CalledOn(who, texts.scene_key(chapter.id, f"c{conflict.id}", "burden", who), entries))
    return found


def write_up(view: View, who: str = GM) -> list[Gap]:
    """The weightiest gaps, in the story's order. A player gets those that are his Grunt's to fill."""
    his = _open(view, who)
    kept = sorted(his, key=lambda gap: -gap.weight)[:MOST]
    return [gap for gap in his if gap in kept]


def among(view: View, who: str, keys: list[str]) -> list[Gap]:
    """The gaps with these keys, even if they have been answered since."""
    return [gap for gap in _open(view.without(keys), who) if gap.key in keys]


def _open(view: View, who: str) -> list[Gap]:
    scenes = [scene for scene in view.story.scenes if scene.id not in view.desk.struck]
    every = [gap for scene in scenes for gap in _gaps(view, scene, who) if not view.hides(gap.key)]
    return [gap for gap in every if who == GM or who in gap.men]


def untold(view: View) -> list[Chapter]:
    """The scenes that are over, in which something happened, and of which the table wrote nothing."""
    over = view.story.scenes[: -1 if view.state.scene and not view.state.finished else None]
    eventful = (scene for scene in over if scene.landmarks and scene.id not in view.desk.struck)
    return [scene for scene in eventful if not Voice(view, scene).accounts and not scene.events(e.Told)]


def known_of(view: View, chapter: Chapter) -> list[str]:
    """What the story already says, as Markdown, to jog the memory."""
    opening = gist.shortened(markdown.escape(markdown.plain(sentences.framing(view, chapter).words)))
    return [words for words in (opening, gist.gist(view, chapter)) if words]


def last_seen(view: View, chapter: Chapter, who: str) -> str:
    """The title of the latest earlier scene that he had a part in, and a sentence from it, as Markdown."""
    for scene in reversed(view.story.scenes[: max(0, chapter.number - 1)]):
        told = (line for line in sentences.settled_lines(view, scene) if line.kind not in sentences.LEDGER)
        prose = [sentences.framing(view, scene).words, *map(gist.as_prose, told)]
        said = [one for words in prose for one in grammar.sentences_of(" ".join(words.split())) if mentions(one, who)]
        if said:
            return f"“{markdown.escape(view.heading(scene))}”: {gist.shortened(said[0])}"
    return ""


def own_keys(chapter: Chapter, who: str) -> Iterator[str]:
    """The answers in this scene that are a player's to give."""
    for contest in _contests(chapter):
        if who in _concerned(chapter, contest):
            yield from (texts.scene_key(chapter.id, f"c{contest.id}", part, who) for part in ("happened", "burden"))
    if who in chapter.grunts and chapter.grunts[who].fate == "killed":
        yield from (texts.scene_key(chapter.id, part, who) for part in ("fell", "pockets"))


def _contests(chapter: Chapter) -> list[Conflict | Firefight]:
    return [*conflicts(chapter), *firefights(chapter)]


def _concerned(chapter: Chapter, contest: Conflict | Firefight) -> tuple[str, ...]:
    men = contest.men if isinstance(contest, Conflict) else (contest.officer, *(one.who for one in contest.answers))
    return tuple(who for who in dict.fromkeys(men) if who in chapter.grunts)


def _about(chapter: Chapter, contest: Conflict | Firefight, who: str, weight: int = 0) -> Gap:
    key = texts.scene_key(chapter.id, f"c{contest.id}", "happened", who)
    asked = (
        _of_a_conflict(contest, who) if isinstance(contest, Conflict) else _of_a_firefight(contest, who, chapter.lead)
    )
    return Gap(key, asked, chapter, _concerned(chapter, contest), weight)


def _of_a_conflict(conflict: Conflict, who: str) -> str:
    if who != GM:
        return f"What did {name(who)} do to get his way?" if who in conflict.won else f"How did {name(who)} take it?"
    if conflict.won and conflict.beaten:
        return f"What did {names(conflict.won)} do, and how did it end for {names(conflict.beaten)}?"
    return (
        f"What did {names(conflict.won)} do, and what came of it?"
        if conflict.won
        else f"What did {names(conflict.lost)} try, and how did it go wrong?"
    )


def _of_a_firefight(fight: Firefight, who: str, lead: str) -> str:
    if who == GM:
        # A prompt has put its choice to one man, and the reader will want to know what he chose.
        did = f"What did {name(lead)} do" if lead else "Who did what"
        return f"{did}, and how was the {'fight won' if fight.won else 'squad beaten'}?"
    if who == fight.officer:
        return f"What did {name(who)} see his orders do?"
    return f"Why would {name(who)} not obey?" if who in fight.refused else f"What did {name(who)} do in the fight?"


def _gaps(view: View, scene: Chapter, who: str) -> Iterator[Gap]:
    voice = Voice(view, scene)
    for contest in sorted(_contests(scene), key=lambda contest: contest.id):
        if contest.ended and not voice.account(contest.id, contest.ended):
            yield from _unworded(view, scene, contest, who)
    for casualty in harm.in_chapter(view, scene):
        if casualty.harm == "kill" and not view.text(voice.key("fell", casualty.who)):
            yield from _death(voice, casualty)
    for event in scene.events(e.Told):
        if not view.text(key := texts.telling_key(scene.id, event.telling)):
            asked = brief.brief(view, event.telling).questions
            fallback = f"What became of {names(told_of(event.telling))}?"
            yield Gap(key, asked[0] if asked else fallback, scene, (event.telling.who,), _ENDING)


def _death(voice: Voice, casualty: Casualty) -> Iterator[Gap]:
    who, view = casualty.who, voice.view
    # A Grunt's death is told in his Denouement.
    endings = (event.telling for event in voice.chapter.events(e.Told) if event.telling.kind != "epilogue")
    if casualty.source == "ending" and any(who in told_of(telling) for telling in endings):
        return
    if not told_in_prose(voice, casualty):
        asked = f"How did {name(who)} die, and who was nearest to him?"
        yield Gap(voice.key("fell", who), asked, voice.chapter, (who,) if who in view.state.grunts else (), _DEATH, who)


def _unworded(view: View, scene: Chapter, contest: Conflict | Firefight, who: str) -> Iterator[Gap]:
    """A turning point that nobody described, or a contest with no words at all."""
    events = [event for _, event in scene.contests[contest.id]]
    gap = _about(scene, contest, who, _TURNING_POINT)
    laid = [event.who for event in events if isinstance(event, e.EntryMarked) and event.resolved]
    changed = [event.who for event in events if isinstance(event, e.ProfileChanged)]
    for men, asked in (
        (laid, "It let {} put down something that he had been carrying."),
        (changed, "{} was not the same afterward."),
    ):
        if his := [man for man in men if who in (GM, man)]:
            # The answer is printed as that of the usual question, so that is the one to ask.
            yield Gap(gap.key, f"{gap.question} {asked.format(name(his[0]))}", scene, (his[0],), _TURNING_POINT)
            return
    if not any(text.body and texts.contest_of(text.key) == contest.id for text in view.entries(scene.id)):
        yield _about(scene, contest, who, _WORDLESS)
