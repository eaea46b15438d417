"""Typed text, kept as revisions beside the moves, and the keys that play writes it under."""

from dataclasses import dataclass

from companion.rules.state import Telling
from companion.story import keys

MAX_TEXT = 20_000
MAX_LINE = 200
TITLE = "title"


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
    return keys.find(key) is not None


def is_one_line(key: str) -> bool:
    return bool((found := keys.find(key)) and found.kind.one_line)


def always_private(key: str) -> bool:
    return bool((found := keys.find(key)) and found.kind.private)


def scene_of(key: str) -> int | None:
    return found.scene if (found := keys.find(key)) else None


def struck_with(key: str) -> int | None:
    """The scene whose striking takes this text. A recap is kept under a scene, but tells of a whole evening."""
    return None if key.partition("/")[2] == "recap" else scene_of(key)


def contest_of(key: str) -> int | None:
    return found.contest if (found := keys.find(key)) else None


def player_key(who: str) -> str:
    return f"player/{who}"


def burden_key(who: str, entry: int) -> str:
    return f"burden/{who}/{entry}"


def scene_key(scene: int, *parts: str | int) -> str:
    """Parts are title, place, date, text, recap, note and an id, or letter or last-words and a man."""
    return "/".join((f"s{scene}", *map(str, parts)))


def stake_key(scene: int, conflict: int, who: str, *, winning: bool) -> str:
    return scene_key(scene, f"c{conflict}", "win" if winning else "lose", who)


def gm_plays_key(scene: int, conflict: int) -> str:
    return scene_key(scene, f"c{conflict}", "gm")


def order_key(scene: int, firefight: int, round: int) -> str:
    return scene_key(scene, f"c{firefight}", "order", round)


def instead_key(scene: int, firefight: int, round: int, who: str) -> str:
    return scene_key(scene, f"c{firefight}", "instead", round, who)


def telling_key(scene: int, telling: Telling) -> str:
    other = telling.about if telling.kind in ("victory", "defeat") else ()
    return scene_key(scene, telling.kind, telling.who, *other)
