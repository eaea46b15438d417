"""Making sentences of a jotting's clauses. It is in the past tense already, and lacks only the words that haste drops:
"the", "was", a subject, and the "and" before the last."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from companion.rules.squad import sentence
from companion.story.grammar.kinds import OPENS, PAST, TIMES, is_adverb, is_plural, is_small_word, modifies
from companion.story.grammar.names import SIGNS, needs_the
from companion.story.grammar.words import NOTHING, Word, joined, known, pairs, participle, past_forms, split, verbs

# A whole clause, one with no subject, one with no verb, a bare noun, or anything else.
Shape = Literal["whole", "verb", "state", "noun", "other"]
_LEADS = ("and", "or", "but", "so", "then", "now", "later", "just", "finally", "also", "still", "never")
_PRONOUNS = ("he", "she", "they", "it", "we", "i", "nobody", "everyone", "everybody", "somebody", "someone", "nothing")
_OBJECTS = {"him": "he was", "her": "she was", "them": "they were"}
_SHORT = 7


@dataclass(slots=True)
class Clause:
    """`words` leave out `lead`, such as "and then", and the `mark` that comes before them both."""

    mark: Word
    lead: list[Word]
    words: list[Word]
    shape: Shape = "other"
    verb: int = 0

    def open_with(self, words: str) -> None:
        first = next((word for word in self.lead if word.low in ("just", "still", "never")), self.words[0])
        first.now = f"{words} {in_mid_sentence(first)}"


def mended(
    text: str, people: frozenset[str] = frozenset(), about: str = "", turned: frozenset[str] = frozenset()
) -> str:
    """`about` is whom the line is of, if it opens with no subject. The verbs in `turned` were typed in the present."""
    words, tail = split(text, people)
    found: list[list[Word]] = []
    for word in words:
        word.turned = word.low in turned
        if word.opens:
            found.append([])
        found[-1].append(word)
    sentences = [_clauses(one) for one in found]
    last: Clause | None = None
    for clauses, before in zip(sentences, [words[-1:], *found], strict=False):
        _complete(clauses)
        if clauses and clauses[0].shape == "verb":
            _give_a_subject(clauses, last, about, before[-1])
        _join(clauses)
        last = next((clause for clause in reversed(clauses) if clause.shape == "whole"), last)
    _articles(words)
    for word in words:
        word.now = sentence(word.now) if word.opens else word.now
    at = 0
    while at + 1 < len(found):
        at += 2 if _couple(sentences[at], sentences[at + 1], found[at][-1]) else 1
    return joined(words, tail).replace(" — ", "—")


def is_told(text: str) -> bool:
    """Whether there is a whole clause in it."""
    return any(clause.shape == "whole" for clause in _clauses(split(text)[0]))


def _clauses(words: list[Word]) -> list[Clause]:
    found = [Clause(NOTHING, [], [])]
    for word in words:
        if word.low in (",", "—", ";", ":"):
            found.append(Clause(word, [], []))
        elif word.low in _LEADS and not found[-1].words:
            found[-1].lead.append(word)
        elif word.low not in ".!?":
            found[-1].words.append(word)
    for clause in (found := [clause for clause in found if clause.words]):
        clause.shape, clause.verb = _shape(clause.words)
    return found


def _shape(words: list[Word]) -> tuple[Shape, int]:
    first = words[0].low
    if first in OPENS - TIMES - {"that"} or words[0].quotation:
        return "other", 0
    for at, word in enumerate(words):
        if at and word.low in OPENS - TIMES and words[at - 1].low not in known("prepositions"):
            break
        if _is_suffered(words, at) and at:
            return "state", at
        if _is_verb(words, at):
            return "whole" if at else "verb", at
    if first in known("times") and not words[1:]:
        return "noun", 0
    if first in known("prepositions") or first.endswith("ing") or is_adverb(words[0]) or first == "halfway":
        return "other", 0
    for at, word in enumerate(words[1:6], 1):
        placed = word.low in known("prepositions") - {"of", "with", "for", "from", "like", "to", "about", "without"}
        state = word.low in known("states") and not _is_a_noun(_at(words, at + 1))
        doing = word.low.endswith("ing") and not word.named and word.low not in known("nouns") | set(_PRONOUNS)
        if placed and at == 1 and first == "one":
            break
        if (placed or state or doing) and (not modifies(words[at - 1]) or words[at - 1].low in known("counts")):
            return "state", at - (at > 1 and is_adverb(words[at - 1]))
        if word.low in ("with", "for", "from", "to"):
            break
    return "noun", 0


def _at(words: list[Word], at: int) -> Word:
    return words[at] if 0 <= at < len(words) else NOTHING


def _is_a_noun(word: Word) -> bool:
    return word.low in known("nouns") or word.low in known("men") or (is_plural(word) and not word.named)


def _is_verb(words: list[Word], at: int) -> bool:
    word, before, after = words[at], _at(words, at - 1), _at(words, at + 1)
    if word.low in PAST:
        return True
    if word.named or (at and not word.typed.islower()) or before.low == "to" or before.low in known("prepositions"):
        return False
    if modifies(before) and before.low not in known("counts"):
        return False
    if word.low == "left" and at and not after.low:
        return before.named or before.low in _PRONOUNS
    if word.low in known("adjectives") or (
        not at and after.typed.islower() and _is_a_noun(after) and not is_plural(after)
    ):
        return False
    made = word.low.endswith("ed") and len(word.low) > 5 and word.low not in verbs() and word.low != "hundred"
    return made or word.low in past_forms() or pairs("past").get(word.low) == word.low or word.low == "lay"


def _is_suffered(words: list[Word], at: int) -> bool:
    """ "Ram hit by the sniper" and "Lien arrested" were done to them."""
    low, after = words[at].low, _at(words, at + 1).low
    if (
        words[at].turned
        or (after == "up" and low != "shot")
        or (modifies(_at(words, at - 1)) and words[at - 1].low not in known("counts"))
    ):
        return False
    if low in ("shot", "hit"):
        return after in ("by", "in", "through", "dead", "up", "twice", "bad", "too") or (low == "hit" and not after)
    if low == "left":
        return after == "behind" or after.endswith("ing")
    placed = not after or after in known("prepositions") or after in ("too", "and", "dead")
    return low in known("suffered") and (placed or (after.endswith("ing") and after not in _PRONOUNS))


def _complete(clauses: list[Clause]) -> None:
    """After a whole clause, a fragment may be one of a list or an aside, and is left alone."""
    told, whole = False, any(clause.shape == "whole" for clause in clauses)
    for before, clause in zip([None, *clauses], clauses, strict=False):
        first = clause.words[0]
        if clause.mark.low in ("—", ":") and clause.shape != "whole":
            told = True
        elif clause.shape == "state" and (not told or _befell(clause)):
            _supply_was(clause)
            continue
        elif clause.shape == "noun" and first.low == "no" and before and before.words[0].low == "no":
            clause.mark.now = " and"
        elif clause.shape == "noun" and before and _goes_with(clause, before, told=told, whole=whole):
            clause.open_with("with")
        elif (
            clause.shape == "noun"
            and not before
            and clauses[1:]
            and not clause.words[1:]
            and first.low in known("times")
        ):
            clause.open_with(
                "on" if first.low.endswith("day") else "in the" if first.low.endswith(("ing", "rnoon")) else "at"
            )
            clauses[1].mark.now = ""
        elif clause.shape == "noun" and not told and (opening := _there_was(clause.words)):
            clause.open_with(opening)
            clause.shape = "whole"
            continue
        elif not (whole or before) and first.low.endswith("ing") and first.low[:-3] in verbs() - known("seldom"):
            clause.open_with("they were")
        told |= clause.shape in ("whole", "verb")


def _goes_with(clause: Clause, before: Clause, *, told: bool, whole: bool) -> bool:
    """ "He crawled it, two days left" and "he went in, no mask"."""
    first, last = clause.words[0].low, clause.words[-1].low
    if first == "no":
        return (told or whole) and len(clause.words) in (2, 3) and not clause.lead and not clause.words[1].named
    return (told and last == "left") or (first == "one" and len(clause.words) == 2 and before.shape == "whole")


def _befell(clause: Clause) -> bool:
    state = clause.words[clause.verb].low
    return state in ("dead", "gone", "missing", "left") or state in known("suffered") or state in ("shot", "hit")


def _supply_was(clause: Clause) -> None:
    subject = clause.words[: clause.verb]
    head = next((at for at, word in enumerate(subject) if word.low == "of"), len(subject))
    last = subject[head - 1]
    many = is_plural(last) or last.low in {"we", "they", *known("counts")} or any(one.low == "and" for one in subject)
    if not subject[1:] and subject[0].low in known("events") and clause.words[clause.verb].low in known("prepositions"):
        clause.open_with(f"there was {_a(subject[0].low)}")
    elif subject[0].low == "no":
        clause.open_with("there were" if many else "there was")
    else:
        clause.words[clause.verb].now = f"{'were' if many else 'was'} {clause.words[clause.verb].now}"
    clause.shape = "whole"


def _there_was(words: list[Word]) -> str:
    first, lows = words[0].low, [word.low for word in words]
    if lows[-1] in known("times") and len(words) < 4 and first not in ("that", "this"):
        return "it was the" if first == "next" else "it was"
    if first in ("no", "one", "nothing") or first in known("counts") or first.isdecimal():
        many = first not in ("no", "one", "nothing") or (first == "no" and is_plural(_at(words, 1)))
        return ("there were" if many else "there was") if words[1:] and not is_small_word(lows[1]) else ""
    if "_".join(lows) in known("places"):
        return "they were at"
    if words[0].named and "or" in lows:
        return "it was"
    if words[1:] or first not in known("nouns"):
        return ""
    return "there was" if first in known("idioms") else f"it was {_a(first)}"


def _a(noun: str) -> str:
    return "an" if noun[0] in "aeiou" else "a"


def _give_a_subject(clauses: list[Clause], last: Clause | None, about: str, stop: Word) -> None:
    """Where it is not plain who did it, "left him there" is safer as "he was left there"."""
    clause = clauses[0]
    verb, after = clause.words[0], _at(clause.words, 1)
    was = " was" if _is_suffered(clause.words, 0) and verb.low != "left" else ""
    subject = last.words[: last.verb] if last else []
    one_man = len(subject) == 1 + (_at(subject, 0).low == "big") and subject[-1].low in (*SIGNS, "he")
    if not last:
        if not about:
            return
        clause.open_with(about + was)
    elif about == "the squad" and (after.low in _OBJECTS or not one_man):
        clause.open_with("they" + was.replace("was", "were"))
    elif after.low in ("him", "them") and verb.low in past_forms() and not clauses[1:]:
        verb.now, after.now = f"{_OBJECTS[after.low]} {participle(verb.low)}", ""
    elif one_man or not subject or (subject[0].low == "he" and about != "the squad"):
        clause.open_with(("he" if subject or about != "the squad" else "they") + was)
    elif stop.now == "." and not clause.lead:
        stop.now, verb.opens, verb.now = ", and", False, in_mid_sentence(verb)
    clause.shape, clause.verb = "whole", 0 if last else len(about.split())
    if not last:
        clause.words = [*split(about)[0], *clause.words]


def _join(clauses: list[Clause]) -> None:
    """Only the last of a run of clauses needs its "and". A dash before a whole clause is a full stop."""
    start = 0
    for at, (before, clause) in enumerate(pairwise(clauses), 1):
        joined_on = bool(clause.lead) and clause.lead[0].low in ("and", "but", "so", "then", "or")
        if clause.mark.low == "—":
            opening = (clause.lead or clause.words)[0]
            if joined_on or (clause.shape == "verb" and before.shape == "whole"):
                clause.mark.before, clause.mark.now = "", "," if joined_on else ", and"
            elif clause.shape == "whole" and any(one.shape == "whole" for one in clauses[start:at]):
                clause.mark.before, clause.mark.now, opening.opens = "", ".", True
            start = at
        ends = (
            at + 1 == len(clauses)
            or clauses[at + 1].mark.low != ","
            or clauses[at + 1].shape not in ("whole", "verb")
            or (clauses[at + 1].lead[:1] and clauses[at + 1].lead[0].low in ("then", "but", "so"))
        )
        run = clauses[start:at]
        wholes = [one for one in run if one.shape == "whole"]
        if clause.mark.now != "," or clause.mark.low != "," or joined_on or not ends or not wholes:
            continue
        if any(one.shape == "other" and one.words[0].low in ("who", "which", "whose") for one in run):
            continue
        # In "it was the nephew, escaped" the second verb is not said of "it".
        shares = len(wholes) == 1 and wholes[0].words[0].low not in ("it", "there", "that") and before.shape != "other"
        if clause.shape == "whole" or (clause.shape == "verb" and shares and not _is_suffered(clause.words, 0)):
            clause.mark.now = ", and"


def _articles(words: list[Word]) -> None:
    for at, word in enumerate(words):
        before, after = _at(words, at - 1), _at(words, at + 1)
        if not needs_the(word):
            continue
        if word.opens or before.low in (",", "—", ";", "but", "so", "then", "if", "when", "because", "until", "and"):
            said_of = any(
                _is_verb(words, n) or words[n].now.startswith(("was ", "were ")) for n in _next_two(words, at)
            )
            bare = (said_of and not after.typed.istitle()) or (before.low == "and" and _at(words, at - 2).named)
        else:
            governs = before.low in known("prepositions") - {"by", "of", "like"} or (at > 0 and _is_verb(words, at - 1))
            ends = not after.low.isalnum() or is_small_word(after.low) or after.low in ("back", "away")
            ends &= after.low not in known("determiners")
            bare = governs and ends and before.low not in PAST and word.low not in known("idioms") | verbs()
        if bare and (word.opens or word.typed.islower()):
            word.now = f"the {word.low}"


def _next_two(words: list[Word], at: int) -> list[int]:
    """Where its verb could be: next, or after one more noun."""
    after = _at(words, at + 1)
    compound = after.low.isalpha() and (is_adverb(after) or not is_small_word(after.low)) and not after.named
    return [n for n in range(at + 1, at + 2 + compound) if n < len(words)]


def _couple(first: list[Clause], second: list[Clause], stop: Word) -> bool:
    """Two bare clauses, one after the other, are a note. With "and" between them they are a sentence."""
    if stop.now != "." or not (_is_bare(first) and _is_bare(second)):
        return False
    opening, subject = second[0].words[0], first[0].words[0]
    if opening.now.split()[0] in ("It", "That", "There", "Of") or subject.now.split()[0] in ("It", "There"):
        return False
    if opening.named and opening.now == subject.now and second[0].verb == 1 == first[0].verb:
        stop.now, opening.now = " and", ""
    else:
        stop.now, opening.now = ", and", in_mid_sentence(opening)
    return True


def _is_bare(clauses: list[Clause]) -> bool:
    if len(clauses) != 1 or clauses[0].shape != "whole" or clauses[0].lead or len(clauses[0].words) > _SHORT:
        return False
    first = clauses[0].words[0]
    # "Dozers came" would keep a capital that is no name's.
    return (first.named or first.low == "big" or in_mid_sentence(first) != first.now) and not any(
        word.low in ("and", "but", "so") or word.quotation for word in clauses[0].words
    )


def in_mid_sentence(word: Word) -> str:
    low = word.now.split()[0].lower() if word.now else ""
    lists = (
        verbs(),
        past_forms(),
        known("nouns"),
        known("times") - known("proper"),
        _PRONOUNS,
        ("there", "one", "both"),
    )
    common = is_small_word(low) or any(low in words for words in lists) or low.endswith(("ed", "ing"))
    return (
        word.now[0].lower() + word.now[1:]
        if common and low != "i" and not (word.named and word.now == word.typed)
        else word.now
    )
