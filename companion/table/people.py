"""Keeping the people and places of the story."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from companion.errors import Illegal, Malformed, NotFound, TooLarge
from companion.rules.squad import SQUAD, listed
from companion.story import remembering
from companion.story.accents import fold
from companion.story.fiction import PRONOUNS, STATUSES, Fiction, Person, Tie
from companion.story.mentions import Names, noted_as_dead
from companion.story.parts import PARTS, guess_part
from companion.story.typed import tidy
from companion.suggest.scenes.tables import listed_as
from companion.table.game import Game

MAX_PEOPLE = 500
MAX_PLACES = 100
MAX_NAME = 80
MAX_NOTE = 500
MAX_TIES = 12

Word = TypeVar("Word", bound=str)


def add_person(
    game: Game,
    name: str,
    *,
    part: str | None = None,
    note: str = "",
    status: str | None = None,
    ties: Sequence[tuple[str, str]] | None = None,
    known_as: str | None = None,
) -> Person:
    """A part or a status that is left out is guessed from the name and all that is said of him."""
    described = Person("", name, note=note, known_as=known_as or "").described
    if part is None:
        part = guess_part(name, described) or guess_part(name, note) or listed_as(name.strip())
        part = part if part in PARTS else ""
    known = game.view().fiction.people
    # The same words again are a double click.
    if same := next(
        (one for one in known if (one.name, one.note, one.part) == (name.strip(), note.strip(), part)), None
    ):
        return change_person(game, same.id, status=status, ties=ties, known_as=known_as)
    # "Rudd" is the Staff Sergeant Rudd whom a card brought in.
    met = game.view().fiction.person(Names(known).id_of(name))
    if met and met.scene and not met.note and fold(met.name).endswith(f" {fold(name.strip())}"):
        return change_person(game, met.id, note=note, status=status, ties=ties, known_as=known_as)
    fiction = remembering.stored(game.desk)
    if len(fiction.people) >= MAX_PEOPLE:
        raise TooLarge(f"A game keeps at most {MAX_PEOPLE} people.")
    blank = Person(f"p{fiction.serial + 1}", "", status="dead" if noted_as_dead(described) else "alive")
    person = _changed(game, blank, name, part, note, status, ties, known_as)
    keep(game, people=(*fiction.people, person), serial=fiction.serial + 1)
    return person


def change_person(
    game: Game,
    id: str,
    *,
    name: str | None = None,
    part: str | None = None,
    note: str | None = None,
    status: str | None = None,
    ties: Sequence[tuple[str, str]] | None = None,
    pronoun: str | None = None,
    known_as: str | None = None,
) -> Person:
    """What is left out stays as it is. Each tie is its words and an id or a name: ("mother of", "Minh")."""
    person = _changed(game, person_of(game, id), name, part, note, status, ties, known_as)
    if pronoun is not None:
        person = replace(person, pronoun=one_of(pronoun, PRONOUNS, "A pronoun"))
    keep(game, people=tuple(person if one.id == id else one for one in remembering.stored(game.desk).people))
    return person


def remove_person(game: Game, id: str) -> Person:
    person = person_of(game, id)
    keep(game, people=tuple(one for one in remembering.stored(game.desk).people if one.id != id))
    return person


def person_of(game: Game, id: str) -> Person:
    if person := game.view().fiction.person(id):
        return person
    raise NotFound(f"This game has no person “{id[:40]}”.")


def ids_of(fiction: Fiction, typed: Iterable[str]) -> tuple[str, ...]:
    """Men and people, each given by an id or by a name in any case, with or without its accents."""
    names, found = Names(fiction.people), []
    for one in filter(None, map(str.strip, typed)):
        if not (id := one if one in SQUAD or fiction.person(one) else names.id_of(one)):
            raise Malformed(f"Nobody in this game is called “{one[:40]}”. Add that person first.")
        found.append(id)
    return tuple(dict.fromkeys(found))


def _changed(
    game: Game,
    person: Person,
    name: str | None,
    part: str | None,
    note: str | None,
    status: str | None,
    ties: Sequence[tuple[str, str]] | None,
    known_as: str | None,
) -> Person:
    fiction = game.view().fiction
    if name is not None:
        person = replace(person, name=_free_name(fiction, person, one_line(name, "A name", MAX_NAME)))
    if part is not None:
        person = replace(person, part=one_of(part.strip().lstrip("$"), ("", *PARTS), "A part"))
    if note is not None:
        person = replace(person, note=one_line(note, "The note", MAX_NOTE))
    if known_as is not None:
        person = replace(person, known_as=one_line(known_as, "Who that is", MAX_NAME))
    if status is not None:
        person = replace(person, status=one_of(status, STATUSES, "A status"), confirmed=game.clock())
    if ties is not None:
        if len(ties) > MAX_TIES:
            raise TooLarge(f"A person has at most {MAX_TIES} ties.")
        if unfinished := [how for how, to in ties if not (how.strip() and to.strip())]:
            raise Malformed(
                f"A tie needs its words, such as “{unfinished[0][:40] or 'mother of'}”, and someone to be tied to."
            )
        made = (Tie(one_line(how, "A tie", MAX_NAME), id) for how, to in ties for id in ids_of(fiction, [to]))
        person = replace(person, ties=tuple(dict.fromkeys(made)))
    return person


def _free_name(fiction: Fiction, person: Person, name: str) -> str:
    if not name:
        raise Malformed("Give the person a name.")
    if name == person.name:
        return name
    if Names(()).id_of(name):
        raise Illegal(f"{name} is one of the squad. Use another name.")
    if other := next((one for one in fiction.people if one.id != person.id and fold(one.name) == fold(name)), None):
        raise Illegal(f"{other.name} is already in the story. Change that entry, or use another name.")
    return name


def add_place(game: Game, typed: str) -> None:
    if not (place := one_line(typed, "A place’s name", MAX_NAME)):
        raise Malformed("Give the place a name.")
    if len(places := tuple(dict.fromkeys((*game.desk.places, place)))) > MAX_PLACES:
        raise TooLarge(f"A game keeps at most {MAX_PLACES} places.")
    game.set_desk(places=places)


def remove_place(game: Game, place: str) -> None:
    game.set_desk(places=tuple(one for one in game.desk.places if one != place))


def keep(game: Game, **changes: Any) -> None:
    """Change the stored fiction. A version 1 game's characters have become its people by then."""
    game.set_desk(fiction=replace(remembering.stored(game.desk), **changes), characters=())


def one_line(typed: str, what: str, most: int) -> str:
    if len(words := " ".join(tidy(typed).split())) > most:
        raise TooLarge(f"{what} is {len(words):,} characters long, and the limit is {most:,}.")
    return words


def one_of(typed: str, known: Sequence[Word], what: str) -> Word:
    for word in known:
        if word == typed.strip().lower():
            return word
    raise Malformed(f"{what} is {listed(filter(None, known), 'or')}, not “{typed[:40]}”.")
