"""Reading lines.txt, in which each line's edits are marked as {typed>edited}, into what the editor should choose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from random import Random

from companion.story.grammar import names
from companion.story.grammar.cues import Purpose
from companion.story.grammar.editor import CHOICES
from companion.story.grammar.forms import in_form
from companion.story.grammar.jottings import neatened, stopped
from companion.story.grammar.words import Word, split

FILE = Path(__file__).with_name("lines.txt")
_NAMES = """Doc Gunny Pruitt Voss Harmon Shaw Ortiz Stroud Sayles Mercer Briggs Novak Ellen Pete Danny Claire
Lien Tuan Minh Mai Hoa Phuc Loc Binh Khiem Quang Thuy Kinh"""
PEOPLE = tuple(_NAMES.split())
_PURPOSES: dict[str, Purpose] = {"F": "scene", "T": "scene", "L": "deed", "I": "deed", "D": "fall", "S": "stake"}
_EDIT = re.compile(r"\{([^{}>]*)>([^{}>]*)\}")
_SAME = {"an": "a", "she": "he", "she was": "he was", ".": "stop"}
UNKNOWN = "?"


@dataclass(frozen=True)
class Example:
    """`wanted` has a choice for each question at each word, or UNKNOWN."""

    purpose: Purpose
    words: list[Word]
    wanted: list[dict[str, str]]


def lines() -> Iterator[tuple[Purpose, str]]:
    for line in FILE.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            yield _PURPOSES[line[0]], line[2:]


def typed(marked: str) -> str:
    return _tidy(_EDIT.sub(r"\1", marked))


def edited(marked: str) -> str:
    return _tidy(_EDIT.sub(r"\2", marked))


def _tidy(text: str) -> str:
    return re.sub(r" (?=[,.”])|(?<=“) ", "", " ".join(text.split()))


def versions(marked: str, random: Random) -> set[str]:
    """The line as typed, and as others might have: in the past, with more care, or with less."""

    def made(*, tense: bool, gaps: bool) -> str:
        return _EDIT.sub(lambda edit: edit[2] if (tense if edit[1].strip(",") else gaps) else edit[0], marked)

    def hurried(text: str) -> str:
        return re.sub(
            r"(?i)(?<![{>\w])(the|an?) (?![^{]*”)",
            lambda one: f"{{>{one[1]}}} " if random.random() < 0.7 else one[0],
            text,
        )

    careful = [marked, made(tense=True, gaps=False), made(tense=False, gaps=True), made(tense=True, gaps=True)]
    return {*careful, *([hurried(random.choice(careful[:2]))] if random.random() < 0.3 else [])}


def as_words(text: str) -> list[Word]:
    return split(stopped(neatened(text, PEOPLE)), names.parts_of(PEOPLE))[0]


def example(purpose: Purpose, marked: str) -> Example:
    words = as_words(typed(marked))
    # Marks that are not quotation marks, so that the speech is still compared word by word.
    after = [word.low for word in as_words(edited(marked.replace("{>“}", "{> ‹ }").replace("{>”}", "{> › }")))]
    wanted = [dict.fromkeys(CHOICES, "") for _ in range(len(words) + 1)]
    for how, start, end, first, last in SequenceMatcher(None, [w.low for w in words], after, False).get_opcodes():
        if how != "equal" and not _explain(words[start:end], after[first:last], wanted[start : end + 1]):
            for one in wanted[start : end + 1]:
                one.update(dict.fromkeys(CHOICES, UNKNOWN))
    speaking = False
    for one in wanted:
        speaking = one["speech"] == "‹" or (speaking and one["speech"] != "›")
        if speaking:
            one.update({question: UNKNOWN for question in CHOICES if question != "speech"})
    return Example(purpose, words, wanted[:-1])


def _explain(words: list[Word], result: list[str], wanted: list[dict[str, str]]) -> bool:
    """Find choices that turn these words into those. `wanted` has one more entry, for the word that follows."""
    for put, rest in _put_before(result):
        if not words:
            if not rest:
                wanted[0].update(put)
                return True
            continue
        for form in CHOICES["form"]:
            becomes = in_form(words[0].low, form).replace("’", "'").split()
            becomes = ["lay"] if becomes == ["lied"] and rest[:1] == ["lay"] else becomes
            if becomes and rest[: len(becomes)] == becomes and _explain(words[1:], rest[len(becomes) :], wanted[1:]):
                wanted[0].update(put, form=form)
                return True
    return False


def _put_before(result: list[str]) -> Iterator[tuple[dict[str, str], list[str]]]:
    """Each way to read the start of these words as something put in, with what is left."""
    ways: list[tuple[dict[str, str], list[str]]] = [({}, result)]
    for question in ("speech", "joint", "helper", "article"):
        for put, rest in list(ways):
            for length in (1, 2):
                start = " ".join(rest[:length])
                if rest[length - 1 :] and (choice := _SAME.get(start, start)) in CHOICES[question]:
                    ways.append(({**put, question: choice}, rest[length:]))
    yield from ways
