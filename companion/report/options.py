"""What can be chosen about a report. Whose copy it is comes from the View."""

from dataclasses import dataclass
from typing import Literal

from companion.errors import Malformed

Paper = Literal["letter", "a4", "a5"]
Format = Literal["pdf", "html", "md"]

PAPERS: dict[Paper, str] = {"letter": "Letter", "a4": "A4", "a5": "A5"}
FORMATS: dict[Format, str] = {"pdf": "application/pdf", "html": "text/html", "md": "text/markdown"}


@dataclass(frozen=True, slots=True)
class Options:
    paper: Paper = "letter"
    diary: bool = True
    ledger: bool = False
    # One Grunt's own pages, in place of the whole book.
    grunt: str = ""

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise Malformed(f"There is no paper called “{str(self.paper)[:40]}”: choose letter, a4 or a5.")
