"""Everything stored about one game."""

from dataclasses import dataclass, field

from companion.story.desk import Desk
from companion.story.log import Record
from companion.story.texts import Text

# Version 2 only adds: events, text keys, and fields with defaults. So a version 1 file is read as it stands.
FORMAT = 2


@dataclass(frozen=True, slots=True)
class Archive:
    records: list[Record] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)
    desk: Desk = field(default_factory=Desk)


@dataclass(slots=True)
class Changes:
    """What one edit adds. `erased` texts replace stored revisions: the one case where anything is overwritten."""

    records: list[Record] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)
    erased: list[Text] = field(default_factory=list)
    desk: Desk | None = None

    def __bool__(self) -> bool:
        return bool(self.records or self.texts or self.erased or self.desk)


@dataclass(frozen=True, slots=True)
class Summary:
    """Enough to list a game without opening it."""

    id: str
    title: str
    edition: str
    grunts: tuple[str, ...]
    scenes: int
    standing: int
    finished: bool
    played: str
    damaged: bool = False
