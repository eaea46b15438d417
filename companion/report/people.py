"""The people that the squad met, and the business that it left unfinished."""

import re
from dataclasses import dataclass

from companion.report.diary import Scene
from companion.rules.squad import sentence
from companion.story import gist, grammar, markdown
from companion.story.accents import fold
from companion.story.fiction import Person, Thread
from companion.story.mentions import Names
from companion.story.sentences.strangers import as_a_phrase, by_part
from companion.story.view import View

_NEEDS_ITS_NEIGHBOR = re.compile(r"(?:He|She|They|His|Her|Then|But)\b")
_NEVER_MET = ("home", "stranger")
_STATUS = {"alive": "", "dead": "Dead.", "gone": "Gone."}


@dataclass(frozen=True, slots=True)
class Met:
    person: Person
    about: str
    first_seen: str
    scenes: list[Scene]


@dataclass(frozen=True, slots=True)
class Unfinished:
    """`words` are Markdown, and `quoted` if they could not be put into the past."""

    thread: Thread
    words: str
    quoted: bool
    scenes: list[Scene]


def met(view: View, scenes: list[Scene]) -> list[Met]:
    """Those whom the story names, in the order in which it does."""
    fiction = view.fiction
    names = Names(fiction.people)
    said = {
        scene.chapter.id: " ".join([scene.framing.words, *(line.words for line in scene.told if line.kind != "change")])
        for scene in scenes
    }
    named = {id: names.found_in(words) for id, words in said.items()} if fiction.people else {}
    found, used = [], set[str]()
    for person in fiction.people:
        if his := [
            scene
            for scene in scenes
            if person.id in named[scene.chapter.id] and _by_name(said[scene.chapter.id], person)
        ]:
            if person.part in _NEVER_MET and not person.known_as:
                continue
            who = as_a_phrase(person.known_as, fiction) if person.known_as else by_part(person)
            ties = [f"{tie.how} {fiction.name(tie.to)}" for tie in person.ties]
            # The story introduces him by the first clause alone.
            in_full = who + "".join(person.known_as.partition(",")[1:])
            about = " ".join(
                grammar.stopped(sentence(words))
                for words in ("" if ties and not person.known_as else in_full, *ties, _STATUS[person.status])
                if words
            )
            # The story's own introduction of him is in the line above.
            seen = _first_seen(his, names, person, used)
            found.append(Met(person, about, seen.replace(f", {who},", "", 1) if who else seen, his))
    return sorted(found, key=lambda one: one.scenes[0].chapter.number)


def unfinished(view: View, scenes: list[Scene], who: str = "") -> list[Unfinished]:
    """The open threads, or one man's. A loss is left to the roll call, unless the table came back to it."""
    fiction, found = view.fiction, []
    for thread in fiction.open:
        returns = {visit.scene for visit in fiction.returns(thread.id)}
        # What a stake left between two men ends when one of them is killed.
        ended = any(view.state.fodder.get(man) == "dead" for man in (thread.holder, *thread.about[:1]))
        mattered = thread.origin == "gm" or thread.kept or returns or (thread.origin == "stake" and not ended)
        if mattered and (not who or who in (thread.holder, *thread.about)):
            its = [scene for scene in scenes[1:] if scene.chapter.id in {thread.scene, *returns}]
            found.append(Unfinished(thread, *gist.of_thread(thread, fiction), its))
    return found


def _by_name(words: str, person: Person) -> bool:
    """A common word that happens to be his surname must not print a name that the players have never heard."""
    capitalized = {fold(word) for word in re.findall(r"\w+", words) if word[0].isupper()}
    return fold(person.name) in fold(words) or not capitalized.isdisjoint(fold(person.name).split())


def _first_seen(scenes: list[Scene], names: Names, person: Person, used: set[str]) -> str:
    """The first sentence of the story that opens with his name, and can be read by itself."""
    told = (line.words for scene in scenes for line in scene.told if line.form == "run" or not line.text)
    prose = (*(scene.framing.words for scene in scenes), *told)
    said = [
        one
        for words in prose
        for one in grammar.sentences_of(markdown.plain(words))
        if person.id in names.found_in(one)
    ]
    whole = [one for one in said if one not in used and not grammar.speaks(one) and not _NEEDS_ITS_NEIGHBOR.match(one)]
    opens = (one for one in whole if person.id in names.found_in(" ".join(one.split()[:3])))
    used.add(best := next(opens, ""))
    return gist.shortened(best)
