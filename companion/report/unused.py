"""What was written at the table and has no place in the story, such as a stake that did not come true."""

import re
from dataclasses import dataclass

from companion.report.diary import Scene
from companion.rules.squad import GM, name
from companion.story import grammar, keys, places, texts
from companion.story.contests import conflicts
from companion.story.sentences.overlap import leaves_out
from companion.story.sentences.record import record
from companion.story.sentences.voice import is_complication
from companion.story.view import View

_RETOLD = ("behind", "happened", "told", "note", "fell")


@dataclass(frozen=True, slots=True)
class Unused:
    key: str
    label: str
    words: str


def by_scene(view: View, scenes: list[Scene], *, ledger: bool) -> list[tuple[Scene, list[Unused]]]:
    """With the `ledger`, which has the stakes, there is seldom anything left."""
    return [(scene, found) for scene in scenes if (found := _in(view, scene, ledger))]


def _in(view: View, scene: Scene, ledger: bool) -> list[Unused]:
    chapter = scene.chapter
    in_ledger = {line.key for line in record(view, chapter)} if ledger else set()
    told = {line.key: line.words for line in scene.told}
    everything = " ".join([scene.framing.words, *(line.plain for line in scene.told)])
    found = {}
    framed = view.entry(scene.framing.key)
    # A prompt's closing question was not typed, unless the GM has rewritten it.
    if framed and framed.key not in in_ledger and (not chapter.card or framed.revision > 1):
        asked = [one for one in grammar.sentences_of(framed.body) if leaves_out(scene.framing.words, one)]
        found[" ".join(asked)] = framed.key
    for key in (key for contest in places.spoken(chapter) for key in contest if key not in in_ledger):
        words = view.text(key)
        if words and words not in everything and (key not in told or leaves_out(told[key], words)):
            found.setdefault(words, key)
    for text in view.entries(chapter.id):
        # A jotting may have lost a word on its way into prose, and a thread a sentence that was said already.
        kind = keys.parse(text.key).kind.name
        printed = scene.framing.behind.words if kind == "behind" and scene.framing.behind else told.get(text.key, "")
        reworded = kind == "note" and not is_complication(text) and _words(printed) != _words(text.body)
        if kind in _RETOLD and (printed or kind != "fell") and (reworded or leaves_out(printed, text.body)):
            found.setdefault(text.body, text.key)
    for key in (texts.gm_plays_key(chapter.id, contest) for contest in chapter.contests):
        if leaves_out(everything, view.text(key)):
            found.setdefault(view.text(key), key)
    true = {
        texts.stake_key(chapter.id, one.id, who, winning=who in one.winners)
        for one in conflicts(chapter)
        for who in one.sides
        if one.ended
    }
    return [Unused(key, _label(key, true), words) for words, key in found.items() if words]


def _label(key: str, true: set[str]) -> str:
    parsed = keys.parse(key)
    if parsed.kind.name not in ("win", "lose"):
        return parsed.label
    whose = "the other side" if parsed.man == GM else name(parsed.man)
    return (
        f"What came true for {whose}"
        if key in true
        else f"Had {whose} {'won' if parsed.kind.name == 'win' else 'lost'}"
    )


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())
