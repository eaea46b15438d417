"""Joining a jotting's clauses as a writer would: "he signed, Bull went to the brig" lacks only its "and"."""

from itertools import takewhile

from companion.story.grammar.jottings import SIGNS
from companion.story.grammar.kinds import OPENS, PAST, is_adverb, is_plural, is_small_word, modifies
from companion.story.grammar.words import Word, joined, known, past_forms, split, verbs

_PRONOUNS = ("he", "she", "they", "it", "nobody", "everyone", "the")
_FELL = ("dead", "hit", "killed", "wounded")
_COUNTS = ("two", "three", "four", "five", "six")
_LONGEST_COUPLE = 19  # words and stops


def mended(text: str) -> str:
    """For words already in the past tense."""
    words, tail = split(text)
    sentences: list[list[Word]] = []
    for word in words:
        if word.opens:
            sentences.append([])
        sentences[-1].append(word)
    for before, sentence in zip([[], *sentences], sentences, strict=False):
        # "Raven went out. Waited a minute first."
        if before and before[0].low in SIGNS and _is_verb(sentence, 0) and sentence[2:] and sentence[1].low != "by":
            sentence[0].now = "He " + sentence[0].typed.lower()
        elif before and _opens_with_a_name(before) and before[-1].low == "." and _lacks_a_subject(sentence):
            before[-1].now, sentence[0].now = ", and", sentence[0].low
        _supply_was(sentence)
        _join(sentence)
    at = 0
    while at + 1 < len(sentences):
        at += 2 if _couple(sentences[at], sentences[at + 1]) else 1
    return joined(words, tail)


def with_subject(typed: str, who: str) -> str:
    """ "Held the bridge" was jotted of somebody."""
    return f"{who} {typed[0].lower()}{typed[1:]}" if who and _lacks_a_subject(split(typed)[0]) else typed


def _lacks_a_subject(sentence: list[Word]) -> bool:
    if not sentence[1:] or sentence[0].low in SIGNS:
        return False
    verb, after = sentence[0].low, sentence[1].low
    takes = after in known("determiners") or after in SIGNS or after in ("it", "him", "them")
    return verb in ("didn't", "didnt", "wouldn't", "wouldnt") or (verb in past_forms() and takes)


def _opens_with_a_name(sentence: list[Word]) -> bool:
    first = sentence[0]
    return bool(sentence[1:]) and not is_small_word(first.low) and first.low not in _PRONOUNS and _is_verb(sentence, 1)


def _supply_was(sentence: list[Word]) -> None:
    """ "Temple on point again" and "Quang gone by morning" lack only their verb. So does "three dead"."""
    for at, word in enumerate(sentence):
        count = at - 1 - (at > 1 and sentence[at - 1].low == "men")
        opens = count == 0 or (count > 0 and sentence[count - 1].low == ",")
        rest = takewhile(lambda word: word.low != ",", sentence[at + 1 :])
        ends = all(word.low not in PAST and word.low not in past_forms() for word in rest)
        after = sentence[at + 1].low if sentence[at + 1 :] else ""
        if (
            word.low in _FELL
            and opens
            and sentence[count].low in _COUNTS
            and ends
            and (after in (".", ",", "because", "by") or after.endswith("ing"))
        ):
            word.now = f"were {word.now}"
    if not sentence[2:] or any(
        _is_verb(sentence, at) or sentence[at].low in verbs() - {"point"} for at in range(len(sentence))
    ):
        return
    who, what = sentence[:2]
    if who.low in SIGNS and (what.low in ("on", "still") or what.low.endswith("ing")):
        what.now = f"was {what.now}"


def _couple(first: list[Word], second: list[Word]) -> bool:
    """Two bare clauses, one after the other, are a note. With "and" between them they are a sentence."""
    if not (_is_bare(first) and _is_bare(second)) or len(first) + len(second) > _LONGEST_COUPLE:
        return False
    opening = second[0]
    if opening.now != opening.typed or opening.low in (*OPENS, "then", "now", "still", "it", "that"):
        return False
    if opening.low == first[0].low and opening.low in SIGNS and _is_verb(second, 1):
        first[-1].now, opening.now = " and", ""
        return True
    common = opening.low in (*_PRONOUNS, "everybody", "somebody") or opening.low in known("determiners")
    # "Dozers came" would keep a capital that is no name's.
    if not (common or (_is_verb(second, 1) and not is_plural(opening)) or opening.low in SIGNS or opening.low == "big"):
        return False
    first[-1].now, opening.now = ", and", opening.low if common else opening.now
    return True


def _is_bare(sentence: list[Word]) -> bool:
    """One clause, with a subject and a verb, that ends in a full stop."""
    plain = all(word.low[0].isalnum() and word.low not in ("and", "but", "so", "then") for word in sentence[:-1])
    return plain and sentence[-1].low == "." and any(_is_verb(sentence, at) for at in range(1, len(sentence)))


def _join(sentence: list[Word]) -> None:
    """Only the last of the clauses needs it."""
    commas = [at for at, word in enumerate(sentence) if word.low == ","]
    if not commas or any(word.low in ("when", "if", "while", "after", "as", "once") for word in sentence[:1]):
        return
    first, last = sentence[: commas[0]], sentence[commas[-1] + 1 :]
    if not last or not any(_is_verb(first, at) for at in range(1, len(first))):
        return
    subject = last[0].low in _PRONOUNS or last[0].typed[0].isupper()
    # In "it was the nephew, escaped" the second verb is not said of "it".
    shares_a_subject = not commas[1:] and first[0].low not in ("it", "there", "that")
    if (_is_verb(last, 0) and shares_a_subject) or (
        subject and any(_is_verb(last, at) for at in range(1, min(len(last), 4)))
    ):
        sentence[commas[-1]].now = ", and"


def _is_verb(words: list[Word], at: int) -> bool:
    at += is_adverb(words[at]) and at + 1 < len(words)
    low = words[at].low
    described = at > 0 and modifies(words[at - 1])
    return low in PAST or (low in past_forms() and low not in known("adjectives") and not described)
