"""Whether two sentences tell the same thing, and whether one can be read without the other."""

import re
from functools import lru_cache

from companion.rules.squad import SQUAD
from companion.story import grammar
from companion.story.accents import fold

_SLIGHT = {"that", "with", "from", "they", "them", "their", "this", "were", "have", "would", "could", "when", "what"}
_SLIGHT |= {"into", "about", "there", "then", "himself", "the", "and", "but", "his", "her", "him", "was", "had", "for"}
_SLIGHT |= {
    "not",
    "get",
    "got",
    "who",
    "she",
    "out",
    "you",
    "your",
    *(word for who in SQUAD for word in who.split("-")),
}
_NAME = re.compile(r"(?<=[\w,] )[A-ZĐ]\w+")
_LEANS = re.compile(r"^(?:He|They|It|His|Their|That)\b|\b(?:say|said|admit|admitted|do|did) (?:it|so)\b")
_TURNED = (
    "get gets are has does will can may must myself yourself yours mine our ours lie lies today tonight tomorrow here"
)
_COVERED = 0.3
_SAID_ALREADY = 0.5
# Any two lines about the squad may share these.
_COMMON = (
    "squad men man marine know tell told say said want take took make made give gave come came went leave left keep "
    "kept will before after back down over only still never every nobody night last first more than been does"
)


def share(account: str, words: str) -> float:
    """How much of what these words say the account says too, from 0 to 1. Names do not count."""
    if not account:
        return 0
    if _deed(account) == _deed(words):
        return 1
    names = _roots(" ".join(_NAME.findall(f"{account}\n{words}")))
    wanted = _roots(words) - names
    return len(_roots(account) & wanted) / len(wanted) if wanted else 0


def covers(account: str, words: str) -> bool:
    return share(account, words) >= _COVERED


def is_news(account: str, words: str) -> bool:
    return share(account, words) < _SAID_ALREADY


def telling_words(text: str) -> frozenset[str]:
    """The roots of those that say what it is about."""
    return _roots(" ".join(re.findall(r"\w{4,}", text))) - _roots(_COMMON)


def leaves_out(told: str, typed: str) -> bool:
    """Whether a word was lost in the telling, other than by a change of tense or person."""
    return bool(_roots(typed) - _roots(told) - _roots(_TURNED))


def leans(words: str) -> bool:
    """ "He had to say it" means nothing until another sentence has said who, and what."""
    return bool(_LEANS.search(words))


def _deed(text: str) -> list[str]:
    """Its first three words, which are usually who did what."""
    return [grammar.root(word) for word in fold(text).split()[:3]]


@lru_cache(maxsize=1024)
def _roots(text: str) -> frozenset[str]:
    return frozenset(grammar.root(word) for word in re.findall(r"\w{3,}", fold(text)) if word not in _SLIGHT)
