"""What a model is asked to draft, and what comes back."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from companion.story.gate import Suggestion
from companion.story.limits import Limits
from companion.suggest.model.prompt import Prompt


@dataclass(frozen=True)
class ModelDraft:
    text: str
    title: str = ""  # of a scene card
    warning: str = ""  # one sentence to show beside it: the draft may contradict the game
    veiled: bool = False
    cast: tuple[str, ...] = ()  # of a scene card: never a man who is out
    source: str = "model"
    key: str = ""  # of the text that it is for, where one job drafts several

    @property
    def suggestion(self) -> Suggestion:
        """A scene card is made up, whereas prose only retells what the table played."""
        return Suggestion(f"{self.title}. {self.text}" if self.title else self.text, unread=bool(self.title))


@dataclass(frozen=True)
class Dropped:
    because: str  # completes "The model's drafts were dropped because they …"


@dataclass(frozen=True)
class Task:
    prompt: Prompt
    # From the reply's cleaned lines to drafts, each given as soon as it is whole.
    read: Callable[[Iterator[str]], Iterator[ModelDraft | Dropped]]
    limits: Limits
    wanted: int = 1
    shown: tuple[str, ...] = ()  # what the GM has already seen, and need not see again
