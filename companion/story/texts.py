"""Typed text, kept as revisions beside the moves.

A text's key is built from the ids in events, so an event never holds words, and words can be edited or struck.
Keys that belong to a scene start with its id.
"""

import re
from dataclasses import dataclass

from companion.rules.squad import SQUAD
from companion.rules.state import Telling

MAX_TEXT = 20_000
MAX_LINE = 200
TITLE = "title"

_MAN = f"(?:{'|'.join(SQUAD)})"
_ID = r"(?:0|[1-9]\d{0,8})"
_ONE_LINE = re.compile(rf"title|player/{_MAN}|briefing/(?:operation|unit|place)|s{_ID}/(?:title|place|date)")
_PRIVATE = re.compile(rf"notes/{_MAN}|prep/notes")
_PROSE = re.compile(
    rf"burden/{_MAN}/{_ID}|briefing/mission|debrief"
    rf"|s{_ID}/(?:text|recap|note/[\w-]{{1,64}}|letter/{_MAN}|last-words/{_MAN}"
    rf"|c{_ID}/(?:(?:win|lose)/(?:{_MAN}|gm)|order/{_ID}|instead/{_ID}/{_MAN})"
    rf"|(?:denouement|epilogue|ending|victory|defeat)/{_MAN}(?:/{_MAN})?)",
    re.ASCII,
)
_PLACE = re.compile(r"s(\d+)/(?:c(\d+)/)?")


@dataclass(frozen=True, slots=True)
class Text:
    """One revision. `after` is the move that a note follows in the timeline; a note with a `speaker` is a quote."""

    key: str
    revision: int
    body: str
    at: str = ""
    author: str = "gm"
    after: int = 0
    private: bool = False
    starred: bool = False
    speaker: str = ""


def is_key(key: str) -> bool:
    return bool(_PROSE.fullmatch(key) or is_one_line(key) or always_private(key))


def is_one_line(key: str) -> bool:
    return bool(_ONE_LINE.fullmatch(key))


def always_private(key: str) -> bool:
    return bool(_PRIVATE.fullmatch(key))


def scene_of(key: str) -> int | None:
    return int(place[1]) if (place := _PLACE.match(key)) else None


def struck_with(key: str) -> int | None:
    """The scene whose striking takes this text. A recap is kept under a scene, but tells of a whole evening."""
    return None if key.partition("/")[2] == "recap" else scene_of(key)


def contest_of(key: str) -> int | None:
    return int(place[2]) if (place := _PLACE.match(key)) and place[2] else None


def player_key(who: str) -> str:
    return f"player/{who}"


def burden_key(who: str, entry: int) -> str:
    return f"burden/{who}/{entry}"


def scene_key(scene: int, *parts: str | int) -> str:
    """Parts are title, place, date, text, recap, note and an id, or letter or last-words and a man."""
    return "/".join((f"s{scene}", *map(str, parts)))


def stake_key(scene: int, conflict: int, who: str, *, winning: bool) -> str:
    return scene_key(scene, f"c{conflict}", "win" if winning else "lose", who)


def order_key(scene: int, firefight: int, round: int) -> str:
    return scene_key(scene, f"c{firefight}", "order", round)


def instead_key(scene: int, firefight: int, round: int, who: str) -> str:
    return scene_key(scene, f"c{firefight}", "instead", round, who)


def telling_key(scene: int, telling: Telling) -> str:
    other = telling.about if telling.kind in ("victory", "defeat") else ()
    return scene_key(scene, telling.kind, telling.who, *other)
