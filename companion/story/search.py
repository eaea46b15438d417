"""Searching the journal, without regard to case or accents."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from companion.story import texts
from companion.story.accents import fold
from companion.story.chapters import Chapter
from companion.story.sentences import story
from companion.story.view import View

MAX_WORDS = 12
_AROUND = 110
_RUN_TOGETHER = range(4, 30)


@dataclass(frozen=True, slots=True)
class Found:
    """`pieces` are an excerpt as (words, whether they match). A text of the whole game has no chapter."""

    chapter: Chapter | None
    key: str
    pieces: tuple[tuple[str, bool], ...]


def search(view: View, query: str) -> list[Found]:
    """Each passage in which every word of the query begins a word, in the journal's order."""
    typed = [word.strip("\"'“”‘,.;:!?") or word for word in fold(query).split()[:MAX_WORDS]]
    wanted, phrase = [_pattern(word) for word in typed], _pattern(" ".join(typed))
    joined = _pattern("".join(typed))
    found = []
    for chapter, key, passage in _passages(view) if wanted else ():
        folded = fold(passage)
        if all(word.search(folded) for word in wanted):
            marked = [phrase] if phrase.search(" ".join(folded.split())) else wanted
            found.append(Found(chapter, key, _excerpt(" ".join(passage.split()), marked)))
        elif joined.search(folded):
            found.append(Found(chapter, key, _excerpt(" ".join(passage.split()), [joined])))
    return found


def _pattern(words: str) -> re.Pattern[str]:
    if words.isascii() and words.isalpha() and len(words) in _RUN_TOGETHER:
        # English runs Vietnamese names together, so "danang" is also whole words with the spaces left out.
        return re.compile(rf"(?<![^\W_])(?:{words}|{'[ -]?'.join(words)}(?![^\W_]))")
    # Some scripts put no spaces between words.
    return re.compile((r"(?<![^\W_])" if words.isascii() else "") + re.escape(words))


def _passages(view: View) -> Iterator[tuple[Chapter | None, str, str]]:
    yield from ((None, text.key, text.body) for text in view.entries(None))
    for chapter in view.story.chapters:
        # As typed, and not as retold: the GM looks for the words that he remembers typing.
        live = (text for text in view.entries(chapter.id) if texts.contest_of(text.key) in (None, *chapter.contests))
        told = story(view, chapter)
        entries = {line.key: line.plain for line in told if line.kind in ("note", "telling")}
        yield from ((chapter, text.key, entries.get(text.key, text.body)) for text in live)
        yield from ((chapter, "", line.text) for line in told if not line.key)


def _excerpt(passage: str, wanted: list[re.Pattern[str]]) -> tuple[tuple[str, bool], ...]:
    # Folding can change a letter's length, so each folded letter remembers where it came from.
    letters = [fold(letter) for letter in passage]
    origin = [at for at, folded in enumerate(letters) for _ in folded]
    folded = "".join(letters)
    marked = {origin[at] for word in wanted for match in word.finditer(folded) for at in range(*match.span())}
    first = min(marked, default=0)
    start = passage.find(" ", first - _AROUND, first) + 1 or first if first > _AROUND else 0
    end = len(passage) if len(passage) <= first + 2 * _AROUND else first + 2 * _AROUND
    if end < len(passage):
        end = max(passage.rfind(" ", first, end), first + _AROUND)
    runs = groupby(range(start, end), marked.__contains__)
    pieces = [("".join(passage[at] for at in run), matches) for matches, run in runs]
    return (*[("… ", False)] * bool(start), *pieces, *[(" …", False)] * (end < len(passage)))
