"""Joining a jotting's clauses as a writer would: "he signed, Bull went to the brig" lacks only its "and"."""

from companion.story.grammar.jottings import SIGNS
from companion.story.grammar.kinds import PAST, is_adverb, modifies
from companion.story.grammar.words import Word, joined, known, past_forms, split

_PRONOUNS = ("he", "she", "they", "it", "nobody", "everyone", "the")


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
        _join(sentence)
    return joined(words, tail)


def _join(sentence: list[Word]) -> None:
    """Only the last of the clauses needs it."""
    commas = [at for at, word in enumerate(sentence) if word.low == ","]
    if not commas or any(word.low in ("when", "if", "while", "after", "as", "once") for word in sentence[:1]):
        return
    first, last = sentence[: commas[0]], sentence[commas[-1] + 1 :]
    if not last or not any(_is_verb(first, at) for at in range(1, len(first))):
        return
    subject = last[0].low in _PRONOUNS or last[0].typed[0].isupper()
    if (_is_verb(last, 0) and not commas[1:]) or (
        subject and any(_is_verb(last, at) for at in range(1, min(len(last), 4)))
    ):
        sentence[commas[-1]].now = ", and"


def _is_verb(words: list[Word], at: int) -> bool:
    at += is_adverb(words[at]) and at + 1 < len(words)
    low = words[at].low
    described = at > 0 and modifies(words[at - 1])
    return low in PAST or (low in past_forms() and low not in known("adjectives") and not described)
