"""Asking a model for a scene card: an old one made this squad's own, or a new one."""

import re
from collections.abc import Iterable, Iterator, Sequence

from companion.errors import Illegal
from companion.rules.squad import listed
from companion.story import gate
from companion.story.accents import fold
from companion.story.fiction import Person, Status, Thread
from companion.story.parts import PARTS
from companion.story.presumed import presumed_out
from companion.story.view import View
from companion.suggest.model import checks, facts
from companion.suggest.model.cleaning import bare
from companion.suggest.model.prompt import Section, compose, limit_sections
from companion.suggest.model.task import Dropped, ModelDraft, Task

LONGEST = 900
RECENT = 4
KINDS = {
    "squad": "a scene among the men, with no shooting",
    "action": "a scene in which the squad comes under fire and someone must give orders",
    "final": "the last scene of the story, in which what is between the men comes to a head",
}
# The men in the prompt files' examples, whom a small model will cast.
_EXTRAS = re.compile(r"\b(?:Dutch|Mercer)\b")
_ACTS = "says|asks|comes|walks|runs|stands|sits|waits|holds|hands|wants|begs|tells|offers|calls|appears|brings|sells"
_LABEL = re.compile(r"(title|scene|text|card)\s*:\s*", re.I)


def make_it_ours_task(
    view: View,
    title: str,
    text: str,
    cast: Sequence[str] = (),
    kind: str = "squad",
    shown: Iterable[str] = (),
    thread: str = "",
) -> Task:
    """Rewrite a card around the Burdens and recent events. No cast means every Grunt at the table."""
    card = Section("The card to rewrite", [f"{title}: {text}"], longest=300)
    return _task("make-it-ours", view, cast, kind, [card], title, (text, *shown), thread)


def something_new_task(
    view: View, cast: Sequence[str] = (), kind: str = "squad", shown: Iterable[str] = (), thread: str = ""
) -> Task:
    """`thread` is the id of one to continue."""
    shown = tuple(shown)
    others = [man for man in view.state.standing if man not in cast]
    sections = [facts.cast(view, others[:4], "Others who could appear"), Section("Already offered", shown[-3:])]
    return _task("something-new", view, cast, kind, sections, "A new scene", shown, thread)


def _task(
    file: str,
    view: View,
    cast: Sequence[str],
    kind: str,
    more: list[Section],
    untitled: str,
    shown: tuple[str, ...],
    thread: str,
) -> Task:
    out, presumed = facts.out(view), presumed_out(view)
    men = [man for man in cast or view.state.at_table if man not in out]
    squad = [*view.state.at_table, *view.state.standing]
    gone = [*out, *view.state.rules.left_out]
    sections = [
        *limit_sections(view.desk.limits),
        facts.briefing(view),
        facts.roll_call(view),
        facts.scene_by_scene(view, view.story.scenes[-RECENT:], "Lately"),
        facts.cast(view, men, "In this scene"),
        facts.burdens(view, men),
        *_story(view, thread, presumed),
        *more,
    ]
    prompt = compose(file, sections, kind=KINDS.get(kind, KINDS["squad"]))
    lost = [person.name for person in view.fiction.people if _status(person, presumed) != "alive"]
    extras = set(_EXTRAS.findall(prompt.facts))

    def read(lines: Iterator[str]) -> Iterator[ModelDraft | Dropped]:
        title, text = _card(lines)
        if len(text) > LONGEST:
            yield Dropped("were too long to read aloud")
        elif checks.copies(text, prompt.fixed, prompt.facts) or not extras.issuperset(_EXTRAS.findall(text)):
            yield Dropped("copied the examples")
        elif _puts_on_stage(text, lost):
            yield Dropped("brought back someone who is dead or gone")
        elif text:
            present = dict.fromkeys([*men, *(man for man in checks.named(text) if man in squad)])
            yield ModelDraft(text, title or untitled, checks.on_his_feet(text, gone), cast=tuple(present))

    return Task(prompt, read, view.desk.limits, shown=shown)


def _story(view: View, chosen: str, presumed: dict[str, Status]) -> list[Section]:
    """The people, and the threads that are not the GM's alone. Nothing that crosses a line is sent."""
    fiction = view.fiction
    if (thread := fiction.thread(chosen)) and thread.private:
        raise Illegal("That thread is yours alone, and nothing private is sent to a model. Make it public first.")

    def allowed(line: str, subjects: tuple[str, ...] = ()) -> str:
        return "" if gate.withholds(view.desk.limits, gate.Suggestion(line, subjects)) else line

    def told(one: Thread) -> str:
        who = {"Whose": (one.holder,) if one.holder else (), "Concerns": one.about, "Known to": one.known_to}
        men = " ".join(f"{label}: {listed(fiction.names(ids))}." for label, ids in who.items() if ids)
        return allowed(f"{one.name} ({one.kind}). {men} {one.text}", one.tags)

    def described(one: Person) -> str:
        ties = (f"{tie.how} {fiction.name(tie.to)}" for tie in one.ties)
        status = {"alive": "", "dead": "dead", "gone": "gone"}[_status(one, presumed)]
        return allowed(", ".join(filter(None, (one.name, PARTS.get(one.part, "").lower(), status, *ties))))

    others = [one for one in fiction.open if not one.private and one is not thread]
    concerned = {who for one in (*others, *filter(None, [thread])) for who in one.about}
    return [
        Section("People", [*map(described, fiction.people)], [one.id in concerned for one in fiction.people], 40),
        Section("Unfinished business", [*map(told, others)], [one.kept for one in others], 90),
        Section("Continue this, and make it worse", [told(thread)] if thread else []),
    ]


def _status(person: Person, presumed: dict[str, Status]) -> Status:
    return presumed.get(person.id, person.status)


def _puts_on_stage(text: str, lost: Iterable[str]) -> bool:
    return any(re.search(rf"(?<!of )(?<!about )\b{re.escape(fold(name))} (?:{_ACTS})\b", fold(text)) for name in lost)


def _card(lines: Iterator[str]) -> tuple[str, str]:
    title = ""
    body: list[str] = []
    for line in filter(None, map(bare, lines)):
        label = _LABEL.match(line)
        words = bare(line[label.end() :]) if label else line
        heading = label[1].lower() == "title" if label else not (title or body) and words[-1].isalnum()
        if heading and (title or body):
            break  # a second card
        if heading and len(words) <= 60:
            title = words.rstrip(".")
        else:
            body.append(words)
    return title, " ".join(body)
