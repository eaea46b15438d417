"""Whether a jotting, once in the past tense, is whole sentences. If so it lacks only a "the" or an "and"."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from companion.rules.squad import sentence
from companion.story.grammar.kinds import OPENS, PAST, TIMES, is_adverb, is_plural, is_small_word, modifies
from companion.story.grammar.names import needs_the
from companion.story.grammar.shorthand import ing_forms
from companion.story.grammar.words import NOTHING, Word, joined, known, pairs, past_forms, split, verbs

# A subject and its verb, a verb alone, words that hang on another clause, or a scrap.
Shape = Literal["whole", "verb", "aside", "scrap"]
_JOINTS = ("and", "or", "but", "so", "then")
_LEADS = (*_JOINTS, "now", "later", "just", "finally", "also", "still", "never", "only")
_WHERE = ("in", "on", "among", "beside", "under", "beneath", "behind", "near", "between", "inside", "outside", "while")
_FELLED = ("cut", "shot", "gunned", "mown", "mowed", "struck", "knocked", "torn", "ripped")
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
        if first.low in OPENS - TIMES - {"that"} or first.quotation or self._hangs:
            return "aside"
        for at, word in enumerate(self.words):
            if at and word.low in OPENS - TIMES and self.words[at - 1].low not in known("prepositions"):
                break
            # "Bull waited, then shot" is what he did next.
            next_did = bool(self.lead) and self.lead[-1].low == "then" and len(self.words) == 1
            if _is_suffered(self.words, at) and not (next_did and word.low in ("shot", "hit")):
                return "scrap"
            if _is_verb(self.words, at):
                return "verb" if not at else "whole" if _opens_a_subject(self.words) else "scrap"
        hangs = first.low in known("prepositions") or first.low.endswith("ing") or is_adverb(first)
        return (
            "aside"
            if hangs or first.low in ("a", "an", "the", "his", "her") or (first.named and not self.words[1:])
            else "scrap"
        )

    @property
    def is_his_word(self) -> bool:
        """ "…, from behind he said" ends on who says so."""
        ends = [word.low for word in self.words[2:][-2:]] == ["he", "said"]
        return ends and self.mark.low == "," and self.words[0].low == "from"

    @property
    def _hangs(self) -> bool:
        """ "…, knowing it was mined", "…, trucks waiting" and "…, Tuan with them" need no verb of their own."""
        first, second, third = (_at(self.words, at) for at in range(3))
        if self.mark.low != "," or self.lead:
            return False
        if first.low in ing_forms():
            return second.low in _PRONOUNS or second.named
        # "…, the kind one, to find out who fired" finishes the clause that was interrupted.
        if first.low == "to" and second.low in verbs():
            return True
        if self.is_his_word or (first.low in ("next", "close") and second.low == "to"):
            return True
        beside = second.low in ("with", "behind", "beside") and third.low in ("him", "her", "them")
        doing = second.low in ing_forms() and not third.low
        return (first.named or is_plural(first)) and (doing or (beside and not self.words[3:]))


def mended(text: str, people: frozenset[str] = frozenset(), turned: frozenset[str] = frozenset()) -> str | None:
    """None, if a subject or a verb would have to be guessed. The verbs in `turned` were typed in the present."""
    words, tail = split(text, people)
    sentences: list[list[Word]] = []
    for word in words:
        word.turned = word.low in turned
        if word.opens:
            sentences.append([])
        sentences[-1].append(word)
    for clauses in map(_clauses, map(_with_was, sentences)):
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


def shape_of(words: list[Word]) -> Shape:
    """That of the first clause that is more than an aside."""
    return next((clause.shape for clause in _clauses(words) if clause.shape != "aside"), "aside")


def is_suffered(text: str) -> bool:
    """ "Shot in the hip" lacks a "was" as well as a subject."""
    if not (words := split(text)[0]):
        return False
    first, after = words[0].low, _at(words, 1).low
    placed = after in _WHERE or after in ing_forms()
    # "Hit on the nurse" is his own doing.
    placed &= after != "on" or not any(word.named or word.low in ("her", "nurse", "girl") for word in words[2:4])
    befell = first in known("befell") and (after == "by" or (placed and first != "cut"))
    # "Shot ten feet from Skid" is a place, and "cut down with…" has no object.
    measured = _at(words, 2).low in ("feet", "yards", "meters", "metres", "paces", "steps", "inches")
    befell |= measured and first in known("befell") - {"cut"}
    then = _at(words, 2).low
    no_object = not then.isalpha() or then in (*_WHERE, "by", "with", "at", "from") or then in ing_forms()
    befell |= first in _FELLED and after in ("down", "apart", "over") and no_object
    return befell or (_is_suffered(words, 0) and first != "left")


def with_its_owner(text: str, who: str) -> str:
    """ "Legs crushed by a truck" are the legs of the man who was asked about. Nothing, for any other words."""
    words, tail = split(text)
    part, done, after = (_at(words, at) for at in range(3))
    hurt = done.low in known("befell") - {"found"} or done.low in known("suffered") - {"caught"}
    if part.low.removesuffix("s") not in known("body") or not hurt or after.low in ("out", "up", *known("determiners")):
        return ""
    part.now = f"{who}’s {part.low} {'were' if is_plural(part) else 'was'}"
    return joined(words, tail)


def _with_was(words: list[Word]) -> list[Word]:
    """ "Kiet gone by dawn" and "Mai tied to the rail" can be read only one way."""
    man, done, after, then = (_at(words, at) for at in range(4))
    by_someone = after.low == "by" and (then.named or then.low in ("the", "a", "an"))
    passive = (by_someone and done.low in ("shot", "hit", "killed")) or (done.low, after.low) == ("tied", "to")
    ends = not after.low.isalpha() or after.low in known("prepositions")
    if not man.named or done.turned or not (passive or (ends and done.low in known("never_done"))):
        return words
    man.now += " was"
    return [man, Word(" ", "was", "was", "was"), *words[1:]]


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
    # One who types his articles has not dropped one here: "Mercer died on a mine" opens with a name.
    if first.opens and _is_verb(words, 1) and any(word.low in ("a", "an") for word in words):
        done_to = words[1].low in known("befell") or _at(words, 2).low == "by"
        return not (done_to or is_small_word(first.low) or first.low in verbs() | past_forms())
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
        if clause.is_his_word:
            clause.words[-3].now += ","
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
