"""Telling the reader who a person is, the first time that the story names him."""

import re
from collections import Counter
from functools import lru_cache

from companion.story import grammar, keys
from companion.story.chapters import Chapter
from companion.story.fiction import Fiction, Person
from companion.story.grammar.names import SIGNS, parts_of
from companion.story.grammar.words import stem
from companion.story.parts import is_belied
from companion.story.sentences.overlap import telling_words
from companion.story.view import View

BY_PART = {
    "elder": "an old man",
    "grandmother": "an old woman",
    "farmer": "a local man",
    "woman": "a local woman",
    "boy": "a local boy",
    "girl": "a local girl",
    "scout": "the scout",
    "interpreter": "the interpreter",
    "corpsman": "the corpsman",
    "soldier": "one of the enemy",
    "chaplain": "the chaplain",
    "marine": "a Marine from another unit",
}
_TITLED = re.compile(r"(?:doc|dr|doctor|sister|mother|father|brother|nurse|s[oœ]e?ur|père)\b\.? ", re.IGNORECASE)
_CHILD = {"boy": "son", "girl": "daughter"}
# The texts that the story always prints.
TOLD = ("instead", "text", "happened", "told", "note", "fell")
_DESCRIBED_AFTER = re.compile(r", (?:the|a|an|who|whose|his|her|their)\b| (?:is|was) (?:the|a|an) |,? \(")
_DESCRIBED_BEFORE = re.compile(
    r"(?:\b(?:no|named|called|(?:grand)?(?:son|daughter)|mother|father|wife|brother|sister"
    r"|boy|girl|old|young)|\b(?:[Tt]he|[Aa]n?|\w+’s) \w+,) $"
)
_WHAT_BEFELL_HIM = re.compile(r"\w+ed (?:\w+ing|at|by|in|on|from|with)\b")
_NEEDS_NO_ARTICLE = re.compile(r"(?:the|an?|one|his|her|their|our|whose)\b|(?:\S+ ){0,2}\S+[’']s\b", re.IGNORECASE)


class Strangers:
    """Give it a scene's words in the order in which they are printed."""

    def __init__(self, view: View, chapter: Chapter) -> None:
        self._view, self._chapter, self._said = view, chapter, ""
        # A card introduces those whom it brings in.
        self._waiting = [person for person in view.fiction.people if not person.scene]
        parts = Counter(part for person in view.fiction.people for part in set(person.name.lower().split()))
        self._shared = frozenset(part for part, people in parts.items() if people > 1)

    def introduced(self, words: str) -> str:
        for person in list(self._waiting):
            if not any(part in words for part in _parts(person.name)):
                continue  # far quicker than the search
            named = _mentions(person.name, shared=self._shared)
            if mention := next((one for one in named.finditer(words) if not _quoted(words, one.start())), None):
                self._waiting.remove(person)
                words = words if self._met(person) else self._introduce(person, mention)
        self._said += f"{words} "
        return words

    def _met(self, person: Person) -> bool:
        # "Lien’s husband" has not said who she is, but a guess from her part would come too late.
        named = _mentions(person.name, re.IGNORECASE, possessive=not (person.known_as or person.ties))
        earlier = (
            text
            for one in reversed(self._view.story.past[: self._chapter.number])
            for text in self._view.entries(one.id)
        )
        return any(named.search(text.body) and keys.parse(text.key).kind.name in (*TOLD, "behind") for text in earlier)

    def _introduce(self, person: Person, mention: re.Match[str]) -> str:
        before, after = mention.string[: mention.start()], mention.string[mention.end() :]
        # After "Mrs." it is somebody else's name.
        if _DESCRIBED_BEFORE.search(before) or re.search(r"\bMrs?\.? $", before):
            return mention.string
        who, full = self._who(person, mention.string), grammar.written_out(person.name)
        # "A major from Division" has been introduced, if not by name.
        if (telling := telling_words(who)) and 2 * len(telling & telling_words(self._said + before)) >= len(telling):
            who = ""
        said = set(re.findall(r"\w+", f"{before[-80:]} {full} {after[:80]}".lower()))
        if (
            not who
            or _DESCRIBED_AFTER.match(after)
            or who.lower().split()[-1] in said
            or who.lower().split()[1:2] == [full.split()[0].lower()]
        ):
            return f"{before}{full}{after}"
        # "Temple had promised Carol, his fiancee".
        doer, _, rest = grammar.sentences_of(before)[-1].partition(" ")
        if who.startswith(f"{doer}’s ") and doer.lower() in SIGNS and not grammar.names_a_man(rest):
            who = who.replace(f"{doer}’s", "his", 1)
        return f"{before}{full}, {who}{',' if after[:1] == ' ' else ''}{after}"

    def _who(self, person: Person, words: str) -> str:
        fiction = self._view.fiction
        # "Her son" leans on whoever stood above him in the GM's list, and the reader has no such list.
        if person.known_as and not re.match(r"(?i)(?:his|her|their)\b", person.known_as):
            return as_a_phrase(person.known_as, fiction)
        for other, relation in _kin(fiction, person):
            if self._met(other) or _mentions(other.name, possessive=True).search(words):
                return f"{grammar.written_out(other.name)}’s {relation}"
        return "" if person.known_as else by_part(person)


def by_part(person: Person) -> str:
    return "" if _belies_his_part(person) else BY_PART.get(person.part, "")


def _belies_his_part(person: Person) -> bool:
    """A part is only the nearest card slot, so a nun may be down as a local woman."""
    titled = _TITLED.match(person.name) and person.part != "chaplain"
    return bool(titled) or is_belied(person.part, f"{person.name} {person.note}")


def _kin(fiction: Fiction, person: Person) -> list[tuple[Person, str]]:
    """Whose relative he is, and what."""
    found = [(fiction.person(tie.to), tie.how.lower().removesuffix(" of")) for tie in person.ties if tie.of_kin]
    for other in fiction.people if person.part in _CHILD else ():
        for tie in (tie for tie in other.ties if tie.to == person.id and tie.of_kin):
            if parent := re.fullmatch("(grand)?(?:mother|father) of", tie.how.lower()):
                found.append((other, (parent[1] or "") + _CHILD[person.part]))
    return [(other, relation) for other, relation in found if other]


def as_a_phrase(typed: str, fiction: Fiction) -> str:
    names = tuple(person.name for person in fiction.people)
    words = grammar.neatened(f"so {typed.split(',')[0].rstrip('.') or typed}", names)[3:]
    words = re.sub(r"^(?:The|An?|One|His|Her|Our|Who)\b", lambda first: first[0].lower(), words)
    acts = words.startswith("who ") or (stem(words.split(" ")[0]) and words.split(" ")[1:2] != ["of"])
    words = words.removeprefix("who ")
    words = words if acts or _NEEDS_NO_ARTICLE.match(words) or _WHAT_BEFELL_HIM.match(words) else f"the {words}"
    # It is turned as part of a sentence, since alone "runs the yard" could be anything.
    whole = f"He {words}." if acts else f"He is {words}."
    told = grammar.of_the_squad(grammar.in_the_past(whole) or whole).removesuffix(".")
    return told.replace("He ", "who ", 1) if acts else told.split(" ", 2)[-1]


def is_named(person: Person, words: str) -> bool:
    return bool(_mentions(person.name, re.IGNORECASE, possessive=True).search(words))


@lru_cache(maxsize=2048)
def _parts(name: str) -> tuple[str, ...]:
    return tuple(grammar.written_out(name).split())


@lru_cache(maxsize=2048)
def _mentions(
    name: str, flags: int = 0, *, possessive: bool = False, shared: frozenset[str] = frozenset()
) -> re.Pattern[str]:
    """His whole name, or as much of it as can mean only him."""
    parts = _parts(name)
    own = [part for part in parts if part.lower() in parts_of((name,)) - SIGNS.keys() - shared]
    any_part = "|".join(map(re.escape, parts))
    some = rf"|(?:(?:{any_part}) )*(?:{'|'.join(map(re.escape, own))})(?: (?:{any_part}))*" if own else ""
    end = r"(?!\w)" if possessive else rf"(?![\w’'-]| (?:{any_part})\b)"
    return re.compile(rf"(?<![\w’'])(?:{re.escape(' '.join(parts))}{some}){end}", flags)


def _quoted(words: str, at: int) -> bool:
    return words.count("“", 0, at) > words.count("”", 0, at) or words.count('"', 0, at) % 2 == 1
