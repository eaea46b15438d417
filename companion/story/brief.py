"""What an Endgame narrator needs to hand: the men he tells of, and questions to answer."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.rules import events as e
from companion.rules.profiles import Profile, a
from companion.rules.squad import GM, SQUAD, name, names
from companion.rules.state import Telling
from companion.story import tension
from companion.story.harm import HARMS
from companion.story.labels import FATES
from companion.story.numbers import in_words
from companion.story.sentences import telling_title
from companion.story.view import View

QUESTIONS = 3
_MOST_PROFILES = 4


@dataclass(frozen=True, slots=True)
class Subject:
    """A man to tell of. `burdens` are written entries as (words, resolved); wounds and grudges are sentences."""

    who: str
    burdens: tuple[tuple[str, bool], ...]
    wounds: tuple[str, ...]
    path: tuple[Profile, ...]
    grudges: tuple[str, ...]
    fate: str = ""

    @property
    def journey(self) -> str:
        profiles = [profile.title() for profile in self.path]
        if len(profiles) <= _MOST_PROFILES:
            return ", then ".join(profiles)
        return f"{profiles[0]} to {profiles[-1]}, in {in_words(len(profiles) - 1)} changes"


@dataclass(frozen=True, slots=True)
class Brief:
    title: str
    men: tuple[Subject, ...]
    questions: tuple[str, ...]


def brief(view: View, telling: Telling) -> Brief:
    paired = telling.kind in ("victory", "defeat")
    about = (telling.who, *telling.about) if paired else telling.about
    men = tuple(_subject(view, who, {telling.who, *telling.about}) for who in about if who in view.state.grunts)
    asked = _monologue(telling) if paired else _denouement(telling, men) if telling.kind == "denouement" else None
    questions = tuple(_epilogue(view, men[0]) if asked is None else asked) if men else ()
    return Brief(telling_title(telling), men, questions[:QUESTIONS])


def _subject(view: View, who: str, there: set[str]) -> Subject:
    fate = view.state.grunts[who].fate
    burdens = tuple((words, resolved) for _, words, resolved in view.burdens(who) if words)
    grudges = tuple(_grudges(view, who, there))
    return Subject(who, burdens, tuple(_wounds(view, who)), _path(view, who), grudges, FATES[fate] if fate else "")


def _wounds(view: View, who: str) -> Iterator[str]:
    for scene in view.story.scenes:
        for _, event in scene.beats:
            if isinstance(event, e.FalloutSpent | e.OutcomeRecorded):
                spender = event.spender if isinstance(event, e.FalloutSpent) else GM
                chosen = "" if spender == GM else f", by {'his own' if spender == who else name(spender) + '’s'} choice"
                for effect in dict.fromkeys(hit.effect for hit in event.hits if hit.who == who):
                    yield f"{HARMS[effect].capitalize()} in scene {scene.number}{chosen}."


def _path(view: View, who: str) -> tuple[Profile, ...]:
    events = (event for chapter in view.story.chapters for _, event in chapter.beats)
    changes = [event for event in events if isinstance(event, e.ProfileChanged | e.ProfileSet) and event.who == who]
    return (*(change.was for change in changes if change.was != change.profile), view.state.grunts[who].profile)


def _grudges(view: View, who: str, there: set[str]) -> Iterator[str]:
    """Every grudge he holds. Of those against him, each man's worst, and fallout he chose for a man who is there."""
    worst = tension.likely_targets(view.story).values()
    held = tension.grudges(view.story)[::-1]
    yield from (f"{name(act.who)} {tension.cause(act)}." for act in held if act.whom == who)
    for act in held:
        if act.who == who and (act in worst or (act.deed == "wounded" and act.whom in there)):
            yield f"{name(act.whom)} has not forgotten that {name(who)} {tension.cause(act)}."


def _quoted(burden: str) -> str:
    """A Burden entry as the end of a sentence, with one stop whether or not it was typed with one."""
    stopped = burden.rstrip("”’\"')*_").endswith((".", "!", "?", "…"))
    return f"“{burden}”" if stopped else f"“{burden.rstrip(',;: ')}.”"


def _denouement(telling: Telling, men: tuple[Subject, ...]) -> Iterator[str]:
    narrator, them = name(telling.who), names(man.who for man in men)
    if telling.about == (telling.who,):
        yield f"Nobody came for {narrator}. What does he do, left to himself?"
    elif men[1:]:
        yield f"What do {them} want from {narrator}, and can more than one of them have it?"
    else:
        yield f"What does {them} want from {narrator} at the last, and does he get it?"
    carrying = [(man.who, words) for man in men for words, resolved in man.burdens if not resolved]
    if carrying:
        yield f"{name(carrying[0][0])} still carries this: {_quoted(carrying[0][1])} Where does it show?"
    else:
        *before, profile = men[0].path
        yield f"{name(men[0].who)} is {a(profile)}{' now' if before else ''}. What does that make him do?"
    yield "Who walks away from this, and in what state?"


def _monologue(telling: Telling) -> Iterator[str]:
    who, other = name(telling.who), names(telling.about)
    if telling.kind == "victory":
        yield f"What does {who} do to {other}, now that he can?"
        yield "What has he been waiting to say?"
        yield "What does winning cost him?"
    else:
        yield f"What goes through {who}’s mind as {other} has his way?"
        yield "What does he understand only now?"


def _epilogue(view: View, man: Subject) -> Iterator[str]:
    who, fate = name(man.who), view.state.grunts[man.who].fate
    gone = fate in ("killed", "missing", "captured")
    yield (
        f"Who is told about {who}, and what are they not told?"
        if gone
        else f"Where is {who} ten years on, or who remembers him?"
    )
    if carried := [words for words, resolved in man.burdens if not resolved]:
        yield f"He never laid this down: {_quoted(carried[-1])} What becomes of it?"
    elif man.path[0] != man.path[-1]:
        yield f"He went out {a(man.path[0])} and ended {a(man.path[-1])}. Who at home would notice?"
    dead = [other for other, status in view.state.fodder.items() if status == "dead"]
    if gone:
        yield "What was in his pockets, and who has it now?"
    elif dead:
        # A man of his own fire team, if one died.
        closest = min(dead, key=lambda other: SQUAD[other].team != SQUAD[man.who].team)
        yield f"When does he think of {name(closest)}?"
    else:
        yield "What does he say when someone asks about the war?"
