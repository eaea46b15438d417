"""The rules in our own words, written from the values that the engine plays by."""

from companion.rules.editions import Rules
from companion.rules.rulebook import closing, opening, play
from companion.rules.rulebook.departures import house_rules
from companion.rules.rulebook.sections import STANDINGS, Ruling, Section, Standing

__all__ = ["SECTION_FOR", "STANDINGS", "Ruling", "Section", "Standing", "house_rules", "rulebook"]

# The section that explains each kind of question. Each of these is in both editions.
SECTION_FOR: dict[str, str] = {
    "gm-dice": "setup",
    "tray": "setup",
    "fill": "setup",
    "frame": "scenes",
    "scene": "conflicts",
    "pay": "cannot-roll",
    "pick": "conflicts",
    "roll": "rolling",
    "give": "giving",
    "push": "pushing",
    "resolve": "winning",
    "change": "changes",
    "answer": "orders",
    "call": "orders",
    "add": "action-roll",
    "reroll": "action-roll",
    "judge": "action-roll",
    "outcome": "action-roll",
    "fallout": "fallout",
    "final": "endgame",
    "target": "endings",
    "tell": "endings",
    "close": "endings",
}


def rulebook(rules: Rules) -> list[Section]:
    """The whole game, in the order of play, for this edition and these house rules."""
    return [*opening.sections(rules), *play.sections(rules), *closing.sections(rules)]
