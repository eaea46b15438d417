"""A way for each casualty to have fallen, and what a dead man had in his pockets. They are offers until taken."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any
from zlib import crc32

from companion.paths import PROMPTS
from companion.rules.squad import name
from companion.story import gate, harm, texts
from companion.story.chapters import Chapter
from companion.story.contests import firefights
from companion.story.harm import Casualty
from companion.story.sentences.stock import unnamed
from companion.story.sentences.voice import mentions
from companion.story.view import View
from companion.suggest import datafile

_ANYWHERE, _LATE, _SHELLS, _SHELLS_ALONE = "any", "late", "shells", "shells alone"
_NOT_THIS_FIGHT = re.compile(r"\b(?:(?:that|last|the other) night|squad’s machine)\b")


@dataclass(frozen=True, slots=True)
class Offered:
    words: str
    subjects: tuple[str, ...] = ()
    veiled: bool = False

    @property
    def suggestion(self) -> gate.Suggestion:
        return gate.Suggestion(self.words, self.subjects)


@dataclass(frozen=True, slots=True)
class _Way:
    say: str
    setting: str
    subjects: tuple[str, ...]

    def told_of(self, man: str, other: str) -> Offered:
        return Offered(self.say.replace("$man", man).replace("$other", other), self.subjects)


def ways_to_fall(view: View, chapter: Chapter) -> dict[str, list[Offered]]:
    """For each of the scene's casualties, the best first. No two men have the same first, or one already taken."""
    fallen = [one for one in harm.in_chapter(view, chapter) if one.harm in _library()]
    spent, found = _taken(view) if fallen else set(), {}
    settings = _settings(view, chapter) if fallen else set()
    # The story has these men elsewhere, doing something of their own.
    framed, officers = view.text(texts.scene_key(chapter.id, "text")), {one.officer for one in firefights(chapter)}
    busy = {who for who in chapter.cast if mentions(framed, who)}
    unhurt = [who for who in chapter.cast if who in chapter.grunts and who not in {*busy, *(one.who for one in fallen)}]
    for one in fallen:
        man, other = name(one.who), name(unhurt[one.seq % len(unhurt)]) if unhurt else ""
        ways = [way for way in _suiting(one, settings, view.id) if unhurt or "$other" not in way.say]
        if one.who in busy or (one.harm == "shock" and one.who in officers):
            ways = [way for way in ways if way.setting in (_ANYWHERE, _LATE)]
        offers = [way.told_of(man, other) for way in ways if _mark(way.say) not in spent]
        found[one.who] = _admitted(view, offers)
        # Held for him even once he has words of his own, or the next man's offer would change under the GM's hand.
        said = _mark(view.text(texts.scene_key(chapter.id, "fell", one.who)))
        if found[one.who] and said not in {_mark(way.say) for way in ways}:
            spent.add(_mark(found[one.who][0].words))
    return found


def pockets(view: View, who: str) -> list[Offered]:
    his = _pockets()[who]
    first = crc32(f"{view.id} {who}".encode()) % len(his)
    return _admitted(view, [Offered(words) for words in his[first:] + his[:first]])


def _admitted(view: View, offers: list[Offered]) -> list[Offered]:
    """These are read aloud in full, so one that is veiled is left out too."""
    return [offer for offer in gate.admit(view.desk.limits, offers) if not offer.veiled]


def _suiting(casualty: Casualty, settings: set[str], game: str) -> list[_Way]:
    """Those written for this kind of place or this result, then those for any fight, then those for anywhere."""
    fought = casualty.source not in ("by-hand", "ending", "told")
    suited = {*settings, casualty.source.removeprefix("told-")}
    allowed = {_SHELLS, _ANYWHERE} if _SHELLS_ALONE in settings else {*suited, "", _LATE, _ANYWHERE}
    ways = [way for way in _library()[casualty.harm] if way.setting in (allowed if fought else {_ANYWHERE})]
    return sorted(
        ways,
        key=lambda way: (
            way.setting not in settings,
            way.setting not in suited,
            way.setting == _ANYWHERE,
            crc32(f"{game}{casualty.who}{way.say}".encode()),
        ),
    )


def _settings(view: View, chapter: Chapter) -> set[str]:
    """By the framing if it says, since a place such as "above the river" tells less of where the men stood."""
    for part in ("text", "title", "place"):
        said = _NOT_THIS_FIGHT.sub("", view.text(texts.scene_key(chapter.id, part)).lower())
        words = set(re.findall("[a-z]+", said))
        if found := {setting for setting, cues in _file()["settings"].items() if words & set(cues.split())}:
            return found | (
                {_SHELLS_ALONE} if _SHELLS in found and words.isdisjoint(_file()["rifles"].split()) else set()
            )
    return set()


def _taken(view: View) -> set[str]:
    entries = (text for chapter in view.story.chapters for text in view.entries(chapter.id))
    return {_mark(text.body) for text in entries if "/fell/" in text.key}


@lru_cache(maxsize=1024)
def _mark(words: str) -> str:
    """Its opening, which is enough to know a line again after the GM has touched it up."""
    return " ".join(unnamed(words).split()[:6])


@cache
def _file() -> Any:
    return datafile.read(PROMPTS / "diary" / "falls.yaml")


@cache
def _pockets() -> Any:
    return datafile.read(PROMPTS / "diary" / "pockets.yaml")


@cache
def _library() -> dict[str, list[_Way]]:
    def way(entry: Any) -> _Way:
        fields = {"say": entry} if isinstance(entry, str) else entry
        return _Way(fields["say"], fields.get("in", ""), tuple(fields.get("tags", "").replace(",", " ").split()))

    return {what: [way(entry) for entry in entries] for what, entries in _file().items() if what in harm.HARMS}
