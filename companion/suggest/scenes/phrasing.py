"""A thread's name inside a sentence. Typed words go in only where they plainly read as a name."""

import re
from collections.abc import Iterable

from companion.story.accents import fold
from companion.story.fiction import Fiction, Thread, name_for

# On a card: "[the truth about $thread|$lead’s secret]" is one or the other, and "[ over $thread]" is that or nothing.
_OPTIONAL = re.compile(r"\[([^][|]*\$thread[^][|]*)(?:\|([^][]*))?\]", re.IGNORECASE)
_ARTICLE, _ASKING = "the|an?|that|those", "what|who|whose|why|how|where|whether"
_A_THING = re.compile(rf"(?:{_ARTICLE}|(?:(?!\w+ing )\w+ ){{0,2}}\w+'s) ")
_A_QUESTION = re.compile(rf"(?:{_ASKING}) ")
_NOT_A_NAME = re.compile(r"\b(?:i|my|me|we|our|you|your)\b|[.!:;]")
_VERB = re.compile(r"\b(?:is|are|was|were|has|have|had|will|must|can|did|does|owes|knows|wants|needs|hates|blames)\b")
_CLAUSE = re.compile(rf"\b(?:that|which|{_ASKING}|he|she|they)\b")
# A pronoun would take its meaning from the card, and "bad blood over the quarrel" says nothing twice.
_LOOSE = re.compile(r"\b(?:he|him|his|she|her|they|them|their|quarrel|argument|trouble|business|secret|grudge)\b")
_LONGEST = 8


def phrase_for(thread: Thread, fiction: Fiction) -> str:
    """Its name, as it reads after "about". If that is a whole sentence, one is made of who is in it."""
    name = thread.name.strip('?.“”" ')
    plain = _plain(name)
    verb, clause = _VERB.search(plain), _CLAUSE.search(plain)
    is_a_sentence = (verb and not (clause and clause.start() < verb.start())) or _NOT_A_NAME.search(plain)
    if is_a_sentence and (thread.origin == "gm" or thread.kept):
        name = name_for(thread, fiction)
    first, _, rest = name.partition(" ")
    return f"{first.lower()} {rest}" if re.fullmatch(f"{_ARTICLE}|{_ASKING}", first.lower()) else name


def reads_well(phrase: str, kind: str, cast: Iterable[str]) -> bool:
    """Whether it can go into a sentence about these men and people, none of whom it may name again."""
    plain = _plain(phrase)
    shaped = _A_THING.match(plain) or (kind in ("question", "secret") and _A_QUESTION.match(plain))
    words = set(re.findall(r"\w+", plain))
    again = any(
        called[-1] in words or called[0] in words for name in cast if (called := re.findall(r"\w+", fold(name)))
    )
    return bool(shaped) and not again and not _LOOSE.search(plain) and len(plain.split()) <= _LONGEST


def worded(words: str, with_name: bool) -> str:
    return _OPTIONAL.sub(lambda choice: choice[1] if with_name else choice[2] or "", words)


def _plain(name: str) -> str:
    return re.sub(r"\b(lt|sgt|capt|cpl|mrs?)\.", r"\1", fold(name))
