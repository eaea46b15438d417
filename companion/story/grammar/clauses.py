"""Whether a jotting, once in the past tense, is whole sentences. If so it lacks only a "the" or an "and"."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from companion.rules.squad import sentence
from companion.story.grammar.kinds import OPENS, PAST, TIMES, is_adverb, is_plural, is_small_word, modifies
from companion.story.grammar.names import needs_the
from companion.story.grammar.words import NOTHING, Word, joined, known, pairs, past_forms, split, verbs

# A subject and its verb, a verb alone, words that hang on another clause, or a scrap.
Shape = Literal["whole", "verb", "aside", "scrap"]
_JOINTS = ("and", "or", "but", "so", "then")
_LEADS = (*_JOINTS, "now", "later", "just", "finally", "also", "still", "never")
_PRONOUNS = {"he", "she", "they", "it", "we", "there", "that", "this", "one", "both", "all", "half", "nothing"}
_PRONOUNS |= {"nobody", "everyone", "everybody", "somebody", "someone", "something", "everything", "neither", "none"}


@dataclass(frozen=True, slots=True)
class _Clause:
    """`words` leave out `lead`, such as "and then", and the `mark` that comes before them both."""

    mark: Word
    lead: list[Word]
    words: list[Word]

    @property
    def shape(self) -> Shape:
        first = self.words[0]
        if first.low in OPENS - TIMES - {"that"} or first.quotation:
            return "aside"
        for at, word in enumerate(self.words):
            if at and word.low in OPENS - TIMES and self.words[at - 1].low not in known("prepositions"):
                break
            if _is_suffered(self.words, at):
                return "scrap"
            if _is_verb(self.words, at):
                return "verb" if not at else "whole" if _opens_a_subject(self.words) else "scrap"
        hangs = first.low in known("prepositions") or first.low.endswith("ing") or is_adverb(first)
        return (
            "aside"
            if hangs or first.low in ("a", "an", "the", "his", "her") or (first.named and not self.words[1:])
            else "scrap"
        )


def mended(text: str, people: frozenset[str] = frozenset(), turned: frozenset[str] = frozenset()) -> str | None:
    """None, if a subject or a verb would have to be guessed. The verbs in `turned` were typed in the present."""
    words, tail = split(text, people)
    sentences: list[list[Word]] = []
    for word in words:
        word.turned = word.low in turned
        if word.opens:
            sentences.append([])
        sentences[-1].append(word)
    for clauses in map(_clauses, sentences):
        if not _is_a_sentence(clauses):
            return None
        _join(clauses)
    _articles(words)
    for word in words:
        word.now = sentence(word.now) if word.opens else word.now
    return joined(words, tail).replace(" — ", "—")


def lacks_a_subject(text: str) -> bool:
    words = split(text)[0]
    clauses = _clauses(words)
    return bool(clauses) and clauses[0].shape == "verb"


def is_suffered(text: str) -> bool:
    """ "Shot in the hip" lacks a "was" as well as a subject."""
    return bool(words := split(text)[0]) and _is_suffered(words, 0) and words[0].low != "left"


def _clauses(words: list[Word]) -> list[_Clause]:
    found = [_Clause(NOTHING, [], [])]
    for word in words:
        if word.low in (",", "—", ";", ":"):
            found.append(_Clause(word, [], []))
        elif word.low in _LEADS and not found[-1].words:
            found[-1].lead.append(word)
        elif word.low not in ".!?":
            found[-1].words.append(word)
    return [clause for clause in found if clause.words]


def _is_a_sentence(clauses: list[_Clause]) -> bool:
    """A verb with no subject must have just one that it could be said of."""
    shapes = [clause.shape for clause in clauses]
    for at, shape in enumerate(shapes):
        doers = [clause for clause in clauses[:at] if clause.shape == "whole"]
        alone = len(doers) == 1 and doers[0].words[0].low not in ("it", "there", "that")
        if shape == "scrap" or (shape == "verb" and not (alone or (doers and clauses[at].lead))):
            return False
    return not clauses or "whole" in shapes or clauses[0].words[0].quotation


def _at(words: list[Word], at: int) -> Word:
    return words[at] if 0 <= at < len(words) else NOTHING


def _opens_a_subject(words: list[Word]) -> bool:
    """ "Voice laughed" and "next round got him" lack more than can be told."""
    first = words[0]
    if first.named or first.low in _PRONOUNS or first.possessive or needs_the(first) or is_plural(first):
        return True
    if first.low in known("proper"):
        return True
    titled = first.typed[0].isupper() and (not first.opens or _at(words, 1).typed[:1].isupper())
    return titled or first.low in known("determiners") or first.low in known("prepositions") or first.low.isdigit()


def _is_verb(words: list[Word], at: int) -> bool:
    word, before, after = words[at], _at(words, at - 1), _at(words, at + 1)
    if word.low in PAST:
        return True
    if word.named or (at and not word.typed.islower()) or before.low in known("prepositions"):
        return False
    if (modifies(before) and before.low not in known("counts")) or word.low in known("adjectives"):
        return False
    if word.low == "left" and at and not after.low:
        return before.named or before.low in _PRONOUNS
    if not at and after.typed.islower() and (after.low in known("nouns") or after.low in known("men")):
        return False
    made = word.low.endswith("ed") and len(word.low) > 5 and word.low not in verbs() and word.low != "hundred"
    return made or word.low in past_forms() or pairs("past").get(word.low) == word.low or word.low == "lay"


def _is_suffered(words: list[Word], at: int) -> bool:
    """ "Ram hit by the sniper" and "Lien arrested" were done to them."""
    low, after = words[at].low, _at(words, at + 1).low
    if words[at].turned or (modifies(_at(words, at - 1)) and words[at - 1].low not in known("counts")):
        return False
    doing = after.endswith("ing") and after not in _PRONOUNS
    if low in ("shot", "hit"):
        return doing or after in (
            "by",
            "in",
            "through",
            "dead",
            "up",
            "with",
            "while",
            "from",
            "twice",
            "bad",
            "too",
            "",
        )
    if low == "left":
        return doing or after in ("behind", "out", "on", "in", "at")
    return low in known("suffered") and (doing or after in known("prepositions") - {"up"} | {"too", "and", "dead", ""})


def _join(clauses: list[_Clause]) -> None:
    """Only the last of a run of clauses needs its "and". A dash before a whole clause is a full stop."""
    told = False
    for (before, clause), after in zip(pairwise(clauses), [*clauses[2:], None], strict=False):
        told |= before.shape == "whole"
        joined_on = bool(clause.lead) and clause.lead[0].low in _JOINTS
        runs_on = after and after.mark.low == "," and after.shape != "aside" and not after.lead
        if clause.mark.low == "—" and (joined_on or clause.shape == "verb"):
            clause.mark.before, clause.mark.now = "", "," if joined_on else ", and"
        elif clause.mark.low == "—" and clause.shape == "whole" and told:
            clause.mark.before, clause.mark.now, (clause.lead or clause.words)[0].opens = "", ".", True
        elif clause.mark.low == "," and clause.shape != "aside" and told and not (joined_on or runs_on):
            clause.mark.now = "," if before.words[0].low in ("who", "which", "whose") else ", and"


def _articles(words: list[Word]) -> None:
    for at, word in enumerate(words):
        before, after = _at(words, at - 1), _at(words, at + 1)
        if not needs_the(word):
            continue
        if word.opens or before.low in (",", "—", ";", "but", "so", "then", "if", "when", "because", "until", "and"):
            # Its verb is next, or after one more noun.
            compound = after.low.isalpha() and (is_adverb(after) or not is_small_word(after.low))
            said_of = any(_is_verb(words, n) for n in range(at + 1, min(at + 2 + compound, len(words))))
            bare = (said_of and not after.typed.istitle()) or (before.low == "and" and _at(words, at - 2).named)
        else:
            governs = before.low in known("prepositions") - {"by", "of", "like"} or _is_verb(words, at - 1)
            ends = not after.low.isalnum() or (is_small_word(after.low) and after.low not in known("determiners"))
            bare = governs and ends and before.low not in PAST and word.low not in known("idioms") | verbs()
        if bare and (word.opens or word.typed.islower()):
            word.now = f"the {word.low}"
