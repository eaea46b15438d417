"""What was written at the table and has no place in the story, such as a stake that did not come true."""

from dataclasses import dataclass

from companion.report.diary import Scene
from companion.story import gist, keys, places, texts
from companion.story.sentences.overlap import leaves_out
from companion.story.sentences.record import record
from companion.story.view import View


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
        asked = [one for one in gist.sentences_of(framed.body) if leaves_out(scene.framing.words, one)]
        found[" ".join(asked)] = framed.key
    for key in (key for contest in places.spoken(chapter) for key in contest if key not in in_ledger):
        words = view.text(key)
        if words and words not in everything and (key not in told or leaves_out(told[key], words)):
            found.setdefault(words, key)
    for key in (texts.gm_plays_key(chapter.id, contest) for contest in chapter.contests):
        if leaves_out(everything, view.text(key)):
            found.setdefault(view.text(key), key)
    return [Unused(key, keys.parse(key).label, words) for words, key in found.items() if words]
