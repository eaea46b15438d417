"""A question and its options, sorted for drawing. The GM's screen and the phones both use this."""

from functools import cached_property
from typing import Any

from companion.rules import action, burdens, changes, draft, fallout, spends, standings, throws
from companion.rules.asking import Option, Question
from companion.story.view import View

# The rules' queries that templates may ask. No template works out a rule for itself.
QUERIES = {
    "owed": draft.owed,
    "writer": burdens.writer,
    "standings": standings.standings,
    "lead": standings.lead,
    "throw": throws.waiting,
    "fair_draw": changes.fair_draw,
    "totals": action.totals,
    "compulsory": fallout.compulsory,
    "losable": fallout.losable,
    "suggest": spends.suggest,
    "paces": spends.PACES,
}


class Step:
    def __init__(self, view: View, question: Question) -> None:
        self.view, self.question = view, question
        self.kind, self.who = question.kind, question.who

    @cached_property
    def options(self) -> list[Option]:
        return self.view.options(self.question)

    def of(self, move_type: str, **fields: Any) -> list[Option]:
        """The options of one type whose fields have these values."""
        wanted = fields.items()
        return [one for one in self.options if one.move.type == move_type and wanted <= vars(one.move).items()]

    def allows(self, move_type: str) -> bool:
        return any(not option.refusal for option in self.of(move_type))
