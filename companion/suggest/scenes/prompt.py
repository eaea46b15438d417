"""A prompt: a card with men, people and places cast in it."""

from dataclasses import dataclass

from companion.story.fiction import Thread
from companion.story.gate import Suggestion


@dataclass(frozen=True)
class Prompt:
    id: str
    title: str
    kind: str
    text: str
    cast: tuple[str, ...]
    lead: str = ""
    why: str = ""
    tags: tuple[str, ...] = ()
    veiled: bool = False
    from_game: bool = False
    place: str = ""
    hook: str = ""
    sides: tuple[str, ...] = ()
    stakes: tuple[tuple[str, str, str], ...] = ()
    orders: tuple[str, ...] = ()
    entry: int = 0
    ask: str = ""  # The end of `text`: its question or demand.
    head_on: bool = False
    thread: str | None = None
    quote: str = ""  # The thread's full words, which are shown apart and are not read aloud.
    private: bool = False  # It draws on something that is the GM's alone.
    people: tuple[str, ...] = ()  # The names of the living people in it who are not of the squad.
    # The rest is for the record of the fiction, once the prompt is framed.
    brings: tuple[tuple[str, str], ...] = ()  # New people, as name and part.
    leaves: tuple[tuple[str, Thread], ...] = ()  # What each side's win leaves. A new person is in it by name.
    worse: tuple[tuple[str, str], ...] = ()  # Complications for a firefight, each with its order.
    recall: str = ""
    step: int = 0
    learned: tuple[str, ...] = ()

    @property
    def question(self) -> str:
        return self.ask if self.text.endswith(self.ask) else ""

    @property
    def situation(self) -> str:
        return self.text.removesuffix(self.question).rstrip()

    @property
    def suggestion(self) -> Suggestion:
        stakes = (words for _, *pair in self.stakes for words in pair)
        shown = (self.title, self.text, self.place, self.why, self.quote, *self.orders, *stakes)
        return Suggestion("\n".join(shown), self.tags)
