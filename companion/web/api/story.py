"""The people and threads of a game's story."""

from flask import Blueprint, Response, after_this_request
from pydantic import BaseModel, Field

from companion.story.fiction import Person, Thread
from companion.table import people, threads
from companion.web.api.typed import Exact, typed
from companion.web.services import services

blueprint = Blueprint("story", __name__, url_prefix="/games/<game>")


class SentTie(Exact):
    how: str = Field(description="Such as “mother of”.")
    to: str = Field(description="A person or a man, by id or name.")


class NewPerson(Exact):
    """A part or a status that is left out is guessed from the name and the note."""

    name: str | None = None
    part: str | None = Field(None, description="A card slot’s name, such as boy or lieutenant. Empty for none.")
    note: str | None = None
    known_as: str | None = Field(None, description="Who that is, in a few words that the diary prints.")
    status: str | None = Field(None, description="alive, dead or gone.")
    ties: list[SentTie] | None = None

    def tied(self) -> list[tuple[str, str]] | None:
        return None if self.ties is None else [(tie.how, tie.to) for tie in self.ties]


class PersonChanges(NewPerson):
    """What is left out stays as it is."""

    pronoun: str | None = Field(None, description="he or she. Empty leaves it to the part and the note.")


class NewThread(Exact):
    """A name or a text is enough: what is left out is guessed from the words."""

    name: str | None = None
    text: str | None = None
    kind: str | None = Field(None, description="secret, debt, promise, threat, grudge, loss or question.")
    holder: str | None = Field(None, description="The id of the man whose it is. Empty for nobody’s.")
    about: list[str] | None = Field(None, description="Men and people, by id or name.")
    known_to: list[str] | None = None
    private: bool | None = None


class ThreadChanges(NewThread):
    """What is left out stays as it is. Any change, even an empty one, keeps a thread from fading."""

    closed: bool | None = None


class People(BaseModel):
    people: tuple[Person, ...]


class Threads(BaseModel):
    threads: tuple[Thread, ...]


def _answer_created() -> None:
    @after_this_request
    def created(answer: Response) -> Response:
        answer.status_code = 201
        return answer


@blueprint.get("/people")
@typed
def list_people(game: str) -> People:
    """The people outside the squad."""
    return People(people=services().table.view(game).fiction.people)


@blueprint.post("/people")
@typed
def add_person(game: str, body: NewPerson) -> Person:
    """Add a person."""
    with services().table.edit(game) as playing:
        given = body.model_dump(include={"part", "status", "known_as"})
        person = people.add_person(playing, body.name or "", note=body.note or "", ties=body.tied(), **given)
    _answer_created()
    return person


@blueprint.get("/people/<person>")
@typed
def show_person(game: str, person: str) -> Person:
    """One person."""
    with services().table.read(game) as playing:
        return people.person_of(playing, person)


@blueprint.put("/people/<person>")
@blueprint.patch("/people/<person>")
@typed
def change_person(game: str, person: str, body: PersonChanges) -> Person:
    """Change a person."""
    with services().table.edit(game) as playing:
        return people.change_person(playing, person, **body.model_dump(exclude={"ties"}), ties=body.tied())


@blueprint.delete("/people/<person>")
@typed
def remove_person(game: str, person: str) -> Person:
    """Remove a person from the story, and from every thread and tie."""
    with services().table.edit(game) as playing:
        return people.remove_person(playing, person)


@blueprint.get("/threads")
@typed
def list_threads(game: str) -> Threads:
    """The threads, open and closed, with those that play has left."""
    return Threads(threads=services().table.view(game).fiction.threads)


@blueprint.post("/threads")
@typed
def add_thread(game: str, body: NewThread) -> Thread:
    """Add a thread."""
    with services().table.edit(game) as playing:
        thread = threads.add_thread(playing, **body.model_dump(exclude_none=True))
    _answer_created()
    return thread


@blueprint.get("/threads/<thread>")
@typed
def show_thread(game: str, thread: str) -> Thread:
    """One thread."""
    with services().table.read(game) as playing:
        return threads.thread_of(playing, thread)


@blueprint.put("/threads/<thread>")
@blueprint.patch("/threads/<thread>")
@typed
def change_thread(game: str, thread: str, body: ThreadChanges) -> Thread:
    """Change, close or reopen a thread."""
    with services().table.edit(game) as playing:
        return threads.change_thread(playing, thread, **body.model_dump())


@blueprint.delete("/threads/<thread>")
@typed
def remove_thread(game: str, thread: str) -> Thread:
    """Remove a thread."""
    with services().table.edit(game) as playing:
        return threads.remove_thread(playing, thread)
