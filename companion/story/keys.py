"""The keys that typed text is kept under.

A key is built from the ids in events, so an event never holds words, and words can be edited or struck.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from companion.errors import Malformed
from companion.rules.squad import SQUAD, name, sentence

# A note whose id is this and a man's is his diary entry for the scene.
DIARY = "diary-"


@dataclass(frozen=True, slots=True)
class Kind:
    """What one shape of key holds. A `setting` frames a scene or a contest; an `entry` has a place in the timeline."""

    name: str
    shape: str
    label: str
    one_line: bool = False
    private: bool = False
    setting: bool = False
    entry: bool = False


# The first shape that fits is the key's kind.
KINDS = (
    Kind("game-title", "title", "Title of the game", one_line=True),
    Kind("operation", "briefing/operation", "Operation", one_line=True),
    Kind("unit", "briefing/unit", "Unit", one_line=True),
    Kind("area", "briefing/place", "Area of operations", one_line=True),
    Kind("mission", "briefing/mission", "Mission"),
    Kind("debrief", "debrief", "Commander’s analysis"),
    Kind("prep-notes", "prep/notes", "Prep notes", private=True),
    Kind("notes", "notes/{man}", "Notes on {man}", private=True),
    Kind("player", "player/{man}", "{man}’s player", one_line=True),
    Kind("burden", "burden/{man}/{number}", "{man}’s Burden"),
    Kind("title", "s{scene}/title", "Title", one_line=True, setting=True),
    Kind("place", "s{scene}/place", "Place", one_line=True, setting=True),
    Kind("date", "s{scene}/date", "Date in the story", one_line=True, setting=True),
    Kind("text", "s{scene}/text", "Framing", setting=True),
    Kind("behind", "s{scene}/behind/{id}", "What lay behind it", setting=True),
    Kind("recap", "s{scene}/recap", "Previously"),
    Kind("diary", f"s{{scene}}/note/{DIARY}{{man}}", "{man}’s diary", entry=True),
    Kind("note", "s{scene}/note/{id}", "Note", entry=True),
    Kind("letter", "s{scene}/letter/{man}", "{man}’s letter home", entry=True),
    Kind("last-words", "s{scene}/last-words/{man}", "{man}’s last words", entry=True),
    Kind("win", "s{scene}/c{contest}/win/{side}", "{man}’s winning stakes", setting=True),
    Kind("lose", "s{scene}/c{contest}/lose/{side}", "{man}’s losing stakes", setting=True),
    Kind("gm-plays", "s{scene}/c{contest}/gm", "Whom the GM plays", one_line=True, setting=True),
    Kind("order", "s{scene}/c{contest}/order/{number}", "Order {number}", setting=True),
    Kind("instead", "s{scene}/c{contest}/instead/{number}/{man}", "What {man} did instead of order {number}"),
    Kind("happened", "s{scene}/c{contest}/happened/{side}", "What happened, as {man} tells it"),
    Kind(
        "called-on", "s{scene}/c{contest}/burden/{man}", "The Burden that {man} called on", one_line=True, setting=True
    ),
    Kind("told", "s{scene}/happened", "What happened"),
    Kind("official", "s{scene}/official", "The official version"),
    Kind("fell", "s{scene}/fell/{man}", "How {man} fell"),
    Kind("pockets", "s{scene}/pockets/{man}", "What was in {man}’s pockets"),
    Kind("denouement", "s{scene}/denouement/{man}{other}", "The Denouement that {man} tells"),
    Kind("epilogue", "s{scene}/epilogue/{man}{other}", "{man}’s Epilogue"),
    Kind("ending", "s{scene}/ending/{man}{other}", "{man}’s ending"),
    Kind("victory", "s{scene}/victory/{man}{other}", "{man}’s Monologue of Victory"),
    Kind("defeat", "s{scene}/defeat/{man}{other}", "{man}’s Monologue of Defeat"),
    Kind("set-aside", "s{scene}/undone/{man}/{number}", "A Denouement that {man} told"),
)
TELLINGS = ("denouement", "epilogue", "ending", "victory", "defeat")

_MEN, _NUMBER = "|".join(SQUAD), r"0|[1-9]\d{0,8}"
_PARTS = {
    **{part: f"(?P<{part}>{_NUMBER})" for part in ("scene", "contest", "number")},
    "man": f"(?P<man>{_MEN})",
    "side": f"(?P<man>{_MEN}|gm)",
    "other": f"(?:/(?:{_MEN}))?",
    "id": r"[\w-]{1,64}",
}
_PATTERNS = {kind: re.compile(kind.shape.format(**_PARTS), re.ASCII) for kind in KINDS}


@dataclass(frozen=True, slots=True)
class Key:
    """`man` is whose words they are, or whom they are about. `number` is a Burden entry's id or a round."""

    kind: Kind
    scene: int | None = None
    contest: int | None = None
    number: int | None = None
    man: str = ""

    @property
    def label(self) -> str:
        return sentence(self.kind.label.format(man=name(self.man), number=self.number))


@lru_cache(maxsize=65_536)
def find(written: str) -> Key | None:
    for kind, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(written):
            parts = found.groupdict()
            man = parts.pop("man", "")
            return Key(kind, man=man, **{part: int(digits) for part, digits in parts.items()})
    return None


def parse(written: str) -> Key:
    if len(written) > 200 or not (key := find(written)):
        raise Malformed(f"There is no place for text called “{written[:60]}”.")
    return key
