"""The record of the fiction: who is in the story besides the squad, and what business is unfinished."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from companion.rules.squad import name

Status = Literal["alive", "dead", "gone"]
Kind = Literal["secret", "debt", "promise", "threat", "grudge", "loss", "question"]
Origin = Literal["gm", "stake", "quarrel", "defiance", "wound", "casualty"]
Pronoun = Literal["", "he", "she"]
PRONOUNS: tuple[Pronoun, ...] = get_args(Pronoun)
STATUSES: tuple[Status, ...] = get_args(Status)
KINDS: tuple[Kind, ...] = get_args(Kind)
ORIGINS: tuple[Origin, ...] = get_args(Origin)
# What each kind says of the man whose thread it is.
HOLDER: dict[Kind, str] = {
    "secret": "keeps it",
    "debt": "owes it",
    "promise": "made it",
    "threat": "is under it",
    "grudge": "holds it",
    "loss": "feels it most",
    "question": "wants the answer",
}
# The steps by which a thread gets worse: it comes up, is used against a man, costs someone else, comes to a head.
STEPS = ("surfaces", "used", "costs", "head")
HEAD = len(STEPS) - 1
_UNMARKED_QUESTION = re.compile(
    r"(?i)(?:.*[,.] (?:so |but )?)?"
    r"(?:who(?:se|m|['’]?s)?|why|(?:where|what|how)(?:['’]?s| is| are| was| did| does| do)|is|did|does)\b[^.?!,]*\w"
)
_KIN = re.compile(
    r"(?:(?:little|younger|elder|older|big) )?"
    r"(?:(?:grand)?(?:mother|father|son|daughter)|brother|sister|wife|husband|widow|uncle|aunt|nephew|niece|cousin) of"
)


@dataclass(frozen=True, slots=True)
class Tie:
    """`how` is words such as "mother of", and `to` a person's or a man's id."""

    how: str
    to: str

    @property
    def of_kin(self) -> bool:
        return bool(_KIN.fullmatch(self.how.lower()))


@dataclass(frozen=True, slots=True)
class Person:
    """Someone outside the squad. `part` is the card slot that he can fill, or empty for none."""

    id: str
    name: str
    part: str = ""
    note: str = ""
    status: Status = "alive"
    ties: tuple[Tie, ...] = ()
    pronoun: Pronoun = ""  # Empty leaves it to the part and the note.
    scene: int = 0  # The id of the scene whose card brought him in.
    confirmed: str = ""  # When the GM last said what his status is.
    known_as: str = ""  # Who he is, in a few words that the players may read: "the engine driver".

    @property
    def described(self) -> str:
        """All that the GM has typed of him, in either box."""
        return "; ".join(filter(None, (self.known_as, self.note)))


@dataclass(frozen=True, slots=True)
class Thread:
    """Unfinished business. `holder` is a man of the squad; `about` and `known_to` hold men's and people's ids."""

    id: str
    name: str
    text: str = ""
    kind: Kind = "question"
    holder: str = ""
    about: tuple[str, ...] = ()
    known_to: tuple[str, ...] = ()
    private: bool = False
    closed: bool = False
    place: str = ""
    tags: tuple[str, ...] = ()
    origin: Origin = "gm"
    scene: int = 0  # The id of the scene it came from, and goes with.
    source: str = ""  # The key of the text it came from.
    born: int = 0  # How many scenes had been framed when it arose,
    touched: int = 0  # and when the GM last kept or changed it.
    kept: bool = False  # The GM wrote it or chose it, so it does not fade.
    owed: bool = False  # A debt or promise that runs toward its holder, as its words have said.

    @property
    def words(self) -> str:
        """Its text, with the question mark that a hurried GM left off."""
        return f"{self.text}?" if self.kind == "question" and _UNMARKED_QUESTION.fullmatch(self.text) else self.text


@dataclass(frozen=True, slots=True)
class Leftover:
    """The thread that a stake leaves behind, if it comes true while it still has these words."""

    key: str
    words: str
    thread: Thread


@dataclass(frozen=True, slots=True)
class Visit:
    """What one framed scene did for the threads."""

    scene: int
    thread: str = ""  # The one it continued,
    step: int = 0  # how far it took it,
    learned: tuple[str, ...] = ()  # and who found out.
    dealt: tuple[str, ...] = ()  # The threads that were on offer when it was framed,
    cards: tuple[str, ...] = ()  # and the cards.
    recall: str = ""  # How later scenes speak of it.
    tags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Fiction:
    """As stored, it holds undone scenes' entries too. `View.fiction` holds only what stands, and what play left."""

    people: tuple[Person, ...] = ()
    threads: tuple[Thread, ...] = ()
    visits: tuple[Visit, ...] = ()
    leftovers: tuple[Leftover, ...] = ()
    dropped: tuple[str, ...] = ()  # Threads that play left and the GM removed.
    burden_kinds: tuple[tuple[str, str], ...] = ()  # Set by hand, by the key of the entry's text.
    serial: int = 0  # The number in the last id given out. None is given twice.

    @cached_property
    def _people(self) -> dict[str, Person]:
        return {person.id: person for person in self.people}

    def person(self, id: str) -> Person | None:
        return self._people.get(id)

    def thread(self, id: str) -> Thread | None:
        return next((thread for thread in self.threads if thread.id == id), None)

    @property
    def open(self) -> list[Thread]:
        return [thread for thread in self.threads if not thread.closed]

    def name(self, id: str) -> str:
        """A person's name or a man's call sign."""
        return person.name if (person := self.person(id)) else name(id)

    def names(self, ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(self.name, ids))

    def described(self, person: Person) -> str:
        """His ties and the GM's note: "mother of Minh; sells charcoal"."""
        return "; ".join(filter(None, (*(f"{tie.how} {self.name(tie.to)}" for tie in person.ties), person.note)))

    def returns(self, thread: str) -> list[Visit]:
        """The scenes that continued a thread, oldest first."""
        return [visit for visit in self.visits if visit.thread == thread]


def name_for(thread: Thread, fiction: Fiction) -> str:
    """A short name made of who is in it, since a piece cut from typed words would not read in a sentence."""
    whose = f"{name(thread.holder)}’s" if thread.holder else "the squad’s"
    people = [person for who in thread.about if (person := fiction.person(who))]
    other = fiction.name(people[0].id if people else thread.about[0]) if thread.about else ""
    if thread.kind in ("promise", "debt"):
        return f"{whose} {thread.kind}{f' to {other}' if other else ''}"
    if dead := next((person for person in people if person.status != "alive"), None):
        return f"what happened to {dead.name}"
    if thread.kind == "grudge" and other:
        return f"{whose} quarrel with {other}"
    if other:
        return f"what happened to {other}" if thread.kind == "loss" else f"the business with {other}"
    return f"{whose} {thread.kind if thread.kind in ('secret', 'grudge', 'loss') else 'trouble'}"
