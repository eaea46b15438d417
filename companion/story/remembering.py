"""The stored fiction as one viewer may know it now: without undone and struck scenes, and with what play has left."""

from dataclasses import replace
from typing import TYPE_CHECKING

from companion.rules import events as e
from companion.rules.squad import SQUAD
from companion.story.arising import left_by
from companion.story.chapters import Chapter
from companion.story.desk import Character, Desk
from companion.story.fiction import HEAD, Fiction, Person, Thread, Visit
from companion.story.mentions import Names
from companion.story.operation import within_lines
from companion.story.parts import guess_part, is_belied

if TYPE_CHECKING:
    from companion.story.view import View

# A thread that play left is forgotten after this many scenes, unless the GM keeps it or a scene continues it.
FADES_AFTER = 6


def stored(desk: Desk) -> Fiction:
    """With the characters of a version 1 game as people."""
    fiction = desk.fiction
    if not desk.characters:
        return fiction
    carried = (_person(f"p{number}", who) for number, who in enumerate(desk.characters, fiction.serial + 1))
    return replace(fiction, people=(*fiction.people, *carried), serial=fiction.serial + len(desk.characters))


def _person(id: str, who: Character) -> Person:
    usual = {"officer": "lieutenant", "villager": "farmer" if " " in who.name else ""}.get(who.role, "")
    return Person(id, who.name, "soldier" if who.role == "enemy" else guess_part(who.name, who.note) or usual, who.note)


def remembered(view: "View", desk: Desk) -> Fiction:
    fiction = within_lines(stored(desk), desk.operation, desk.limits)
    scenes = {scene.id: scene for scene in view.story.scenes if scene.id not in desk.struck}
    people = [person for person in fiction.people if not person.scene or person.scene in scenes]
    visits = {visit.scene: visit for visit in fiction.visits if visit.scene in scenes}
    threads = [thread for thread in fiction.threads if not thread.scene or thread.scene in scenes]
    taken = {*fiction.dropped, *(thread.id for thread in threads)}
    continued = {visit.thread for visit in visits.values()}
    leftovers = {leftover.key: leftover for leftover in fiction.leftovers}
    sources = {id.partition("-")[0] for id in continued}
    for scene in scenes.values():
        fresh = scene.number > view.state.scenes - FADES_AFTER
        if fresh or f"s{scene.id}" in sources:
            left = left_by(view, scene, visits.get(scene.id, Visit(scene.id)), leftovers)
            threads += [thread for thread in left if thread.id not in taken and (fresh or thread.id in continued)]
    threads = [one for one in threads if one.kept or one.id in continued or not _said_better(one, threads)]
    known = {*SQUAD, *(person.id for person in people)}
    returns: dict[str, list[tuple[Visit, Chapter]]] = {}
    for visit in visits.values():
        returns.setdefault(visit.thread, []).append((visit, scenes[visit.scene]))
    whole = Fiction(
        people=tuple(replace(one, ties=tuple(tie for tie in one.ties if tie.to in known)) for one in people),
        threads=tuple(_as_it_stands(view, thread, returns.get(thread.id, []), known) for thread in threads),
        visits=tuple(visits.values()),
        burden_kinds=fiction.burden_kinds,
    )
    return whole if view.viewer.role == "gm" else _public(view, whole)


def _said_better(quarrel: Thread, threads: list[Thread]) -> bool:
    """A bare quarrel adds nothing where the GM has an open thread of his own with both men in it."""
    men = {quarrel.holder, *quarrel.about}
    his = (one for one in threads if one.origin == "gm" and not (one.closed or one.private))
    return quarrel.origin == "quarrel" and any(men <= {one.holder, *one.about, *one.known_to} for one in his)


def _as_it_stands(view: "View", thread: Thread, returns: list[tuple[Visit, Chapter]], known: set[str]) -> Thread:
    """One that play left is over once it has come to a head. One that the GM wrote or kept is his to close."""
    learned = (who for visit, _ in returns for who in visit.learned)
    settled = not thread.kept and any(visit.step == HEAD and scene.events(e.SceneEnded) for visit, scene in returns)
    return replace(
        thread,
        about=tuple(who for who in thread.about if who in known),
        known_to=tuple(who for who in dict.fromkeys((*thread.known_to, *learned)) if who in known),
        closed=thread.closed or settled,
        # Words that were made the GM's alone stay so wherever they were copied.
        private=thread.private
        or bool(thread.source and not ((text := view.entry(thread.source)) and not text.private)),
    )


def _public(view: "View", whole: Fiction) -> Fiction:
    """The players know the people named where they can read it, and their kin, but none of the GM's notes."""
    threads = [replace(thread, known_to=()) for thread in whole.threads if not thread.private]
    names, shelves = Names(whole.people), (None, *(chapter.id for chapter in view.story.chapters))
    read = (f"{text.speaker} {text.body}" for shelf in shelves for text in view.entries(shelf))
    met = {who for words in read for who in names.found_in(words)} if whole.people else set()
    met |= {who for thread in threads for who in thread.about}
    ids, others = {thread.id for thread in threads}, met - set(SQUAD)
    return Fiction(
        people=tuple(
            replace(
                person,
                # Without the note, such a part would mislead.
                part="" if is_belied(person.part, person.note) else person.part,
                note="",
                ties=tuple(tie for tie in person.ties if tie.of_kin and tie.to in others),
            )
            for person in whole.people
            if person.id in met
        ),
        threads=tuple(threads),
        visits=tuple(Visit(one.scene, one.thread, one.step) for one in whole.visits if one.thread in ids),
    )
