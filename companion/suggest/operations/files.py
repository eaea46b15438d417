"""One operation's YAML file, read and written. Its cards are in the format of any card file."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any
from unicodedata import normalize

import yaml
from pydantic import AfterValidator, BeforeValidator, Field

from companion.errors import Malformed
from companion.rules.squad import SQUAD
from companion.story import fiction, texts
from companion.story.accents import fold
from companion.story.mentions import Names
from companion.story.parts import PARTS, guess_part
from companion.story.subjects import SUBJECTS, touched
from companion.suggest import datafile
from companion.suggest.datafile import BadData, Fields, Value
from companion.suggest.scenes.cards import Card
from companion.suggest.scenes.files import Entry, Text, Texts, Words, as_list, card_from, one_of, some_of

ANY_GRUNT = "grunt"
NO_PART = "none"
HOLDER = re.compile(r"\$holder\b", re.IGNORECASE)
_STRAY = "this is not an operation. An operation starts with a “title:” line, with no dash before it."
_MOST = {"briefing": 20, "places": 100, "people": 500, "threads": 500, "burdens": 100, "cards": 300, "starred": 50}


def _passages(value: object) -> object:
    listed: Any = as_list(value)
    return [{"text": one} if isinstance(one, str) else one for one in listed]


_Name = Annotated[Text, Field(max_length=80)]
_Line = Annotated[Text, Field(max_length=texts.MAX_LINE)]
_Long = Annotated[str, Field(max_length=texts.MAX_TEXT)]
_Tags = Annotated[Words, some_of(SUBJECTS, "a tag")]
_Listed = BeforeValidator(as_list)


class WrittenPassage(Entry):
    text: Text
    tags: _Tags = ()


class WrittenPerson(Entry):
    name: _Name
    part: Annotated[str, one_of((*PARTS, NO_PART)), AfterValidator(str.lower)] = ""
    note: Annotated[Text, Field(max_length=500)] = ""
    status: Annotated[fiction.Status, one_of(fiction.STATUSES)] = "alive"
    pronoun: Annotated[fiction.Pronoun, one_of(fiction.PRONOUNS[1:])] = ""
    ties: dict[_Name, Texts] = Field(default={}, max_length=12)
    tags: _Tags = ()

    @property
    def plays(self) -> str:
        return "" if self.part == NO_PART else self.part or guess_part(self.name, self.note)

    @property
    def subjects(self) -> tuple[str, ...]:
        """What any words that name him touch, since a name alone does not say that he is a child or a prisoner."""
        its = touched(self.note, (*self.tags, *["harm-to-children"] * (self.plays in ("boy", "girl"))))
        return tuple(subject for subject in SUBJECTS if subject in its)


class WrittenThread(Entry):
    name: _Name
    text: _Long = ""
    kind: Annotated[fiction.Kind, one_of(fiction.KINDS)] = "question"
    holder: Text = ""
    about: Texts = ()
    known_to: Texts = ()
    private: bool = False
    tags: _Tags = ()


class Operation(Entry):
    title: _Line
    summary: _Line = ""
    place: _Line = ""
    season: _Line = ""
    unit: _Line = ""
    mission: _Long = ""
    notes: _Long = ""
    tags: _Tags = ()
    briefing: Annotated[tuple[WrittenPassage, ...], BeforeValidator(_passages)] = ()
    places: Annotated[tuple[_Name, ...], _Listed] = ()
    people: Annotated[tuple[WrittenPerson, ...], _Listed] = ()
    threads: Annotated[tuple[WrittenThread, ...], _Listed] = ()
    burdens: Annotated[tuple[WrittenPassage, ...], BeforeValidator(_passages)] = ()
    starred: Annotated[tuple[_Name, ...], _Listed] = ()
    cards: Annotated[tuple[Any, ...], _Listed] = ()  # Each as it was written, which is how a game keeps it.

    @cached_property
    def deck(self) -> list[Card]:
        return [card_from(entry, own=True) for entry in self.cards]

    @cached_property
    def names(self) -> Names:
        """Its people, each with his place in the list as his id."""
        return Names(tuple(fiction.Person(str(at), one.name, one.plays) for at, one in enumerate(self.people)))

    def named_in(self, words: str) -> list[int]:
        return [int(id) for id in self.names.found_in(words) if id not in SQUAD]

    def tags_for(self, words: str, tags: Iterable[str]) -> tuple[str, ...]:
        """With the subjects of the people whom the words name."""
        theirs = (tag for at in self.named_in(words) for tag in self.people[at].subjects)
        return tuple(dict.fromkeys((*tags, *theirs)))

    def _wording(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        yield f"{self.title}\n{self.summary}\n{self.mission}", self.tags
        yield from ((one.text, one.tags) for one in (*self.briefing, *self.burdens))
        yield from ((one.note, one.subjects) for one in self.people)
        yield from ((f"{one.name}\n{one.text}", one.tags) for one in self.threads)
        yield from (("\n".join((card.title, *card.wording())), card.tags) for card in self.deck)

    @cached_property
    def subjects(self) -> tuple[str, ...]:
        """Its hard subjects: those it is tagged with, and those that its words touch."""
        found = {subject for words, tags in self._wording() for subject in touched(words, tags)}
        return tuple(subject for subject in SUBJECTS if subject in found)

    @cached_property
    def men(self) -> frozenset[str]:
        """The men of the squad whom it names, and so cannot do without."""
        said = [words for words, _ in self._wording()]
        said += [who for one in self.threads for who in (one.holder, *one.about, *one.known_to)]
        said += [who for one in self.people for those in one.ties.values() for who in those]
        found = {who for words in said for who in (*self.names.found_in(words), self.names.id_of(words))}
        return frozenset(found.union(*(card.asks for card in self.deck)) & SQUAD.keys())


def read_operation(path: Path) -> Operation:
    """The operation, or Malformed with the line of its first fault."""
    entry = datafile.parse(normalize("NFC", datafile.text_of(path)))
    if not isinstance(entry, Fields):
        raise BadData(1, _STRAY)
    # Words that a # may have cut short.
    if doubt := next((one for one in datafile.entries(path, _STRAY) if isinstance(one, Malformed)), None):
        raise doubt
    for key, most in _MOST.items():
        if isinstance(listed := entry.get(key), list) and len(listed) > most:
            raise BadData(entry.lines[key], f"“{key}” holds at most {most}.")
    operation = datafile.checked(Operation, entry)
    _check_cards(operation, entry)
    _check_names(operation, entry)
    return operation


def _check_cards(operation: Operation, entry: Fields) -> None:
    if not all(isinstance(card, Fields) for card in operation.cards):
        raise BadData(entry.lines["cards"], "each card is a “- title:” line with a “text:” line under it.")
    ids = [card.id for card in operation.deck]
    for at, id in enumerate(ids):
        if id in ids[:at]:
            raise BadData(operation.cards[at].line, f"another card already has the id “{id}”.")


def _check_names(operation: Operation, entry: Fields) -> None:
    def each(key: str) -> Any:
        return as_list(entry[key]) if entry.get(key) else []

    def check(names: Iterable[str], line: int) -> None:
        for name in names:
            if not operation.names.id_of(name):
                raise BadData(line, f"“{name[:40]}” is neither one of the people nor a call sign.")

    taken: set[str] = set()
    for person, written in zip(operation.people, each("people"), strict=True):
        if fold(person.name) in taken or Names(()).id_of(person.name):
            raise BadData(written.line, f"someone else is already called “{person.name}”.")
        taken.add(fold(person.name))
        check((name for those in person.ties.values() for name in those), written.lines.get("ties", 0))
    for thread, written in zip(operation.threads, each("threads"), strict=True):
        check(thread.about, written.lines.get("about", 0))
        check(thread.known_to, written.lines.get("known_to", 0))
        if thread.holder.lower() not in ("", ANY_GRUNT) and not Names(()).id_of(thread.holder):
            raise BadData(written.lines["holder"], "“holder” is a call sign, or “grunt” for any Grunt.")
        if not thread.holder and HOLDER.search(f"{thread.name} {thread.text}"):
            raise BadData(written.line, "the thread uses $holder, so it needs a “holder:” line.")


def as_yaml(value: object) -> str:
    """Without the keys that hold nothing."""

    def plain(one: Value | object) -> object:
        if isinstance(one, dict):
            return {key: plain(inner) for key, inner in one.items() if inner or isinstance(one, Fields)}
        return [plain(inner) for inner in one] if isinstance(one, list | tuple) else one

    return yaml.safe_dump(plain(value), allow_unicode=True, sort_keys=False, width=116)
