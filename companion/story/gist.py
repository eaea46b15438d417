"""A scene in a sentence or two, for a recap, a man's own page or a reminder."""

from weakref import WeakKeyDictionary

from companion.rules.squad import SQUAD, name, names
from companion.story import grammar, harm, keys, markdown, sentences
from companion.story.chapters import Chapter
from companion.story.contests import firefights
from companion.story.fiction import Fiction, Thread
from companion.story.grammar.words import END_OF_A_SENTENCE
from companion.story.sentences import Line
from companion.story.view import View

_LONGEST = 260
_KEPT: WeakKeyDictionary[Chapter, dict[bool, tuple[object, str]]] = WeakKeyDictionary()


def gist(view: View, chapter: Chapter) -> str:
    """How it came out and who fell, as Markdown. It is kept, since Previously is drawn again at every tap."""
    words = view.words_version(chapter.id), view.words_version(None), view.fiction.people
    kept, for_gm = _KEPT.setdefault(chapter, {}), view.viewer.role == "gm"
    if for_gm not in kept or kept[for_gm][0] != words:
        kept[for_gm] = words, _gist(view, chapter)
    return kept[for_gm][1]


def _gist(view: View, chapter: Chapter) -> str:
    told = sentences.story(view, chapter)
    outcomes = [line for line in told if line.kind == "outcome" and (line.words or not firefights(chapter))]
    notes = [line for line in told if line.kind == "note" and line.words and not line.text]
    said = [
        shortened(as_prose(line))
        for line in ([line for line in outcomes if line.form == "run"] or notes[-1:] or outcomes)
    ]
    while len(said) > 1 and len(" ".join(said)) > _LONGEST:
        said.pop(0 if said[2:] else 1)
    for fight in firefights(chapter):
        if fight.ended:
            defied = f", and {names(fight.refused)} disobeyed him" if fight.refused else ""
            said.insert(0, f"The squad {'won' if fight.won else 'was beaten'} under {name(fight.officer)}{defied}.")
    return " ".join(dict.fromkeys([*said, *casualties(chapter)]))


def casualties(chapter: Chapter, since: int = 0) -> list[str]:
    """ "Bull was killed.", "Skid and Jewel were wounded." """
    fallen = harm.each_man([one for one in harm.in_scene(chapter) if one.seq >= since])
    groups = {words: [one.who for one in fallen if one.harm == what] for what, words in harm.HARMS.items()}
    return [f"{names(men)} {'were' if men[1:] else 'was'} {words}." for words, men in groups.items() if men]


def as_prose(line: Line) -> str:
    """Any line as part of a paragraph."""
    words = " ".join(line.words.split()) if "\n" not in line.words else markdown.escape(markdown.plain(line.words))
    quoted = line.form == "quote" or (line.form == "apart" and line.text and words[:1] not in '“"')
    return f"{line.text} {f'“{grammar.stopped(words)}”' if quoted and words else words}".strip()


def shortened(words: str, longest: int = _LONGEST) -> str:
    """Whole sentences from its start, or the start of the first."""
    if len(words) <= longest:
        return grammar.stopped(words) if words else ""
    ends = [end.start() for end in END_OF_A_SENTENCE.finditer(words[: longest + 2])]
    kept = words[: ends[-1]] if ends else f"{words[:longest].rsplit(' ', 1)[0].rstrip(' ,;:')}…"
    return kept + "”" * (kept.count("“") > kept.count("”"))


def of_thread(thread: Thread, fiction: Fiction) -> tuple[str, bool]:
    """Its words, and whether they must be quoted: a stake that could not be retold."""
    source, words = keys.find(thread.source), thread.words
    if not source or source.kind.name not in ("win", "lose"):
        return grammar.written_up(words, tuple(person.name for person in fiction.people)), False
    told = grammar.retold(thread.text, source.man if source.man in SQUAD else "")
    return (told, False) if told else (grammar.as_quote(thread.text), True)
