"""A prompt: a card with men, people and places cast in it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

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
    implies: tuple[str, ...] = ()
    veiled: bool = False
    from_game: bool = False
    place: str = ""
    hook: str = ""
    sides: tuple[str, ...] = ()
    stakes: tuple[tuple[str, str, str], ...] = ()
    orders: tuple[str, ...] = ()
    entry: int = 0
    ask: str = ""  # The end of `text`: its question or demand.
    parts: tuple[str, ...] = ()  # The men whom its words are about, the lead first.
    gm_plays: str = ""  # The name of whoever stands against the lead, if the GM plays him.
    recastable: bool = False
    head_on: bool = False
    thread: str | None = None
    quote: str = ""  # The thread's or the Burden's own words, which are shown above the situation and are not framed.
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

    def with_stakes(self, written: Mapping[str, tuple[str, str]]) -> "Prompt":
        """With some sides' stakes rewritten. A win in other words no longer leaves the card's thread."""
        stakes = tuple((who, *written.get(who, (win, lose))) for who, win, lose in self.stakes)
        same = {was[0] for was, now in zip(self.stakes, stakes, strict=True) if was[1] == now[1]}
        return replace(self, stakes=stakes, leaves=tuple(left for left in self.leaves if left[0] in same))

    @property
    def suggestion(self) -> Suggestion:
        stakes = (words for _, *pair in self.stakes for words in pair)
        shown = (self.title, self.text, self.place, self.why, self.quote, *self.orders, *stakes, *self.implies)
        return Suggestion("\n".join(shown), self.tags)
