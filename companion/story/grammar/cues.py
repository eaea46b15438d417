"""What the editor is shown of each word: its neighbours, its place in its clause, and the manner of the whole line."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from companion.story.grammar.kinds import GOVERNS, HELPERS, JOINS, OPENS, PAST, TIMES, is_small_word
from companion.story.grammar.words import Word, known, past_forms, stem, verbs

# What a line was typed for: to set a scene, to tell what a man did, to tell how he fell, or as a stake.
Purpose = Literal["scene", "deed", "fall", "stake"]

_PRONOUNS = {"i", "me", "we", "us", "you", "he", "him", "she", "they", "them", "it", "there", "have", "do", "be"}
_PRONOUNS |= {"been", "not", "nobody", "everyone", "somebody", "everybody", "nothing", "himself", "got", "said", "says"}
_LISTS = ("verbs", "either", "seldom")
_BREAKS = JOINS | (OPENS - TIMES) | {".", "!", "?", ";", ":"}
_EDGE = "<>"
_FAR = 4


def cues(words: list[Word], purpose: Purpose) -> Iterator[list[str]]:
    pad = [_EDGE] * _FAR
    plain = [*pad, *map(_plain, words), *pad]
    sort = [*pad, *map(_sort, plain[_FAR:-_FAR]), *pad]
    manner = _manner(words, sort)
    clause = earlier = last_verb = governed = _EDGE
    for at in range(_FAR, len(words) + _FAR):
        w, s, word = plain[at - _FAR : at + _FAR + 1], sort[at - _FAR : at + _FAR + 1], words[at - _FAR]
        ahead, rest = _ahead(sort, at)
        yield [
            *(f"w{n} {w[n]}" for n in range(2, 7)),
            *(f"s{n} {s[n]}" for n in range(9)),
            *(f"ss{n} {s[n]} {s[n + 1]}" for n in range(1, 7)),
            *(f"sss{n} {s[n]} {s[n + 1]} {s[n + 2]}" for n in range(1, 5)),
            *(f"ws{n} {w[4]} {s[n]}" for n in (3, 5)),
            *(f"ww{n} {w[n]} {w[n + 1]}" for n in (3, 4)),
            f"sw {w[3]} {s[4]}",
            f"end {w[4][-3:]}",
            f"capital {word.typed[0].isupper()} {word.opens}",
            f"clause {clause}",
            f"clause+ {clause} {s[4]}",
            f"earlier {earlier} {clause == _EDGE or clause in _BREAKS} {s[4]}",
            f"governed {governed} {_mark(s[4])} {w[3] in JOINS}",
            f"verb {last_verb} {s[3]} {s[4]}",
            f"ahead {ahead} {s[4]}",
            f"ahead+ {ahead} {s[3]}",
            f"rest {rest} {s[3]}",
            f"for {purpose} {at == _FAR}",
            f"for+ {purpose} {s[4]} {at == _FAR}",
            *manner,
        ]
        if w[4] in _BREAKS:
            earlier, clause = _outline(clause), w[4]
        elif (mark := _mark(s[4])) and not clause.endswith(mark):
            clause = " ".join([*clause.split()[:1], *clause.split()[1:][-2:], mark])
        governed = (
            "let"
            if GOVERNS.fullmatch(w[4])
            else w[4]
            if w[4] in (*_BREAKS, *HELPERS, "to") and w[4] != "and"
            else governed
        )
        last_verb = _EDGE if w[4] in ".!?" else s[4] if _mark(s[4]) in ("now", "then", "stem") else last_verb


def _plain(word: Word) -> str:
    named = word.named or (word.typed[0].isupper() and not word.opens and word.low.partition("'")[0] != "i")
    if word.quotation:
        return "QUOTE"
    if named:
        return "NAME's" if word.possessive else "NAME"
    return "NUMBER" if word.low[0].isdigit() or word.low in known("counts") else word.low


@lru_cache(maxsize=8192)
def _sort(plain: str) -> str:
    """A small word is its own sort. Any other goes by the lists that it is in, or by its ending."""
    if not plain.islower() or plain in _PRONOUNS or is_small_word(plain):
        return "ADVERB" if plain in known("adverbs") and plain not in ("then", "not", "never") else plain
    if plain.endswith(("'s", "s'")):
        return plain if plain[:-2] in (*_PRONOUNS, "that", "who", "what") else "NOUN's"
    if plain in past_forms():
        return "PAST"
    verb = plain if plain in verbs() else stem(plain)
    if verb:
        return next(kind for kind in _LISTS if verb in known(kind)).upper() + "-s" * (verb != plain)
    listed = (kind for kind in ("adjectives", "plurals", "states", "men", "nouns") if plain in known(kind))
    ending = next((end for end in ("ing", "ed", "ly", "ss", "s") if plain.endswith(end)), "")
    return next(listed, f"-{ending}").upper()


def _mark(sort: str) -> str:
    """What a word adds to the outline of its clause."""
    if sort in PAST or sort in ("PAST", "-ED", "got", "said"):
        return "then"
    if sort in HELPERS or sort in ("VERBS-s", "EITHER-s", "says", "have", "do") or (sort.islower() and "'" in sort):
        return "now"
    if sort in ("VERBS", "EITHER"):
        return "stem"
    if sort in ("-S", "PLURALS", "SELDOM-s", "we", "they", "i", "you"):
        return "many"
    if sort in ("NAME", "he", "she", "it", "MEN", "NOUNS", "-", "SELDOM"):
        return "one"
    return sort if sort in ("to", "-ING") else "place" if sort in known("prepositions") else ""


def _outline(clause: str) -> str:
    return "+".join(mark for mark in ("now", "then", "stem", "to") if mark in clause.split())


def _ahead(sorts: list[str], at: int) -> tuple[str, str]:
    """The first thing like a verb in the rest of the clause, and whether the sentence goes on to say I or you."""
    rest = sorts[at + 1 :]
    clause = rest[: next(n for n, sort in enumerate(rest) if sort in _BREAKS or sort == _EDGE)]
    sentence = sorts[at : at + 1 + next(n for n, sort in enumerate(rest) if sort in (".", "?", "!", _EDGE))]
    verb = next((mark for mark in map(_mark, clause) if mark in ("now", "then", "stem")), "none")
    speaks = any(sort.partition("'")[0] in ("i", "me", "my", "you", "your") for sort in sentence)
    return f"{verb} {rest[len(clause)] == ','}", f"{speaks} {_mark(sorts[at])}"


def _manner(words: list[Word], sorts: list[str]) -> list[str]:
    """Whoever types his articles has dropped few, and one who writes in the past has few verbs in the present."""
    articles = sum(sort in ("the", "a", "an") for sort in sorts)
    marks = list(map(_mark, sorts))
    return [
        f"articles {min(articles, 3)} {min(len(words) // 8, 3)}",
        f"tense {min(marks.count('now'), 2)} {min(marks.count('then'), 2)}",
    ]
