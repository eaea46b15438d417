"""Making the editor's changes to a line, where it is sure enough of them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise, takewhile

from companion.rules.squad import sentence
from companion.story.grammar import days, editor, turning
from companion.story.grammar.cues import Purpose
from companion.story.grammar.editor import Chances
from companion.story.grammar.jottings import stopped
from companion.story.grammar.kinds import (
    HELPERS,
    JOINS,
    OPENS,
    PAST,
    TIMES,
    is_adverb,
    modifies,
)
from companion.story.grammar.turning import STOPS, SURE_OF_A_FORM
from companion.story.grammar.words import NOTHING, Word, joined, known, pairs, past_forms, split, verbs

# How sure it must be that something is wanted. A word put in wrongly does more harm than one left out.
_SURE = {"speech": 0.7, "joint": 0.4, "article": 0.9, "helper": 0.8}
_WORDS_TO_AN_ARTICLE = 10
_PRONOUNS = ("he", "he was", "they", "they were")
_NEVER_DONE = ("alive", "asleep", "awake", "dead", "gone", "unhurt")


class Unsure(Exception):
    """The sentence can be read two ways."""


def edited(
    typed: list[Word], purpose: Purpose, *, about: str = "", mend: bool = True, turn: bool = True, hurried: bool = True
) -> list[Word]:
    """`turn` puts the verbs into the past, and `mend` puts back what haste left out. A line that was not
    `hurried` is mended only where there is hardly a doubt.

    `about` is who was asked about, and so the subject of an opening that has none.
    """
    # One that is still there is a double negative, and turning it could reverse it.
    if mend and any(word.low == "ain't" for word in typed):
        raise Unsure
    read = editor.read(typed, purpose)
    if mend and (quoted := _with_speech(typed, read)) != typed:
        typed, read = quoted, editor.read(quoted, purpose)
    for at, chances in enumerate(read):
        turning.turn(typed, at, chances["form"], tenses=turn, marks=mend)
    words: list[Word] = []
    for at, chances in enumerate(read):
        for question in () if hurried else ("joint",) if typed[at].opens else ("joint", "article"):
            chances[question] = chances[question] if 1 - chances[question][""] > turning.ALL_BUT_CERTAIN else {"": 1}
        joins = mend and _joins_two_clauses(typed, read, at) and _choice(chances, "joint")
        words += _before(
            typed[at], f"{joins or ''} {_left_out(typed, at, chances, about, helpers=turn) if mend else ''}"
        )
    for before, word in pairwise(words):
        if before.now == "." != before.typed:
            word.opens, word.now = True, sentence(word.now)
        elif word.now == "—" and mend:
            word.before = ""
        elif before.now == "—" and mend:
            word.before = " " * (word.low in ("and", "but", "so"))
            before.now = "," if word.before else "—"
    if any(word.turned for word in words):
        days.put_back(words)
    return words


@lru_cache(maxsize=256)
def may_open_with_the(clause: str) -> bool:
    words = split(clause)[0]
    return bool(words) and 1 - editor.read(words, "stake")[0]["article"][""] > turning.TORN


@lru_cache(maxsize=256)
def is_a_sentence(clause: str) -> bool:
    """Whether it has a verb with a tense, and something before that for its subject."""
    words = split(sentence(clause))[0]
    for at, chances in enumerate(editor.read(words, "stake")):
        word, before = words[at], words[at - 1] if at else NOTHING
        if "'" in word.low and not word.possessive:
            return True
        if chances["form"][""] < SURE_OF_A_FORM or _is_a_verb(before, word) or (at == 1 and before.low == "you"):
            return not all(map(is_adverb, words[:at]))
    return False


def has_a_verb(words: list[Word]) -> bool:
    """Whether its opening clause has one. "In the gap that Temple left" has none."""
    clause = takewhile(lambda word: word.opens or word.low not in OPENS - TIMES, words)
    return any(_is_a_verb(before, word) for before, word in zip([NOTHING, *words], clause, strict=False))


def _is_a_verb(before: Word, word: Word) -> bool:
    same_in_the_past = pairs("past").get(word.low) == word.low
    past = word.low in past_forms() or same_in_the_past or word.low == "lay" or word.low.endswith("ed")
    return word.turned or word.low in PAST or word.low in HELPERS or (past and not word.named and not modifies(before))


def sentences_in(words: list[Word]) -> Iterator[list[Word]]:
    start = 0
    for at, word in enumerate(words, 1):
        if word.now[:1] in ".!?;:…" or (word.quotation and word.typed[-2] in STOPS) or at == len(words):
            yield words[start:at]
            start = at


def _choice(chances: Chances, question: str) -> str:
    its = chances[question]
    return max(filter(None, its), key=its.__getitem__) if 1 - its[""] > _SURE[question] else ""


def _joins_two_clauses(words: list[Word], read: list[Chances], at: int) -> bool:
    """An "and" after "ambush at the ford," would make a scrap pass for a sentence."""

    def is_whole(places: Iterable[int]) -> bool:
        clause = list(takewhile(lambda n: words[n].now not in ",.;:!?", places))
        return has_a_verb([words[n] for n in sorted(clause)]) or any(_choice(read[n], "helper") for n in clause)

    if at < 2 or words[at - 1].now != "," or words[at].low in JOINS | OPENS - TIMES:
        return False
    return is_whole(range(at, len(words))) and is_whole(range(at - 2, -1, -1))


def _left_out(words: list[Word], at: int, chances: Chances, about: str, *, helpers: bool) -> str:
    word, before = words[at], words[at - 1] if at else NOTHING
    if not word.low[0].isalnum() or modifies(before):
        return ""
    article = _article(word, chances) if _may_lack_an_article(words, at, 1 - chances["article"][""]) else ""
    if article and about and not at and _choice(chances, "article") == "his":
        article = f"{about}’s"
    helper, its = _choice(chances, "helper"), chances["helper"]
    # "Duc dead" has one reading.
    if before.named and word.low in _NEVER_DONE and (before.opens or words[at - 2].low == ","):
        helper = "was" if not has_a_verb(list(takewhile(lambda one: one.low not in STOPS, words[at:]))) else helper
    unnamed = sum(its[one] for one in _PRONOUNS)
    # He was asked about, so a line that opens on a verb is surely his.
    if about and not at and (unnamed > turning.TORN or (_is_a_verb(NOTHING, word) and unnamed > turning.SLIGHT)):
        helper = max(_PRONOUNS, key=its.__getitem__)
    if not helper and its["was"] + its["were"] > turning.TORN:
        raise Unsure
    if helper in _PRONOUNS:
        helper = _with_its_subject(helper, its, words[:at], about)
    # Which of "is" and "was" it lacks is known only in the past.
    if helper and not helpers:
        raise Unsure
    return f"{helper} {article}"


def _article(word: Word, chances: Chances) -> str:
    article = _choice(chances, "article")
    if article and chances["article"][article] < SURE_OF_A_FORM:
        return "the"  # Whose it was would be a guess.
    return "an" if article == "a" and word.low[0] in "aeiou" else article


def _may_lack_an_article(words: list[Word], at: int, chance: float) -> bool:
    """One goes before a whole phrase and never into it. Whoever types them elsewhere drops only the first."""
    word, before = words[at], words[at - 1] if at else NOTHING
    if word.named or word.opens or before.now == ",":
        return not word.named
    careful = sum(one.low in ("the", "a", "an") for one in words) * _WORDS_TO_AN_ARTICLE > len(words)
    if careful and chance < turning.ALL_BUT_CERTAIN:
        return False
    if before.low in known("prepositions"):
        return f"{before.low}_{word.low}" not in known("idioms")
    infinitive = before.low in verbs() and words[at - 2].low == "to"
    return infinitive or before.named or before.low in (*JOINS, *OPENS, "him", "them") or _is_a_verb(NOTHING, before)


def _before(word: Word, put: str) -> list[Word]:
    added = [Word(" ", one, one.lower().replace("’", "'"), one, named=one.istitle()) for one in put.split()]
    if added:
        added[0].before, added[0].opens, word.before = word.before, word.opens, " "
    if added and word.opens:
        added[0].now, word.opens = sentence(added[0].now), False
        word.now = word.now if _has_its_own_capital(word) else word.now[0].lower() + word.now[1:]
    return [*added, word]


def _with_its_subject(helper: str, chances: dict[str, float], earlier: list[Word], about: str) -> str:
    """The man who was asked about opens the line. Later on, "he" must not be a woman or the whole squad."""
    suffered = chances["he was"] + chances["they were"]
    if turning.TORN < suffered / sum(chances[one] for one in _PRONOUNS) < SURE_OF_A_FORM:
        raise Unsure
    if earlier:
        return "" if about == "the squad" or any(word.low in ("she", "her") for word in earlier) else helper
    if not about:
        raise Unsure
    return about if " " not in helper else f"{about} {'were' if ' and ' in about else 'was'}"


def _has_its_own_capital(word: Word) -> bool:
    return word.named or word.low == "i" or word.now[1:] != word.now[1:].lower()


def _sure_of_speech(words: list[Word], at: int) -> float:
    """ "Ram says tell him" can hardly be anything else."""
    takes = at + 1 < len(words) and (modifies(words[at + 1]) or words[at + 1].named)
    an_order = words[at - 1].low in turning.SAYS and words[at].low in (verbs() if takes else known("verbs"))
    # "He asked who would go" reports it.
    if words[at].low.partition("'")[0] in ("who", "what", "why", "where", "how") and not any(
        one.low in ("i", "you", "me", "my", "your") for one in words[at:]
    ):
        return 1
    return 0 if an_order else _SURE["speech"]


def _with_speech(words: list[Word], read: list[Chances]) -> list[Word]:
    """What was said runs to where the editor would close it, and at most to the end of its sentence."""
    start = next((at for at, one in enumerate(read) if at and one["speech"]["‹"] > _sure_of_speech(words, at)), 0)
    last = next((at for at in range(start, len(words)) if words[at].low in STOPS), len(words) - 1)
    if not start or last == start or any(word.quotation for word in words[start : last + 1]):
        return words
    pauses = [at for at in range(start + 1, last) if words[at].low in (",", "and", "but")]
    # ", and Ram…" is the teller again.
    joints = (at for at in pauses if (words[at].low, words[at + 1].low) == (",", "and"))
    resumed = next((at for at in joints if words[min(at + 2, last)].named), 0)
    end = resumed or max((*pauses, last), key=lambda at: read[at]["speech"]["›"])
    if pauses and not resumed and read[end]["speech"]["›"] < turning.TORN:
        return words
    said, goes_on = sentence(joined(words[start:end], "").strip()), end < last
    said = f"“{said},”" if goes_on else f"“{stopped(said + words[last].now * (words[last].low in '!?'))}”"
    comma = [Word("", ",", ",", ",")] * words[start - 1].low.isalpha()
    rest = end + (not words[end].low[0].isalnum())
    return [*words[:start], *comma, Word(" ", said, said.lower(), said), *_with_speech(words[rest:], read[rest:])]
