"""Finding names in typed words: the ones the game knows, and new ones."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from companion.rules.squad import SQUAD, name
from companion.story.accents import fold
from companion.story.fiction import Person, Status

_WORD = re.compile(r"[^\W_]+")
# fmt: off
_TITLES = frozenset({
    "lt", "lieutenant", "capt", "captain", "cpt", "major", "maj", "colonel", "col", "general", "gunny", "staff",
    "sergeant", "sgt", "ssgt", "corporal", "cpl", "lcpl", "pfc", "pvt", "private", "doc", "chaplain", "father",
    "sister", "mr", "mrs", "miss", "madame", "ong", "ba", "co", "chi", "anh", "old", "uncle", "aunt",
})
# Names that are also English words once their accents are off. They count only with a capital or an accent.
_EVERYDAY = frozenset({
    "son", "be", "an", "do", "to", "can", "man", "than", "long", "hung", "ban", "bay", "nam", "tin", "van", "tan",
    "dam", "ham", "sang", "song", "tang", "ten", "the", "my", "me", "no", "so", "go", "am", "bang", "chin", "may",
    "loan", "dung", "hang", "lung", "rang", "thin", "them", "tram", "will", "bill", "mark", "hope", "grace", "rose",
    "price", "young", "cook", "hill", "wood", "stone", "ward", "boy", "girl", "woman", "mother", "kid", "ram", "bull",
    "skid", "saint", "temple", "locker", "jewel", "jesus", "white", "black", "brown", "green", "cross", "hunt",
})
_NOT_NAMES = frozenset({
    "i", "gm", "god", "christ", "marine", "marines", "corps", "grunt", "grunts", "fodder", "burden", "vc", "nva",
    "arvn", "viet", "cong", "vietnam", "vietnamese", "american", "americans", "english", "french", "alpha", "bravo",
    "charlie", "battalion", "division", "company", "navy", "army", "red", "cross", "silver", "bronze", "star", "hill",
    "route", "highway", "river", "camp", "lz", "christmas", "sunday", "monday", "tuesday", "wednesday", "thursday",
    "friday", "saturday", "tet", "saigon", "states", "zippo", "huey", "bible", "endgame", "the", "a",
    "january", "february", "march", "april", "may", "july", "august", "september", "october", "november", "december",
    "easter", "president", "congress", "washington", "hanoi", "mom", "dad",
})
# fmt: on
_DIES = re.compile(
    r"\b(?:killed|kills|murdered|murders|executed|executes|buried|buries|bury|dead) (?:the |little |young )?@(?! s )"
    r"|@ (?:(?:is|was|has|had|been|gets|got|found|now|already|turns up|later) )*"
    r"(?:dead|dies|died|drowns|drowned|bled out|bleeds out|killed by|shot dead)\b"
    r"|@ (?:is|was|gets|got|been) (?:killed|murdered|executed|buried)\b"
    r"|@ s (?:body|grave|death|funeral|corpse|killer|killing)\b|\b(?:death|killing|body|grave) of @"
)
_GOES = re.compile(
    r"@ (?:(?:is|was|has|had|been|gets|got|now|still|goes|went) )*"
    r"(?:missing|vanishes|vanished|disappears|disappeared|gone|arrested|captured|evacuated|medevaced|relieved"
    r"|transferred|taken (?:by|away)|flown out|sent home|rotates home|flees|fled"
    r"|a prisoner|(?:goes to|in|sent to) the brig)\b"
    r"|\b(?:arrests?|arrested|missing) @(?! s )|\b(?:takes?|took) @ away|@ s disappearance"
)
_FATES: tuple[tuple[Status, re.Pattern[str]], ...] = (("gone", _GOES), ("dead", _DIES))
_FATEFUL = re.compile(
    "kill|murder|execut|bur[iy]|dead|die|drown|ble+d|body|grave|death|funeral|corpse|missing|vanish|disappear|gone"
    "|arrest|captur|evac|reliev|transfer|take|took|flown|home|fle|brig|prisoner"
)
_SAID = re.compile(r"\b(?:sa(?:id|ys)|ask(?:ed|s)|shout(?:ed|s)|yell(?:ed|s)),$")
_MAYBE = re.compile(r"\b(?:if|will|would|could|might|unless|or|nearly|almost|not|never|wants?|threatens?)\b")
_DEAD_NOTE = re.compile(r"(?:^|[,;(] ?)(?:the |now )?(?:dead|deceased)\b(?! \w+'s)")
_KILLED_NOTE = re.compile(
    r"(?:^|[,;(] ?)(?:(?:a |the )?\w+ )?(?:shot dead|(?:killed|shot|died|drowned) (?:by|at|in|on))\b"
)


class Names:
    """The squad and these people, by every form of their names: "Bà Sáu", "ba sau", "Sau"."""

    def __init__(self, people: Iterable[Person]) -> None:
        self._ids = _by_form(tuple((person.id, person.name) for person in people))
        self._firsts = {words[0] for words in self._ids}
        self._longest = max(map(len, self._ids))

    def id_of(self, typed: str) -> str:
        """Whom these words name, or empty."""
        return self._ids.get(tuple(_WORD.findall(fold(typed))), "")

    def found_in(self, text: str) -> tuple[str, ...]:
        """The ids of those named, in order."""
        return tuple(dict.fromkeys(id for _, _, id in self._spans(text)))

    def witnesses_in(self, text: str) -> tuple[str, ...]:
        """Those who "saw" or "know", as the last word of a clause."""
        clauses = (
            re.fullmatch(r"(.+?) (?:saw|knows?|heard|watched)(?: it| everything)?", one.strip())
            for one in re.split(r"[.,;]", text)
        )
        return tuple(who for clause in clauses if clause for who in self.found_in(clause[1])[-1:])

    def fates_in(self, text: str) -> dict[str, Status]:
        """Those whom the words seem to kill, bury or take away."""
        found: dict[str, Status] = {}
        for sentence in _fateful(text):
            words = [folded for _, folded in _words(sentence)]
            for start, end, id in self._spans(sentence):
                marked = " ".join((*words[:start], "@", *words[end:], ""))
                for status, pattern in _FATES:
                    if (fate := pattern.search(marked)) and not _MAYBE.search(
                        " ".join(marked[: fate.start()].split()[-3:])
                    ):
                        found[id] = status
        return found

    def new_in(self, text: str, places: Iterable[str] = ()) -> tuple[str, ...]:
        """What look like names and are not known yet."""
        known = {at for start, end, _ in self._spans(text) for at in range(start, end)}
        taken = {word for place in places for word in _WORD.findall(fold(place))} | _NOT_NAMES
        runs: list[list[re.Match[str]]] = []
        for at, word in enumerate(_WORD.finditer(text)):
            if at in known or not word[0][0].isupper() or word[0].isupper() or fold(word[0]) in taken:
                continue
            gap = text[runs[-1][-1].end() : word.start()] if runs else ""
            if gap == " " or (gap == ". " and fold(runs[-1][-1][0]) in _TITLES):
                runs[-1].append(word)
            else:
                runs.append([word])
        return tuple(dict.fromkeys(found for run in runs if (found := _as_name(run, text))))

    def _spans(self, text: str) -> Iterator[tuple[int, int, str]]:
        words, end = _words(text), 0
        for start, (typed, first) in enumerate(words):
            if start < end or first not in self._firsts:
                continue
            for length in range(min(self._longest, len(words) - start), 0, -1):
                id = self._ids.get(tuple(folded for _, folded in words[start : start + length]))
                if id and (length > 1 or first not in _EVERYDAY or typed != first):
                    end = start + length
                    yield start, end, id
                    break


@lru_cache(maxsize=1024)
def called(name: str) -> str:
    """A pattern for one known person in folded words: his whole name, or any word of it that is not a title."""
    words = _WORD.findall(fold(name))
    alone = (word for word in words if word not in _TITLES and word not in ("the", "a", "big", "van", "thi"))
    return f"(?:{'|'.join(('[. ]+'.join(words), *alone))})" if words else "(?!)"


def noted_as_gone(note: str) -> bool:
    return bool(
        re.search(r"(?:^|[,;(] ?)(?:now |gone |went )?(?:missing|mia|captured|vanished|disappeared)\b", fold(note))
    )


def noted_as_dead(note: str) -> bool:
    """Whether a person's own note says so: "dead", "boy killed at the well"."""
    # "Dead man if we leave him" is alive.
    certain = re.sub(r"[^,;(.]*\b(?:if|unless|by (?:morning|dawn)|weight|tired|drunk)\b[^,;.]*", "", fold(note))
    return bool(_DEAD_NOTE.search(certain) or _KILLED_NOTE.search(certain))


@lru_cache(maxsize=1024)
def _fateful(text: str) -> list[str]:
    """The sentences that are worth a closer look. The stop in "Lt." ends none."""
    sentences = re.split(r"(?<!\bLt)(?<!\bMr)(?<!\bSgt)(?<!\bCpl)(?<!\bCapt)[.!?]|[;\n]", text)
    return [sentence for sentence in sentences if _FATEFUL.search(sentence.lower())]


@lru_cache(maxsize=1024)
def _words(text: str) -> list[tuple[str, str]]:
    return [(word, fold(word)) for word in _WORD.findall(text)]


@lru_cache(maxsize=64)
def _by_form(people: tuple[tuple[str, str], ...]) -> dict[tuple[str, ...], str]:
    forms = {id: tuple(_WORD.findall(fold(called))) for id, called in people}
    short = {id: _short_forms(forms[id], called) for id, called in people}
    shared = Counter(form for its in short.values() for form in its)
    ids = {form: id for id, its in short.items() for form in its if shared[form] == 1}
    ids |= {words: id for id, words in forms.items() if words}
    return ids | {tuple(name(man).lower().split()): man for man in SQUAD}


def _short_forms(words: tuple[str, ...], called: str) -> set[tuple[str, ...]]:
    """Without his title, and by his last name alone. An American is also known by his first."""
    if len(words) < 2 or words[0] in ("the", "a"):
        return set()
    bare = tuple(word for word in words if word not in _TITLES)
    forms = {bare, words[-1:], bare[:1] if called.isascii() else ()}
    return {form for form in forms if form and form[0] not in _TITLES}


def _as_name(run: list[re.Match[str]], text: str) -> str:
    before = text[: run[0].start()].rstrip(" \"“‘'(*-")
    first = run[0][0]
    # Any word may open a sentence, so there it takes a title, an accent or a possessive to show a name.
    opens = not before or before[-1] in ".!?:\n" or bool(_SAID.search(before))
    if opens and first.isascii() and fold(first) not in _TITLES and text[run[0].end() :][:2] not in ("'s", "’s"):
        run = run[1:]
    if all(fold(word[0]) in _TITLES for word in run) or re.search(r"\b(?:at|in|near)$", before):
        return ""
    return text[run[0].start() : run[-1].end()]
