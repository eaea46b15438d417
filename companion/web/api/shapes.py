"""What requests hold, besides moves. The docstrings appear in the OpenAPI document."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from companion.report import Format, Paper
from companion.rules.editions import EditionName, Rules


class _Exact:
    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}


@dataclass(frozen=True)
class NewGame(_Exact):
    """A man for each player. Those in `by_hand` (Grunts, or `gm`) roll real dice, and the game waits for the totals."""

    grunts: tuple[str, ...]
    title: str = ""
    edition: EditionName | None = None
    rules: Rules = field(default_factory=Rules)
    by_hand: tuple[str, ...] = ()


@dataclass(frozen=True)
class Sending:
    """Beside a move's own fields. A move sent twice with one `id` is made once. A closed `question` is refused."""

    id: str = ""
    question: str = ""


@dataclass(frozen=True)
class Step(_Exact):
    """Name the `move` that you mean, and nothing happens if the game has moved on."""

    move: int | None = None
    id: str = ""


@dataclass(frozen=True)
class Writing(_Exact):
    """Give the `revision` that you started from (0 for none), and newer words are never overwritten."""

    text: str
    revision: int | None = None
    private: bool | None = None


@dataclass(frozen=True)
class Dealing(_Exact):
    count: Annotated[int, Field(ge=1, le=1000)] = 3


@dataclass(frozen=True)
class Printing(_Exact):
    format: Format = "pdf"
    paper: Paper = "letter"
    copy: Literal["players", "gm"] = "players"
    diary: bool = True
    ledger: bool = False
