"""What a game keeps of the ready-made operation that it began from, so that it never needs the file again."""

from dataclasses import dataclass, replace

from companion.story import gate
from companion.story.fiction import Fiction, Person, Thread
from companion.story.limits import Limits


@dataclass(frozen=True, slots=True)
class Passage:
    """A paragraph of the briefing, or an idea for a Burden."""

    text: str
    tags: tuple[str, ...] = ()
    veiled: bool = False

    @property
    def suggestion(self) -> gate.Suggestion:
        return gate.Suggestion(self.text, self.tags)


@dataclass(frozen=True, slots=True)
class Briefing:
    """The part that the players may see. It is stored whole: show it through `told` and `ideas`."""

    season: str = ""
    paragraphs: tuple[Passage, ...] = ()
    burdens: tuple[Passage, ...] = ()

    def told(self, limits: Limits) -> list[Passage]:
        return gate.admit(limits, self.paragraphs)

    def ideas(self, limits: Limits) -> list[Passage]:
        return gate.admit(limits, self.burdens)


@dataclass(frozen=True, slots=True)
class Given:
    """A person or a thread of the game, by id, in the operation's own words."""

    id: str
    name: str
    words: str = ""
    tags: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class KeptCard:
    """`written` is the card as a card file has it. `people` are the ids of those who must be here for it."""

    written: str
    people: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class KeptOperation:
    id: str = ""
    summary: str = ""
    given: tuple[Given, ...] = ()
    cards: tuple[KeptCard, ...] = ()


def within_lines(fiction: Fiction, kept: KeptOperation, limits: Limits) -> Fiction:
    """Without the operation's people and threads that cross a line. Once rewritten they are the table's, and stay."""
    barred = {
        one.id: one.words
        for one in kept.given
        if gate.withholds(limits, gate.Suggestion(f"{one.name}\n{one.words}", one.tags))
    }
    if not barred:
        return fiction
    out = {person.id for person in fiction.people if barred.get(person.id) == person.note}
    given = {one.id: one.words for one in kept.given}

    def stays(one: Person | Thread) -> bool:
        if isinstance(one, Person):
            return one.id not in out
        return given.get(one.id) != one.text or (one.id not in barred and out.isdisjoint(one.about))

    return replace(fiction, people=tuple(filter(stays, fiction.people)), threads=tuple(filter(stays, fiction.threads)))
