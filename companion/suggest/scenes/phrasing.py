"""A thread's name inside a sentence. Typed words go in only where they plainly read as a name."""

import re
from collections.abc import Iterable

from companion.story.accents import fold
from companion.story.fiction import Fiction, Thread, name_for

# On a card: "[the truth about $thread|$lead’s secret]" is one or the other, and "[ over $thread]" is that or nothing.
_OPTIONAL = re.compile(r"\[([^][|]*\$thread[^][|]*)(?:\|([^][]*))?\]", re.IGNORECASE)
_ARTICLE, _ASKING = "the|an?|that|those", "what|who|whose|why|how|where|whether"
_HIS = re.compile(r"(?P<who>(?:[A-ZÀ-Ỹ][\w.]* ){0,2}[A-ZÀ-Ỹ]\w*)['’]s (?P<what>.+)")
_OF_HIM = re.compile(r"the (?P<what>[\w -]+) (?:of|to|with) (?P<who>[A-ZÀ-Ỹ][\w. ]*)")
_PERSONAL = re.compile(r"\b(?:\w*mother|\w*father|brother|sister|wife|son|daughter|girl|family|death|body|life)\b")
_A_QUESTION = re.compile(rf"(?:{_ASKING}) ")
_NOT_A_NAME = re.compile(r"\b(?:i|my|me|we|our|you|your)\b|[.!:;]")
_VERB = re.compile(r"\b(?:is|are|was|were|has|have|had|will|must|can|did|does|owes|knows|wants|needs|hates|blames)\b")
_CLAUSE = re.compile(rf"\b(?:that|which|{_ASKING}|he|she|they)\b")
# A pronoun would take its meaning from the card, and "bad blood over the quarrel" says nothing twice.
_LOOSE = re.compile(r"\b(?:he|him|his|she|her|they|them|their|quarrel|argument|trouble|business|secret|grudge)\b")
_LONGEST = 8
# What a firefight left between two men, without naming either again.
_AS_LEFT = r"the order that .+ refused|.+’s wound"
_PLAINLY = {"defiance": "that refused order", "wound": "that firefight"}


def phrase_for(thread: Thread, fiction: Fiction) -> str:
    """Its name, as it reads after "about". If that is a whole sentence, one is made of who is in it."""
    if thread.origin in _PLAINLY and re.fullmatch(_AS_LEFT, thread.name):
        return _PLAINLY[thread.origin]
    name = thread.name.strip('?.“”" ')
    plain = _plain(name)
    verb, clause = _VERB.search(plain), _CLAUSE.search(plain)
    is_a_sentence = (verb and not (clause and clause.start() < verb.start())) or _NOT_A_NAME.search(plain)
    if is_a_sentence and (thread.origin == "gm" or thread.kept):
        name = name_for(thread, fiction)
    first, _, rest = name.partition(" ")
    return f"{first.lower()} {rest}" if re.fullmatch(f"{_ARTICLE}|{_ASKING}", first.lower()) else name


def among(phrase: str, kind: str, cast: Iterable[str]) -> str:
    """The phrase as it can go into a sentence about these men and people, none of whom it names again. Or empty."""
    called = {word for name in cast for words in [re.findall(r"\w+", fold(name))] for word in (*words[:1], *words[-1:])}

    def names_one(words: str) -> bool:
        return not called.isdisjoint(re.findall(r"\w+", fold(words)))

    # "Saint’s photograph" and "the photograph of Saint" are both "the photograph" when he is there.
    if (his := _HIS.fullmatch(phrase) or _OF_HIM.fullmatch(phrase)) and names_one(his["who"]):
        phrase = "" if _PERSONAL.search(fold(his["what"])) else f"the {his['what']}"
    plain = _plain(phrase)
    asks = _A_QUESTION.match(plain) and kind not in ("question", "secret")
    return "" if asks or names_one(phrase) or _LOOSE.search(plain) or len(plain.split()) > _LONGEST else phrase


def worded(words: str, with_name: bool) -> str:
    return _OPTIONAL.sub(lambda choice: choice[1] if with_name else choice[2] or "", words)


def _plain(name: str) -> str:
    return re.sub(r"\b(lt|sgt|capt|cpl|mrs?)\.", r"\1", fold(name))
